use std::time::Duration;

use bevy::{input::keyboard::Key, prelude::*};
use tempfile::TempDir;

use super::harness::{Game, launch, letter};
use crate::{
    game::{
        input::{Action, MenuAction, RecordsAction},
        screens::Scrap,
        shell::{Phase, Screen},
        view::{KeptPieces, TileSprite, View},
    },
    modes::{Bot, Family, Rules, Run, tests::*},
    round::SeatId,
};

const SMALL: &str = "(rows: 4, columns: 6, rule: Classic, line_seconds: 0)";

fn toggle(game: &mut Game, bots: &[Bot]) {
    bots.iter().for_each(|&bot| game.press_button(Action::Menu(MenuAction::ToggleRival(bot))));
}

/// Shell is the rival to begin with, and these are added or taken out.
fn start_a_race(game: &mut Game, toggled: &[Bot]) {
    game.open_page(Family::Versus);
    toggle(game, toggled);
    game.press_button(Action::NewDeal);
}

fn race(run: &Run) -> &dyn Rules {
    run.rules()
}

fn pairs_left(run: &Run) -> Vec<usize> {
    race(run).boards().map(|seat| race(run).racer(seat).pairs_left).collect()
}

pub(super) fn miniatures(game: &mut Game) -> Vec<usize> {
    let world = game.world();
    let mut views = world
        .query_filtered::<(&View, &UiGlobalTransform, &InheritedVisibility), With<KeptPieces>>();
    let mut seen = Vec::from_iter(views.iter(world).filter(|(.., is_seen)| is_seen.get()));
    seen.sort_by(|a, b| a.1.translation.y.total_cmp(&b.1.translation.y));
    seen.into_iter().map(|(view, ..)| view.tiles().count() / 2).collect()
}

#[test]
fn the_tiles_are_hidden_until_the_countdown_ends_and_a_pause_begins_it_again() {
    let mut game = Game::start(launch(SMALL));
    start_a_race(&mut game, &[Bot::Jade]);
    for _ in ["the start", "after a pause"] {
        game.after(at(2.5));
        game.link_any();
        game.frames(2);
        assert!(game.shows("1") && miniatures(&mut game).is_empty());
        assert_eq!((game.count::<With<TileSprite>>(), game.run().tape().moves.len()), (0, 0));
        game.key(letter("p"));
        game.key(letter("p"));
        assert!(game.shows("3"));
    }
    game.sit_out_the_countdown();
    game.assert_sprites_equal_board();
    assert_eq!(miniatures(&mut game).len(), 2);
}

#[test]
#[ignore = "slow"]
fn slow_a_race_is_won_and_lost_and_the_rematch_keeps_the_score() {
    let mut game = Game::start(launch(SMALL));
    start_a_race(&mut game, &[Bot::Bao]);
    game.sit_out_the_countdown();
    let first_deal = game.round().start().clone();
    game.clear_board(at(0.5));
    assert_eq!(game.screen(), Screen::Win);
    game.assert_says(["You win the race!", "1 win", "Shell", "Bao", "pairs left"]);

    game.key(Key::Enter);
    assert_ne!(game.round().start(), &first_deal);
    game.wait_until(at(999.0));
    assert!(game.screen() == Screen::Play && game.says(" wins!"));
    game.link_any();
    (0..2).for_each(|_| game.settle());
    assert_eq!((game.screen(), game.count::<With<Scrap>>()), (Screen::Lost, 0));
    game.assert_says(["3rd", "12 pairs left", "Rating 1050"]);
    game.key(Key::Enter);
    let series = game.run();
    assert_eq!(
        (series.wins(SeatId::FIRST), SeatId::all(3).map(|seat| series.wins(seat)).sum::<usize>()),
        (1, 2)
    );
}

#[test]
fn the_miniatures_follow_the_bots_and_the_game_sleeps_between_their_moves() {
    let mut game = Game::start(launch("(rows: 8, columns: 12, show_clock: false)"));
    start_a_race(&mut game, &[Bot::Hop]);
    game.sit_out_the_countdown();
    game.click([(1, 1)]);
    game.settle();
    let mut frames = 0;
    while game.run().time(game.now()) < at(20.0) {
        game.after(game.sleep().unwrap().max(Duration::from_millis(1)));
        frames += 1;
        assert_eq!(miniatures(&mut game), pairs_left(game.run())[1..]);
    }
    let moves = game.run().tape().moves.len();
    assert!(moves > 5 && frames < 2 * moves + 12, "{frames} frames for {moves} moves");
    assert!(game.selected().is_some() && game.says("You are 3rd of 3"));
}

