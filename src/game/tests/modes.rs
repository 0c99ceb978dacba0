//! Each mode, from the menu to its end.

use std::time::Duration;

use bevy::{input::keyboard::Key, prelude::*};
use jiff::civil::{DateTime, date};
use tempfile::TempDir;

use super::harness::{FRAME, Game, Scenario, command, december, launch, letter, puzzle};
use crate::{
    board::{Gravity, Rule},
    deal::Seed,
    game::{
        Launch,
        art::Sound,
        hud::{ComboMeter, Gauge},
        input::{Action, BoardInput, MenuAction, Turn},
        shell::{Phase, Screen},
    },
    modes::{Allowance, Family, Mode, Question, Run, Scene, Score, Stock},
};

const SECOND: Duration = Duration::from_secs(1);

fn play(game: &mut Game, family: Family) {
    game.open_page(family);
    game.assert_all_has_room();
    game.key(Key::Enter);
    assert_eq!((game.screen(), game.run().mode().family()), (Screen::Play, family));
}

fn small(scenario: Scenario) -> Game {
    let mut game = Game::start(scenario);
    game.resize(640, 480, 1.0);
    game
}

/// Returns the share of its track that a bar fills.
fn filled<Bar: Component>(game: &mut Game) -> f32 {
    let world = game.world();
    let (bar, track) =
        world.query_filtered::<(&ComputedNode, &ChildOf), With<Bar>>().single(world).unwrap();
    bar.size().x / world.get::<ComputedNode>(track.parent()).unwrap().size().x
}

#[test]
#[ignore = "slow"]
fn slow_rush_goes_through_every_gravity_to_its_victory() {
    let mut game = small(launch("(show_search: true, dead_ends: AtOnce)"));
    play(&mut game, Family::Rush);
    for (stage, &gravity) in (1..).zip(&Gravity::ALL[..9]) {
        let position = game.round().position();
        assert_eq!(
            (position.gravity(), position.rule(), filled::<Gauge>(&mut game)),
            (gravity, Rule::CLASSIC, 1.0)
        );
        game.assert_says([&format!("stage {stage} of 9")]);
        assert!(game.shows(&(stage + 2).to_string()) && game.shows(&(stage + 1).to_string()));
        game.assert_sprites_equal_board();
        game.assert_all_has_room();
        assert_eq!(game.backdrop().0.scene, Some(Scene::at(stage - 1)));
        game.clear_board(SECOND);
        while let Some(offer) = game.run().rules().offer() {
            game.assert_all_has_room();
            game.key(letter(if offer.question == Question::GoOn { "2" } else { "1" }));
        }
        (0..2).for_each(|_| game.settle());
    }
    assert_eq!(game.screen(), Screen::Win);
    game.assert_says(["Victory!"]);
    game.assert_details(["9 of 9 stages", "The first on its leaderboard", "Played 1 · won 1"]);
    game.assert_all_has_room();
}

#[test]
fn rushs_bar_drains_only_in_play_and_ends_the_game_when_it_is_empty() {
    let mut game = small(launch(""));
    play(&mut game, Family::Rush);
    game.after(600 * SECOND);
    game.frame();
    assert_eq!(
        (filled::<Gauge>(&mut game), game.sleep().is_some_and(|sleep| sleep < SECOND)),
        (1.0, false)
    );
    game.link_any();
    game.frame();
    game.after(30 * SECOND);
    game.key(letter("p"));
    game.after(600 * SECOND);
    game.key(letter("p"));
    assert!((0.49..=0.51).contains(&filled::<Gauge>(&mut game)));
    game.link_any();
    game.frames(2);
    assert!((0.54..=0.56).contains(&filled::<Gauge>(&mut game)));
    game.link_any();
    game.after(33 * SECOND);
    game.settle();
    assert!(game.screen() == Screen::Play && game.says("Time’s up"));
    game.settle();
    assert_eq!((game.screen(), game.round().tiles_left()), (Screen::TimeUp, 44));
    game.assert_says(["Time’s up", "Your first score"]);
    game.assert_details(["0 of 9 stages cleared · 1:03", "Played 1 · won 0"]);
    game.key(Key::Enter);
    assert_eq!((game.screen(), game.round().tiles_left()), (Screen::Play, 48));
    game.click([(1, 1)]);
    game.frame();
    game.after(60 * SECOND);
    (0..2).for_each(|_| game.settle());
    game.assert_details(["Played 2 · won 0"]);
}

#[test]
fn a_combo_raises_the_score_and_the_sound() {
    let mut game = small(launch(""));
    play(&mut game, Family::Rush);
    let mut link_after = |wait| {
        game.after(wait);
        game.link_any();
        game.frame();
        let mut sounds = game.world().resource_mut::<Messages<Sound>>();
        let pitch = sounds.drain().last().unwrap().speed;
        (game.run().score(Duration::ZERO), (12.0 * pitch.log2()).round() as u8)
    };
    assert_eq!(
        [FRAME, SECOND, SECOND, 3 * SECOND].map(&mut link_after),
        [(10, 0), (30, 2), (60, 4), (70, 0)].map(|(points, pitch)| (Score::Points(points), pitch))
    );
}

