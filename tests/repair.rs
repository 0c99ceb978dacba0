//! The executable's repair of a damaged data folder, seen through the command `records`.

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Output, Stdio},
    thread,
    time::Instant,
};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rusqlite::Connection;
use tempfile::TempDir;

const PAGE: usize = 4096;
const COPIES: usize = 2000;
/// The sample has two results of its own.
const ALL: usize = COPIES + 2;

/// One of the sample's won games is copied, each time a minute later.
const FILL: &str = "
    CREATE TEMP TABLE sample AS SELECT * FROM results LIMIT 1;
    CREATE TEMP TABLE copies AS
        WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < COPIES)
        SELECT n * 4000000000000037 AS n, strftime('%FT%T', '2026-01-01', n || ' minutes') AS time FROM up;
    INSERT INTO games SELECT n, games.player, state, slot, mode, 0, 0, time, games.millis, moves, tiles_left, stage
        FROM copies, sample JOIN games ON id = sample.game;
    INSERT INTO boards SELECT n, start, to_beat, known_order FROM copies, sample JOIN boards USING (game);
    INSERT INTO moves SELECT n, number, moves.millis, move FROM copies, sample JOIN moves USING (game);
    INSERT INTO results SELECT n, player, category, day, time, is_won, is_helped, is_retry, millis, points, pairs, NULL
        FROM copies, sample;
";

struct Folder(TempDir);

impl Folder {
    fn with(database: &[u8]) -> Self {
        let folder = Self(TempDir::new().unwrap());
        fs::write(folder.database(), database).unwrap();
        folder
    }

