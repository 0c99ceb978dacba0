use std::{collections::BTreeMap, fs, path::Path, thread, time::Instant};

use tempfile::TempDir;

use super::*;
use crate::{
    board::{Gravity, Rule, Size},
    deal::{Dealer, Difficulty, Seed, Shape},
    modes::{
        Category, Family, Mode, Name, Run, Saved, Table,
        tests::{cleared_in, link, link_first, noon_and, relaxed},
    },
    round::{Moment, Round},
};

fn open(folder: &Path) -> Archive {
    let mut archive = Archive::open(DataDir::find(Some(folder.to_owned())));
    while archive.read_a_table() {}
    archive
}

fn saved(run: &Run, serial: i64) -> Box<Saved> {
    run.saved(Moment::ZERO, noon_and(serial)).into()
}

fn won(serial: i64) -> Box<Saved> {
    saved(&cleared_in(Mode::Given, serial as f32, false), serial)
}

fn category() -> Category {
    cleared_in(Mode::Given, 0.0, false).category()
}

fn table(archive: &Archive) -> Table {
    archive.records().get(&category()).unwrap().clone()
}

fn notices(archive: &mut Archive) -> Vec<String> {
    archive.take_notices().iter().map(Notice::to_string).collect()
}

/// Each file's path within the folder, and its bytes.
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

fn count_of_opened(archive: &mut Archive) -> usize {
    archive.unfinished_games().len()
        + archive.records().tables().count()
        + archive.preferences().name.iter().count()
}

#[test]
fn a_first_launch_says_nothing_and_makes_nothing() {
    let home = TempDir::new().unwrap();
    let mut archive = open(&home.path().join("new"));
    assert_eq!((count_of_opened(&mut archive), notices(&mut archive)), (0, vec![]));
    assert!(!home.path().join("new").exists());
}

