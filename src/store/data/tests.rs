use std::{collections::BTreeMap, fs, path::Path, thread, time::Instant};

use tempfile::TempDir;

use super::*;
use crate::{
    board::{Gravity, Rule, Size},
    deal::{Dealer, Difficulty, Seed, Shape},
    modes::{
        Family, Mode, Moment, Run, Saved,
        tests::{cleared_in, link, link_first, noon_and, relaxed},
    },
    records::{Category, Leaderboard, Name},
    round::Round,
};

fn open(folder: &Path) -> Store {
    let mut store = Store::open(DataDir::find(Some(folder.to_owned())));
    while store.read_a_leaderboard() {}
    store
}

fn saved(run: &Run, serial: i64) -> Box<Saved> {
    run.saved(Moment::ZERO, noon_and(serial)).into()
}

fn won(serial: i64) -> Box<Saved> {
    saved(&cleared_in(Mode::Given, serial as f32, false), serial)
}

fn category() -> Category {
    Category::of(cleared_in(Mode::Given, 0.0, false).tape())
}

fn leaderboard(store: &Store) -> Leaderboard {
    store.records().get(&category()).unwrap().clone()
}

fn notices(store: &mut Store) -> Vec<String> {
    store.take_notices().iter().map(Notice::to_string).collect()
}

/// Returns each file's path within the folder, and its bytes.
fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let entries = ["", "games", "records"]
        .into_iter()
        .flat_map(|within| fs::read_dir(folder.join(within)))
        .flatten();
    let paths = entries.map(|entry| entry.unwrap().path());
    paths
        .filter_map(|path| {
            Some((path.strip_prefix(folder).ok()?.to_owned(), fs::read(&path).ok()?))
        })
        .collect()
}

