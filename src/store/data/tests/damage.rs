//! Data that is damaged or newer, and disks that refuse.

use rand::RngExt;
use rusqlite::Connection;

use super::*;
use crate::{
    board::Kind,
    deal::Seed,
    modes::{Answers, tests::TODAY},
};

fn database_of(folder: &TempDir) -> PathBuf {
    folder.path().join(database::NAME)
}

#[test]
fn a_damaged_database_is_set_aside_whole_and_play_goes_on() {
    let whole = &samples("v2")[Path::new(database::NAME)];
    let folder = TempDir::new().unwrap();
    for (number, damaged) in
        [(1, &whole[..whole.len() / 2]), (2, b"no database at all, but some text".as_slice())]
    {
        fs::write(database_of(&folder), damaged).unwrap();
        let mut store = open(folder.path());
        win(&mut store, 1);
        let [notice] = &notices(&mut store)[..] else { panic!("one notice") };
        let aside = format!("games.sqlite3.damaged-{number}");
        assert!(
            notice.contains(&aside) && files(folder.path())[Path::new(&aside)] == damaged,
            "{notice}"
        );
        assert_eq!(leaderboard(&mut open(folder.path())).clean.best[0].when, noon_and(1));
    }
}

#[test]
fn no_damage_to_the_database_causes_a_panic_or_loses_the_next_win() {
    let (whole, mut rng) = (&samples("v2")[Path::new(database::NAME)], Seed(1).rng());
    for _ in 0..40 {
        let (folder, mut bytes) = (TempDir::new().unwrap(), whole.clone());
        // The ends of the pages hold the rows. The header could say that the file is newer.
        for _ in 0..20 {
            let end = 4096 * rng.random_range(1..=bytes.len() / 4096);
            bytes[end - rng.random_range(1..300)] = rng.random();
        }
        fs::write(database_of(&folder), bytes).unwrap();
        let mut store = open(folder.path());
        let games = everything(&mut store).0.shelf.open;
        games.iter().for_each(|game| drop(read_game(&mut store, game.id)));
        let run = cleared_in(level("new"), 1.0, false);
        store_game(&mut store, &run, 99);
        drop(store);
        let best = leaderboard_of(&mut open(folder.path()), &Category::of(run.tape())).clean.best;
        assert_eq!(best.iter().filter(|entry| entry.when == noon_and(99)).count(), 1);
    }
}

#[test]
fn a_repair_of_a_sound_database_carries_every_row_over() {
    ["v2", "database-3"].into_iter().for_each(check_that_a_repair_carries_every_row_over);
}

fn check_that_a_repair_carries_every_row_over(sample: &str) {
    let folder = folder_of_samples(sample);
    let mut store = open(folder.path());
    // A start of this size goes on in other pages.
    let rows = vec![vec!["1"; 100].join(" "); 60];
    let mut large = given(Mode::Given, &Vec::from_iter(rows.iter().map(String::as_str)));
    link_first(&mut large, Moment::ZERO);
    store_game(&mut store, &large, 1);
    store.handle(Request::Answers(Answers([(Kind::FIRST, 2)].into()), TODAY));
    (2..150).for_each(|serial| win(&mut store, serial));
    let best = leaderboard(&mut store).clean.best;
    best.iter().for_each(|entry| store.handle(Request::Delete(entry.game)));
    let (rows, seen) = (all_rows(&database_of(&folder)), everything(&mut store));
    Connection::open(database_of(&folder)).unwrap().pragma_update(None, "user_version", 0).unwrap();
    let mut store = open(folder.path());
    assert!(matches!(loaded::notices_of(&mut store)[..], [Notice::Repaired(_)]));
    assert!(all_rows(&database_of(&folder)) == rows && everything(&mut store) == seen);
}

#[test]
fn a_new_category_inherits_no_result_of_one_that_is_lost() {
    let folder = folder_of_samples("v2");
    Connection::open(database_of(&folder)).unwrap().execute("DELETE FROM categories", []).unwrap();
    let (mut store, run) = (open(folder.path()), cleared_in(level("new"), 1.0, false));
    store_game(&mut store, &run, 99);
    let Leaderboard { summary, clean, helped } =
        leaderboard_of(&mut store, &Category::of(run.tape()));
    assert_eq!((summary.played, clean.best.len(), helped.best.len()), (1, 1, 0));
}

