//! The rolling backups.

use std::time::SystemTime;

use rand::RngExt;

use super::*;
use crate::{deal::Seed, records::PlayerId};
use database::Backup;

fn back_up(store: &mut Store) -> usize {
    (1..).find(|_| store.back_up() == Backup::UpToDate).unwrap()
}

/// Returns the oldest first.
fn backups(folder: &TempDir) -> Vec<PathBuf> {
    let files = (0..99).map(|number| folder.path().join(format!("backups/games-{number}.sqlite3")));
    files.filter(|file| file.exists()).collect()
}

fn let_a_day_pass(folder: &TempDir) {
    for file in backups(folder) {
        fs::File::options()
            .write(true)
            .open(file)
            .unwrap()
            .set_modified(SystemTime::UNIX_EPOCH)
            .unwrap();
    }
}

#[test]
fn after_any_play_the_newest_of_three_backups_equals_the_database_and_the_others_stay() {
    let (folder, mut rng) = (folder_of_samples("database-3"), Seed(1).rng());
    let (mut store, mut days) = (open(folder.path()), Vec::new());
    for serial in 0..60 {
        match rng.random_range(0..6) {
            0 => store.handle(Request::ChoosePlayer(PlayerId(rng.random_range(1..4)))),
            1 if let Some(entry) = leaderboard(&mut store).clean.best.first() => {
                store.handle(Request::Delete(entry.game))
            }
            2 => store_game(&mut store, &cleared_in(Mode::daily(TODAY, TODAY), 1.0, true), serial),
            _ => {
                // The backup also falls in the middle of games, and some are left there.
                let played =
                    requests(&won(serial + 1), serial).into_iter().take(rng.random_range(1..5));
                played.for_each(|request| {
                    store.handle(request);
                    back_up(&mut store);
                });
            }
        }
        store.save();
        back_up(&mut store);
        let live = all_rows(&folder.path().join(database::NAME));
        assert!(all_rows(backups(&folder).last().unwrap()) == live, "{serial}");
        if serial % 10 == 9 {
            days.push(live);
            let_a_day_pass(&folder);
        }
    }
    assert!(backups(&folder).iter().map(|file| all_rows(file)).eq(days.drain(3..)));
    assert_eq!(notices(&mut store), [""; 0]);
}

#[test]
#[ignore = "slow"]
fn slow_a_backup_copies_only_what_has_changed_since_its_last_time() {
    let folder = TempDir::new().unwrap();
    let mut store = open(folder.path());
    (1..400).for_each(|serial| win(&mut store, serial));
    for _ in 0..3 {
        assert!(back_up(&mut store) > 2);
        let_a_day_pass(&folder);
    }
    win(&mut store, 400);
    assert_eq!((back_up(&mut store), backups(&folder).len()), (1, 3));
}

#[test]
fn a_damaged_backup_or_one_of_another_history_is_made_anew_and_a_repair_takes_a_sound_one() {
    let folder = TempDir::new().unwrap();
    let (mut store, live) = (open(folder.path()), folder.path().join(database::NAME));
    win(&mut store, 1);
    let early = fs::read(&live).unwrap();
    win(&mut store, 2);
    back_up(&mut store);
    fs::write(&live, early).unwrap();
    (3..5).for_each(|serial| win(&mut store, serial));
    back_up(&mut store);
    assert!(all_rows(&backups(&folder)[1]) == all_rows(&live));
    fs::write(&backups(&folder)[1], "ruined").unwrap();
    back_up(&mut store);
    assert!(all_rows(&backups(&folder)[2]) == all_rows(&live));

    [&backups(&folder)[2], &live].iter().for_each(|file| fs::write(file, "").unwrap());
    let times =
        leaderboard(&mut open(folder.path())).clean.best.into_iter().map(|entry| entry.when);
    assert!(times.eq([1, 2].map(noon_and)));
}

#[test]
fn the_save_thread_makes_a_backup_as_the_game_ends() {
    let folder = TempDir::new().unwrap();
    let thread = SaveThread::start(open(folder.path()), || ());
    requests(&won(1), 1).into_iter().for_each(|request| thread.send(request));
    drop(thread);
    fs::write(folder.path().join(database::NAME), "").unwrap();
    assert_eq!(leaderboard(&mut open(folder.path())).summary.won, 1);
}
