//! Bringing the files of version 1 into the database. The files are left as they are.
//!
//! Each file is one transaction that also notes it as done, so a kill at any moment loses nothing
//! and counts nothing twice.

use std::{fs, io};

use super::{
    DataDir, Notice,
    database::{self, Database, Transaction},
    settings_file,
};

use crate::{
    formats::{OldLeaderboard, Stored, StoredError},
    language::say,
    modes::{Run, Saved},
    records::Name,
};

pub(crate) enum ImportReport {
    /// So many files of so many are done.
    Reached(usize, usize),
    Skipped(Notice),
    Finished,
}

/// Returns the files that are still to be imported. What the menu shows comes first.
pub(super) fn pending(
    folder: &DataDir,
    transaction: &Transaction,
) -> database::Result<Vec<String>> {
    let has_name = settings_file::parse(folder).is_ok_and(|settings| settings.name.is_some());
    let mut files = Vec::from_iter(has_name.then(|| settings_file::NAME.to_owned()));
    files.extend(folder.list("games")?.into_iter().chain(folder.list("records")?));
    let done = transaction.imported_files()?;
    // A damaged file is tried again once it has been replaced.
    files.retain(|file| {
        done.get(file)
            .is_none_or(|damaged| damaged.is_some_and(|size| size != size_of(folder, file)))
    });
    files.sort_by_cached_key(|file| {
        let is_urgent = !file.starts_with("records/") || file == "records/daily.ron";
        (file != settings_file::NAME, !is_urgent, size_of(folder, file))
    });
    Ok(files)
}

fn size_of(folder: &DataDir, file: &str) -> u64 {
    fs::metadata(folder.path(file)).map_or(0, |file| file.len())
}

/// It has a connection of its own, and reads and checks each file before it takes its turn to
/// write.
pub(super) fn run(folder: &DataDir, files: Vec<String>, report: impl Fn(ImportReport)) {
    let import_all = || -> database::Result<()> {
        let (mut database, mut ended_games) = (Database::open(folder)?, Vec::new());
        for (done, file) in files.iter().enumerate() {
            report(ImportReport::Reached(done, files.len()));
            match read(folder, file) {
                // Only its leaderboard can tell whether this game has been counted.
                Ok(Content::Game(saved, run)) if run.ending().is_some() => {
                    ended_games.push((file, Content::Game(saved, run)))
                }
                Ok(content) => write(&mut database, folder, file, &content, &report)?,
                Err(notice @ Notice::Stuck(..)) => {
                    skip(&mut database, folder, file, notice, &report)?
                }
                Err(notice) => report(ImportReport::Skipped(notice)),
            }
        }
        ended_games
            .iter()
            .try_for_each(|(file, game)| write(&mut database, folder, file, game, &report))
    };
    if let Err(error) = import_all() {
        report(ImportReport::Skipped(match error {
            database::Error::Failed(cause) => Notice::CannotSave(folder.root().to_owned(), cause),
            database::Error::Stored(cause) => Notice::left(folder.path(database::NAME), cause),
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
    if file == settings_file::NAME {
        return Ok(Content::Name(settings_file::parse(folder)?.name.unwrap_or_default()));
    }
    let bytes = folder.read(file).and_then(|bytes| bytes.ok_or(io::ErrorKind::NotFound.into()));
    let bytes = bytes.map_err(|error| Notice::Unreadable(folder.path(file), error))?;
    let parse = || {
        let (content, own_name) = if file.starts_with("games/") {
            let saved = Saved::from_bytes(&bytes)?;
            let run = Run::resumed(&saved).map_err(|cause| StoredError::Damaged(cause.phrase()))?;
            (
                Content::Game(saved.into(), run.clone().into()),
                format!("games/{}.ron", run.mode().family()),
            )
        } else {
            let old = OldLeaderboard::from_bytes(&bytes)?;
            let name = format!("records/{}.ron", old.category.name());
            (Content::Leaderboard(old.into()), name)
        };
        (own_name == file).then_some(content).ok_or(StoredError::Damaged(say!("stored-misplaced")))
    };
    parse().map_err(|cause| Notice::left(folder.path(file), cause))
}

fn write(
    database: &mut Database,
    folder: &DataDir,
    file: &str,
    content: &Content,
    report: &impl Fn(ImportReport),
) -> database::Result<()> {
    let results = match content {
        Content::Leaderboard(old) => old.results(),
        Content::Name(_) | Content::Game(..) => Ok(Vec::new()),
    };
    let results = match results {
        Ok(results) => results,
        Err(cause) => {
            let notice = Notice::Stuck(folder.path(file), StoredError::Damaged(cause.phrase()));
            return skip(database, folder, file, notice, report);
        }
    };
    let transaction = database.begin(true)?;
    if transaction.mark_imported(file, None)? {
        match content {
            Content::Name(name) => transaction.import_name(name)?,
            Content::Game(saved, run) => transaction.import_game(saved, run)?,
            Content::Leaderboard(old) => transaction.import_leaderboard(old, &results)?,
        }
    }
    transaction.commit()
}

/// The player hears of a damaged file once.
fn skip(
    database: &mut Database,
    folder: &DataDir,
    file: &str,
    notice: Notice,
    report: &impl Fn(ImportReport),
) -> database::Result<()> {
    report(ImportReport::Skipped(notice));
    let transaction = database.begin(true)?;
    transaction.mark_imported(file, Some(size_of(folder, file)))?;
    transaction.commit()
}