    /// Returns a folder of version 2, which has no backup.
    fn filled() -> Self {
        let folder = Self::with(include_bytes!("samples/folder-2/games.sqlite3"));
        folder.execute(&format!("BEGIN; {} COMMIT", FILL.replace("COPIES", &COPIES.to_string())));
        folder
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    fn database(&self) -> PathBuf {
        self.path().join("games.sqlite3")
    }

    fn bytes(&self) -> Vec<u8> {
        fs::read(self.database()).unwrap()
    }

    fn execute(&self, sql: &str) {
        Connection::open(self.database()).unwrap().execute_batch(sql).unwrap();
    }

    /// Returns where the table's top page begins, and then the pages below it.
    fn pages_of(&self, table: &str) -> Vec<usize> {
        let sql = "SELECT rootpage FROM sqlite_schema WHERE name = ?";
        let root: usize = Connection::open(self.database())
            .unwrap()
            .query_one(sql, [table], |row| row.get(0))
            .unwrap();
        let (bytes, top) = (self.bytes(), (root - 1) * PAGE);
        let number = |at: usize, width| {
            bytes[at..at + width].iter().fold(0, |sum, &it| sum << 8 | usize::from(it))
        };
        let is_a_branch = bytes[top] == 5;
        let children = (0..number(top + 3, 2))
            .filter(|_| is_a_branch)
            .map(|cell| (number(top + number(top + 12 + 2 * cell, 2), 4) - 1) * PAGE);
        [top].into_iter().chain(children).collect()
    }

    /// Returns the database with two pages of results zeroed.
    fn damaged(&self) -> Vec<u8> {
        let pages = self.pages_of("results");
        zeroed(self.bytes(), &[pages[2], pages[pages.len() - 2]])
    }

    fn command(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_lianliankan"));
        command.args(["records", "--data-dir"]).arg(self.path());
        command
    }

    /// Returns the lines that are printed, and the notices.
    fn records(&self) -> (Vec<String>, String) {
        read(self.command().output().unwrap())
    }
}

fn read(output: Output) -> (Vec<String>, String) {
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{said}");
    (String::from_utf8(output.stdout).unwrap().lines().map(str::to_owned).collect(), said)
}

fn zeroed(mut bytes: Vec<u8>, pages: &[usize]) -> Vec<u8> {
    pages.iter().for_each(|&start| bytes[start..start + PAGE].fill(0));
    bytes
}

#[test]
fn with_no_backup_every_result_comes_back_from_each_kind_of_damage_and_the_player_is_told() {
    let whole = Folder::filled();
    let (bytes, (expected, _)) = (whole.bytes(), Folder::with(&whole.bytes()).records());
    assert_eq!(expected.len(), ALL);
    let changed = |at: usize, to: u8| [&bytes[..at], &[to], &bytes[at + 1..]].concat();
    for (what, damaged) in [
        ("two pages of results", whole.damaged()),
        ("the top page of results", zeroed(bytes.clone(), &whole.pages_of("results")[..1])),
        ("the categories", zeroed(bytes.clone(), &whole.pages_of("categories"))),
        ("the header and the schema", zeroed(bytes.clone(), &[0])),
        ("the first byte", changed(0, b'x')),
        ("the version", changed(63, 0)),
    ] {
        let folder = Folder::with(&damaged);
        let (lines, said) = folder.records();
        assert!(lines == expected, "{what}: {} lines", lines.len());
        let parts = [&format!("with {ALL} results"), "is in games.sqlite3.damaged-1"];
        assert!(parts.iter().all(|part| said.contains(part)), "{what}: {said}");
        assert!(folder.path().join("games.sqlite3.damaged-1").is_file());
        assert!(folder.records() == (expected.clone(), String::new()), "{what}");
    }
}

#[test]
fn a_file_that_is_emptied_removed_or_overwritten_costs_only_the_games_since_the_last_backup() {
    let ruins: [fn(PathBuf); 3] = [
        |file| fs::write(file, "").unwrap(),
        |file| fs::remove_file(file).unwrap(),
        |file| fs::write(file, "no database at all").unwrap(),
    ];
    for ruin in ruins {
        let folder = Folder::filled();
        folder.records();
        folder.execute("DELETE FROM games WHERE id = 4000000000000037; DELETE FROM results WHERE game = 4000000000000037");
        let (expected, _) = folder.records();
        ruin(folder.database());
        let (lines, said) = folder.records();
        assert!(lines == expected && lines.len() == ALL - 1, "{} lines", lines.len());
        assert!(said.contains(&format!("gave {} of them", ALL - 1)), "{said}");
    }
}

#[test]
#[ignore = "slow"]
fn slow_a_repair_that_is_killed_at_twenty_random_moments_ends_with_every_result() {
    let (damaged, mut rng) = (Folder::filled().damaged(), ChaCha8Rng::seed_from_u64(1));
    let since = Instant::now();
    let (left_alone, _) = Folder::with(&damaged).records();
    // The moments are spread over the time that a repair takes on this machine.
    let (whole_time, mut cut_short) = (since.elapsed(), 0);
    let again_and_again = Folder::with(&damaged);
    for _ in 0..20 {
        let (once, moment) =
            (Folder::with(&damaged), whole_time.mul_f64(rng.random::<f64>().powi(2)));
        for folder in [&once, &again_and_again] {
            let mut repair =
                folder.command().stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
            thread::sleep(moment);
            repair.kill().unwrap();
            repair.wait().unwrap();
        }
        let (lines, said) = once.records();
        assert!(lines == left_alone, "{} lines after {moment:?}", lines.len());
        cut_short += usize::from(said.contains("has been repaired"));
    }
    assert!(again_and_again.records().0 == left_alone && left_alone.len() == ALL);
    assert!(cut_short > 0, "every kill has come too late to test anything");
}

#[test]
fn a_repair_that_is_killed_between_its_two_renames_is_finished_by_the_next_start() {
    let folder = Folder::with(&Folder::filled().damaged());
    let (expected, _) = folder.records();
    fs::rename(folder.database(), folder.path().join("games.sqlite3.repaired")).unwrap();
    let (lines, said) = folder.records();
    assert!(
        lines == expected && said.contains("cut short") && said.contains("damaged-1"),
        "{said}"
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_repair_on_a_full_disk_touches_nothing_shows_every_result_and_is_made_once_there_is_room() {
    let whole = Folder::filled();
    // In version 2 nothing but the repair has to be written.
    whole.records();
    let damaged = whole.damaged();
    let folder = Folder::with(&damaged);
    for room in [0, damaged.len() / 2] {
        let limited = format!("trap '' XFSZ; ulimit -f {}; exec \"$@\"", room / 512);
        let (records, mut command) = (folder.command(), Command::new("sh"));
        command.args(["-c", &limited, "sh"]).arg(records.get_program()).args(records.get_args());
        let (lines, said) = read(command.output().unwrap());
        assert!(lines.len() == ALL && said.contains("cannot be repaired just now"), "{said}");
        assert!(folder.bytes() == damaged && !folder.path().join("games.sqlite3.new").exists());
    }
    let (lines, said) = folder.records();
    assert!(lines.len() == ALL && said.contains("has been repaired"), "{said}");
}

#[test]
fn three_commands_at_once_make_one_repair_and_each_prints_everything() {
    let folder = Folder::with(&Folder::filled().damaged());
    let outputs = thread::scope(|scope| {
        [(); 3].map(|()| scope.spawn(|| folder.records())).map(|it| it.join().unwrap())
    });
    assert_eq!(outputs.each_ref().map(|(lines, _)| lines.len()), [ALL; 3]);
    assert_eq!(outputs.iter().filter(|(_, said)| said.contains("has been repaired")).count(), 1);
}

#[test]
fn a_folder_that_cannot_be_written_still_shows_its_results() {
    let folder = Folder::filled();
    // Unlike a folder's permissions, a folder in the lock's place stops root too.
    fs::create_dir(folder.path().join("lock")).unwrap();
    let before = folder.bytes();
    let (lines, said) = folder.records();
    assert!(
        lines.len() == ALL && said.contains("Cannot save") && folder.bytes() == before,
        "{said}"
    );
}

#[test]
fn the_database_leaves_its_write_ahead_log_which_a_network_share_cannot_hold() {
    let folder = Folder::filled();
    let journal = || {
        let database = Connection::open(folder.database()).unwrap();
        database.pragma_query_value(None, "journal_mode", |row| row.get::<_, String>(0)).unwrap()
    };
    assert_eq!(journal(), "wal");
    folder.records();
    assert_eq!(journal(), "delete");
}
