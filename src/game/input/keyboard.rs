//! What each key means.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    math::CompassQuadrant,
    prelude::*,
};
use winit::keyboard::ModifiersState;

use super::{Action, BoardInput, Look, Transport, focus::KeyPress};
use crate::{game::shell::Switch, round::Item};

/// A key with exactly these modifiers. A character is known by what the key types on a Latin
/// layout, and by the key's position on any other.
enum Chord {
    Named(Key, &'static str),
    Plain(&'static str, KeyCode),
    /// Fires with or without the command key, and with or without Shift, which many layouts need to
    /// type the sign.
    Sign(&'static str, KeyCode),
    Command(&'static str, KeyCode),
    CommandShift(&'static str, KeyCode),
}

/// A key means the first entry that it fits, and the help names an action's first entry.
static SHORTCUTS: [(Chord, Action); 41] = {
    use Chord::{Command, CommandShift, Named, Plain, Sign};
    [
        (Named(Key::Escape, "Esc"), Action::Back),
        (Named(Key::F1, "F1"), Action::ToggleHelp),
        (Named(Key::F2, "F2"), Action::LESSON),
        (Named(Key::F3, "F3"), Action::ToggleSettings),
        (Named(Key::F5, "F5"), Action::Restart),
        (Named(Key::F11, "F11"), Action::ToggleFullScreen),
        (Command("N", KeyCode::KeyN), Action::NewDeal),
        (Command("C", KeyCode::KeyC), Action::CopyCode),
        (Command("V", KeyCode::KeyV), Action::PasteCode),
        (Command("Y", KeyCode::KeyY), Action::Board(BoardInput::Redo)),
        (CommandShift("Z", KeyCode::KeyZ), Action::Board(BoardInput::Redo)),
        (Command("Z", KeyCode::KeyZ), Action::Board(BoardInput::Undo)),
        (Plain("P", KeyCode::KeyP), Action::TogglePause),
        (Plain("S", KeyCode::KeyS), Action::SHUFFLE),
        (Plain("B", KeyCode::KeyB), Action::BringBack),
        (Plain("M", KeyCode::KeyM), Action::ToggleMore),
        (Plain("T", KeyCode::KeyT), Action::Board(BoardInput::LightTwins)),
        (Plain("H", KeyCode::KeyH), Action::HINT),
        (Plain("R", KeyCode::KeyR), Action::REWIND),
        (Plain("A", KeyCode::KeyA), Action::SHOW_ME),
        (Plain("V", KeyCode::KeyV), Action::Flip(Switch::Search)),
        (Plain("C", KeyCode::KeyC), Action::Flip(Switch::Clock)),
        (Plain("O", KeyCode::KeyO), Action::Flip(Switch::OpenLinks)),
        (Plain("W", KeyCode::KeyW), Action::Flip(Switch::EarlyWarning)),
        (Plain("Q", KeyCode::KeyQ), Action::Flip(Switch::Mute)),
        (Sign("+", KeyCode::NumpadAdd), Action::look(Look::Closer)),
        (Sign("=", KeyCode::Equal), Action::look(Look::Closer)),
        (Sign("-", KeyCode::Minus), Action::look(Look::Further)),
        (Sign("0", KeyCode::Digit0), Action::look(Look::Whole)),
        (Sign("1", KeyCode::Digit1), Action::item(Item::ALL[0])),
        (Sign("2", KeyCode::Digit2), Action::item(Item::ALL[1])),
        (Sign("3", KeyCode::Digit3), Action::item(Item::ALL[2])),
        (Sign("4", KeyCode::Digit4), Action::item(Item::ALL[3])),
        (Sign("5", KeyCode::Digit5), Action::item(Item::ALL[4])),
        (Sign("6", KeyCode::Digit6), Action::item(Item::ALL[5])),
        (Sign("7", KeyCode::Digit7), Action::item(Item::ALL[6])),
        (Sign("8", KeyCode::Digit8), Action::item(Item::ALL[7])),
        (Plain("F", KeyCode::KeyF), Action::Board(BoardInput::ChangeSpeed)),
        (Plain("J", KeyCode::KeyJ), Action::Board(BoardInput::SearchView(Transport::StepBack))),
        (Plain("K", KeyCode::KeyK), Action::Board(BoardInput::SearchView(Transport::TogglePause))),
        (Plain("L", KeyCode::KeyL), Action::Board(BoardInput::SearchView(Transport::StepOn))),
    ]
};

impl Action {
    /// Returns the key as the help names it, or nothing for an action that has no key.
    pub(crate) fn key_name(self) -> String {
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

    #[cfg(test)]
    pub(crate) fn with_shortcuts() -> impl Iterator<Item = Self> {
        SHORTCUTS.iter().map(|&(_, action)| action)
    }

    fn repeats_while_held(self) -> bool {
        use BoardInput::{Look, Redo, SearchView, Undo};
        matches!(
            self,
            Self::Board(
                Undo | Redo | Look(_) | SearchView(Transport::StepBack | Transport::StepOn)
            )
        )
    }
}

/// The punctuation that the Hebrew, Greek, Bulgarian and Syriac layouts have on a letter's key. Any
/// other punctuation there comes from a layout such as Dvorak, which has the letter elsewhere.
const PUNCTUATION_FOR_LETTERS: [(KeyCode, &str); 7] = [
    (KeyCode::KeyQ, "/"),
    (KeyCode::KeyQ, ";"),
    (KeyCode::KeyQ, ","),
    (KeyCode::KeyW, "'"),
    (KeyCode::KeyZ, "]"),
    (KeyCode::KeyX, "["),
    (KeyCode::KeyM, "."),
];

/// The modifiers that the system reports. They cannot be counted from presses and releases, since a
/// keyboard option may turn the release of Ctrl or Shift into that of another key.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Modifiers {
    pub(crate) keys: ModifiersState,
    /// Whether AltGr has changed what the key types. winit does not count it as a modifier.
    pub(crate) has_alt_graph: bool,
}

impl Modifiers {
    const NONE: ModifiersState = ModifiersState::empty();
    const SHIFT: ModifiersState = ModifiersState::SHIFT;
    const COMMAND: ModifiersState =
        if cfg!(target_os = "macos") { ModifiersState::SUPER } else { ModifiersState::CONTROL };

    pub(super) fn named(self) -> impl Iterator<Item = Key> {
        let Self { keys, .. } = self;
        let held = [keys.shift_key(), keys.control_key(), keys.alt_key(), keys.super_key()];
        let named = [Key::Shift, Key::Control, Key::Alt, Key::Super].into_iter().zip(held);
        named.filter_map(|(key, is_held)| is_held.then_some(key))
    }

    /// Tells whether Ctrl (Cmd on macOS) is the only one held.
    pub(super) fn is_command(self) -> bool {
        self.keys == Self::COMMAND
    }

    /// Tells whether a key types its character. On macOS, Option chooses among characters.
    pub(super) fn allow_typing(self) -> bool {
        let option = if cfg!(target_os = "macos") { ModifiersState::ALT } else { Self::NONE };
        (Self::SHIFT | option).contains(self.keys)
    }

    pub(super) fn meaning(self, key: &KeyboardInput) -> Option<KeyPress> {
        use KeyPress::{Arrow, Confirm, Shortcut, Tab};
        let (is_plain, is_shifted) = (self.keys == Self::NONE, self.keys == Self::SHIFT);
        let arrow = |way| match is_shifted {
            true => Some(Shortcut(Action::look(Look::Towards(way)))),
            false => is_plain.then_some(Arrow(way)),
        };
        match key.logical_key {
            _ if !key.state.is_pressed() => None,
            Key::ArrowUp => arrow(CompassQuadrant::North),
            Key::ArrowDown => arrow(CompassQuadrant::South),
            Key::ArrowLeft => arrow(CompassQuadrant::West),
            Key::ArrowRight => arrow(CompassQuadrant::East),
            Key::Tab => (is_plain || is_shifted).then_some(Tab { backwards: is_shifted }),
            Key::Enter | Key::Space => (is_plain && !key.repeat).then_some(Confirm),
            _ => {
                let &(_, action) = SHORTCUTS.iter().find(|(chord, _)| self.make(chord, key))?;
                (!key.repeat || action.repeats_while_held()).then_some(Shortcut(action))
            }
        }
    }

    pub(super) fn is_letter(self, key: &KeyboardInput, letter: &str, position: KeyCode) -> bool {
        match &key.logical_key {
            Key::Character(typed)
                if typed.is_ascii()
                    && !PUNCTUATION_FOR_LETTERS.contains(&(key.key_code, typed.as_str())) =>
            {
                typed.eq_ignore_ascii_case(letter)
            }
            _ => key.key_code == position && !self.has_alt_graph,
        }
    }

    fn make(self, chord: &Chord, key: &KeyboardInput) -> bool {
        let is = |letter, position| self.is_letter(key, letter, position);
        match *chord {
            Chord::Named(ref named, _) => self.keys == Self::NONE && key.logical_key == *named,
            Chord::Plain(letter, position) => self.keys == Self::NONE && is(letter, position),
            Chord::Sign(sign, position) => {
                (Self::COMMAND | Self::SHIFT).contains(self.keys) && is(sign, position)
            }
            Chord::Command(letter, position) => self.is_command() && is(letter, position),
            Chord::CommandShift(letter, position) => {
                self.keys == Self::COMMAND | Self::SHIFT && is(letter, position)
            }
        }
    }
}
