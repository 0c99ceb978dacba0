//! The SQLite database of players, games and results. All SQL stands in this folder.

mod backups;
mod career;
mod columns;
mod games;
mod imports;
mod leaderboards;
mod lists;
mod pages;
mod players;
mod recovery;
mod reports;
mod results;
mod salvage;

use std::{
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use rusqlite::{Connection, ErrorCode, OpenFlags, Params, TransactionBehavior, types::FromSql};

use super::Notice;
use crate::{
    formats::StoredError,
    language::{Phrase, say},
    store::private,
};

pub(super) use backups::{Backup, step as back_up};
pub(super) use games::{DealSum, OpenGame, StoredGame};
pub(crate) use recovery::Repair;
pub(super) use recovery::{exists, read_into_memory, with_transaction};
pub(crate) use results::ResultLine;
use results::{Counts, StoredResult};
pub(crate) use salvage::Salvaged;

pub(super) const NAME: &str = "games.sqlite3";

/// A database whose `user_version` is n has had the first n of these.
const MIGRATIONS: [&str; 4] = [
    include_str!("migrations/1.sql"),
    include_str!("migrations/2.sql"),
    include_str!("migrations/3.sql"),
    include_str!("migrations/4.sql"),
];

#[derive(Debug)]
pub(super) enum Error {
    Stored(StoredError),
    Failed(io::Error),
    /// The database is damaged, and stays so for this cause.
    FailedRepair(io::Error),
}

pub(super) type Result<T> = std::result::Result<T, Error>;

impl Error {
    fn damaged(cause: Phrase) -> Self {
        Self::Stored(StoredError::Damaged(cause))
    }

    fn into_failed_repair(self) -> Self {
        if let Self::Failed(cause) = self { Self::FailedRepair(cause) } else { self }
    }

    pub(super) fn into_notice(self, file: PathBuf) -> Notice {
        match self {
            Self::Stored(cause) => Notice::left(file, cause),
            Self::Failed(cause) => Notice::Unreadable(file, cause),
            Self::FailedRepair(cause) => Notice::CannotRepair(file, (&cause).into()),
        }
    }
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        Self::Failed(match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                return Self::damaged(Phrase::verbatim(error));
            }
            Some(ErrorCode::DiskFull) => io::ErrorKind::StorageFull.into(),
            Some(ErrorCode::DatabaseBusy) => io::ErrorKind::ResourceBusy.into(),
            Some(ErrorCode::ReadOnly) => io::ErrorKind::PermissionDenied.into(),
            _ => io::Error::other(error),
        })
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

pub(super) struct Database(Connection);

/// What is written through this is undone unless it is committed.
pub(super) struct Transaction<'a>(rusqlite::Transaction<'a>);

impl Database {
    /// Opens a file that exists, and migrates it.
    fn open(file: &Path) -> Result<Self> {
        let mut database = Self::connect(file)?;
        match database.version()? {
            // A database gets its name only once it has its tables.
            0 => return Err(Error::damaged(say!("stored-no-version"))),
            version if version < MIGRATIONS.len() => database.migrate()?,
            _ => {}
        }
        Ok(database)
    }

    fn create(file: &Path) -> Result<Self> {
        private::create_file(file)?;
        let mut database = Self::connect(file)?;
        database.migrate().map(|()| database)
    }

    /// Returns an empty database, for a run that has none on the disk.
    pub(super) fn in_memory() -> Result<Self> {
        let mut database = Self(Connection::open_in_memory()?);
        database.migrate().map(|()| database)
    }

    fn connect(file: &Path) -> Result<Self> {
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        // A relative path that begins with `file:` would be taken for a URI.
        let connection = Connection::open_with_flags(std::path::absolute(file)?, flags)?;
        connection.busy_timeout(Duration::from_secs(5))?;
        connection.set_prepared_statement_cache_capacity(64);
        // The first two make a commit outlast a power cut, on macOS too. With the third, a repair
        // finds no deleted rows.
        connection.execute_batch(
            "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON",
        )?;
        Ok(Self(connection))
    }

    fn is_sound(&self) -> bool {
        check(&self.0).is_ok()
    }

    fn version(&self) -> Result<usize> {
        let found: u32 = self.0.pragma_query_value(None, "user_version", |row| row.get(0))?;
        if found as usize > MIGRATIONS.len() {
            let (found, known) = (found.into(), MIGRATIONS.len() as u64);
            return Err(Error::Stored(StoredError::Newer { found, known }));
        }
        Ok(found as usize)
    }

    fn migrate(&mut self) -> Result<()> {
        let version = self.version()?;
        // Version 1 had a write-ahead log, whose shared memory does not work on a network share.
        self.0.pragma_update(None, "journal_mode", "delete")?;
        let transaction = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
        for sql in &MIGRATIONS[version..] {
            transaction.execute_batch(sql).map_err(|error| match error.sqlite_error_code() {
                // The tables are not those of the version that the header names.
                None | Some(ErrorCode::Unknown) => Error::damaged(say!("stored-no-version")),
                Some(_) => error.into(),
            })?;
        }
        transaction.pragma_update(None, "user_version", MIGRATIONS.len())?;
        let data = Transaction(transaction);
        data.move_lists_out_of_games()?;
        data.commit()
    }

    /// A transaction that will write waits for its turn at once.
    pub(super) fn begin(&mut self, will_write: bool) -> Result<Transaction<'_>> {
        let behavior =
            if will_write { TransactionBehavior::Immediate } else { TransactionBehavior::Deferred };
        Ok(Transaction(self.0.transaction_with_behavior(behavior)?))
    }
}

/// Reads every page.
fn check(connection: &Connection) -> Result<()> {
    let verdict: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    let cause = verdict.lines().last().unwrap_or_default();
    if verdict == "ok" { Ok(()) } else { Err(Error::damaged(Phrase::verbatim(cause))) }
}

impl Transaction<'_> {
    pub(super) fn check(&self) -> Result<()> {
        check(&self.0)
    }

    pub(super) fn commit(self) -> Result<()> {
        Ok(self.0.commit()?)
    }

    /// Returns how many rows it has changed.
    fn run(&self, sql: &str, values: impl Params) -> Result<usize> {
        Ok(self.0.prepare_cached(sql)?.execute(values)?)
    }

    /// A row that cannot be decoded is left out, so that it does not hide all the others.
    fn rows<T>(
        &self,
        sql: &str,
        values: impl Params,
        mut decode: impl FnMut(&rusqlite::Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        let mut statement = self.0.prepare_cached(sql)?;
        let decoded = statement.query_map(values, |row| Ok(decode(row).ok()))?;
        Ok(decoded.filter_map(rusqlite::Result::transpose).collect::<rusqlite::Result<_>>()?)
    }

    fn value<T: FromSql>(&self, sql: &str, values: impl Params) -> Result<Option<T>> {
        Ok(self.rows(sql, values, |row| row.get(0))?.pop())
    }
}
