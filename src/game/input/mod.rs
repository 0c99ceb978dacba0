//! Devices become [`Action`]s. Nothing beyond this module knows a key or a mouse button.
//!
//! One system reads the window's events in the order in which they happened. Reading each
//! device's state once a frame would lose or misplace the clicks of a quick player on a slow frame.

mod focus;
mod keyboard;
mod pointer;
mod typing;

use bevy::{
    ecs::system::SystemParam, input_focus::InputFocusVisible, math::CompassQuadrant, prelude::*,
    window::WindowEvent,
};
use jiff::civil::Date;

use super::{Step, settings::Switch, states::Help};
use crate::{
    board::{Gravity, Rule, Size},
    deal::Difficulty,
    modes::Family,
    round::Wish,
};
use focus::Focus;
pub(super) use focus::{FocusScope, MainButton};
use keyboard::{Keystroke, Modifiers};
use pointer::Pointing;
pub(super) use pointer::{Pointer, Solid, Target};
use typing::Typing;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Action>()
        .init_resource::<Pointer>()
        .init_resource::<focus::LastFocus>()
        .insert_resource(InputFocusVisible(false));
    app.add_systems(
        Update,
        (focus::keep_in_front, read_devices, focus::note).chain().in_set(Step::Input),
    );
    app.add_systems(Update, typing::place_input_method.in_set(Step::Show));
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
    /// The game has not been running for a while.
    Suspended,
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
    /// By its index among the menu's.
    ChooseShape(usize),
    ChooseRule(Rule),
    ChooseGravity(Gravity),
    ChooseDifficulty(Difficulty),
    ChooseFamily(Family),
    /// By its index in the journey.
    PlayLevel(usize),
    PlayDay(Date),
    /// To another month, or another table of records.
    Turn(Turn),
    OpenRecords,
    /// The records of games with help, or of those without.
    ShowHelped(bool),
    /// By its place, from 0.
    ChooseRecord(usize),
    Watch,
    ChangeSpeed,
    /// The chosen record's board, with its score to beat.
    Challenge,
    EditName,
    CopyCode,
    PasteCode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Turn {
    Back,
    On,
}

/// The frame's actions, for whatever lies under the help: while that is open there are none.
#[derive(SystemParam)]
pub(super) struct Actions<'w, 's> {
    unread: MessageReader<'w, 's, Action>,
    help: Res<'w, State<Help>>,
}

impl Actions<'_, '_> {
    pub(super) fn read(&mut self) -> impl Iterator<Item = &Action> {
        self.unread.read().filter(|_| *self.help.get() == Help::Closed)
    }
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
    mut typing: Typing,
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
            WindowEvent::Ime(ime) => {
                typing.take_ime(focus.get(), ime);
                None
            }
            WindowEvent::KeyboardInput(key) => match modifiers.read(key) {
                _ if typing.take_key(focus.get(), key, &modifiers) => None,
                Some(Keystroke::Confirm) if typing.is_in(focus.get()) => {
                    focus.go_to_main();
                    None
                }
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
        if let (WindowEvent::MouseButtonInput(_), Some(action)) = (event, action) {
            focus.follow_click(action);
        }
        actions.write_batch(action);
    }
    // A button may have come or gone under a pointer at rest.
    pointing.look();
}
