//! What outlives the process.

use std::{fs, time::Duration};

use lianliankan::board::Cell;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::desktop::{Desktop, Layout};

/// Its one kind is cleared column by column.
const COLUMNS: u32 = 3;
const CONFIG: &str = "(rows: 2, columns: 3, kinds: 1, line_seconds: 0)";

/// The wins that are stored, each with its record.
fn wins(desktop: &Desktop) -> u32 {
    let table = desktop.path("data/records/relaxed-2x3-1-free-off-normal.ron");
    let Ok(text) = fs::read_to_string(table) else { return 0 };
    let won = text.lines().find_map(|line| line.trim().strip_prefix("won: ")?.strip_suffix(','));
    let won = won.unwrap().parse().unwrap();
    assert_eq!(text.matches("is_won: true").count() as u32, u32::min(won, 20));
    won
}

/// Continues the saved game or else plays a new one, and gives the links that it has had.
fn open_a_game(desktop: &Desktop) -> (u32, Layout) {
    let is_saved = desktop.path("data/games/relaxed.ron").exists();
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
    let (mut desktop, mut rng) = (Desktop::start(CONFIG, &[], 1.0), ChaCha8Rng::seed_from_u64(1));
    let mut logged = 0;
    for _ in 0..=24 {
        desktop.expect("screen=menu");
        let (wins, (links, layout)) = (wins(&desktop), open_a_game(&desktop));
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
