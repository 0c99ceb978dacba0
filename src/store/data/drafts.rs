//! The editor's drafts. Each has a file in `drafts` for as long as it holds work that no board has.

use std::{collections::BTreeMap, io};

use serde::{Deserialize, Serialize};

use super::{
    DataDir, News, Notice, OwnBoard,
    boards::{self, FileStamp},
    folder::{Lock, stem_of},
};
use crate::{
    editor::{Draft, DraftId},
    formats::{Puzzle, Stored},
    modes::Name,
};

const FOLDER: &str = "drafts";
/// The file that names the draft that the editor opens with.
const LATEST: &str = "drafts/latest";

/// A draft with all that is known of where it comes from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedDraft {
    pub(crate) draft: Draft,
    /// The file of My boards that the draft was opened from or last kept as.
    board: Option<FileStamp>,
    /// Whether the draft differs from what it was opened or last kept as.
    has_work: bool,
    /// The draft's own file, if it was read from one.
    #[serde(skip)]
    file: Option<FileStamp>,
}

impl Stored for SavedDraft {}

impl SavedDraft {
    /// Returns a new draft, or one of a file outside the data folder.
    pub(crate) fn fresh(draft: Draft) -> Self {
        Self { draft, board: None, has_work: false, file: None }
    }

    /// Returns `None` if the board cannot be read.
    pub(crate) fn of_board(board: &OwnBoard) -> Option<Self> {
        let draft = board.puzzle.clone().ok()?.into_draft(board.file.name.clone().into());
        Some(Self { board: Some(board.file.clone()), ..Self::fresh(draft) })
    }

    /// Returns the name of the draft's own file. A file that has changed since is another draft's.
    fn own_name(&self, folder: &DataDir) -> io::Result<Option<String>> {
        let Some(file) = &self.file else { return Ok(None) };
        Ok(file.is_current(folder, &file_of(&file.name))?.then(|| file.name.clone()))
    }
}

impl Default for SavedDraft {
    fn default() -> Self {
        Self::fresh(Draft::default())
    }
}

/// What Keep does if the draft has a board of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Keeping {
    Replace,
    /// The draft becomes another board.
    Beside,
    /// Nothing is written until the player has chosen one of the other two.
    Ask,
}

/// The drafts that this copy of the game has had open.
#[derive(Default)]
pub(super) struct Drafts {
    open: BTreeMap<DraftId, OpenDraft>,
    /// The draft that the editor shows.
    shown: Option<DraftId>,
}

struct OpenDraft {
    saved: SavedDraft,
    /// The draft as it was opened or last kept, if that is known.
    unchanged: Option<Draft>,
    is_written: bool,
}

fn file_of(name: &str) -> String {
    format!("{FOLDER}/{name}.ron")
}

fn read(folder: &DataDir, name: &str) -> Result<Option<SavedDraft>, Notice> {
    let path = folder.path(&file_of(name));
    let bytes =
        folder.read(&file_of(name)).map_err(|error| Notice::Unreadable(path.clone(), error))?;
    let Some(bytes) = bytes else { return Ok(None) };
    let saved = SavedDraft::from_bytes(&bytes).map_err(|cause| Notice::left(path, cause))?;
    Ok(Some(SavedDraft { file: Some(FileStamp::of(name, &bytes)), ..saved }))
}

pub(super) fn read_latest(folder: &DataDir) -> Result<Option<SavedDraft>, Notice> {
    let Ok(Some(name)) = folder.read(LATEST) else { return Ok(None) };
    read(folder, String::from_utf8_lossy(&name).trim())
}

/// Returns the drafts that hold work, the latest first.
pub(super) fn read_all(folder: &DataDir, notices: &mut Vec<Notice>) -> io::Result<Vec<SavedDraft>> {
    let mut files = folder.list(FOLDER)?;
    files.sort_by_cached_key(|file| folder.path(file).metadata().and_then(|it| it.modified()).ok());
    let names = files.iter().rev().map(|file| stem_of(file));
    let found = names.filter_map(|name| read(folder, name).map_err(|it| notices.push(it)).ok()?);
    Ok(found.filter(|saved| saved.has_work).collect())
}

pub(super) fn delete(folder: &DataDir, lock: &Lock, saved: &SavedDraft) -> io::Result<()> {
    saved.own_name(folder)?.map_or(Ok(()), |name| folder.remove(lock, &file_of(&name)))
}

