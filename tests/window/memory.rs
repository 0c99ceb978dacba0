//! What outlives the process.

use std::{fs, os::unix::fs::symlink, process::Command, time::Duration};

use lianliankan::board::Cell;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rusqlite::{Connection, OpenFlags};
use tempfile::TempDir;

use crate::{
    desktop::{Desktop, Layout},
    display::{Display, wait_until},
};

/// Its one kind is cleared column by column.
const COLUMNS: u32 = 3;
const CONFIG: &str = "(rows: 2, columns: 3, kinds: 1, line_seconds: 0)";

/// Returns the lines of the command `records`.
fn results(desktop: &Desktop) -> Vec<String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lianliankan"));
    let output =
        command.args(["records", "--data-dir"]).arg(desktop.path("data")).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().lines().map(str::to_owned).collect()
}

/// Returns 0 until the game has made its database.
fn count(desktop: &Desktop, rows: &str) -> u32 {
    let database = Connection::open_with_flags(
        desktop.path("data/games.sqlite3"),
        OpenFlags::SQLITE_OPEN_READ_ONLY,
    );
    let sql = format!("SELECT count(*) FROM {rows}");
    database.and_then(|database| database.query_one(&sql, [], |row| row.get(0))).unwrap_or(0)
}

/// Continues the saved game or else plays a new one, and gives the links that it has had.
fn open_a_game(desktop: &Desktop) -> (u32, Layout) {
    let is_saved = count(desktop, "games WHERE state = 'open'") > 0;
    desktop.xdotool("windowfocus --sync %1 key --window 0 Return");
    desktop.expect("screen=play");
    if is_saved {
        desktop.xdotool("key --window 0 p");
    }
    let layout = desktop.next_layout();
    (COLUMNS - desktop.expect("tiles=").parse::<u32>().unwrap() / 2, layout)
}

#[test]
fn a_game_that_is_killed_at_random_moments_loses_one_move_at_most() {
    let mut desktop = Desktop::on(Display::bare(2000, 1300), CONFIG);
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    // On a disk that other tests keep busy, one sync can outlast several of these quick moves.
    let in_memory = TempDir::new_in("/dev/shm").unwrap();
    symlink(in_memory.path(), desktop.path("data")).unwrap();
    desktop.restart(&[]);
    let mut logged = 0;
    for _ in 0..=24 {
        desktop.expect("screen=menu");
        let (wins, (links, layout)) = (results(&desktop).len() as u32, open_a_game(&desktop));
        let stored = wins * COLUMNS + links;
        // A kill may also fall between a move's save and its line in the log.
        assert!(
            stored.abs_diff(logged) <= 1,
            "{stored} links are stored, and {logged} were logged"
        );

        logged = stored;
        desktop.kill_after(Duration::from_millis(rng.random_range(0..1500)));
        loop {
            let [top, bottom] =
                [1, 2].map(|row| layout.click_on(Cell::new(row, (logged % COLUMNS + 1) as u8)));
            desktop.try_xdotool(&format!("{top} {bottom}"));
            let Some(_) = desktop.next("link=") else { break };
            logged += 1;
            if logged % COLUMNS == 0 {
                desktop.try_xdotool("key --window 0 ctrl+n");
                desktop.next("tiles=6");
            }
        }
        desktop.restart(&[]);
    }
    assert!(logged >= 3 * COLUMNS, "only {logged} links were made");
}

#[test]
fn an_import_that_is_killed_again_and_again_loses_nothing_and_counts_nothing_twice() {
    let mut desktop = Desktop::start(CONFIG, &[], 1.0);
    desktop.kill();
    let sample = include_str!("../samples/v1/records/journey-first-links-1.ron");
    let content = sample.split_once("content: ").unwrap().1.trim_end().strip_suffix(')').unwrap();
    fs::create_dir_all(desktop.path("data/records")).unwrap();
    let (mut levels, mut imported, mut timely_kills) = (0, 0, 0);
    while timely_kills < 4 {
        // A quick machine finishes before the kill, and then gets as many files again.
        if imported == levels {
            assert!(levels < 100_000, "every kill has come too late to test anything");
            levels = 2 * levels.max(500);
            for level in imported..levels {
                let content = content.replace("first-links-1", &format!("old-{level}"));
                let sum = crc32fast::hash(content.as_bytes());
                let file = format!("(version: 1, sum: \"{sum:08x}\", content: {content})");
                fs::write(desktop.path(&format!("data/records/journey-old-{level}.ron")), file)
                    .unwrap();
            }
        }
        desktop.restart(&[]);
        wait_until("the import goes on", || count(&desktop, "imports") > imported);
        desktop.kill();
        imported = count(&desktop, "imports");
        assert_eq!(count(&desktop, "results"), imported);
        timely_kills += u32::from(imported < levels);
    }
    assert_eq!(results(&desktop).len() as u32, levels);
    assert_eq!(count(&desktop, "summaries WHERE played = 1 AND won = 1 AND stars = 3"), levels);
}

#[test]
fn a_board_goes_through_the_clipboard_and_through_the_flag() {
    let code = include_str!("../samples/v1/code.txt").to_lowercase();
    let desktop = Desktop::start("", &["--code", &code[..9], &code[9..]], 1.0);
    assert_eq!(desktop.expect("tiles="), "6");
    desktop.xdotool("windowfocus --sync %1 key --window 0 ctrl+c a");
    desktop.expect("screen=win");
    desktop.xdotool("key --window 0 Escape");
    desktop.expect("screen=menu");
    desktop.xdotool("key --window 0 ctrl+v");
    desktop.expect("screen=play");
    assert_eq!(desktop.expect("tiles="), "6");
}

#[test]
fn flags_beat_the_remembered_size_and_that_beats_the_file_until_the_file_is_edited() {
    let mut desktop = Desktop::start("(rows: 8, columns: 12)", &["--seed", "1"], 1.0);
    desktop.expect("tiles=96");
    let mut tiles = |config, flags: &[&str]| {
        desktop.kill();
        fs::create_dir_all(desktop.path("data")).unwrap();
        fs::write(desktop.path("data/settings.ron"), include_str!("../samples/v1/settings.ron"))
            .unwrap();
        fs::write(desktop.path("config.ron"), config).unwrap();
        desktop.restart(flags);
        desktop.expect("tiles=")
    };
    assert_eq!(tiles("(rows: 8, columns: 12)", &["--seed", "1"]), "48");
    assert_eq!(tiles("(rows: 8, columns: 12)", &["--rows", "2"]), "24");
    assert_eq!(tiles("(rows: 8, columns: 10)", &["--seed", "1"]), "80");
}
