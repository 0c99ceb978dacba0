//! Opens the database for one piece of work, and repairs it if the work finds it damaged.
//!
//! No copy of the game has the database open without the folder's lock, so the file can be replaced.
//! A new file is built beside the old one, which is not touched until the new one is complete.

use std::{fs, io, path::PathBuf, time::Duration};

use jiff::civil::Date;
use rusqlite::{Connection, OpenFlags, backup::Backup};

use super::{Database, Error, NAME, Result, Salvaged, Transaction, backups};
use crate::{
    formats::StoredError,
    language::{Phrase, say},
    store::data::{DataDir, Notice, folder::Lock},
};

/// The file that is being built. One that a crash has left is of no use.
const UNFINISHED: &str = "games.sqlite3.new";
/// The file has this name from when it is complete until it has taken the old one's place.
const FINISHED: &str = "games.sqlite3.repaired";
/// SQLite takes the files with these endings for a part of the database.
const COMPANIONS: [&str; 3] = ["-journal", "-wal", "-shm"];

#[derive(Debug)]
pub(crate) struct Repair {
    pub(crate) file: PathBuf,
    pub(crate) cause: Phrase,
    pub(crate) salvaged: Salvaged,
    /// The day on which the backup was last written, if there was one.
    pub(crate) backup_day: Option<Date>,
    /// The name of the damaged file, if there was anything in it.
    pub(crate) aside: Option<String>,
}

/// Tells whether anything has ever been stored.
pub(in crate::store::data) fn exists(folder: &DataDir) -> bool {
    [NAME, FINISHED].iter().any(|name| folder.path(name).exists())
        || backups::newest(folder).is_some()
}

/// Does the work in one transaction on the database, which is made first if there is none.
pub(in crate::store::data) fn with_transaction<T>(
    folder: &DataDir,
    will_write: bool,
    mut notify: impl FnMut(Notice),
    mut work: impl FnMut(&Transaction) -> Result<T>,
) -> Result<T> {
    let lock = folder.lock()?;
    if folder.path(FINISHED).exists() {
        let results = Database::open(&folder.path(FINISHED))?.begin(false)?.count_results()?;
        let salvaged = Salvaged { results, from_backup: 0 };
        let earlier = folder.last_aside(&lock, NAME);
        let aside = put_in_place(folder, &lock)?.or(earlier);
        let (file, cause) = (folder.path(NAME), say!("stored-repair-resumed"));
        notify(Notice::Repaired(Repair { file, cause, salvaged, backup_day: None, aside }.into()));
    } else if !exists(folder) {
        build(folder, &lock, NAME, |_| Ok(()))?;
    }
    let mut attempt = || {
        let mut database = open(folder)?;
        let data = database.begin(will_write)?;
        let answer = work(&data)?;
        data.commit().map(|()| answer)
    };
    match attempt() {
        Err(Error::Stored(StoredError::Damaged(cause))) => {
            notify(repair(folder, &lock, cause).map_err(Error::into_failed_repair)?);
            attempt()
        }
        result => result,
    }
}

fn open(folder: &DataDir) -> Result<Database> {
    match fs::metadata(folder.path(NAME)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            Err(Error::damaged(say!("io-not-found")))
        }
        Ok(file) if file.len() == 0 => Err(Error::damaged(say!("stored-empty"))),
        _ => Database::open(&folder.path(NAME)),
    }
}

/// Builds a database, and gives it this name once it is complete and on the disk.
pub(super) fn build<T>(
    folder: &DataDir,
    lock: &Lock,
    name: &str,
    fill: impl FnOnce(&mut Database) -> Result<T>,
) -> Result<T> {
    remove(folder, lock, UNFINISHED)?;
    let built = Database::create(&folder.path(UNFINISHED))
        .and_then(|mut database| fill(&mut database))
        .and_then(|filled| Ok(folder.rename(lock, UNFINISHED, name).map(|()| filled)?));
    // On a full disk the game needs that room.
    _ = remove(folder, lock, UNFINISHED);
    built
}

/// Removes a database with its journal.
pub(super) fn remove(folder: &DataDir, lock: &Lock, name: &str) -> io::Result<()> {
    let mut endings = [""].into_iter().chain(COMPANIONS);
    endings.try_for_each(|ending| folder.remove(lock, &format!("{name}{ending}")))
}

fn repair(folder: &DataDir, lock: &Lock, cause: Phrase) -> Result<Notice> {
    let (backup, backup_day) = backups::best(folder).unzip();
    let salvaged = build(folder, lock, FINISHED, |new| salvage(folder, backup.as_deref(), new))?;
    let (file, aside) = (folder.path(NAME), put_in_place(folder, lock)?);
    Ok(Notice::Repaired(Repair { file, cause, salvaged, backup_day, aside }.into()))
}

fn salvage(folder: &DataDir, backup: Option<&str>, new: &mut Database) -> Result<Salvaged> {
    let backup = backup.map(|name| folder.read(name)).transpose()?.flatten();
    new.salvage(&folder.read(NAME)?.unwrap_or_default(), &backup.unwrap_or_default())
}

/// Returns the old file's new name, if there was anything in it. Each step can be taken again, so a
/// start after a crash in here goes on where that stopped.
fn put_in_place(folder: &DataDir, lock: &Lock) -> io::Result<Option<String>> {
    let aside = folder.name_aside(lock, NAME);
    let has_content = |name: &str| fs::metadata(folder.path(name)).is_ok_and(|file| file.len() > 0);
    let had_a_file = has_content(NAME);
    // A journal that stayed behind would be applied to the new file.
    for ending in COMPANIONS.into_iter().chain([""]) {
        let name = format!("{NAME}{ending}");
        if has_content(&name) {
            folder.rename(lock, &name, &format!("{aside}{ending}"))?;
        }
    }
    folder.rename(lock, FINISHED, NAME)?;
    Ok(had_a_file.then_some(aside))
}

/// Returns a copy in memory of all that can be read, for a folder that cannot be written.
pub(in crate::store::data) fn read_into_memory(folder: &DataDir) -> Result<Database> {
    let copy = || -> Result<Database> {
        let file = std::path::absolute(folder.path(NAME))?;
        let source = Connection::open_with_flags(file, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        // Fails at once on a busy file, for which the copying would wait for ever.
        source.execute_batch("BEGIN; SELECT count(*) FROM players")?;
        let mut copy = Database(Connection::open_in_memory()?);
        Backup::new(&source, &mut copy.0)?.run_to_completion(i32::MAX, Duration::ZERO, None)?;
        copy.migrate()?;
        if copy.is_sound() { Ok(copy) } else { Err(Error::damaged(Phrase::NOTHING)) }
    };
    copy().or_else(|error| {
        if let Error::Stored(StoredError::Newer { .. }) = error {
            return Err(error);
        }
        let (mut new, backup) = (Database::in_memory()?, backups::best(folder));
        salvage(folder, backup.as_ref().map(|(name, _)| name.as_str()), &mut new).map(|_| new)
    })
}