fn samples() -> BTreeMap<PathBuf, Vec<u8>> {
    let mut samples = files(Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/v1")));
    samples.retain(|path, _| path.extension().is_some_and(|ending| ending == "ron"));
    samples
}

fn folder_of_samples() -> TempDir {
    let folder = TempDir::new().unwrap();
    for (path, bytes) in samples() {
        fs::create_dir_all(folder.path().join(&path).parent().unwrap()).unwrap();
        fs::write(folder.path().join(path), bytes).unwrap();
    }
    folder
}

fn count_of_opened(store: &mut Store) -> usize {
    store.unfinished_games().len()
        + store.records().leaderboards().count()
        + store.preferences().name.iter().count()
}

#[test]
fn a_first_launch_says_nothing_and_makes_nothing() {
    let home = TempDir::new().unwrap();
    let mut store = open(&home.path().join("new"));
    assert_eq!((count_of_opened(&mut store), notices(&mut store)), (0, vec![]));
    assert!(!home.path().join("new").exists());
}

#[test]
fn a_damaged_file_is_set_aside_whole_and_the_others_load() {
    let folder = folder_of_samples();
    assert_eq!(count_of_opened(&mut open(folder.path())), 10);
    for (path, bytes) in samples() {
        for (number, damaged) in [(1, &bytes[..bytes.len() / 2]), (2, &[])] {
            fs::write(folder.path().join(&path), damaged).unwrap();
            let mut store = open(folder.path());
            let aside = path.with_extension(format!("ron.damaged-{number}"));
            assert_eq!(
                (count_of_opened(&mut store), &files(folder.path())[&aside][..]),
                (9, damaged)
            );
            let [notice] = &notices(&mut store)[..] else { panic!("one notice") };
            assert!(
                notice.contains(path.file_name().unwrap().to_str().unwrap())
                    && notice.contains("is damaged (line "),
                "{notice}"
            );
        }
        assert_eq!(notices(&mut open(folder.path())), [""; 0]);
        fs::write(folder.path().join(&path), bytes).unwrap();
    }
}

#[test]
fn a_file_under_the_wrong_name_is_not_taken_for_the_right_one() {
    let folder = folder_of_samples();
    for within in ["games", "records"].map(|within| folder.path().join(within)) {
        fs::copy(within.join("daily.ron"), within.join("rush.ron")).unwrap();
    }
    let mut store = open(folder.path());
    assert_eq!((count_of_opened(&mut store), notices(&mut store).len()), (8, 2));
}

#[test]
fn files_of_a_newer_version_are_left_untouched_while_play_goes_on() {
    let folder = folder_of_samples();
    samples().keys().for_each(|path| fs::write(folder.path().join(path), "(version: 99)").unwrap());
    fs::write(folder.path().join("lock"), "").unwrap();
    let (before, mut store) = (files(folder.path()), open(folder.path()));
    for change in
        [Change::Ended(won(1)), Change::Name("Ann".to_owned().into()), Change::Ended(won(2))]
    {
        store.apply(change);
    }
    let notices = notices(&mut store);
    assert!(notices.len() == 10 && notices.iter().all(|notice| notice.contains("newer version")));
    assert_eq!((leaderboard(&store).won, files(folder.path())), (2, before));
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_notice_and_catches_up_when_it_can() {
    let home = TempDir::new().unwrap();
    // Unlike a folder's permissions, a file in the way stops root too.
    let (obstacle, folder) = (home.path().join("in the way"), home.path().join("in the way/data"));
    fs::write(&obstacle, "").unwrap();
    let mut store = open(&folder);
    (1..=3).for_each(|serial| store.apply(Change::Ended(won(serial))));
    assert!(matches!(store.take_notices()[..], [Notice::CannotSave(..)]));
    assert_eq!(leaderboard(&store).won, 3);

    fs::remove_file(obstacle).unwrap();
    open(&folder).apply(Change::Ended(won(4)));
    store.apply(Change::Ended(won(5)));
    assert_eq!((leaderboard(&open(&folder)).won, notices(&mut store)), (5, vec![]));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_leaves_the_old_file_and_the_record_is_made_good_at_the_next_start() {
    const FOLDER: &str = "LIANLIANKAN_TEST_FOLDER";
    // A copy of this test does the writing, under a limit that lets no file grow.
    if let Some(folder) = std::env::var_os(FOLDER) {
        let mut store = open(Path::new(&folder));
        store.apply(Change::Ended(won(2)));
        assert!(matches!(&store.take_notices()[..], [Notice::CannotSave(..)]));
        return;
    }
    let folder = TempDir::new().unwrap();
    open(folder.path()).apply(Change::Ended(won(1)));
    let limit =
        folder.path().join(format!("records/{}.ron", category().name())).metadata().unwrap().len();
    let copy = std::process::Command::new("sh")
        .args(["-c", &format!("trap '' XFSZ; exec prlimit --fsize={limit} \"$@\""), "sh"])
        .arg(std::env::current_exe().unwrap())
        .args(["--exact", std::thread::current().name().unwrap()])
        .env(FOLDER, folder.path())
        .output();
    assert!(copy.unwrap().status.success());
    let full = Notice::CannotSave(folder.path().into(), std::io::ErrorKind::StorageFull.into());
    assert!(full.to_string().contains("the disk is full"));

    let mut next = open(folder.path());
    assert_eq!(leaderboard(&next).won, 1);
    assert_eq!((next.unfinished_games().len(), leaderboard(&open(folder.path())).won), (0, 2));
}

#[test]
fn a_crash_between_the_last_move_and_its_record_neither_loses_nor_doubles_it() {
    let folder = TempDir::new().unwrap();
    for _ in 0..2 {
        open(folder.path()).apply(Change::Game(won(1)));
        let mut store = open(folder.path());
        assert_eq!((store.unfinished_games().len(), leaderboard(&store).won), (0, 1));
        assert!(!folder.path().join("games/relaxed.ron").exists());
    }
}

#[test]
fn copies_that_run_at_once_keep_all_of_each_others_records() {
    let folder = TempDir::new().unwrap();
    let threads = [0, 1, 2].map(|_| SaveThread::start(open(folder.path()), || ()));
    thread::scope(|scope| {
        for (first, thread) in (0..).step_by(6).zip(&threads) {
            scope.spawn(move || {
                for serial in first..first + 6 {
                    thread.send(Change::Begun(category()));
                    thread.send(Change::Ended(won(serial)));
                }
                thread.finish();
            });
        }
    });
    let leaderboard = leaderboard(&open(folder.path()));
    assert_eq!(
        (leaderboard.played, leaderboard.won, leaderboard.ranking(false).best.len()),
        (18, 18, 18)
    );
    threads[0].send(Change::Refresh);
    threads[0].finish();
    assert_eq!(threads[0].news().records.unwrap().get(&category()), Some(&leaderboard));
}

#[test]
fn what_is_queued_is_written_even_if_the_save_thread_is_only_dropped() {
    let folder = TempDir::new().unwrap();
    let (thread, wins) =
        (SaveThread::start(open(folder.path()), || ()), Vec::from_iter((0..18).map(won)));
    for win in wins {
        thread.send(Change::Begun(category()));
        thread.send(Change::Ended(win));
    }
    drop(thread);
    assert_eq!(leaderboard(&open(folder.path())).won, 18);
}

#[test]
fn each_mode_keeps_its_latest_game() {
    let folder = folder_of_samples();
    let (thread, mut run) =
        (SaveThread::start(open(folder.path()), || ()), relaxed(Gravity::Off, 1));
    for serial in 100..103 {
        link_first(&mut run, Moment::ZERO);
        thread.send(Change::Game(saved(&run, serial)));
    }
    thread.finish();
    let games = open(folder.path()).unfinished_games();
    let families = Vec::from_iter(games.iter().map(|game| game.mode().family()));
    assert_eq!(families, [Family::Rush, Family::Journey, Family::Daily, Family::Relaxed]);
    assert_eq!(games[3].round().position(), run.round().position());
}

#[test]
fn a_name_signs_the_records_that_have_none_and_those_to_come() {
    let folder = TempDir::new().unwrap();
    let name = |name: &str| Change::Name(Name::from(name.to_owned()));
    for change in [
        Change::Ended(won(1)),
        name("小明"),
        Change::Ended(won(2)),
        name("Zoë"),
        Change::Ended(won(3)),
    ] {
        open(folder.path()).apply(change);
    }
    let leaderboard = leaderboard(&open(folder.path()));
    assert_eq!(
        Vec::from_iter(
            leaderboard.ranking(false).best.iter().map(|record| record.name.to_string())
        ),
        ["小明", "小明", "Zoë"]
    );
}

#[test]
#[ignore = "a measurement, for a release build"]
fn measure_storage() {
    println!(
        "| Board | File | Copying it on the frame | Saving it | Resuming it |\n|---|---:|---:|---:|---:|"
    );
    for size in [Size::of::<8, 18>(), Size::of::<100, 100>()] {
        let dealer =
            Dealer::new(Shape::rectangle(size).unwrap(), Rule::CLASSIC).with_gravity(Gravity::Down);
        let deal = dealer.deal(Seed(1)).unwrap();
        let mut run = Run::new(Mode::Relaxed(Difficulty::Normal), Round::dealt(deal.clone()));
        deal.order()[..deal.order().len() - 1]
            .iter()
            .for_each(|&next| drop(link(&mut run, next, Moment::ZERO)));
        let folder = TempDir::new().unwrap();
        let mut store = open(folder.path());
        let median = |work: &mut dyn FnMut()| {
            let mut times = [(); 21].map(|()| {
                let start = Instant::now();
                work();
                start.elapsed()
            });
            times.sort();
            times[10]
        };
        let copying = median(&mut || drop(std::hint::black_box(saved(&run, 0))));
        let saving = median(&mut || store.apply(Change::Game(saved(&run, 0))));
        let resuming = median(&mut || {
            assert_eq!(open(folder.path()).unfinished_games()[0].round().tiles_left(), 2)
        });
        let kilobytes = fs::metadata(folder.path().join("games/relaxed.ron")).unwrap().len() / 1000;
        println!("| {size} | {kilobytes} kB | {copying:.1?} | {saving:.1?} | {resuming:.1?} |");
    }
}
