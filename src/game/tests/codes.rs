use std::time::Duration;

use bevy::input::keyboard::Key;

use super::harness::{Clipboard, Game, command, launch, letter};
use crate::game::shell::Screen;

fn paste(text: &str) -> Game {
    let mut game = Game::start(launch(""));
    game.world().resource_mut::<Clipboard>().0 = text.to_owned();
    game.chord(&[command(), letter("v")]);
    game.frames(4);
    game
}

#[test]
fn a_code_from_the_pause_or_the_win_gives_another_player_the_same_start() {
    let mut game = Game::start(launch("(rows: 3, columns: 4, rule: Turns(3), gravity: Left)"));
    game.key(Key::Enter);
    let (start, mut codes) = (game.round().position().clone(), Vec::new());
    let mut copy = |game: &mut Game| {
        game.chord(&[command(), letter("c")]);
        game.frames(4);
        codes.push(std::mem::take(&mut game.world().resource_mut::<Clipboard>().0));
    };
    game.link_any();
    game.key(letter("p"));
    copy(&mut game);
    game.key(Key::F5);
    game.clear_board(Duration::from_secs(1));
    copy(&mut game);
    for code in codes {
        let other = paste(&code.to_lowercase());
        assert_eq!((other.screen(), other.round().position()), (Screen::Play, &start));
    }
}

#[test]
fn what_cannot_be_played_is_named_and_the_menu_stays() {
    let cut = &include_str!("../../../tests/samples/v1/code.txt")[..20];
    for (text, words) in [
        (cut, "This board code is damaged"),
        ("hello", "not a board code"),
        ("", "Copy a board code first"),
    ] {
        let mut game = paste(text);
        assert!(game.screen() == Screen::Menu && game.says(words), "{text}");
    }
}

#[test]
fn a_code_is_found_within_a_message_and_takes_the_last_refusal_away() {
    let mut game = paste("hello");
    let code = include_str!("../../../tests/samples/v1/code.txt").trim();
    game.world().resource_mut::<Clipboard>().0 = format!("Beat my 0:05! {code}");
    game.chord(&[command(), letter("v")]);
    game.frames(4);
    assert!(game.screen() == Screen::Play && !game.says("not a board code"));
}
