use std::time::Duration;

use bevy::{input::keyboard::Key, prelude::*};

use super::harness::{Game, SlowTasks, command, launch, letter, puzzle};
use crate::{
    board::{Cell, Rule},
    game::{
        input::{Action, BoardInput},
        shell::Phase,
        view::{Effect, Lighting, Sign},
    },
    round::Standing,
    seat::Light,
};

/// Linking the two 1s in the middle leaves the others crossed with the 2s.
pub(super) const TRAP: [&str; 2] = ["1 2 # 1 1 # 3 3", "2 1 # . . # 4 4"];
pub(super) const FATAL: [(u8, u8); 2] = [(1, 4), (1, 5)];
pub(super) const SPARES: [(u8, u8); 4] = [(1, 7), (1, 8), (2, 7), (2, 8)];

pub(super) fn trap(config: &str) -> Game {
    Game::start(puzzle(&TRAP, Rule::CLASSIC, config))
}

pub(super) fn lit(game: &mut Game, wanted: Lighting) -> usize {
    let world = game.world();
    world.query::<&Lighting>().iter(world).filter(|&&lighting| lighting == wanted).count()
}

#[test]
fn undo_and_redo_work_by_key_and_by_button_in_the_middle_of_a_line() {
    let mut game = Game::start(puzzle(&["2 3", "1 1", "3 2"], Rule::FREE, "(gravity: Down)"));
    let redos: [fn(&mut Game); 3] = [
        |game| game.chord(&[command(), letter("y")]),
        |game| game.chord(&[command(), Key::Shift, letter("Z")]),
        |game| game.press_button(Action::Board(BoardInput::Redo)),
    ];
    game.click([(2, 1), (2, 2)]);
    for redo in redos {
        game.frames(3);
        game.chord(&[command(), letter("z")]);
        game.frame();
        assert_eq!(game.round().grid(), game.round().start().grid());
        assert_eq!(game.count::<With<Effect>>(), 0);
        game.assert_sprites_equal_board();
        redo(&mut game);
        game.frame();
        assert_eq!(game.round().tiles_left(), 4);
    }
    game.press_button(Action::Board(BoardInput::Undo));
    game.settle();
    assert_eq!(game.round().tiles_left(), 6);
    game.assert_sprites_equal_board();
}

#[test]
fn an_undo_calls_off_a_shuffle_that_has_not_arrived() {
    let mut game = trap("");
    game.click(FATAL);
    game.world().insert_resource(SlowTasks);
    game.key(letter("s"));
    game.chord(&[command(), letter("z")]);
    game.world().remove_resource::<SlowTasks>();
    game.settle();
    assert_eq!((game.round().tiles_left(), game.round().helps().shuffles), (8, 0));
}

#[test]
fn hints_by_key_and_button_light_one_tile_then_two_and_lead_to_the_win() {
    let mut game = Game::start(launch("(rows: 4, columns: 6, rule: Classic, gravity: Left)"));
    game.key(Key::Enter);
    game.repeat_until(
        |game| game.round().is_won(),
        |game| {
            game.key(letter("h"));
            assert_eq!((lit(game, Lighting::Lit(Light::Safe)), game.marks().len()), (1, 0));
            game.press_button(Action::HINT);
            assert!(lit(game, Lighting::Lit(Light::Safe)) == 2 && game.says("proved safe"));
            let route = game.seat().marked().unwrap().route.clone().unwrap();
            let dashes: Vec<_> =
                route.points().array_windows().copied().map(Sign::Dashes).collect();
            assert_eq!(game.marks(), dashes);
            game.click(route.ends().map(|cell| (cell.row(), cell.column())));
            game.settle();
        },
    );
    game.assert_details(["12 hints"]);
}

#[test]
fn a_hint_waits_for_its_verdict_and_then_tells_of_the_dead_end() {
    let mut game = trap("");
    game.world().insert_resource(SlowTasks);
    game.click(FATAL);
    game.key(letter("h"));
    assert!(game.says("Working it out") && game.seat().marked().is_none());
    game.world().remove_resource::<SlowTasks>();
    game.frames(3);
    assert!(game.says("can no longer be cleared") && !game.says("Working it out"));
    game.key(Key::Enter);
    assert_eq!(game.round().grid(), game.round().start().grid());
}

