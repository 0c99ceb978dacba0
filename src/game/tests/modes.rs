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
        hud::Gauge,
        input::{Action, BoardInput, MenuAction, Turn},
        shell::{Phase, Screen},
    },
    modes::{Allowance, Family, Mode, Run, Score, Stock},
};

const SECOND: Duration = Duration::from_secs(1);

fn play(game: &mut Game, family: Family) {
    game.press_button(Action::ChooseFamily(family));
    game.assert_all_has_room();
    game.press_button(Action::NewDeal);
    assert_eq!((game.screen(), game.run().mode().family()), (Screen::Play, family));
}

fn small(scenario: Scenario) -> Game {
    let mut game = Game::start(scenario);
    game.resize(640, 480, 1.0);
    game
}

fn gauge(game: &mut Game) -> f32 {
    let world = game.world();
    world.query_filtered::<&ComputedNode, With<Gauge>>().single(world).unwrap().size().x / 640.0
}

#[test]
fn rush_goes_through_every_gravity_to_its_victory() {
    let mut game = small(launch("(show_search: true, dead_ends: AtOnce)"));
    play(&mut game, Family::Rush);
    for (stage, &gravity) in (1..).zip(Gravity::ALL) {
        let position = game.round().position();
        assert_eq!(
            (position.gravity(), position.rule(), gauge(&mut game)),
            (gravity, Rule::CLASSIC, 1.0)
        );
        game.assert_says([&format!("stage {stage} of 9")]);
        assert!(game.shows(&(stage + 2).to_string()) && game.shows(&(stage + 1).to_string()));
        game.assert_sprites_equal_board();
        game.assert_all_has_room();
        game.clear_board(SECOND);
    }
    assert_eq!(game.screen(), Screen::Win);
    game.assert_says(["Victory!", "9 of 9 stages", "The best score!", "Played 1 · won 1"]);
    game.assert_all_has_room();
}

#[test]
fn rushs_bar_drains_only_in_play_and_ends_the_game_when_it_is_empty() {
    let mut game = small(launch(""));
    play(&mut game, Family::Rush);
    game.after(600 * SECOND);
    game.frame();
    assert_eq!((gauge(&mut game), game.sleep().is_some_and(|sleep| sleep < SECOND)), (1.0, false));
    game.link_any();
    game.frame();
    game.after(30 * SECOND);
    game.key(letter("p"));
    game.after(600 * SECOND);
    game.key(letter("p"));
    assert!((0.49..=0.5).contains(&gauge(&mut game)));
    game.link_any();
    game.frames(2);
    assert!((0.54..=0.55).contains(&gauge(&mut game)));
    game.link_any();
    game.after(33 * SECOND);
    game.settle();
    assert!(game.screen() == Screen::Play && game.says("Time’s up"));
    game.settle();
    assert_eq!((game.screen(), game.round().tiles_left()), (Screen::TimeUp, 44));
    game.assert_says(["Time’s up", "0 of 9 stages cleared · 1:03", "Played 1 · won 0"]);
    game.key(Key::Enter);
    assert_eq!((game.screen(), game.round().tiles_left()), (Screen::Play, 48));
    game.click([(1, 1)]);
    game.frame();
    game.after(60 * SECOND);
    (0..2).for_each(|_| game.settle());
    game.assert_says(["Played 2 · won 0"]);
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
fn rush_shuffles_by_itself_with_no_dialog_and_says_what_it_refuses() {
    let mut game = Game::start(puzzle(&["1 2 3 3", "2 1 . ."], Rule::CLASSIC, "").with(|launch| {
        launch.opening = launch.opening.take().map(|run| Run::new(Mode::Rush, run.round().clone()));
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
fn the_journey_is_played_from_its_first_level_to_its_last() {
    let mut game = small(launch("(line_seconds: 0)"));
    play(&mut game, Family::Journey);
    game.assert_says(["Level 1 · par", "Any path through empty cells"]);
    for level in 1..=54 {
        game.assert_all_has_room();
        game.clear_board(SECOND / 2);
        game.assert_says([&format!("Level {level} cleared!")]);
        game.assert_all_has_room();
        game.key(Key::Enter);
    }
    assert_eq!(game.screen(), Screen::Menu);
    game.assert_says(["162 of 162"]);
}

#[test]
fn the_map_keeps_a_levels_best_stars_and_opens_the_next() {
    let folder = TempDir::new().unwrap();
    let mut game = Game::start_in(folder.path(), launch(""));
    game.press_button(Action::ChooseFamily(Family::Journey));
    assert!(
        game.has_button(Action::Menu(MenuAction::PlayLevel(2)))
            && !game.has_button(Action::Menu(MenuAction::PlayLevel(3)))
    );
    game.press_button(Action::Menu(MenuAction::PlayLevel(1)));
    game.clear_board(9 * SECOND);
    game.assert_says(["earns three stars"]);
    game.key(Key::F5);
    game.key(letter("h"));
    game.clear_board(SECOND);
    game.assert_says(["two stars take a game without help"]);

    let mut game = Game::start_in(folder.path(), launch(""));
    game.press_button(Action::ChooseFamily(Family::Journey));
    assert!(game.says("2 of 162") && game.has_button(Action::Menu(MenuAction::PlayLevel(3))));
}

#[test]
fn the_daily_board_is_the_same_for_everyone_and_builds_a_streak() {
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
        game.assert_says([
            &format!("{} December cleared!", 20 + streak),
            &format!("streak {streak}"),
        ]);
    }

    let mut game = Game::start_in(folder.path(), launch(""));
    game.resize(640, 480, 1.0);
    game.press_button(Action::ChooseFamily(Family::Daily));
    assert!(!game.has_button(Action::Menu(MenuAction::PlayDay(date(2026, 12, 26)))));
    for (turn, month) in [(Turn::On, "December 2026"), (Turn::Back, "November 2026")] {
        game.press_button(Action::Turn(turn));
        game.assert_says([month, "Streak 0 · longest 2"]);
        game.assert_all_has_room();
    }
    game.press_button(Action::Menu(MenuAction::PlayDay(date(2026, 11, 30))));
    assert_eq!(game.phase(), Some(Phase::Running));
    game.clear_board(SECOND);
    assert!(game.says("30 November cleared!") && !game.says("streak"));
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
    game.press_button(Action::ChooseFamily(Family::Daily));
    game.settle();
    assert_eq!(game.sleep().map(|sleep| sleep.as_secs()), Some(30));
    game.world().resource_mut::<Launch>().calendar = || date(2027, 1, 1).at(0, 0, 0, 0);
    game.after(30 * SECOND);
    assert!(game.has_button(Action::Menu(MenuAction::PlayDay(date(2027, 1, 1)))));
}