#[test]
fn a_damaged_file_is_set_aside_whole_and_the_others_load() {
    let folder = folder_of_samples();
    assert_eq!(count_of_opened(&mut open(folder.path())), 10);
    for (path, bytes) in samples() {
        for (number, damaged) in [(1, &bytes[..bytes.len() / 2]), (2, &[])] {
            fs::write(folder.path().join(&path), damaged).unwrap();
            let mut archive = open(folder.path());
            let aside = path.with_extension(format!("ron.damaged-{number}"));
            assert_eq!(
                (count_of_opened(&mut archive), &files(folder.path())[&aside][..]),
                (9, damaged)
            );
            let [notice] = &notices(&mut archive)[..] else { panic!("one notice") };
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
    let mut archive = open(folder.path());
    assert_eq!((count_of_opened(&mut archive), notices(&mut archive).len()), (8, 2));
}

#[test]
fn files_of_a_newer_version_are_left_untouched_while_play_goes_on() {
    let folder = folder_of_samples();
    samples().keys().for_each(|path| fs::write(folder.path().join(path), "(version: 99)").unwrap());
    fs::write(folder.path().join("lock"), "").unwrap();
    let (before, mut archive) = (files(folder.path()), open(folder.path()));
    for change in
        [Change::Ended(won(1)), Change::Name("Ann".to_owned().into()), Change::Ended(won(2))]
    {
        archive.apply(change);
    }
    let notices = notices(&mut archive);
    assert!(notices.len() == 10 && notices.iter().all(|notice| notice.contains("newer version")));
    assert_eq!((table(&archive).won, files(folder.path())), (2, before));
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_notice_and_catches_up_when_it_can() {
    let home = TempDir::new().unwrap();
    // Unlike a folder's permissions, a file in the way stops root too.
    let (obstacle, folder) = (home.path().join("in the way"), home.path().join("in the way/data"));
    fs::write(&obstacle, "").unwrap();
    let mut archive = open(&folder);
    (1..=3).for_each(|serial| archive.apply(Change::Ended(won(serial))));
    assert!(matches!(archive.take_notices()[..], [Notice::CannotSave(..)]));
    assert_eq!(table(&archive).won, 3);

    fs::remove_file(obstacle).unwrap();
    open(&folder).apply(Change::Ended(won(4)));
    archive.apply(Change::Ended(won(5)));
    assert_eq!((table(&open(&folder)).won, notices(&mut archive)), (5, vec![]));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_leaves_the_old_file_and_the_record_is_made_good_at_the_next_start() {
    let folder = TempDir::new().unwrap();
    let mut archive = open(folder.path());
    archive.apply(Change::Ended(won(1)));
    let draft = folder.path().join(format!("records/{}.ron.new", category().name()));
    std::os::unix::fs::symlink("/dev/full", draft).unwrap();
    archive.apply(Change::Ended(won(2)));
    assert!(matches!(&notices(&mut archive)[..], [notice] if notice.contains("the disk is full")));

    let mut next = open(folder.path());
    assert_eq!(table(&next).won, 1);
    assert_eq!((next.unfinished_games().len(), table(&open(folder.path())).won), (0, 2));
}

#[test]
fn a_crash_between_the_last_move_and_its_record_neither_loses_nor_doubles_it() {
    let folder = TempDir::new().unwrap();
    for _ in 0..2 {
        open(folder.path()).apply(Change::Game(won(1)));
        let mut archive = open(folder.path());
        assert_eq!((archive.unfinished_games().len(), table(&archive).won), (0, 1));
        assert!(!folder.path().join("games/relaxed.ron").exists());
    }
}

#[test]
fn copies_that_run_at_once_keep_all_of_each_others_records() {
    let folder = TempDir::new().unwrap();
    let keepers = [0, 1, 2].map(|_| Keeper::start(open(folder.path())));
    thread::scope(|scope| {
        for (first, keeper) in (0..).step_by(6).zip(&keepers) {
            scope.spawn(move || {
                for serial in first..first + 6 {
                    keeper.send(Change::Begun(category()));
                    keeper.send(Change::Ended(won(serial)));
                }
                keeper.finish();
            });
        }
    });
    let table = table(&open(folder.path()));
    assert_eq!((table.played, table.won, table.ranking(false).best.len()), (18, 18, 18));
    keepers[0].send(Change::Refresh);
    keepers[0].finish();
    assert_eq!(keepers[0].news().records.unwrap().get(&category()), Some(&table));
}

#[test]
fn what_is_queued_is_written_even_if_the_keeper_is_only_dropped() {
    let folder = TempDir::new().unwrap();
    let (keeper, wins) = (Keeper::start(open(folder.path())), Vec::from_iter((0..18).map(won)));
    for win in wins {
        keeper.send(Change::Begun(category()));
        keeper.send(Change::Ended(win));
    }
    drop(keeper);
    assert_eq!(table(&open(folder.path())).won, 18);
}

#[test]
fn each_mode_keeps_its_latest_game() {
    let folder = folder_of_samples();
    let (keeper, mut run) = (Keeper::start(open(folder.path())), relaxed(Gravity::Off, 1));
    for serial in 100..103 {
        link_first(&mut run, Moment::ZERO);
        keeper.send(Change::Game(saved(&run, serial)));
    }
    keeper.finish();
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
    let table = table(&open(folder.path()));
    assert_eq!(
        Vec::from_iter(table.ranking(false).best.iter().map(|record| record.name.to_string())),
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
        let mut archive = open(folder.path());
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
        let saving = median(&mut || archive.apply(Change::Game(saved(&run, 0))));
        let resuming = median(&mut || {
            assert_eq!(open(folder.path()).unfinished_games()[0].round().tiles_left(), 2)
        });
        let kilobytes = fs::metadata(folder.path().join("games/relaxed.ron")).unwrap().len() / 1000;
        println!("| {size} | {kilobytes} kB | {copying:.1?} | {saving:.1?} | {resuming:.1?} |");
    }
}