#[test]
fn a_verdict_that_arrives_for_an_older_position_is_dropped() {
    let mut game = trap("(dead_ends: AtOnce)");
    game.world().insert_resource(SlowTasks);
    game.click(FATAL);
    game.frames(2);
    // "Dead after one link" arrives in the very frame in which that link becomes another.
    game.world().remove_resource::<SlowTasks>();
    game.chord(&[command(), letter("z")]);
    game.click([(2, 7), (2, 8)]);
    for _ in 0..4 {
        game.frame();
        assert_ne!(game.round().standing(), Standing::Dead);
    }
    assert_eq!((game.round().tiles_left(), game.round().standing()), (8, Standing::Clearable));
}

#[test]
fn by_default_a_dead_end_is_told_when_no_link_is_left_and_the_rewind_marks_its_cause() {
    let mut game = trap("");
    game.click(FATAL);
    game.settle();
    assert!(game.round().standing() == Standing::Dead && !game.says("Rewind"));
    game.click(SPARES);
    game.settle();
    assert!(game.says("No links left") && game.says("went wrong 3 links ago"));
    game.press_button(Action::REWIND);
    game.settle();
    assert_eq!(game.round().grid(), game.round().start().grid());
    assert_eq!(game.marks(), [Sign::Dashes([Cell::new(1, 4), Cell::new(1, 5)])]);
    assert_eq!(lit(&mut game, Lighting::Lit(Light::Fatal)), 2);
    assert!(game.says("This link lost the game") && !game.says("No links left"));
    game.assert_sprites_equal_board();
}

#[test]
fn the_early_warning_comes_at_once_and_can_be_declined() {
    for config in ["(dead_ends: AtOnce)", ""] {
        let mut game = trap(config);
        if config.is_empty() {
            game.key(letter("w"));
        }
        game.click(FATAL);
        game.frames(4);
        assert!(game.says("The last link lost it"));
        game.press_button(Action::CANCEL);
        game.click([(1, 7), (1, 8)]);
        game.settle();
        assert_eq!((game.phase(), game.round().tiles_left()), (Some(Phase::Running), 6));
        assert!(!game.says("Rewind"));
    }
}

#[test]
fn show_me_plays_until_it_is_stopped_and_else_to_the_win() {
    let stops: [fn(&mut Game); 3] = [
        |game| game.key(Key::Escape),
        |game| game.key(letter("a")),
        |game| game.press_button(Action::SHOW_ME),
    ];
    let mut game = trap("");
    for (stop, left) in stops.into_iter().zip([8, 6, 4]) {
        game.key(letter("a"));
        game.after(Duration::from_secs(1));
        stop(&mut game);
        (0..3).for_each(|_| game.settle());
        assert_eq!((game.round().tiles_left(), game.phase()), (left, Some(Phase::Running)));
    }
    game.key(letter("a"));
    (0..3).for_each(|_| game.settle());
    game.assert_details(["5 shown links"]);
}

#[test]
fn a_right_click_or_the_key_lights_the_twins_and_dims_the_rest() {
    let mut game = trap("");
    let twins =
        |game: &mut Game| (lit(game, Lighting::Lit(Light::Twin)), lit(game, Lighting::Dimmed));
    game.right_click((1, 4));
    assert_eq!((twins(&mut game), game.selected()), ((4, 6), None));
    game.right_click((2, 4));
    assert_eq!(twins(&mut game), (0, 0));
    game.right_click((2, 4));
    assert!(game.says("Right-click a tile"));
    game.click([(1, 7)]);
    game.key(letter("t"));
    assert_eq!(twins(&mut game), (1, 8));
    game.key(Key::Escape);
    assert_eq!((twins(&mut game), game.phase()), ((0, 0), Some(Phase::Running)));
}

#[test]
fn keys_hide_the_clock_and_the_open_links_and_a_click_beside_the_list_only_closes_it() {
    let mut game = trap("(show_open_links: false)");
    assert_eq!([game.shows("Time"), game.shows("Open links")], [true, false]);
    game.press_button(Action::ToggleMore);
    game.key(letter("c"));
    game.key(letter("o"));
    assert!(game.says("Show the search"));
    assert_eq!([game.shows("Time"), game.shows("Open links")], [false, true]);
    game.click([(1, 1)]);
    game.frames(2);
    assert_eq!((game.says("Show the search"), game.selected()), (false, None));
    game.key(letter("c"));
    game.key(letter("o"));
    assert_eq!([game.shows("Time"), game.shows("Open links")], [true, false]);
    for key in [letter("m"), Key::Escape] {
        game.key(key);
    }
    assert_eq!((game.says("Show the search"), game.phase()), (false, Some(Phase::Running)));
}