#[test]
#[ignore = "slow"]
fn slow_a_pause_stops_the_bots_and_a_killed_race_goes_on_where_it_was() {
    let folder = TempDir::new().unwrap();
    let mut game = Game::start_in(folder.path(), launch(SMALL));
    start_a_race(&mut game, &[Bot::Stripes]);
    game.sit_out_the_countdown();
    game.link_any();
    game.wait_until(at(6.0));
    game.key(letter("p"));
    let tape = game.run().tape().clone();
    game.after(at(99.0));
    assert_eq!((game.run().tape(), game.sleep()), (&tape, None));
    assert!(tape.moves.len() > 1 && miniatures(&mut game).is_empty());
    drop(game);

    let mut game = Game::start_in(folder.path(), launch(SMALL));
    game.press_button(Action::Menu(MenuAction::Continue));
    game.after(at(99.0));
    assert_eq!((game.phase(), &game.run().tape().moves), (Some(Phase::Paused), &tape.moves));
    game.key(Key::Enter);
    game.wait_until(at(999.0));
    assert!(game.run().rules().winner().is_some());
}

#[test]
fn a_stuck_board_is_shuffled_after_its_wait_and_there_is_no_other_help() {
    let mut game = Game::start(launch("(line_seconds: 0)"));
    game.begin(given(race_mode(&[Bot::Shell], false), &["3 3", "1 2", "2 1"]));
    for key in ["h", "s", "a", "r"] {
        game.key(letter(key));
        assert!(game.says("not part of a race") && game.run().tape().moves.is_empty(), "{key}");
    }
    game.link_any();
    game.frame();
    let stuck_at = game.run().time(game.now());
    game.key(letter("s"));
    game.wait_until(stuck_at + at(2.9));
    assert!(game.round().is_stuck() && game.says("A shuffle comes in 1 s"));
    game.wait_until(stuck_at + at(3.1));
    assert!(!game.round().is_stuck());
    game.wait_until(at(999.0));
    assert_eq!(pairs_left(game.run()), [2, 0]);
}

#[test]
#[ignore = "slow"]
fn slow_a_lost_race_is_listed_after_the_won_ones_and_is_replayed_with_its_rivals() {
    let mut game = Game::start(launch(SMALL));
    start_a_race(&mut game, &[]);
    game.sit_out_the_countdown();
    game.clear_board(at(1.0));
    game.press_button(Action::ChooseFamily(Family::Versus));
    toggle(&mut game, &[Bot::Jade]);
    game.press_button(Action::NewDeal);
    game.sit_out_the_countdown();
    game.link_any();
    game.wait_until(at(999.0));
    let ended = pairs_left(game.run());
    (0..2).for_each(|_| game.settle());
    game.press_button(Action::RECORDS);
    game.assert_says(["Race · 4×6", "Lost", "recent average 0:11"]);
    let rows = [0, 1].map(|place| game.button(Action::Records(RecordsAction::ChooseRecord(place))));
    assert!(rows[0].y < rows[1].y && game.says("Play again"));

    game.press_button(Action::Records(RecordsAction::Watch));
    let mut last = Vec::new();
    game.repeat_until(
        |game| game.screen() == Screen::Records,
        |game| {
            last = pairs_left(game.run());
            assert_eq!(miniatures(game), last[1..]);
            game.after(at(0.1));
        },
    );
    assert_eq!(last, ended);
}

#[test]
fn the_close_match_follows_the_players_pace_until_they_choose_and_the_choice_is_remembered() {
    let folder = TempDir::new().unwrap();
    let mut game = Game::start_in(folder.path(), launch("(rows: 4, columns: 6)"));
    game.press_button(Action::NewDeal);
    // On so small a board that is Hop's pace, though it is nearer to what Stripes takes on 8×18.
    game.clear_board(at(1.9));
    start_a_race(&mut game, &[]);
    assert_eq!(game.run().mode(), &race_mode(&[Bot::Hop], false));
    game.world().write_message(Action::ChooseFamily(Family::Versus));
    game.frames(4);
    toggle(&mut game, &[Bot::Hop, Bot::Jade, Bot::Hop]);
    game.press_button(Action::Menu(MenuAction::ToggleItems));
    drop(game);

    let mut game = Game::start_in(folder.path(), launch("(rows: 4, columns: 6)"));
    start_a_race(&mut game, &[]);
    assert_eq!(game.run().mode(), &race_mode(&[Bot::Jade], true));
}