/// Gives the draft of version 2 of the settings a file of its own.
pub(super) fn adopt(folder: &DataDir, draft: Draft) -> io::Result<()> {
    let boards = boards::read_all(folder)?;
    let kept = boards.iter().filter_map(SavedDraft::of_board).find(|kept| kept.draft == draft);
    let has_work = draft != Draft::default();
    let text = kept.unwrap_or(SavedDraft { has_work, ..SavedDraft::fresh(draft) }).to_text();
    // A second try after a crash comes to the same name.
    let (lock, name) = (folder.lock()?, format!("{:08x}", crc32fast::hash(text.as_bytes())));
    folder.write(&lock, &file_of(&name), &text)?;
    folder.write(&lock, LATEST, &name)
}

impl Drafts {
    /// The editor has started with this draft, which needs no writing until it changes.
    pub(super) fn starting_with(saved: SavedDraft) -> Self {
        let draft = OpenDraft { is_written: true, ..OpenDraft::new(saved) };
        Self { open: [(DraftId::FIRST, draft)].into(), shown: Some(DraftId::FIRST) }
    }

    pub(super) fn open(&mut self, id: DraftId, saved: SavedDraft) {
        let draft = saved.draft.clone();
        self.open.insert(id, OpenDraft::new(saved));
        self.show(id, draft);
    }

    /// The editor shows this now, after an edit, an undo or a redo.
    pub(super) fn show(&mut self, id: DraftId, draft: Draft) {
        if let Some(left) = self.shown.replace(id).filter(|&left| left != id) {
            self.open.entry(left).and_modify(|left| left.is_written &= left.saved.has_work);
        }
        if let Some(open) = self.open.get_mut(&id) {
            open.saved.has_work = open.unchanged.as_ref() != Some(&draft);
            (open.saved.draft, open.is_written) = (draft, false);
        }
    }

    /// Writes the draft that is shown to My boards, unless the player must be asked first.
    pub(super) fn keep(
        &mut self,
        folder: &DataDir,
        puzzle: &Puzzle,
        keeping: Keeping,
    ) -> io::Result<News> {
        let shown = self.shown.and_then(|id| Some((id, self.open.get_mut(&id)?)));
        let (id, open) = shown.ok_or(io::ErrorKind::NotFound)?;
        let (lock, SavedDraft { draft, board, .. }) = (folder.lock()?, &open.saved);
        // A draft that has been given another name becomes another board.
        let own = match board {
            Some(own) if Name::from(own.name.clone()) == draft.name => {
                boards::is_unchanged(folder, own)?.then_some(own)
            }
            _ => None,
        };
        let board = match (own, keeping) {
            (Some(_), Keeping::Ask) if open.saved.has_work => {
                return Ok(News::AskBeforeKeeping(draft.name.clone()));
            }
            (Some(own), Keeping::Replace | Keeping::Ask) => {
                boards::write(folder, &lock, &own.name, puzzle)?
            }
            _ => boards::add(folder, &lock, &draft.name, puzzle)?,
        };
        let draft = Draft { name: board.name.clone().into(), ..draft.clone() };
        (open.saved.board, open.unchanged) = (Some(board), Some(draft.clone()));
        let name = draft.name.clone();
        self.show(id, draft);
        Ok(News::BoardKept(id, name))
    }

    pub(super) fn is_saved(&self) -> bool {
        self.open.values().all(|open| open.is_written)
    }

    pub(super) fn save(&mut self, folder: &DataDir) -> io::Result<()> {
        if self.is_saved() {
            return Ok(());
        }
        let lock = folder.lock()?;
        for (&id, open) in self.open.iter_mut().filter(|(_, open)| !open.is_written) {
            match open.saved.has_work || self.shown == Some(id) {
                true => open.write(folder, &lock)?,
                false => delete(folder, &lock, &open.saved)?,
            }
            open.is_written = true;
        }
        let latest = self.shown.and_then(|id| self.open.get(&id)?.saved.file.as_ref());
        if let Some(FileStamp { name, .. }) = latest
            && folder.read(LATEST)?.as_deref() != Some(name.as_bytes())
        {
            folder.write(&lock, LATEST, name)?;
        }
        Ok(())
    }
}

impl OpenDraft {
    fn new(saved: SavedDraft) -> Self {
        let unchanged = (!saved.has_work).then(|| saved.draft.clone());
        Self { saved, unchanged, is_written: false }
    }

    /// If another copy of the game has written the draft's file, from here on these are two drafts.
    fn write(&mut self, folder: &DataDir, lock: &Lock) -> io::Result<()> {
        let random_name = || format!("{:016x}", rand::random::<u64>());
        let name = self.saved.own_name(folder)?.unwrap_or_else(random_name);
        let text = self.saved.to_text();
        folder.write(lock, &file_of(&name), &text)?;
        self.saved.file = Some(FileStamp::of(&name, text.as_bytes()));
        Ok(())
    }
}
