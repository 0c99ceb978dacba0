//! The review, the timeline and practice.

use std::time::Duration;

use bevy::{
    input::{ButtonState, keyboard::Key},
    prelude::*,
};

use super::{
    coach::{FATAL, SPARES, lit, trap},
    harness::{Game, launch, letter},
};
use crate::{
    board::Gravity,
    game::{
        input::{Action, RecordsAction, ReviewAction, Track},
        shell::{OwnProgress, Screen},
        view::Lighting,
    },
    modes::{
        Bot, Family, Run,
        tests::{race_mode, relaxed},
    },
    seat::Light,
};

fn press(game: &mut Game, action: ReviewAction) {
    game.press_button(Action::Review(action));
    game.settle();
}

fn glowing(game: &mut Game, light: Light) -> usize {
    lit(game, Lighting::Lit(light))
}

/// The second link comes after a stall, and the third loses the board.
fn at_a_dead_end() -> Game {
    let mut game = trap("");
    for (cells, seconds) in [(&SPARES[..2], 1), (&SPARES[2..], 8), (&FATAL[..], 1)] {
        game.after(Duration::from_secs(seconds));
        game.click(cells.iter().copied());
        game.frames(2);
    }
    game.settle();
    game
}

/// It has four pairs, which were linked a second apart.
fn won() -> Game {
    let mut game = Game::start(launch("(rows: 2, columns: 4)"));
    game.key(Key::Enter);
    game.settle();
    game.clear_board(Duration::from_secs(1));
    game
}

fn along_the_timeline(game: &mut Game, share: f32) -> Vec2 {
    let world = game.world();
    let mut track = world.query_filtered::<(&ComputedNode, &UiGlobalTransform), With<Track>>();
    let (node, place) = track.single(world).unwrap();
    place.translation + Vec2::X * node.size().x * (share - 0.5)
}

#[test]
fn a_dead_ends_review_shows_the_losing_link_and_its_answer_only_when_asked() {
    let mut game = at_a_dead_end();
    let before = game.run().tape().clone();
    press(&mut game, ReviewAction::Open);
    assert_eq!((game.screen(), game.round().tiles_left()), (Screen::Review, 6));
    game.assert_says(["Move 3 lost the board", "A stall of 8.0 s", "Move 3 of 3"]);
    assert_eq!([Light::Fatal, Light::Safe].map(|light| glowing(&mut game, light)), [2, 0]);
    press(&mut game, ReviewAction::ShowAnswer);
    assert!(game.says("other partners"));
    assert_eq!([Light::Safe, Light::Twin].map(|light| glowing(&mut game, light)), [2, 2]);

    press(&mut game, ReviewAction::ShowFinding(1));
    assert_eq!(game.round().tiles_left(), 8);
    assert!(glowing(&mut game, Light::Twin) >= 4);
    game.assert_sprites_equal_board();
    assert_eq!(game.sleep(), None);

    game.key(Key::Escape);
    game.settle();
    assert_eq!((game.screen(), game.run().tape()), (Screen::Play, &before));
    assert!(game.run().is_clock_running() && game.says("No links left"));
    game.assert_sprites_equal_board();
}

#[test]
fn the_losing_position_can_be_tried_again_and_that_enters_no_table_and_replaces_no_game() {
    let mut game = at_a_dead_end();
    press(&mut game, ReviewAction::Open);
    let progress = game.world().resource::<OwnProgress>().0.clone();
    press(&mut game, ReviewAction::TryAgain);
    assert_eq!((game.screen(), glowing(&mut game, Light::Fatal)), (Screen::Play, 0));
    game.click(FATAL);
    game.settle();
    assert!(game.says("can no longer be cleared"));
    game.press_button(Action::Restart);
    game.settle();
    game.clear_board(Duration::from_secs(1));
    assert!(game.screen() == Screen::Play && game.says("Solved!"));

    game.key(Key::Escape);
    game.settle();
    assert!(game.screen() == Screen::Review && game.says("Move 3 of 3"));
    assert_eq!(game.world().resource::<OwnProgress>().0, progress);
    // The game itself goes on, and is still the one that is saved.
    game.key(Key::Escape);
    game.key(letter("r"));
    game.settle();
    game.clear_board(Duration::from_secs(1));
    let summaries = game.world().resource::<OwnProgress>().summaries.clone();
    assert_eq!(
        (game.screen(), summaries.len(), summaries[0].played, summaries[0].won),
        (Screen::Win, 1, 1, 1)
    );
}

