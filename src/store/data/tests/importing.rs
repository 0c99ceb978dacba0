//! Folders of earlier versions.

use super::*;
use crate::{
    formats::{OldLeaderboard, Stored},
    modes::{Score, Stars},
    records::Entry,
};

/// Checks the figures that the files of `tests/samples/v1` hold.
fn assert_has_the_samples(store: &mut Store) {
    assert_has_the_records(store);
    let games = store.read_progress().unwrap().shelf.open;
    for (_, bytes) in samples("v1").iter().filter(|(path, _)| path.starts_with("games")) {
        let old = Saved::from_bytes(bytes).unwrap();
        let game = games.iter().find(|game| game.mode == old.tape.mode).unwrap();
        let (run, expected) = (read_game(store, game.id).unwrap(), Run::resumed(&old).unwrap());
        assert_eq!(run.saved(Moment::ZERO, old.when), expected.saved(Moment::ZERO, old.when));
    }
}

fn assert_has_the_records(store: &mut Store) {
    let Progress { player, days, .. } = store.read_progress().unwrap();
    assert_eq!((player.name.unwrap().to_string(), days.streak(TODAY)), ("小明".to_owned(), 1));
    for (_, bytes) in samples("v1").iter().filter(|(path, _)| path.starts_with("records")) {
        let old = OldLeaderboard::from_bytes(bytes).unwrap();
        let Leaderboard { summary, clean, helped } = leaderboard_of(store, &old.category);
        assert_eq!((summary.played, summary.won, summary.stars), (old.played, old.won, old.stars));
        for (new, old) in [(clean, old.clean), (helped, old.helped)] {
            let played = |entry: &Entry| {
                (entry.score, read_game(store, entry.game).unwrap().tape_at(Moment::ZERO))
            };
            let expected = old.best.into_iter().map(|record| (record.score, record.tape));
            assert_eq!(Vec::from_iter(new.best.iter().map(played)), Vec::from_iter(expected));
        }
    }
}

#[test]
fn a_folder_of_version_1_is_imported_whole_and_once_and_its_files_stay_as_they_are() {
    let folder = folder_of_samples("v1");
    for _ in 0..2 {
        let mut store = open(folder.path());
        assert_eq!((notices(&mut store), store.files_to_import()), (vec![], vec![]));
        assert_has_the_samples(&mut store);
    }
    let after = files(folder.path());
    assert!(samples("v1").iter().all(|(path, bytes)| after[path] == *bytes));
}

/// The sample is what the import has made of the samples of version 1.
#[test]
fn the_database_of_version_2_opens_whole() {
    assert_has_the_samples(&mut open(folder_of_samples("v2").path()));
}

#[test]
fn an_import_that_stops_after_any_file_goes_on_at_the_next_start() {
    let expected = everything(&mut open(folder_of_samples("v1").path()));
    for done in 1..10 {
        let folder = folder_of_samples("v1");
        let files = Store::open(Some(data_dir(folder.path()))).files_to_import();
        import::run(&data_dir(folder.path()), files[..done].to_vec(), drop);
        assert_eq!(everything(&mut open(folder.path())), expected);
    }
}

#[test]
fn two_copies_that_import_at_once_count_nothing_twice_and_a_game_played_meanwhile_is_kept() {
    let folder = folder_of_samples("v1");
    let run = cleared_in(level("new"), 1.0, false);
    let start = || Store::open(Some(data_dir(folder.path())));
    let files = start().files_to_import();
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| import::run(&data_dir(folder.path()), files.clone(), drop));
        }
        store_game(&mut start(), &run, 0);
    });
    assert_has_the_records(&mut start());
    assert_eq!(leaderboard_of(&mut start(), &Category::of(run.tape())).summary.stars, Stars::Three);
}

#[test]
fn a_file_past_the_limit_of_version_1_is_imported() {
    let folder = folder_of_samples("v1");
    let file = folder.path().join("records/daily.ron");
    fs::write(&file, fs::read_to_string(&file).unwrap() + &" ".repeat(33 << 20)).unwrap();
    assert_has_the_samples(&mut open(folder.path()));
}

#[test]
fn a_damaged_or_misplaced_file_is_told_of_once_and_is_imported_when_it_is_mended() {
    let misplaced = &samples("v1")[Path::new("games/daily.ron")];
    for (path, bytes) in samples("v1").into_iter().filter(|(path, _)| path.ends_with("rush.ron")) {
        for damaged in [&bytes[..bytes.len() / 2], &[], misplaced] {
            let folder = folder_of_samples("v1");
            fs::write(folder.path().join(&path), damaged).unwrap();
            let mut store = open(folder.path());
            let [notice] = &notices(&mut store)[..] else { panic!("one notice") };
            assert!(
                notice.contains("rush.ron is damaged") && files(folder.path())[&path] == damaged,
                "{notice}"
            );
            assert_eq!(notices(&mut open(folder.path())), [""; 0]);
            fs::write(folder.path().join(&path), &bytes).unwrap();
            assert_has_the_samples(&mut open(folder.path()));
        }
    }
}

#[test]
fn a_game_that_ended_just_before_a_crash_is_neither_lost_nor_doubled() {
    for (serial, wins) in [(2, 2), (50, 3)] {
        let folder = folder_of_samples("v1");
        let ended = won(7).saved(Moment::ZERO, noon_and(serial));
        fs::write(folder.path().join("games/relaxed.ron"), ended.to_text()).unwrap();
        let summary = leaderboard(&mut open(folder.path())).summary;
        assert_eq!((summary.won, summary.best), (wins, Some(Score::Time(at(7.0)))));
    }
}
