//! Unfinished games, and copies of the game that run at once.

use std::thread;

use super::*;
use crate::{
    board::Gravity,
    records::{PlayerId, Shelf},
    round::Move,
};

/// It has one move.
fn begun(mode: Mode) -> Run {
    let mut run = given(mode, &["1 1 2 2 3 3"]);
    link_first(&mut run, Moment::ZERO);
    run
}

#[test]
fn a_first_launch_says_nothing_and_makes_nothing() {
    let home = TempDir::new().unwrap();
    let mut store = open(&home.path().join("new"));
    assert_eq!((store.read_progress().unwrap().summaries, notices(&mut store)), (vec![], vec![]));
    assert!(!store.save() && !home.path().join("new").exists());
}

#[test]
fn each_day_and_each_level_keeps_its_own_game_and_every_replaced_one_stays_whatever_the_clock_says()
{
    let folder = TempDir::new().unwrap();
    let mut store = open(folder.path());
    let days = [TODAY, TODAY.yesterday().unwrap()].map(|day| Mode::daily(day, TODAY));
    for (serial, mode) in (0..).zip(days.into_iter().chain(["a", "b"].map(level))) {
        store_game(&mut store, &begun(mode), serial);
    }
    // The clock goes back with each game.
    for serial in (10..20).rev() {
        store_game(&mut store, &begun(Mode::Given), serial);
        // A game with no move is not worth keeping, and must not push out one that is.
        store_game(&mut store, &relaxed(Gravity::Off, 1), serial);
    }
    let Shelf { open: in_progress, replaced, replaced_count } =
        open(folder.path()).read_progress().unwrap().shelf;
    let slots = Vec::from_iter(in_progress.iter().map(|game| game.mode.slot()));
    assert_eq!(
        slots,
        ["relaxed", "journey-b", "journey-a", "daily-2026-12-24", "daily-2026-12-25"]
    );
    let second_page = store.read(|data| data.replaced_games(PlayerId::FIRST, 1)).unwrap();
    let times =
        Vec::from_iter(replaced.iter().chain(&second_page).map(|game| game.checkpoint.when));
    assert_eq!((replaced_count, times), (10, Vec::from_iter((10..20).map(noon_and))));
    assert_eq!(read_game(&mut store, replaced[0].id).unwrap().round().tiles_left(), 4);
}

#[test]
fn help_in_another_game_on_the_same_board_stays_with_an_unfinished_one() {
    let folder = TempDir::new().unwrap();
    let (mut store, rows) = (open(folder.path()), ["1 1 2 2 3 3"]);
    store_game(&mut store, &begun(Mode::daily(TODAY, TODAY)), 0);
    let (id, mut copy) =
        (store.read_progress().unwrap().shelf.open[0].id, given(Mode::Given, &rows));
    copy.play(Move::Hint, Moment::ZERO).unwrap();
    (0..3).for_each(|_| _ = link_first(&mut copy, Moment::ZERO));
    store_game(&mut store, &copy, 1);
    assert!(read_game(&mut store, id).unwrap().past().was_helped);
}

#[test]
fn watching_another_players_game_is_help_with_a_board_that_one_has_not_cleared() {
    let folder = TempDir::new().unwrap();
    let mut store = open(folder.path());
    win(&mut store, 1);
    let shown = leaderboard(&mut store).clean.best[0].game;
    store.handle(Request::ChoosePlayer(PlayerId(2)));
    for (seconds, lists) in [(2, (1, 1)), (3, (2, 1))] {
        read_game(&mut store, shown).unwrap();
        win(&mut store, seconds);
        let Leaderboard { clean, helped, .. } = leaderboard(&mut store);
        assert_eq!((clean.best.len(), helped.best.len()), lists);
    }
}

#[test]
fn two_copies_that_play_on_from_one_save_each_keep_their_game() {
    let folder = TempDir::new().unwrap();
    store_game(&mut open(folder.path()), &begun(Mode::Given), 0);
    let id = open(folder.path()).read_progress().unwrap().shelf.open[0].id;
    let mut copies = [1.0, 2.0].map(|seconds| {
        let mut store = open(folder.path());
        let run = read_game(&mut store, id).unwrap();
        store.handle(Request::Open(
            Some(id),
            run.saved(at(0.0), noon_and(1)).into(),
            checkpoint(&run, 1),
        ));
        (store, run, seconds)
    });
    for step in 1..=2 {
        for (store, run, seconds) in &mut copies {
            run.resume(at(0.0));
            link_first(run, at(*seconds * step as f32));
            store.handle(request_after_move(run, step));
            store.save();
        }
    }
    let mut store = open(folder.path());
    let best = leaderboard_of(&mut store, &Category::of(copies[0].1.tape())).clean.best;
    let tapes = Vec::from_iter(
        best.iter().map(|entry| read_game(&mut store, entry.game).unwrap().tape().moves.clone()),
    );
    assert_eq!(tapes, copies.map(|(_, run, _)| run.tape().moves.clone()));
}

#[test]
fn copies_that_run_at_once_keep_all_of_each_others_records() {
    let folder = TempDir::new().unwrap();
    let threads = [0, 1, 2].map(|_| SaveThread::start(open(folder.path()), || ()));
    thread::scope(|scope| {
        for (first, thread) in (0..).step_by(6).zip(&threads) {
            scope.spawn(move || {
                (first..first + 6)
                    .flat_map(|serial| requests(&won(serial), serial))
                    .for_each(|request| thread.send(request));
                thread.finish();
            });
        }
    });
    let Leaderboard { summary, clean, .. } = leaderboard(&mut open(folder.path()));
    assert_eq!((summary.played, summary.won, clean.best.len()), (18, 18, 18));
    threads[0].send(Request::Refresh);
    threads[0].finish();
    assert!(
        matches!(threads[0].news().pop(), Some(News::Progress(progress)) if progress.summaries == [summary])
    );
}

#[test]
fn what_is_queued_is_written_even_if_the_save_thread_is_only_dropped() {
    let folder = TempDir::new().unwrap();
    let thread = SaveThread::start(open(folder.path()), || ());
    (0..18)
        .flat_map(|serial| requests(&won(serial), serial))
        .for_each(|request| thread.send(request));
    drop(thread);
    assert_eq!(leaderboard(&mut open(folder.path())).summary.won, 18);
}