#[test]
fn a_folder_that_cannot_be_written_shows_its_progress_with_this_runs_games() {
    let folder = folder_of_samples("v2");
    let expected = everything(&mut open(folder_of_samples("v2").path()));
    fs::create_dir(folder.path().join("lock")).unwrap();
    let mut store = Store::open(Some(data_dir(folder.path())));
    assert!(everything(&mut store) == expected);
    let wins = leaderboard(&mut store).summary.won;
    win(&mut store, 1);
    assert_eq!(leaderboard(&mut store).summary.won, wins + 1);
}

#[test]
fn a_game_whose_moves_break_the_rules_is_told_of_once_and_kept() {
    let folder = folder_of_samples("v2");
    let games = open(folder.path()).read_progress().unwrap().shelf.open;
    let id = games.iter().find(|game| game.has_moves).unwrap().id;
    let database = Connection::open(database_of(&folder)).unwrap();
    database
        .execute("UPDATE moves SET move = 'Redo' WHERE game = ? AND number = 0", [id.0])
        .unwrap();
    let mut store = open(folder.path());
    store.handle(Request::ReadGame(id, Purpose::Continue));
    assert!(notices(&mut store)[0].contains("move 1 is against the rules"));
    assert_eq!(store.read_progress().unwrap().shelf.open.len(), games.len() - 1);
    assert_eq!(
        database.query_one("SELECT state FROM games WHERE id = ?", [id.0], |row| row.get(0)),
        Ok("damaged".to_owned())
    );
}

#[test]
fn what_a_newer_version_has_stored_is_left_untouched_while_play_goes_on() {
    let folder = folder_of_samples("v2");
    Connection::open(database_of(&folder))
        .unwrap()
        .pragma_update(None, "user_version", 99)
        .unwrap();
    fs::write(folder.path().join("settings.ron"), "(version: 99)").unwrap();
    fs::write(folder.path().join("lock"), "").unwrap();
    let before = files(folder.path());
    let Loaded { notices, mut store, .. } = Loaded::open(Some(data_dir(folder.path())), None);
    assert!(matches!(notices[..], [Notice::Newer(..), Notice::Newer(..)]));
    store.handle(Request::settings(|file| file.was_lesson_offered = true));
    (1..=2).for_each(|serial| win(&mut store, serial));
    assert_eq!((leaderboard(&mut store).summary.won, files(folder.path())), (2, before));
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_notice_and_catches_up_at_the_end() {
    let home = TempDir::new().unwrap();
    // Unlike a folder's permissions, a file in the way stops root too.
    let (obstacle, folder) = (home.path().join("in the way"), home.path().join("in the way/data"));
    fs::write(&obstacle, "").unwrap();
    let mut store = open(&folder);
    (1..=3).for_each(|serial| win(&mut store, serial));
    assert!(matches!(loaded::notices_of(&mut store)[..], [Notice::CannotSave(..)]));
    assert_eq!(leaderboard(&mut store).summary.won, 3);
    let thread = SaveThread::start(store, || ());
    thread.finish();

    fs::remove_file(obstacle).unwrap();
    win(&mut open(&folder), 4);
    drop(thread);
    let summary = leaderboard(&mut open(&folder)).summary;
    assert_eq!((summary.played, summary.won), (4, 4));
}

#[test]
#[cfg(target_os = "linux")]
fn a_win_on_a_full_disk_is_written_once_there_is_room() {
    use std::process::Command;
    const FOLDER: &str = "LIANLIANKAN_TEST_FOLDER";
    // A copy of this test does the writing, as the limit holds for a whole process.
    if let Some(folder) = std::env::var_os(FOLDER) {
        let limit_files_to = |size| rlimit::Resource::FSIZE.set(size, rlimit::INFINITY).unwrap();
        let mut store = open(Path::new(&folder));
        win(&mut store, 1);
        limit_files_to(0);
        win(&mut store, 2);
        assert!(
            matches!(loaded::notices_of(&mut store)[..], [Notice::CannotSave(..)]) && store.save()
        );
        limit_files_to(rlimit::INFINITY);
        return drop(SaveThread::start(store, || ()));
    }
    let folder = TempDir::new().unwrap();
    let copy = Command::new("sh")
        .args(["-c", "trap '' XFSZ; exec \"$@\"", "sh"])
        .arg(std::env::current_exe().unwrap())
        .args(["--exact", std::thread::current().name().unwrap()])
        .env(FOLDER, folder.path())
        .output();
    assert!(copy.unwrap().status.success());
    assert_eq!(leaderboard(&mut open(folder.path())).summary.won, 2);
}
