//! "My boards": the puzzle files in the data folder's `boards`.

use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::{
    DataDir,
    folder::{Lock, stem_of},
};
use crate::{
    formats::{Puzzle, PuzzleFile},
    language::Phrase,
    modes::Name,
    store::Input,
};

const FOLDER: &str = "boards";

/// A file there, with its puzzle or what is wrong with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct OwnBoard {
    pub(crate) file: FileStamp,
    pub(crate) puzzle: Result<Puzzle, Phrase>,
}

/// A file as it was last read or written. One that has changed since is no longer ours to replace.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct FileStamp {
    /// The file's name without `.ron`.
    pub(crate) name: String,
    sum: u32,
}

impl FileStamp {
    pub(super) fn of(name: &str, bytes: &[u8]) -> Self {
        Self { name: name.to_owned(), sum: crc32fast::hash(bytes) }
    }

    pub(super) fn is_current(&self, folder: &DataDir, file: &str) -> io::Result<bool> {
        Ok(folder.read(file)?.is_some_and(|bytes| crc32fast::hash(&bytes) == self.sum))
    }
}

/// Returns a name that is safe as a file's on every system, and never empty.
fn safe_name(name: &Name) -> String {
    const UNNAMED: &str = "My board";
    let name = if name.is_empty() { UNNAMED.to_owned() } else { name.to_string() };
    let safe = name.replace(|letter| r#"/\:*?"<>|"#.contains(letter), "-");
    let safe = safe.trim_matches(['.', ' ']);
    // Windows keeps such names for its devices.
    let stem = safe.split('.').next().unwrap_or_default();
    let stem = stem.trim_end_matches(|it: char| it.is_ascii_digit());
    let is_reserved =
        ["con", "prn", "aux", "nul", "com", "lpt"].iter().any(|it| stem.eq_ignore_ascii_case(it));
    if safe.is_empty() || is_reserved { format!("_{safe}") } else { safe.to_owned() }
}

fn file_of(name: &str) -> String {
    format!("{FOLDER}/{name}.ron")
}

pub(super) fn read_all(folder: &DataDir) -> io::Result<Vec<OwnBoard>> {
    let mut files = folder.list(FOLDER)?;
    files.retain(|file| folder.path(file).is_file());
    files.sort_by_cached_key(|file| file.to_lowercase());
    let read = |file: &String| {
        let parse = |bytes: &[u8]| Ok((PuzzleFile::parse(bytes)?.puzzle, crc32fast::hash(bytes)));
        let read = Input::File(folder.path(file)).read(parse);
        let name = stem_of(file).to_owned();
        OwnBoard {
            file: FileStamp { name, sum: read.as_ref().map_or(0, |&(_, sum)| sum) },
            puzzle: read.map(|(puzzle, _)| puzzle).map_err(|error| error.phrase()),
        }
    };
    Ok(files.iter().map(read).collect())
}

pub(super) fn is_unchanged(folder: &DataDir, board: &FileStamp) -> io::Result<bool> {
    board.is_current(folder, &file_of(&board.name))
}

/// Writes a new board. If its name is taken, it gets a number.
pub(super) fn add(
    folder: &DataDir,
    lock: &Lock,
    name: &Name,
    puzzle: &Puzzle,
) -> io::Result<FileStamp> {
    let wanted = safe_name(name);
    let numbered = (2..).map(|number| format!("{wanted} {number}"));
    let is_free = |name: &String| !folder.has(&file_of(name));
    let name = [wanted.clone()].into_iter().chain(numbered).find(is_free);
    write(folder, lock, &name.expect("the numbers have no end"), puzzle)
}

pub(super) fn write(
    folder: &DataDir,
    lock: &Lock,
    name: &str,
    puzzle: &Puzzle,
) -> io::Result<FileStamp> {
    let text = puzzle.to_string();
    folder.write(lock, &file_of(name), &text).map(|()| FileStamp::of(name, text.as_bytes()))
}

pub(super) fn delete(folder: &DataDir, name: &str) -> io::Result<()> {
    fs::remove_file(folder.path(&file_of(name)))
}
