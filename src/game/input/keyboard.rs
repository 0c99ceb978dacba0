//! What each key means.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    math::CompassQuadrant,
    prelude::*,
};

use super::Action;

pub(super) enum Keystroke {
    Shortcut(Action),
    Arrow(CompassQuadrant),
    Confirm,
    Tab { backwards: bool },
}

#[derive(Default)]
pub(super) struct Modifiers {
    /// Ctrl, or Cmd on macOS.
    command: bool,
    shift: bool,
}

impl Modifiers {
    pub(super) fn read(&mut self, key: &KeyboardInput) -> Option<Keystroke> {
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

    fn meaning(&self, key: &KeyboardInput) -> Option<Keystroke> {
        use Keystroke::{Arrow, Confirm, Shortcut, Tab};
        Some(match key.logical_key {
            Key::ArrowUp => Arrow(CompassQuadrant::North),
            Key::ArrowDown => Arrow(CompassQuadrant::South),
            Key::ArrowLeft => Arrow(CompassQuadrant::West),
            Key::ArrowRight => Arrow(CompassQuadrant::East),
            Key::Tab => Tab { backwards: self.shift },
            // Only movement repeats while a key is held.
            _ if key.repeat => return None,
            Key::Enter | Key::Space => Confirm,
            Key::Escape => Shortcut(Action::Back),
            Key::F1 => Shortcut(Action::ToggleHelp),
            Key::F5 => Shortcut(Action::Restart),
            Key::F11 => Shortcut(Action::ToggleFullScreen),
            _ if self.command && is_letter(key, "n", KeyCode::KeyN) => Shortcut(Action::NewDeal),
            _ if self.command => return None,
            _ if is_letter(key, "p", KeyCode::KeyP) => Shortcut(Action::TogglePause),
            _ if is_letter(key, "s", KeyCode::KeyS) => Shortcut(Action::Shuffle),
            _ => return None,
        })
    }
}

/// By the key's letter on a Latin layout, and by its position on any other.
fn is_letter(key: &KeyboardInput, letter: &str, position: KeyCode) -> bool {
    match &key.logical_key {
        Key::Character(typed) if typed.is_ascii() => typed.eq_ignore_ascii_case(letter),
        _ => key.key_code == position,
    }
}
