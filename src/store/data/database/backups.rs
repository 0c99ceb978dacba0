//! Rolling backups, each of which is a whole database.
//!
//! A backup catches up by copying only what the table `changes` names, so its cost follows the games
//! since the last time and not their total. The newest is kept up to date. On each new day the
//! oldest catches up and becomes the newest, so the others stay as earlier days left them.

use std::fs;

use jiff::{Timestamp, civil::Date, tz::TimeZone};
use rusqlite::config::DbConfig;

use super::{Database, Error, NAME, Result, Transaction, recovery};
use crate::{
    formats::StoredError,
    store::{
        data::{
            DataDir,
            folder::{BACKUPS, Lock},
        },
        private,
    },
};

const KEPT: usize = 3;
/// A backup has this name while it catches up to become the newest.
const NEXT: &str = "backups/next.sqlite3";
/// Limits each step, since a step holds the folder's lock.
const CHANGES_PER_STEP: i64 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::store::data) enum Backup {
    UpToDate,
    /// More steps are needed.
    Behind,
}

/// Returns the backups' numbers, the oldest first.
fn numbers(folder: &DataDir) -> Vec<u32> {
    let number = |name: &str| name.strip_prefix("games-")?.strip_suffix(".sqlite3")?.parse().ok();
    let names = folder.names_in(BACKUPS).unwrap_or_default();
    let mut numbers = Vec::from_iter(names.iter().filter_map(|name| number(name)));
    numbers.sort_unstable();
    numbers
}

fn name_of(number: u32) -> String {
    format!("{BACKUPS}/games-{number}.sqlite3")
}

fn day_of(folder: &DataDir, name: &str) -> Option<Date> {
    let written = fs::metadata(folder.path(name)).and_then(|file| file.modified()).ok()?;
    Some(Timestamp::try_from(written).ok()?.to_zoned(TimeZone::system()).date())
}

pub(super) fn newest(folder: &DataDir) -> Option<String> {
    numbers(folder).pop().map(name_of)
}

/// Returns the newest backup that is sound, or else the newest, with the day of its last change.
pub(super) fn best(folder: &DataDir) -> Option<(String, Date)> {
    let is_sound = |name: &String| Database::open(&folder.path(name)).is_ok_and(|it| it.is_sound());
    let sound = numbers(folder).into_iter().rev().map(name_of).find(is_sound);
    let name = sound.or_else(|| newest(folder))?;
    day_of(folder, &name).map(|day| (name, day))
}

/// Takes one step towards a backup that is up to date. `Error::Stored` is about the live database.
pub(in crate::store::data) fn step(folder: &DataDir, today: Date) -> Result<Backup> {
    let lock = folder.lock()?;
    let numbers = numbers(folder);
    let newest = numbers.last().map(|&number| name_of(number));
    if let Some(newest) = newest.filter(|name| day_of(folder, name) == Some(today))
        && !folder.path(NEXT).exists()
        && let Some(backup) = catch_up(folder, &newest)?
    {
        return Ok(backup);
    }
    if !folder.path(NEXT).exists() && numbers.len() >= KEPT {
        // Opening a database rolls back what a crash has left half done.
        let oldest = name_of(numbers[0]);
        _ = Database::open(&folder.path(&oldest));
        folder.rename(&lock, &oldest, NEXT)?;
    }
    let backup = fill_next(folder, &lock).inspect_err(|_| {
        // On a full disk the game needs that room.
        _ = recovery::remove(folder, &lock, NEXT);
    })?;
    if backup == Backup::UpToDate {
        // With nothing to copy, the file would keep the date of an earlier day.
        let file = fs::File::options().write(true).open(folder.path(NEXT))?;
        file.set_modified(std::time::SystemTime::now())?;
        drop(file);
        folder.rename(&lock, NEXT, &name_of(numbers.last().map_or(1, |last| last + 1)))?;
    }
    Ok(backup)
}

fn fill_next(folder: &DataDir, lock: &Lock) -> Result<Backup> {
    if folder.path(NEXT).exists()
        && let Some(backup) = catch_up(folder, NEXT)?
    {
        return Ok(backup);
    }
    private::create_folder(&folder.path(BACKUPS))?;
    recovery::remove(folder, lock, NEXT)?;
    recovery::build(folder, lock, NEXT, |_| Ok(()))?;
    catch_up(folder, NEXT)?.ok_or(Error::Failed(std::io::ErrorKind::InvalidData.into()))
}

