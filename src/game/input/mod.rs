//! Devices become [`Action`]s. Nothing beyond this module knows a key, a button or a finger.
//!
//! One system reads the window's events in the order in which they happened. Reading each
//! device's state once a frame would lose or misplace the clicks of a quick player on a slow frame.

mod action;
mod focus;
mod gamepad;
mod keyboard;
mod pointer;
mod touch;
mod typing;

use bevy::{
    input::touch::TouchPhase, input_focus::InputFocusVisible, prelude::*, ui::UiSystems,
    window::WindowEvent,
};

use crate::game::shell::Step;
pub(crate) use action::{
    Action, Actions, BoardInput, EditorAction, Exhibit, Figure, LibraryAction, ListField,
    ListQuestion, Look, MenuAction, OnBack, OnlineAction, PlayerTab, PreviewAction, RecordsAction,
    ReportAction, ReviewAction, RoomAction, RoomView, RowsAction, Stroke, Transport, Turn,
    VersusTab, WordsAction,
};
pub(crate) use focus::{Focus, FocusScope, MainButton, Strip};
pub(crate) use gamepad::UsesItems;
pub(crate) use keyboard::Modifiers;
use pointer::Pointing;
pub(crate) use pointer::{Pointer, Scrollable, Solid, Target, Track, Zoomable};
use touch::Fingers;
use typing::Typing;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(typing::plugin);
    app.add_message::<Action>()
        .add_message::<InputEvent>()
        .add_message::<AnyPress>()
        .init_resource::<Pointer>()
        .init_resource::<Device>()
        .insert_resource(Controller::Keyboard)
        .init_resource::<focus::LastFocus>()
        .insert_resource(InputFocusVisible(true));
    let systems = (focus::keep_in_front, read_window, gamepad::read, focus::note);
    app.add_systems(Update, systems.chain().in_set(Step::Input));
    // Runs again so that a newly built page shows its focus on its first frame.
    app.add_systems(Update, focus::keep_in_front.after(Step::Fit).before(Step::Show));
    let notice = pointer::notice_the_layout.after(UiSystems::PostLayout).after(UiSystems::Stack);
    app.add_systems(PostUpdate, notice);
}

/// An event of the window, with the modifiers that were held when it happened.
#[derive(Message)]
pub(crate) struct InputEvent(pub(crate) WindowEvent, pub(crate) Modifiers);

/// Any key, button or finger has gone down, whatever else that means. Skips a celebration.
#[derive(Message)]
pub(crate) struct AnyPress;

/// The device that the player last pointed with. A shortcut key beside the mouse does not count.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display)]
pub(crate) enum Device {
    #[default]
    Mouse,
    Keyboard,
    Gamepad,
    Touch,
}

impl Device {
    pub(crate) fn has_a_cursor(self) -> bool {
        matches!(self, Self::Keyboard | Self::Gamepad)
    }
}

/// The source of some input, told apart as far as two players could each have their own. As a
/// resource, the last controller whose key or button was pressed.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Controller {
    /// The mouse and the touch screen move the same pointer.
    Pointer,
    Keyboard,
    Gamepad(Entity),
}

impl Controller {
    pub(crate) fn device(self) -> Device {
        match self {
            Self::Pointer => Device::Mouse,
            Self::Keyboard => Device::Keyboard,
            Self::Gamepad(_) => Device::Gamepad,
        }
    }
}

fn read_window(
    mut events: MessageReader<InputEvent>,
    mut fingers: Local<Fingers>,
    mut pointing: Pointing,
    mut focus: Focus,
    mut typing: Typing,
    (mut actions, mut presses): (MessageWriter<Action>, MessageWriter<AnyPress>),
) {
    for InputEvent(event, held) in events.read() {
        presses.write_batch(is_a_press(event).then_some(AnyPress));
        let mut second = None;
        let action = match event {
            // X11 moves the pointer along with a finger.
            WindowEvent::CursorMoved(_) | WindowEvent::CursorLeft(_) if fingers.are_down() => None,
            WindowEvent::CursorMoved(moved) => pointing.move_to(moved.position),
            WindowEvent::CursorLeft(_) => {
                pointing.leave();
                None
            }
            WindowEvent::MouseButtonInput(click) => {
                focus.follow_click(Device::Mouse, pointing.click(click))
            }
            WindowEvent::MouseWheel(wheel) => pointing.scroll(wheel, held.is_command()),
            WindowEvent::PinchGesture(pinch) => pointing.zoom(1.0 + pinch.0),
            WindowEvent::TouchInput(touch) => {
                let (action, zoom) = fingers.follow(touch, &mut pointing);
                second = zoom;
                focus.follow_click(Device::Touch, action)
            }
            WindowEvent::KeyboardInput(key) if typing.take_key(focus.get(), key, *held) => None,
            WindowEvent::KeyboardInput(key) => {
                held.meaning(key).and_then(|press| focus.obey(Controller::Keyboard, press))
            }
            WindowEvent::KeyboardFocusLost(_) => {
                // The releases will go to another window.
                *fingers = default();
                pointing.let_go();
                None
            }
            WindowEvent::WindowOccluded(window) => window.occluded.then_some(Action::Hide),
            WindowEvent::WindowResized(window) => {
                (window.width * window.height == 0.0).then_some(Action::Hide)
            }
            _ => None,
        };
        actions.write_batch(action.into_iter().chain(second));
    }
}

fn is_a_press(event: &WindowEvent) -> bool {
    match event {
        WindowEvent::KeyboardInput(key) => key.state.is_pressed() && !key.repeat,
        WindowEvent::MouseButtonInput(click) => click.state.is_pressed(),
        WindowEvent::TouchInput(touch) => touch.phase == TouchPhase::Started,
        _ => false,
    }
}
