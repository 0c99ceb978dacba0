//! What each key means.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    math::CompassQuadrant,
    prelude::*,
};

use super::{Action, Look, Transport, focus::Stroke};
use crate::{game::settings::Switch, round::Wish};

/// A character is known by what it types on a Latin layout, and by its position on any other.
enum Chord {
    Named(Key, &'static str),
    Plain(&'static str, KeyCode),
    /// With the command key or without.
    Sign(&'static str, KeyCode),
    Command(&'static str, KeyCode),
    CommandShift(&'static str, KeyCode),
}

/// The first that fits a key is meant, and the first for an action is the one that is named.
static SHORTCUTS: [(Chord, Action); 32] = {
    use Chord::{Command, CommandShift, Named, Plain, Sign};
    [
        (Named(Key::Escape, "Esc"), Action::Back),
        (Named(Key::F1, "F1"), Action::ToggleHelp),
        (Named(Key::F2, "F2"), Action::OpenLesson),
        (Named(Key::F3, "F3"), Action::ToggleSettings),
        (Named(Key::F5, "F5"), Action::Restart),
        (Named(Key::F11, "F11"), Action::ToggleFullScreen),
        (Command("N", KeyCode::KeyN), Action::NewDeal),
        (Command("C", KeyCode::KeyC), Action::CopyCode),
        (Command("V", KeyCode::KeyV), Action::PasteCode),
        (Command("Y", KeyCode::KeyY), Action::Redo),
        (CommandShift("Z", KeyCode::KeyZ), Action::Redo),
        (Command("Z", KeyCode::KeyZ), Action::Undo),
        (Plain("P", KeyCode::KeyP), Action::TogglePause),
        (Plain("S", KeyCode::KeyS), Action::Shuffle),
        (Plain("M", KeyCode::KeyM), Action::ToggleMore),
        (Plain("T", KeyCode::KeyT), Action::LightTwins),
        (Plain("H", KeyCode::KeyH), Action::Ask(Wish::Hint)),
        (Plain("R", KeyCode::KeyR), Action::Ask(Wish::Rewind)),
        (Plain("A", KeyCode::KeyA), Action::Ask(Wish::ShowMe)),
        (Plain("V", KeyCode::KeyV), Action::Flip(Switch::Search)),
        (Plain("C", KeyCode::KeyC), Action::Flip(Switch::Clock)),
        (Plain("O", KeyCode::KeyO), Action::Flip(Switch::OpenLinks)),
        (Plain("W", KeyCode::KeyW), Action::Flip(Switch::EarlyWarning)),
        (Plain("Q", KeyCode::KeyQ), Action::Flip(Switch::Mute)),
        (Sign("+", KeyCode::NumpadAdd), Action::Look(Look::Closer)),
        (Sign("=", KeyCode::Equal), Action::Look(Look::Closer)),
        (Sign("-", KeyCode::Minus), Action::Look(Look::Further)),
        (Sign("0", KeyCode::Digit0), Action::Look(Look::Whole)),
        (Plain("F", KeyCode::KeyF), Action::ChangeSpeed),
        (Plain("J", KeyCode::KeyJ), Action::Replay(Transport::StepBack)),
        (Plain("K", KeyCode::KeyK), Action::Replay(Transport::TogglePause)),
        (Plain("L", KeyCode::KeyL), Action::Replay(Transport::StepOn)),
    ]
};

impl Action {
    /// As the player is told it; empty for an action that has no key of its own.
    pub(in crate::game) fn key_name(self) -> String {
        let command = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };
        match SHORTCUTS.iter().find(|(_, action)| *action == self).map(|(chord, _)| chord) {
            Some(Chord::Named(_, name) | Chord::Plain(name, _) | Chord::Sign(name, _)) => {
                (*name).to_owned()
            }
            Some(Chord::Command(name, _)) => format!("{command}+{name}"),
            Some(Chord::CommandShift(name, _)) => format!("{command}+Shift+{name}"),
            None => String::new(),
        }
    }

    fn repeats_while_held(self) -> bool {
        matches!(
            self,
            Self::Undo
                | Self::Redo
                | Self::Look(_)
                | Self::Replay(Transport::StepBack | Transport::StepOn)
        )
    }
}

#[derive(Default)]
pub(super) struct Modifiers {
    /// Ctrl, or Cmd on macOS.
    pub(super) command: bool,
    pub(super) shift: bool,
}

impl Modifiers {
    pub(super) fn read(&mut self, key: &KeyboardInput) -> Option<Stroke> {
        let is_down = key.state.is_pressed();
        match key.logical_key {
            Key::Control if !cfg!(target_os = "macos") => self.command = is_down,
            Key::Super if cfg!(target_os = "macos") => self.command = is_down,
            Key::Shift => self.shift = is_down,
            _ if is_down => return self.meaning(key),
            _ => {}
        }
        None
    }

    fn meaning(&self, key: &KeyboardInput) -> Option<Stroke> {
        use Stroke::{Arrow, Confirm, Shortcut, Tab};
        let arrow =
            |way| if self.shift { Shortcut(Action::Look(Look::Towards(way))) } else { Arrow(way) };
        Some(match key.logical_key {
            Key::ArrowUp => arrow(CompassQuadrant::North),
            Key::ArrowDown => arrow(CompassQuadrant::South),
            Key::ArrowLeft => arrow(CompassQuadrant::West),
            Key::ArrowRight => arrow(CompassQuadrant::East),
            Key::Tab => Tab { backwards: self.shift },
            Key::Enter | Key::Space if !key.repeat => Confirm,
            _ => {
                let &(_, action) = SHORTCUTS.iter().find(|(chord, _)| self.make(chord, key))?;
                (!key.repeat || action.repeats_while_held()).then_some(Shortcut(action))?
            }
        })
    }

    pub(super) fn is_letter(key: &KeyboardInput, letter: &str, position: KeyCode) -> bool {
        match &key.logical_key {
            Key::Character(typed) if typed.is_ascii() => typed.eq_ignore_ascii_case(letter),
            _ => key.key_code == position,
        }
    }

    fn make(&self, chord: &Chord, key: &KeyboardInput) -> bool {
        let is = |letter, position| Self::is_letter(key, letter, position);
        match *chord {
            Chord::Named(ref named, _) => key.logical_key == *named,
            Chord::Plain(letter, position) => !self.command && is(letter, position),
            Chord::Sign(sign, position) => is(sign, position),
            Chord::Command(letter, position) => self.command && is(letter, position),
            Chord::CommandShift(letter, position) => {
                self.command && self.shift && is(letter, position)
            }
        }
    }
}
