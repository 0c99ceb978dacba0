//! The SQLite database of players, games and results. All SQL stands in this folder.

mod columns;
mod games;
mod imports;
mod leaderboards;
mod players;
mod recovery;
mod results;

use std::{io, time::Duration};

use rusqlite::{Connection, ErrorCode, TransactionBehavior};

use super::DataDir;
use crate::{formats::StoredError, language::Phrase};

pub(super) use games::{OpenGame, StoredGame};
pub(super) use recovery::set_aside;
pub(crate) use results::ResultLine;
pub(super) use results::{Counts, StoredResult};

pub(super) const NAME: &str = "games.sqlite3";

/// A database whose `user_version` is n has had the first n of these.
const MIGRATIONS: [&str; 1] = [include_str!("migrations/1.sql")];

#[derive(Debug)]
pub(super) enum Error {
    Stored(StoredError),
    Failed(io::Error),
}

pub(super) type Result<T> = std::result::Result<T, Error>;

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        Self::Failed(match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                return Self::Stored(StoredError::Damaged(Phrase::verbatim(error)));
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
    /// Makes the folder and the database if they do not exist.
    pub(super) fn open(folder: &DataDir) -> Result<Self> {
        std::fs::create_dir_all(folder.root())?;
        let mut database = Self::connect(folder)?;
        if database.version()? < MIGRATIONS.len() {
            // SQLite does not wait for another copy that is changing the journal mode.
            let _lock = folder.lock()?;
            database.migrate()?;
        }
        Ok(database)
    }

    /// Returns an empty database, for a run that has none on the disk.
    pub(super) fn in_memory() -> Result<Self> {
        let mut database = Self(Connection::open_in_memory()?);
        database.migrate()?;
        Ok(database)
    }

    fn connect(folder: &DataDir) -> Result<Self> {
        // A relative path that begins with `file:` would be taken for a URI.
        let connection = Connection::open(std::path::absolute(folder.path(NAME))?)?;
        connection.busy_timeout(Duration::from_secs(5))?;
        connection.set_prepared_statement_cache_capacity(64);
        Ok(Self(connection))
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
        // With a write-ahead log a reader never waits, and a move costs one sync.
        self.0.pragma_update(None, "journal_mode", "wal")?;
        let transaction = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
        MIGRATIONS[version..].iter().try_for_each(|sql| transaction.execute_batch(sql))?;
        transaction.pragma_update(None, "user_version", MIGRATIONS.len())?;
        Ok(transaction.commit()?)
    }

    /// A transaction that will write waits for its turn at once, and one that only reads never
    /// does.
    pub(super) fn begin(&mut self, will_write: bool) -> Result<Transaction<'_>> {
        use TransactionBehavior::{Deferred, Immediate};
        // A newer copy of the game may have migrated the database meanwhile.
        self.version()?;
        Ok(Transaction(self.0.transaction_with_behavior(if will_write {
            Immediate
        } else {
            Deferred
        })?))
    }
}

impl Transaction<'_> {
    pub(super) fn commit(self) -> Result<()> {
        Ok(self.0.commit()?)
    }

    /// Returns how many rows it has changed.
    fn run(&self, sql: &str, values: impl rusqlite::Params) -> Result<usize> {
        Ok(self.0.prepare_cached(sql)?.execute(values)?)
    }

    /// A row that cannot be decoded is left out, so that it does not hide all the others.
    fn rows<T>(
        &self,
        sql: &str,
        values: impl rusqlite::Params,
        mut decode: impl FnMut(&rusqlite::Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        let mut statement = self.0.prepare_cached(sql)?;
        let decoded = statement.query_map(values, |row| Ok(decode(row).ok()))?;
        Ok(decoded.filter_map(rusqlite::Result::transpose).collect::<rusqlite::Result<_>>()?)
    }

    fn value<T: rusqlite::types::FromSql>(
        &self,
        sql: &str,
        values: impl rusqlite::Params,
    ) -> Result<Option<T>> {
        Ok(self.rows(sql, values, |row| row.get(0))?.pop())
    }
}
