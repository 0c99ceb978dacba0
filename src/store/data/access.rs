//! The way to the database, and the copy in memory that stands in while it cannot be written.

use std::{
    io,
    time::{Duration, Instant},
};

use super::{
    DataDir, Notice,
    database::{self, Backup, Database, Error, Transaction},
};
use crate::formats::StoredError;

/// A repair is a lot of work, so one that has failed is not tried again sooner than this.
const REPAIR_PAUSE: Duration = Duration::from_secs(30);

pub(super) struct Access {
    /// `None` if there is no folder, or its database is newer or damaged beyond repair.
    folder: Option<DataDir>,
    stand_in: Option<Database>,
    failed_repair: Option<(Instant, io::ErrorKind)>,
}

impl Access {
    pub(super) fn new(folder: Option<DataDir>) -> Self {
        Self { folder, stand_in: None, failed_repair: None }
    }

    /// Tells whether the database may still be written in this run.
    pub(super) fn is_usable(&self) -> bool {
        self.folder.is_some()
    }

    /// Does the work in one transaction on the disk. Returns `None` if there is no database for it.
    pub(super) fn on_disk<T>(
        &mut self,
        will_write: bool,
        notices: &mut Vec<Notice>,
        work: impl FnMut(&Transaction) -> database::Result<T>,
    ) -> io::Result<Option<T>> {
        let folder = self.folder.as_ref().filter(|folder| will_write || database::exists(folder));
        let Some(folder) = folder else { return Ok(None) };
        if let Some((_, cause)) = self.failed_repair.filter(|(at, _)| at.elapsed() < REPAIR_PAUSE) {
            return Err(cause.into());
        }
        match database::with_transaction(folder, will_write, |notice| notices.push(notice), work) {
            Ok(answer) => {
                self.stand_in = None;
                Ok(Some(answer))
            }
            Err(Error::Failed(cause)) => Err(cause),
            Err(Error::FailedRepair(cause)) => {
                if self.failed_repair.replace((Instant::now(), cause.kind())).is_none() {
                    let file = folder.path(database::NAME);
                    notices.push(Notice::CannotRepair(file, (&cause).into()));
                }
                Err(cause)
            }
            Err(Error::Stored(cause)) => {
                notices.push(Notice::left(folder.path(database::NAME), cause));
                self.folder = None;
                Ok(None)
            }
        }
    }

    /// Does the work on what can be read of the database, and keeps none of its writes.
    pub(super) fn in_memory<T>(
        &mut self,
        notices: &mut Vec<Notice>,
        work: impl FnOnce(&Transaction) -> database::Result<T>,
    ) -> Option<T> {
        if self.stand_in.is_none() {
            let folder = self.folder.as_ref().filter(|folder| database::exists(folder));
            let copy = folder.and_then(|folder| {
                let file = folder.path(database::NAME);
                database::read_into_memory(folder)
                    .map_err(|error| notices.push(error.into_notice(file)))
                    .ok()
            });
            self.stand_in = copy.or_else(|| Database::in_memory().ok());
        }
        work(&self.stand_in.as_mut()?.begin(true).ok()?).ok()
    }

    /// Lets the next piece of work try a repair again at once.
    pub(super) fn end_repair_pause(&mut self) {
        self.failed_repair = None;
    }

    /// Takes one step towards a backup that is up to date. A database that fails gets none.
    pub(super) fn back_up(&mut self, notices: &mut Vec<Notice>) -> io::Result<Backup> {
        let is_working = matches!(self.on_disk(false, notices, |_| Ok(())), Ok(Some(())));
        let Some(folder) = self.folder.as_ref().filter(|_| is_working) else {
            return Ok(Backup::UpToDate);
        };
        match database::back_up(folder, jiff::Zoned::now().date()) {
            Ok(backup) => Ok(backup),
            Err(Error::Failed(cause) | Error::FailedRepair(cause)) => Err(cause),
            // The backup has read a part of the database that nothing else has.
            Err(Error::Stored(StoredError::Damaged(_))) => {
                self.on_disk(false, notices, |data| data.check()).map(|_| Backup::Behind)
            }
            Err(Error::Stored(StoredError::Newer { .. })) => Ok(Backup::UpToDate),
        }
    }
}
