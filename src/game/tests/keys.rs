//! A shortcut fires with exactly its modifiers, on any layout.

use bevy::{input::keyboard::Key, prelude::*};
use winit::keyboard::ModifiersState;

use super::harness::{Game, command, letter, puzzle};
use crate::{
    board::Rule,
    game::{
        input::{Action, BoardInput, Look, Modifiers},
        shell::Switch,
    },
};

fn actions_of(game: &mut Game, press: impl FnOnce(&mut Game)) -> Vec<Action> {
    let mut unread = game.world().resource::<Messages<Action>>().get_cursor_current();
    press(game);
    game.frame();
    unread.read(game.world().resource()).copied().collect()
}

#[test]
fn a_shortcut_fires_with_exactly_its_modifiers() {
    use Key::{Alt, ArrowLeft, Control, Enter, F5, Shift, Super, Tab};
    let other = if command() == Control { Super } else { Control };
    let chords: [(&[Key], Option<Action>); 16] = [
        (&[letter("s")], Some(Action::SHUFFLE)),
        (&[letter("S")], Some(Action::SHUFFLE)), // Caps Lock is no modifier.
        (&[Alt, letter("s")], None),
        (&[Shift, letter("S")], None),
        (&[command(), letter("s")], None),
        (&[other, letter("s")], None),
        (&[command(), letter("z")], Some(Action::Board(BoardInput::Undo))),
        (&[command(), Shift, letter("Z")], Some(Action::Board(BoardInput::Redo))),
        (&[command(), Shift, letter("N")], None),
        (&[command(), Alt, letter("n")], None),
        (&[Shift, letter("+")], Some(Action::look(Look::Closer))),
        (&[Alt, letter("+")], None),
        (&[Alt, F5], None),
        (&[Alt, Enter], None),
        (&[Alt, Tab], None),
        (&[command(), ArrowLeft], None),
    ];
    let mut game = Game::start(puzzle(&["1 1 2 2"], Rule::FREE, ""));
    for (chord, action) in chords {
        assert_eq!(actions_of(&mut game, |game| game.chord(chord)), action.as_slice(), "{chord:?}");
    }
}

#[test]
fn a_letter_is_found_by_its_position_only_on_a_layout_that_lacks_it() {
    let (mute, warning) = (Action::Flip(Switch::Mute), Action::Flip(Switch::EarlyWarning));
    let keys = [
        ("Hebrew", KeyCode::KeyQ, "/", false, Some(mute)),
        ("Hebrew", KeyCode::KeyW, "'", false, Some(warning)),
        ("Greek", KeyCode::KeyQ, ";", false, Some(mute)),
        ("Russian", KeyCode::KeyQ, "й", false, Some(mute)),
        ("Azerbaijani", KeyCode::KeyW, "ü", false, Some(warning)),
        ("AZERTY", KeyCode::KeyA, "q", false, Some(mute)),
        ("AZERTY", KeyCode::KeyM, ",", false, None),
        ("Dvorak", KeyCode::KeyQ, "'", false, None),
        ("Polish, with AltGr", KeyCode::KeyS, "ś", true, None),
    ];
    let mut game = Game::start(puzzle(&["1 1 2 2"], Rule::FREE, ""));
    for (layout, position, typed, has_alt_graph, action) in keys {
        let held = Modifiers { keys: ModifiersState::empty(), has_alt_graph };
        let actions = actions_of(&mut game, |game| game.press_at(position, letter(typed), held));
        assert_eq!(actions, action.as_slice(), "{layout}: {typed}");
    }
}