/// Returns `None` if the backup is damaged, or of another history than the live database.
fn catch_up(folder: &DataDir, name: &str) -> Result<Option<Backup>> {
    let live = folder.path(NAME);
    let copy = || {
        let mut backup = Database::open(&folder.path(name))?;
        // The backup gets the live database's log, and writes none of its own.
        backup.0.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_TRIGGER, false)?;
        backup.attach_as_live(&live)?;
        let data = backup.begin(false)?;
        let state = data.copy_changes()?;
        data.commit().map(|()| state)
    };
    match copy() {
        Err(Error::Stored(StoredError::Damaged(_))) if Database::open(&live)?.is_sound() => {
            Ok(None)
        }
        Err(Error::Stored(StoredError::Newer { .. })) => Database::open(&live).map(|_| None),
        result => result,
    }
}

impl Database {
    fn attach_as_live(&self, file: &std::path::Path) -> Result<()> {
        // A path need not be UTF-8, and SQLite passes its bytes on as they are.
        let path = std::path::absolute(file)?.into_os_string().into_encoded_bytes();
        Ok(self.0.execute("ATTACH CAST(? AS TEXT) AS live", [path]).map(drop)?)
    }
}

impl Transaction<'_> {
    fn copy_changes(&self) -> Result<Option<Backup>> {
        let last = |sql| self.value::<i64>(sql, []).map(|serial| serial.unwrap_or(0));
        let reached = last("SELECT max(serial) FROM main.changes")?;
        let goal = last("SELECT max(serial) FROM live.changes")?;
        let sql =
            "SELECT 1 FROM main.changes JOIN live.changes USING (serial, mark) WHERE serial = ?";
        if reached > 0 && self.value::<i64>(sql, [reached])?.is_none() {
            return Ok(None);
        }
        let span = [reached + 1, reached + CHANGES_PER_STEP];
        // A game that has changed again is copied only then.
        let sql = "SELECT game FROM live.changes AS this WHERE serial BETWEEN ? AND ?
            AND serial = (SELECT max(serial) FROM live.changes WHERE game = this.game)";
        self.copy_games(self.rows(sql, span, |row| row.get(0))?)?;
        self.run(
            "INSERT OR REPLACE INTO main.deals SELECT deals.* FROM live.changes
                CROSS JOIN live.deals USING (player, deal) WHERE serial BETWEEN ? AND ?",
            span,
        )?;
        let sql =
            "INSERT INTO main.changes SELECT * FROM live.changes WHERE serial BETWEEN ? AND ?";
        self.run(sql, span)?;
        if span[1] < goal {
            return Ok(Some(Backup::Behind));
        }
        // A move is no entry in the log, and the other tables are small.
        let sql = "SELECT * FROM live.games INDEXED BY unfinished_games WHERE state IN ('open', 'replaced')
            EXCEPT SELECT * FROM main.games INDEXED BY unfinished_games WHERE state IN ('open', 'replaced')";
        self.copy_games(self.rows(sql, [], |row| row.get(0))?)?;
        self.run("DELETE FROM main.players WHERE id NOT IN (SELECT id FROM live.players)", [])?;
        for table in
            ["players", "categories", "summaries", "days", "imports", "honours", "puzzles", "cards"]
        {
            let changed = format!("SELECT * FROM live.{table} EXCEPT SELECT * FROM main.{table}");
            self.run(&format!("INSERT OR REPLACE INTO main.{table} {changed}"), [])?;
        }
        // Only a report's list can change.
        self.run(
            "DELETE FROM main.reports WHERE (id, list) NOT IN (SELECT id, list FROM live.reports)",
            [],
        )?;
        self.run("INSERT INTO main.reports SELECT * FROM live.reports WHERE id NOT IN (SELECT id FROM main.reports)", [])?;
        // A list's id stands for its rows, so those need not be compared.
        let sql = "DELETE FROM main.lists WHERE (id, used_at, coalesce(title, '')) NOT IN
            (SELECT id, used_at, coalesce(title, '') FROM live.lists)";
        self.run(sql, [])?;
        let sql = "INSERT INTO main.lists SELECT * FROM live.lists WHERE id NOT IN (SELECT id FROM main.lists)";
        self.run(sql, [])?;
        Ok(Some(Backup::UpToDate))
    }

    fn copy_games(&self, games: Vec<i64>) -> Result<()> {
        const PARTS: [(&str, &str); 5] = [
            ("games", "id"),
            ("boards", "game"),
            ("moves", "game"),
            ("mix_ups", "game"),
            ("results", "game"),
        ];
        for game in games {
            for (table, key) in PARTS {
                self.run(&format!("DELETE FROM main.{table} WHERE {key} = ?"), [game])?;
                let rows = format!("SELECT * FROM live.{table} WHERE {key} = ?");
                self.run(&format!("INSERT INTO main.{table} {rows}"), [game])?;
            }
        }
        Ok(())
    }
}