#[test]
fn every_device_moves_along_the_timeline() {
    let mut game = won();
    game.key(letter("r"));
    game.settle();
    assert!(game.screen() == Screen::Review && game.says("Nothing stands out"));
    game.plug_in_a_gamepad();
    let moves: [(fn(&mut Game), usize); 8] = [
        (|game| game.key(Key::ArrowRight), 6),
        (|game| game.pad(GamepadButton::DPadRight), 4),
        (|game| game.key(letter("j")), 6),
        (|game| game.pad(GamepadButton::LeftTrigger), 8),
        (|game| game.key(Key::ArrowLeft), 8),
        (
            |game| {
                let at = along_the_timeline(game, 0.7);
                game.tap(at)
            },
            2,
        ),
        (
            |game| {
                let at = along_the_timeline(game, 0.3);
                game.point_at(at);
                game.mouse(ButtonState::Pressed)
            },
            6,
        ),
        // A drag goes on outside the timeline.
        (|game| game.point_at(game.window_size() * Vec2::new(1.0, 0.2)), 0),
    ];
    for (make, tiles) in moves {
        make(&mut game);
        game.settle();
        assert_eq!(game.round().tiles_left(), tiles);
        game.assert_sprites_equal_board();
    }
    game.mouse(ButtonState::Released);
    assert!(game.says("The end") && !game.has_button(Action::Review(ReviewAction::PlayOn)));
    game.key(Key::Escape);
    assert!(game.screen() == Screen::Win && game.round().is_won());
}

#[test]
fn a_review_plays_to_its_end_and_then_sleeps_and_any_position_can_be_played_on() {
    let mut game = won();
    press(&mut game, ReviewAction::Open);
    game.key(Key::Space);
    (0..8).for_each(|_| game.settle());
    assert_eq!((game.screen(), game.round().tiles_left(), game.sleep()), (Screen::Review, 0, None));
    (0..2).for_each(|_| game.key(Key::ArrowLeft));
    press(&mut game, ReviewAction::PlayOn);
    assert_eq!((game.screen(), game.round().tiles_left()), (Screen::Play, 4));
    game.clear_board(Duration::from_secs(1));
    game.assert_says(["Cleared!", "Practice is not ranked."]);
    game.press_button(Action::Leave);
    assert_eq!((game.screen(), game.round().tiles_left()), (Screen::Review, 4));
}

#[test]
fn a_record_is_reviewed_from_its_leaderboard_and_from_its_replay_which_has_the_timeline() {
    let mut game = won();
    game.press_button(Action::RECORDS);
    for opening in [RecordsAction::Review, RecordsAction::Watch] {
        game.press_button(Action::Records(opening));
        game.frames(4);
        let at = along_the_timeline(&mut game, 0.5);
        game.click_at(at);
        game.settle();
        assert_eq!((game.round().tiles_left(), game.sleep()), (4, None));
        game.key(letter("r"));
        game.settle();
        assert_eq!(game.screen(), Screen::Review);
        game.key(Key::Escape);
        assert!(game.screen() == Screen::Records && !game.has_board());
    }
}

#[test]
#[ignore = "slow"]
fn slow_rush_and_a_lost_race_are_reviewed_from_their_endings_which_come_back() {
    let mut game = Game::start(launch(""));
    game.open_page(Family::Rush);
    game.press_button(Action::NewDeal);
    game.settle();
    game.link_any();
    game.frames(2);
    for ending in [Screen::TimeUp, Screen::Lost] {
        game.wait_until(Duration::MAX);
        game.repeat_until(|game| game.screen() == ending, Game::settle);
        press(&mut game, ReviewAction::Open);
        assert!(
            game.screen() == Screen::Review
                && game.round().open_links() > 0
                && game.sleep().is_none()
        );
        game.assert_sprites_equal_board();
        game.key(Key::Escape);
        assert!(game.screen() == ending && game.run().ending().is_some());
        game.begin(Run::new(
            race_mode(&[Bot::Jade], true),
            relaxed(Gravity::Off, 1).round().clone(),
        ));
    }
}

#[test]
fn the_positions_where_the_player_lost_or_stalled_come_back_as_puzzles() {
    let open = Action::Review(ReviewAction::OpenPuzzles);
    let mut game = Game::start(launch(""));
    game.press_button(open);
    game.settle();
    assert!(game.screen() == Screen::Menu && game.says("no lost board and no stall"));

    let mut game = at_a_dead_end();
    game.key(letter("p"));
    game.press_button(Action::MENU);
    game.press_button(open);
    game.settle();
    game.assert_says(["without losing the board", "1 of 2"]);
    game.key(letter("s"));
    assert!(game.says("Not in a puzzle"));
    press(&mut game, ReviewAction::ShowAnswer);
    assert_eq!(glowing(&mut game, Light::Safe), 2);
    press(&mut game, ReviewAction::NextPuzzle);
    assert!(game.says("Find a link") && glowing(&mut game, Light::Twin) == 0);
    game.link_any();
    game.settle();
    assert!(game.says("Solved!") && !game.run().is_clock_running() && game.sleep().is_none());
    game.key(Key::Enter);
    game.assert_says(["1 of 2 solved", "1 will come back"]);
    game.key(Key::Enter);
    assert!(game.screen() == Screen::Menu && game.says("2 pairs left"));

    game.press_button(open);
    game.settle();
    assert!(game.says("without losing the board") && !game.says("1 of 2"));
}

#[test]
fn a_move_on_the_frame_that_opens_the_review_is_still_there_after_it() {
    let mut game = at_a_dead_end();
    game.world().write_message_batch([Action::REWIND, Action::REVIEW]);
    game.settle();
    assert_eq!(game.screen(), Screen::Review);
    game.key(Key::Escape);
    game.settle();
    assert_eq!((game.screen(), game.round().tiles_left()), (Screen::Play, 6));
}
