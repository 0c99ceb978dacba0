use std::time::Duration;

use bevy::prelude::*;

use super::harness::{Game, command, letter, puzzle};
use crate::{
    board::{Cell, Rule},
    game::{
        art::Piece,
        input::{Action, BoardInput, Transport},
        play::SearchView,
        shell::Screen,
        view::{Part, Sign, TileSprite},
    },
};

fn numbers(game: &mut Game) -> Vec<String> {
    let number = |mark| {
        if let Sign::Number(cell, number) = mark { Some(format!("{cell}={number}")) } else { None }
    };
    game.marks().into_iter().filter_map(number).collect()
}

fn cells_with(game: &mut Game, wanted: Piece) -> Vec<String> {
    let cell = |mark| match mark {
        Sign::Piece(cell, piece) if piece == wanted => Some(cell.to_string()),
        _ => None,
    };
    game.marks().into_iter().filter_map(cell).collect()
}

#[test]
fn too_many_turns_are_numbered_and_marked_for_a_moment() {
    let mut game = Game::start(puzzle(&["1 2 2 3", "# # 1 3"], Rule::turns(1).unwrap(), ""));
    game.click([(1, 1), (2, 3)]);
    game.frame();
    assert!(game.says("Needs 3 turns, 1 allowed"));
    assert_eq!(numbers(&mut game), ["1,0=1", "3,0=2", "3,3=3"]);
    assert_eq!(cells_with(&mut game, Piece::Diamond), ["3,0", "3,3"]);
    assert_eq!(game.selected(), Some(Cell::new(2, 3)));
    (0..4).for_each(|_| game.settle());
    assert!(game.marks().is_empty() && !game.says("Needs"));
}

#[test]
fn with_no_path_each_tiles_reach_is_shown_and_play_goes_on_under_it() {
    let rows = ["# # # # # #", "# . 1 # 1 #", "# # 2 2 . #", "# # # # # #"];
    let mut game = Game::start(puzzle(&rows, Rule::FREE, ""));
    game.click([(2, 3), (2, 5)]);
    game.frame();
    assert!(game.says("No path"));
    assert_eq!(cells_with(&mut game, Piece::Pad), ["2,2", "3,5"]);
    // Two different pictures only move the selection.
    game.click([(3, 3)]);
    game.frame();
    assert!(game.marks().is_empty() && !game.says("No path"));
    assert_eq!(game.selected(), Some(Cell::new(3, 3)));
}

/// The 3 falls when the 1s go.
fn searching() -> Game {
    let rows = ["3 # # #", "1 . . #", "# # 1 #", "3 # # #"];
    let mut game = Game::start(puzzle(&rows, Rule::CLASSIC, "(gravity: Down, show_search: true)"));
    game.key(letter("k"));
    game.click([(2, 1), (3, 3)]);
    game.frame();
    game
}

fn is_replaying(game: &mut Game) -> bool {
    game.world().resource::<SearchView>().showing().is_some()
}

#[test]
fn a_search_is_stepped_through_its_wave_its_walk_and_its_segments() {
    let mut game = searching();
    let step = |game: &mut Game, times| (0..times).for_each(|_| game.key(letter("l")));
    assert_eq!((game.round().tiles_left(), numbers(&mut game)), (2, vec!["2,1=0".to_owned()]));
    step(&mut game, 3);
    game.press_button(Action::Board(BoardInput::SearchView(Transport::StepBack)));
    let mut wave = numbers(&mut game);
    wave.sort();
    assert_eq!(wave, ["1,0=2", "2,0=1", "2,1=0", "2,2=1", "2,3=2", "3,0=2"]);
    step(&mut game, 3);
    assert!(numbers(&mut game).ends_with(&["3,3=3".to_owned(), "2,3=2".to_owned()]));
    assert!(game.says("Walk back"));
    step(&mut game, 3);
    assert!(game.marks().contains(&Sign::Stroke([Cell::new(2, 1), Cell::new(2, 3)])));
    assert_eq!(cells_with(&mut game, Piece::Dot), ["2,1", "2,3", "3,3"]);
    step(&mut game, 2);
    assert!(game.marks().is_empty() && game.count::<With<Part>>() > 0);
}

#[test]
fn a_paused_search_holds_the_slide_and_lets_the_game_sleep() {
    let mut game = searching();
    game.key(letter("c"));
    game.after(Duration::from_secs(60));
    game.settle();
    let (layout, world) = (game.layout(), game.world());
    let mut sprites = world.query_filtered::<&Transform, With<TileSprite>>();
    let top = sprites.iter(world).map(|at| -at.translation.y).fold(f32::MAX, f32::min);
    assert_eq!(
        (top, game.sleep() > Some(Duration::from_millis(500))),
        (layout.centre(Cell::new(1, 1)).y, true)
    );
    game.key(letter("k"));
    (0..4).for_each(|_| game.settle());
    assert!(!is_replaying(&mut game));
    game.assert_sprites_equal_board();
}

#[test]
#[ignore = "slow"]
fn slow_whatever_the_player_does_next_ends_the_replay() {
    let ends: [(fn(&mut Game), bool); 5] = [
        (|game| game.click([(4, 1)]), true),
        (|game| game.chord(&[letter("v")]), true),
        (|game| game.chord(&[bevy::input::keyboard::Key::Escape]), true),
        (|game| game.chord(&[command(), letter("z")]), false),
        (|game| (0..2).for_each(|_| game.key(letter("p"))), false),
    ];
    for (end, draws_the_line) in ends {
        let mut game = searching();
        end(&mut game);
        game.frames(3);
        assert_eq!(
            (is_replaying(&mut game), game.count::<With<Part>>() > 0),
            (false, draws_the_line)
        );
        game.settle();
        assert!(game.marks().is_empty());
        game.assert_sprites_equal_board();
    }
}

#[test]
fn a_refusal_is_explained_after_its_search_and_the_win_waits_for_the_last() {
    let mut game =
        Game::start(puzzle(&["1 2 2 1"], Rule::turns(0).unwrap(), "(show_search: true)"));
    game.click([(1, 1), (1, 4)]);
    game.frame();
    assert!(is_replaying(&mut game) && !game.says("Needs"));
    (0..2).for_each(|_| game.settle());
    assert!(game.says("Needs 2 turns, 0 allowed"));
    game.click([(1, 2), (1, 3), (1, 1), (1, 4)]);
    game.settle();
    assert!(game.round().is_won() && game.screen() == Screen::Play);
    (0..3).for_each(|_| game.settle());
    assert_eq!(game.screen(), Screen::Win);
}
