//! What results earn, and whose they are.

use super::*;
use crate::{
    modes::{Score, Stars},
    records::{Name, PlayerId},
};

fn in_new_folder() -> (TempDir, Store) {
    let folder = TempDir::new().unwrap();
    let store = open(folder.path());
    (folder, store)
}

fn seconds(seconds: f32) -> Score {
    Score::Time(at(seconds))
}

#[test]
fn every_game_is_kept_and_a_leaderboard_shows_the_best_twenty_and_averages_the_last_ten() {
    let (_folder, mut store) = in_new_folder();
    (0..30).for_each(|serial| store_game(&mut store, &won(serial * 7 % 30 + 1), serial));
    let scores = |store: &mut Store| {
        Vec::from_iter(leaderboard(store).clean.best.iter().map(|entry| entry.score))
    };
    assert_eq!(scores(&mut store), Vec::from_iter((1..=20u8).map(|time| seconds(time.into()))));
    let Leaderboard { summary, clean, .. } = leaderboard(&mut store);
    assert_eq!((summary.played, summary.won, summary.best), (30, 30, Some(seconds(1.0))));
    // 21, 28, 5, 12, 19, 26, 3, 10, 17 and 24.
    assert_eq!(clean.recent_average, Some(seconds(16.5)));
    assert_eq!((clean.speeds.len(), clean.speeds[1].per_pair), (30, at(4.0)));

    store.handle(Request::Delete(clean.best[0].game));
    assert_eq!(scores(&mut store), Vec::from_iter((2..=21u8).map(|time| seconds(time.into()))));
    assert!(
        leaderboard(&mut store).summary.won == 29
            && read_game(&mut store, clean.best[0].game).is_none()
    );
}

#[test]
fn of_two_equal_times_the_earlier_leads_and_the_later_is_a_second_try() {
    let (_folder, mut store) = in_new_folder();
    (0..2).for_each(|serial| store_game(&mut store, &won(9), serial));
    let best = leaderboard(&mut store).clean.best;
    let seen = Vec::from_iter(best.iter().map(|entry| (entry.when, entry.is_retry)));
    assert_eq!(seen, [(noon_and(0), false), (noon_and(1), true)]);
}

#[test]
fn help_stays_with_a_deal_across_starts_until_it_is_cleared_and_stars_are_never_lost() {
    let (folder, _) = in_new_folder();
    let mode = level("a");
    let mut demonstration = given(mode.clone(), &["1 1 2 2"]);
    (0..2).for_each(|_| drop(show_one(&mut demonstration, at(0.0))));
    let games = [(21.0, false), (21.0, false), (1.0, false), (1.0, true)];
    let games = games.map(|(time, is_helped)| cleared_in(mode.clone(), time, is_helped));
    let earned = (0..).zip([&demonstration].into_iter().chain(&games)).map(|(serial, run)| {
        store_game(&mut open(folder.path()), run, serial);
        let summary = &open(folder.path()).read_progress().unwrap().summaries[0];
        (summary.won, summary.stars)
    });
    let stars = [Stars::Zero, Stars::One, Stars::Two, Stars::Three, Stars::Three];
    assert_eq!(Vec::from_iter(earned), Vec::from_iter((0..).zip(stars)));
}

#[test]
fn each_day_has_its_own_result_and_its_own_places() {
    let (_folder, mut store) = in_new_folder();
    let days = [TODAY.yesterday().unwrap(), TODAY];
    for (serial, (day, row, time)) in
        (0..).zip([(0, "1 1 2 2", 5.0), (1, "2 2 1 1", 9.0), (1, "2 2 1 1", 7.0)])
    {
        let mut run = given(Mode::daily(days[day], days[day]), &[row]);
        [0.0, time].into_iter().for_each(|now| drop(link_first(&mut run, at(now))));
        store_game(&mut store, &run, serial);
    }
    let (progress, ranking) =
        (store.read_progress().unwrap(), leaderboard_of(&mut store, &Category::Daily).clean);
    assert_eq!(progress.day_times, [(days[0], at(5.0)), (days[1], at(9.0))].into());
    assert_eq!((progress.days.streak(TODAY), ranking.recent_average), (2, None));
    let places = Vec::from_iter(
        ranking.best.iter().map(|entry| (entry.score, ranking.place_of(entry.game).unwrap())),
    );
    assert_eq!(places, [(seconds(7.0), 0), (seconds(9.0), 1), (seconds(5.0), 0)]);
}

#[test]
fn each_player_has_their_own_progress_and_a_leaderboard_shows_them_all() {
    let (folder, mut store) = in_new_folder();
    let (second, name) = (PlayerId::random(), "Zoë'); DROP TABLE players; --");
    store_game(&mut store, &cleared_in(Mode::daily(TODAY, TODAY), 9.0, false), 0);
    store_game(&mut store, &relaxed(crate::board::Gravity::Off, 1), 1);
    store.handle(Request::ChoosePlayer(second));
    store.handle(Request::Name(second, Name::from(name.to_owned())));
    let Progress { player, shelf, summaries, days, .. } =
        open(folder.path()).read_progress().unwrap();
    assert_eq!((player.id, shelf.open, summaries, days.streak(TODAY)), (second, vec![], vec![], 0));

    store_game(&mut store, &cleared_in(Mode::daily(TODAY, TODAY), 4.0, false), 2);
    let best = leaderboard_of(&mut store, &Category::Daily).clean.best;
    let seen = Vec::from_iter(
        best.into_iter().map(|entry| (entry.player.name.map(String::from), entry.is_retry)),
    );
    assert_eq!(seen, [(Some(name.to_owned()), false), (None, false)]);
    store.handle(Request::ChoosePlayer(PlayerId::FIRST));
    let first = store.read_progress().unwrap();
    assert_eq!(
        (first.players.len(), first.shelf.open.len(), first.day_times[&TODAY]),
        (2, 1, at(9.0))
    );
}
