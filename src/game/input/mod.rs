//! Devices become [`Action`]s. Nothing beyond this module knows a key or a mouse button.
//!
//! One system reads the window's events in the order in which they happened. Reading each
//! device's state once a frame would lose or misplace the clicks of a quick player on a slow frame.

mod focus;
mod keyboard;
mod pointer;

use bevy::{
    input_focus::InputFocusVisible, math::CompassQuadrant, prelude::*, window::WindowEvent,
};

use super::{Step, assets::NamedShape, settings::Switch};
use crate::{
    board::{Gravity, Rule, Size},
    deal::Difficulty,
    round::Wish,
};
use focus::Focus;
pub(super) use focus::{FocusScope, MainButton};
use keyboard::{Keystroke, Modifiers};
use pointer::Pointing;
pub(super) use pointer::{Pointer, Solid, Target};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Action>()
        .init_resource::<Pointer>()
        .insert_resource(InputFocusVisible(false));
    app.add_systems(Update, (focus::keep_in_front, read_devices).chain().in_set(Step::Input));
}

/// Something that the player asks for. As a component, it is a button that asks for it.
#[derive(Message, Component, Clone, Copy, Debug, PartialEq)]
#[require(Button)]
pub(super) enum Action {
    /// A press on the table, at this physical pixel.
    PressAt(Vec2),
    /// A press of the other button there.
    TwinsAt(Vec2),
    MoveCursor(CompassQuadrant),
    PickAtCursor,
    Back,
    TogglePause,
    /// The window can no longer be seen.
    Hide,
    Undo,
    Redo,
    Ask(Wish),
    /// Those of the selected tile, or else of the one under the cursor.
    LightTwins,
    Flip(Switch),
    Replay(Transport),
    ToggleMore,
    OpenLesson,
    DeclineLesson,
    Shuffle,
    Restart,
    NewDeal,
    Continue,
    OpenMenu,
    ToggleHelp,
    ToggleFullScreen,
    ChooseSize(Size),
    ChooseShape(AssetId<NamedShape>),
    ChooseRule(Rule),
    ChooseGravity(Gravity),
    ChooseDifficulty(Difficulty),
}

/// The controls of a search's replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Transport {
    StepBack,
    TogglePause,
    StepOn,
}

fn read_devices(
    mut events: MessageReader<WindowEvent>,
    mut modifiers: Local<Modifiers>,
    mut pointing: Pointing,
    mut focus: Focus,
    mut actions: MessageWriter<Action>,
) {
    for event in events.read() {
        let action = match event {
            WindowEvent::CursorMoved(moved) => {
                pointing.move_to(Some(moved.position));
                None
            }
            WindowEvent::CursorLeft(_) => {
                pointing.move_to(None);
                None
            }
            WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Left => {
                focus.hide();
                if click.state.is_pressed() { pointing.press() } else { pointing.release() }
            }
            WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Right => {
                pointing.on_table().filter(|_| click.state.is_pressed()).map(Action::TwinsAt)
            }
            WindowEvent::KeyboardInput(key) => match modifiers.read(key) {
                Some(Keystroke::Shortcut(action)) => Some(action),
                Some(Keystroke::Arrow(way)) => focus.steer(way),
                Some(Keystroke::Confirm) => focus.confirm(),
                Some(Keystroke::Tab { backwards }) => {
                    focus.tab(backwards);
                    None
                }
                None => None,
            },
            WindowEvent::KeyboardFocusLost(_) => {
                *modifiers = default();
                None
            }
            WindowEvent::WindowOccluded(window) => window.occluded.then_some(Action::Hide),
            WindowEvent::WindowResized(window) => {
                (window.width * window.height == 0.0).then_some(Action::Hide)
            }
            _ => None,
        };
        actions.write_batch(action);
    }
    // A button may have come or gone under a pointer at rest.
    pointing.look();
}
