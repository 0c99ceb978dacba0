//! Bringing the files of version 1 into the database. The files are left as they are.
//!
//! Each file is one transaction that also notes it as done, so a kill at any moment loses nothing
//! and counts nothing twice.

use std::{fs, io, thread, time::Duration};

use super::{
    DataDir, Notice,
    database::{self, Transaction},
    shared_file::SETTINGS,
};

use crate::{
    formats::{FieldFile, OldLeaderboard, Preferences, Stored, StoredError},
    language::say,
    modes::{Run, Saved},
    records::Name,
};

pub(crate) enum ImportReport {
    /// How many files are done, and of how many.
    Reached(usize, usize),
    Notice(Notice),
    Finished,
}

/// Returns the files that are still to be imported. What the menu shows comes first.
pub(super) fn pending(
    folder: &DataDir,
    transaction: &Transaction,
) -> database::Result<Vec<String>> {
    let has_name = old_name(folder).is_some();
    let mut files = Vec::from_iter(has_name.then(|| SETTINGS.to_owned()));
    files.extend(folder.list("games")?.into_iter().chain(folder.list("records")?));
    let done = transaction.imported_files()?;
    // A damaged file is tried again once it has been replaced.
    files.retain(|file| {
        done.get(file)
            .is_none_or(|damaged| damaged.is_some_and(|size| size != size_of(folder, file)))
    });
    files.sort_by_cached_key(|file| {
        let is_urgent = !file.starts_with("records/") || file == "records/daily.ron";
        (file != SETTINGS, !is_urgent, size_of(folder, file))
    });
    Ok(files)
}

fn old_name(folder: &DataDir) -> Option<Name> {
    FieldFile::<Preferences>::read(&folder.read(SETTINGS).ok()??).ok()?.value.name
}

fn size_of(folder: &DataDir, file: &str) -> u64 {
    fs::metadata(folder.path(file)).map_or(0, |file| file.len())
}

/// Each file is read and checked before the import takes its turn to write.
pub(super) fn run(folder: &DataDir, files: Vec<String>, report: impl Fn(ImportReport)) {
    if let Err(error) = (Importer { folder, report: &report }).import_all(&files) {
        report(ImportReport::Notice(match error {
            database::Error::Failed(cause) => Notice::CannotSave(folder.root().to_owned(), cause),
            other => other.into_notice(folder.path(database::NAME)),
        }));
    }
    report(ImportReport::Finished);
}

enum Content {
    Name(Name),
    Game(Box<Saved>, Box<Run>),
    Leaderboard(Box<OldLeaderboard>),
}

fn read(folder: &DataDir, file: &str) -> Result<Content, Notice> {
    if file == SETTINGS {
        return Ok(Content::Name(old_name(folder).unwrap_or_default()));
    }
    let bytes = folder.read(file).and_then(|bytes| bytes.ok_or(io::ErrorKind::NotFound.into()));
    let bytes = bytes.map_err(|error| Notice::Unreadable(folder.path(file), error))?;
    let parse = || {
        let (content, own_name) = if file.starts_with("games/") {
            let saved = Saved::from_bytes(&bytes)?;
            let run = Run::resumed(&saved).map_err(|cause| StoredError::Damaged(cause.phrase()))?;
            let name = format!("games/{}.ron", run.mode().family());
            (Content::Game(saved.into(), run.into()), name)
        } else {
            let old = OldLeaderboard::from_bytes(&bytes)?;
            let name = format!("records/{}.ron", old.category.name());
            (Content::Leaderboard(old.into()), name)
        };
        if own_name != file {
            return Err(StoredError::Damaged(say!("stored-misplaced")));
        }
        Ok(content)
    };
    parse().map_err(|cause| Notice::left(folder.path(file), cause))
}

struct Importer<'a> {
    folder: &'a DataDir,
    report: &'a dyn Fn(ImportReport),
}

impl Importer<'_> {
    fn import_all(&self, files: &[String]) -> database::Result<()> {
        let mut ended_games = Vec::new();
        for (done, file) in files.iter().enumerate() {
            (self.report)(ImportReport::Reached(done, files.len()));
            match read(self.folder, file) {
                // Only its leaderboard can tell whether this game has been counted.
                Ok(Content::Game(saved, run)) if run.ending().is_some() => {
                    ended_games.push((file, Content::Game(saved, run)))
                }
                Ok(content) => self.write(file, &content)?,
                Err(Notice::Stuck(_, cause)) => self.skip(file, cause)?,
                Err(notice) => (self.report)(ImportReport::Notice(notice)),
            }
        }
        ended_games.iter().try_for_each(|(file, game)| self.write(file, game))
    }

    fn write(&self, file: &str, content: &Content) -> database::Result<()> {
        let results = match content {
            Content::Leaderboard(old) => match old.results() {
                Ok(results) => results,
                Err(cause) => return self.skip(file, StoredError::Damaged(cause.phrase())),
            },
            Content::Name(_) | Content::Game(..) => Vec::new(),
        };
        self.commit(|data| match content {
            _ if !data.mark_imported(file, None)? => Ok(()),
            Content::Name(name) => data.import_name(name),
            Content::Game(saved, run) => data.import_game(saved, run),
            Content::Leaderboard(old) => data.import_leaderboard(old, &results),
        })
    }

    /// The player hears of a damaged file once.
    fn skip(&self, file: &str, cause: StoredError) -> database::Result<()> {
        (self.report)(ImportReport::Notice(Notice::Stuck(self.folder.path(file), cause)));
        self.commit(|data| data.mark_imported(file, Some(size_of(self.folder, file))).map(drop))
    }

    fn commit(&self, write: impl Fn(&Transaction) -> database::Result<()>) -> database::Result<()> {
        let notify = |notice| (self.report)(ImportReport::Notice(notice));
        let written = database::with_transaction(self.folder, true, notify, write);
        // The lock is not fair, so a move that is waiting for it needs a gap.
        thread::sleep(Duration::from_millis(1));
        written
    }
}
