//! Whether starting, opening the records and quitting slow down as games are stored.

use std::{
    fs,
    path::Path,
    thread,
    time::{Duration, Instant},
};

use rusqlite::Connection;
use tempfile::TempDir;

use crate::{
    millis, quantile,
    screen::{Screen, Which},
};

const STARTS: usize = 11;
/// So many presses of Shift+Tab lead from Home's main button to the records.
const TABS_TO_RECORDS: usize = 3;

/// The sample's game of Rush is copied, so one leaderboard has all the games. A streak of up to
/// 1,000 days ends today.
const FILL: &str = "
    DELETE FROM games WHERE state = 'open';
    CREATE TEMP TABLE sample AS SELECT * FROM results WHERE points > 0;
    CREATE TEMP TABLE copies AS
        WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < COUNT)
        SELECT n, strftime('%FT%T', 'now', -n || ' minutes') AS time FROM up;
    INSERT INTO games SELECT n, games.player, state, slot, mode, 0, 0, time, games.millis, moves, tiles_left, stage
        FROM copies, sample JOIN games ON id = sample.game;
    INSERT INTO boards SELECT n, start, to_beat, known_order FROM copies, sample JOIN boards USING (game);
    INSERT INTO moves SELECT n, number, moves.millis, move FROM copies, sample JOIN moves USING (game) ORDER BY 1, 2;
    INSERT INTO results SELECT n, player, category, NULL, time, 0, 0, 0, millis + n * 7919 % 9000, n * 7919 % 9000, pairs, NULL
        FROM copies, sample;
    INSERT OR IGNORE INTO days SELECT 1, date('now', 'localtime', 1 - n || ' days'), 1 FROM copies WHERE n <= 1000;
    UPDATE summaries SET played = played + COUNT, played_at = '9999-01-01T00:00:00'
        WHERE category = (SELECT category FROM sample);
";

fn folder_with(games: usize) -> TempDir {
    let folder = TempDir::new().unwrap();
    if games > 0 {
        let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/v2/games.sqlite3");
        let file = folder.path().join("games.sqlite3");
        fs::copy(sample, &file).unwrap();
        let fill = FILL.replace("COUNT", &games.to_string());
        Connection::open(file).unwrap().execute_batch(&format!("BEGIN; {fill} COMMIT;")).unwrap();
    }
    folder
}

pub fn measure() {
    println!("| Stored games | Start | Records | A leaderboard | Resident | Quitting |");
    println!("|---:|---:|---:|---:|---:|---:|");
    let (screen, counts) = (Screen::new(), [0, 100, 10_000, 100_000]);
    let (folders, mut runs) = (counts.map(folder_with), counts.map(|_| Vec::new()));
    // In turns, so that a slow minute of the machine is shared.
    for _ in 0..STARTS {
        for ((folder, runs), games) in folders.iter().zip(&mut runs).zip(counts) {
            runs.push(visit(&screen, folder.path(), games > 0));
        }
    }
    for (games, runs) in counts.into_iter().zip(runs) {
        let [start, records, leaderboard, resident, quitting] =
            [0, 1, 2, 3, 4].map(|figure| quantile(runs.iter().map(|run| run[figure]), 0.5));
        let leaderboard = if games > 0 { format!("{leaderboard:.0} ms") } else { String::new() };
        println!(
            "| {games} | {start:.0} ms | {records:.0} ms | {leaderboard} | {resident:.0} MB | {quitting:.0} ms |"
        );
    }
}

fn visit(screen: &Screen, folder: &Path, has_records: bool) -> [f64; 5] {
    let mut game = screen.start(Which::Lianliankan, &format!("--data-dir {}", folder.display()));
    let start = millis(screen.comes_to_rest() - game.started);
    screen.xdotool("search --onlyvisible --class lianliankan windowfocus --sync");
    let tab_back =
        |count| screen.xdotool(&format!("key --delay 5 {} sleep 0.3", "shift+Tab ".repeat(count)));
    let enter = || {
        let since = Instant::now();
        screen.xdotool("key --delay 0 Return");
        since
    };
    let time_enter = || {
        let since = enter();
        millis(screen.comes_to_rest() - since)
    };
    tab_back(TABS_TO_RECORDS);
    let records = time_enter();
    game.expect("screen=records");
    // The list of leaderboards lies between the player's page and any one of them.
    time_enter();
    let leaderboard = if has_records { time_enter() } else { 0.0 };
    let resident = game.resident_megabytes();
    screen.xdotool(&"key Escape sleep 0.2 ".repeat(3));
    game.expect("screen=menu");
    // Quit is the last line of the list that M opens.
    screen.xdotool("key m sleep 0.3");
    tab_back(1);
    let since = enter();
    while game.is_running() {
        assert!(since.elapsed() < Duration::from_secs(60), "the game has not quit");
        thread::sleep(Duration::from_millis(1));
    }
    [start, records, leaderboard, resident, millis(since.elapsed())]
}