#[test]
fn the_combo_meter_drains_and_each_link_of_a_combo_is_louder() {
    for (config, after_a_while) in [("", 0.56..0.6), ("(reduce_motion: true)", 0.59..0.61)] {
        let mut game = small(launch(config));
        play(&mut game, Family::Rush);
        let gains = [0; 4].map(|_| {
            game.link_any();
            game.frame();
            game.world().resource_mut::<Messages<Sound>>().drain().last().unwrap().gain
        });
        assert!(gains.is_sorted_by(|a, b| a < b) && game.shows("×4"));
        assert_eq!(filled::<ComboMeter>(&mut game), 1.0);
        game.after(SECOND + 5 * FRAME);
        assert!(after_a_while.contains(&filled::<ComboMeter>(&mut game)), "{config}");
        game.after(2 * SECOND);
        assert!(filled::<ComboMeter>(&mut game) == 0.0 && game.shows("×1"));
    }
}

#[test]
fn rush_counts_out_its_last_five_seconds() {
    let mut game = small(launch(""));
    play(&mut game, Family::Rush);
    game.click([(1, 1)]);
    game.frame();
    game.after(52 * SECOND);
    let ticks = [7, 6, 5, 4, 3, 2, 1].map(|left| {
        game.world().resource_mut::<Messages<Sound>>().clear();
        game.after(SECOND);
        game.frame();
        assert!(game.shows(&format!("{left} s")));
        game.world().resource::<Messages<Sound>>().len()
    });
    assert_eq!(ticks, [0, 0, 1, 1, 1, 1, 1]);
}

#[test]
fn rush_shuffles_by_itself_with_no_dialog_and_says_what_it_refuses() {
    let mut game = Game::start(puzzle(&["1 2 3 3", "2 1 . ."], Rule::CLASSIC, "").with(|launch| {
        launch.opening =
            launch.opening.take().map(|run| Run::new(Mode::PlainRush, run.round().clone()));
    }));
    game.link_any();
    game.frames(3);
    assert!(game.round().is_stuck() && !game.says("No links left"));
    game.settle();
    game.settle();
    assert!(game.round().open_links() > 0 && game.says("Shuffled"));
    for key in ["s", "s", "s"] {
        game.key(letter(key));
    }
    assert!(game.says("No shuffles left") && game.round().helps().shuffles == 3);
    game.chord(&[command(), letter("z")]);
    game.frame();
    assert!(
        game.says("Rush has only hints and shuffles")
            && !game.has_button(Action::Board(BoardInput::Undo))
    );
}

#[test]
#[ignore = "slow"]
fn slow_the_daily_board_is_the_same_for_everyone_and_builds_a_streak() {
    let folder = TempDir::new().unwrap();
    let days: [fn() -> DateTime; 2] = [december::<21>, december::<22>];
    for (streak, day) in (1..).zip(days) {
        let mut other = Game::start(
            launch("(rows: 4, rule: Turns(1))")
                .with(move |launch| (launch.seed, launch.calendar) = (Seed(99), day)),
        );
        let mut game =
            Game::start_in(folder.path(), launch("").with(move |launch| launch.calendar = day));
        play(&mut other, Family::Daily);
        play(&mut game, Family::Daily);
        assert_eq!(game.round().position(), other.round().position());
        game.clear_board(SECOND);
        let heading = ["A streak begins!", "2 days in a row!"][streak - 1];
        game.assert_says([heading, "Faster than Stripes"]);
        game.assert_details([&format!("Daily, {} Dec", 20 + streak)]);
    }

    let mut game = Game::start_in(folder.path(), launch(""));
    game.resize(640, 480, 1.0);
    game.open_page(Family::Daily);
    assert!(!game.has_button(Action::Menu(MenuAction::PlayDay(date(2026, 12, 26)))));
    for (turn, month) in [(Turn::On, "December 2026"), (Turn::Back, "November 2026")] {
        game.press_button(Action::Turn(turn));
        game.assert_says([month, "Streak 0 · longest 2"]);
        game.assert_all_has_room();
    }
    game.press_button(Action::Menu(MenuAction::PlayDay(date(2026, 11, 30))));
    assert_eq!(game.phase(), Some(Phase::Running));
    game.clear_board(SECOND);
    game.assert_says(["Board cleared!"]);
    game.assert_details(["Daily, 30 Nov"]);
}

#[test]
fn a_hint_is_paid_for_once_in_a_position_whatever_happens_in_between() {
    let mut game = small(launch(""));
    play(&mut game, Family::Rush);
    ["h", "p", "p", "h"].into_iter().for_each(|key| game.key(letter(key)));
    assert!(game.seat().marked().is_some());
    assert_eq!(game.run().rules().stock(Allowance::Hint), Stock::Left(2));
}

#[test]
fn the_daily_page_wakes_at_midnight_for_the_new_day() {
    let mut game = Game::start(
        launch("").with(|launch| launch.calendar = || date(2026, 12, 31).at(23, 59, 30, 0)),
    );
    game.open_page(Family::Daily);
    game.settle();
    assert_eq!(game.sleep().map(|sleep| sleep.as_secs()), Some(30));
    game.world().resource_mut::<Launch>().calendar = || date(2027, 1, 1).at(0, 0, 0, 0);
    game.after(30 * SECOND);
    assert!(game.has_button(Action::Menu(MenuAction::PlayDay(date(2027, 1, 1)))));
}

#[test]
fn the_main_button_of_a_page_starts_that_mode_whatever_else_is_unfinished() {
    let mut game = small(launch(""));
    for family in [Family::Journey, Family::Daily, Family::Rush, Family::Relaxed] {
        play(&mut game, family);
        game.link_any();
        game.key(letter("p"));
    }
}
