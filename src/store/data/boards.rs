//! "My boards": the puzzle files in the data folder's `boards`.

use std::{fs, io};

use super::DataDir;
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
    /// It is the file's name without `.ron`.
    pub(crate) name: String,
    pub(crate) puzzle: Result<Puzzle, Phrase>,
}

impl OwnBoard {
    /// Only the first so many are read, in the order of their names.
    const MOST: usize = 500;

    /// Returns a name that is safe as a file's on every system, and never empty.
    pub(crate) fn file_name(name: &Name) -> String {
        let safe = name.to_string().replace(|letter| r#"/\:*?"<>|"#.contains(letter), "-");
        let safe = safe.trim_matches(['.', ' ']);
        // Windows keeps such names for its devices.
        let stem = safe
            .split('.')
            .next()
            .unwrap_or_default()
            .trim_end_matches(|it: char| it.is_ascii_digit());
        let is_reserved = ["con", "prn", "aux", "nul", "com", "lpt"]
            .iter()
            .any(|it| stem.eq_ignore_ascii_case(it));
        if safe.is_empty() || is_reserved { format!("_{safe}") } else { safe.to_owned() }
    }
}

fn file_of(name: &str) -> String {
    format!("{FOLDER}/{name}.ron")
}

pub(super) fn read_all(folder: &DataDir) -> io::Result<Vec<OwnBoard>> {
    let mut files = folder.list(FOLDER)?;
    files.retain(|file| folder.path(file).is_file());
    files.sort_by_key(|file| file.to_lowercase());
    let read = |file: &String| {
        let read = Input::File(folder.path(file)).read(PuzzleFile::parse);
        let name = &file[FOLDER.len() + 1..file.len() - ".ron".len()];
        OwnBoard {
            name: name.to_owned(),
            puzzle: read.map(|file| file.puzzle).map_err(|error| error.phrase()),
        }
    };
    Ok(files.iter().take(OwnBoard::MOST).map(read).collect())
}

/// Writes the puzzle, and returns its name. Another board that has the wanted name is replaced only
/// if that is asked for, and otherwise this one gets a number.
pub(super) fn keep(
    folder: &DataDir,
    wanted: &str,
    puzzle: &Puzzle,
    replaces: bool,
) -> io::Result<String> {
    let lock = folder.lock()?;
    fs::create_dir_all(folder.path(FOLDER))?;
    let mut names =
        [wanted.to_owned()].into_iter().chain((2..1000).map(|number| format!("{wanted} {number}")));
    let is_free =
        |name: &String| replaces || folder.path(&file_of(name)).symlink_metadata().is_err();
    let name = names.find(is_free).ok_or(io::ErrorKind::AlreadyExists)?;
    folder.write(&lock, &file_of(&name), &puzzle.to_string())?;
    Ok(name)
}

pub(super) fn delete(folder: &DataDir, name: &str) -> io::Result<()> {
    fs::remove_file(folder.path(&file_of(name)))
}
