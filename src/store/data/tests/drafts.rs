//! The editor with its files: no board is replaced and no draft dropped that was not meant to be.

use std::collections::BTreeSet;

use rand::{RngExt, seq::IndexedRandom};

use super::*;
use crate::{
    board::{Cell, Grid, Kind, Space},
    deal::Seed,
    editor::{Draft, DraftId, Editor, Tiling},
    formats::Puzzle,
    modes::Name,
};

/// One copy of the game, with its editor open.
struct Session {
    store: Store,
    editor: Editor,
}

impl Session {
    fn start(folder: &Path) -> Self {
        let Loaded { store, draft, notices, .. } = Loaded::open(Some(data_dir(folder)), None);
        assert!(notices.is_empty(), "{notices:?}");
        Self { store, editor: Editor::new(draft.draft) }
    }

    fn ask(&mut self, request: LibraryRequest) -> Option<News> {
        self.store.handle(Request::Library(request));
        assert!(!self.store.save());
        self.store.take_news().pop()
    }

    fn edit(&mut self, edit: impl FnOnce(&mut Editor)) {
        edit(&mut self.editor);
        self.ask(LibraryRequest::ShowDraft(self.editor.id(), self.editor.draft().clone().into()));
    }

    /// Gives the draft a first tile that no other has had.
    fn paint(&mut self, number: u16) {
        self.edit(|editor| {
            editor.change(|draft| {
                draft.tiling = Tiling::ByHand;
                draft.grid.set(Cell::new(1, 1), Space::Tile(Kind::new(number).unwrap()));
            })
        });
    }

    fn open(&mut self, saved: SavedDraft) {
        let id = self.editor.open(saved.draft.clone());
        self.ask(LibraryRequest::OpenDraft(id, saved.into()));
    }

    fn library(&mut self) -> Library {
        let Some(News::Library(library)) = self.ask(LibraryRequest::Read) else { panic!() };
        library
    }

    /// Returns the board's name, or `None` if the player is asked.
    fn keep(&mut self, keeping: Keeping) -> Option<String> {
        let puzzle = Puzzle::of_draft(self.editor.draft(), Vec::new()).unwrap();
        let News::BoardKept(id, name) = self.ask(LibraryRequest::Keep(puzzle.into(), keeping))?
        else {
            return None;
        };
        self.editor.rename(id, name.clone());
        Some(name.into())
    }

    /// Returns the boards and the drafts that can be had back.
    fn grids(&mut self) -> Vec<Grid> {
        let Library { drafts, boards } = self.library();
        drafts
            .into_iter()
            .chain(boards.iter().filter_map(SavedDraft::of_board))
            .map(|it| it.draft.grid)
            .collect()
    }
}

fn boards(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let own = files(folder).into_iter().filter(|(path, _)| path.starts_with("boards"));
    own.map(|(path, bytes)| (path.file_stem().unwrap().to_str().unwrap().to_owned(), bytes))
        .collect()
}

#[test]
#[ignore = "slow"]
fn slow_random_edits_undos_keeps_and_restarts_change_no_file_but_the_drafts_own_and_drop_no_work() {
    let mut replacements = 0;
    for seed in 0..12 {
        let (folder, mut rng) = (TempDir::new().unwrap(), Seed(seed).rng());
        let mut session = Session::start(folder.path());
        // The model: the board that each draft of this run comes from, and its latest painting.
        let mut own = BTreeMap::<DraftId, (String, Vec<u8>)>::new();
        let mut painted = BTreeMap::<DraftId, Draft>::new();
        let mut left_behind = Vec::new();
        for step in 2..120 {
            let (id, before) = (session.editor.id(), boards(folder.path()));
            let mut may_change = None;
            match rng.random_range(0..12) {
                0..3 => {
                    session.paint(step);
                    painted.insert(id, session.editor.draft().clone());
                }
                3..6 => {
                    session.edit(if rng.random_ratio(3, 4) { Editor::undo } else { Editor::redo });
                    let (now, draft) = (session.editor.id(), session.editor.draft());
                    painted.retain(|&other, it| other != now || it.plays_like(draft));
                }
                6 => session.edit(|editor| {
                    editor.rename(
                        id,
                        Name::from(["", "Ring", "My board"].choose(&mut rng).unwrap().to_string()),
                    )
                }),
                7 => session.open(SavedDraft::default()),
                8 if let Some(board) = session.library().boards.choose(&mut rng) => {
                    session.open(SavedDraft::of_board(board).unwrap());
                    own.insert(
                        session.editor.id(),
                        (board.file.name.clone(), before[&board.file.name].clone()),
                    );
                }
                9 => {
                    let (draft, file, work) =
                        (session.editor.draft().clone(), own.remove(&id), painted.remove(&id));
                    session = Session::start(folder.path());
                    assert_eq!(*session.editor.draft(), draft);
                    left_behind.extend(painted.into_values());
                    own = BTreeMap::from_iter(file.map(|file| (DraftId::FIRST, file)));
                    painted = BTreeMap::from_iter(work.map(|work| (DraftId::FIRST, work)));
                }
                _ => {
                    let name = session.editor.draft().name.to_string();
                    let is_own = own
                        .get(&id)
                        .is_some_and(|(own, bytes)| *own == name && before[own] == *bytes);
                    let kept = session.keep(Keeping::Replace).unwrap();
                    assert!(
                        if is_own { kept == name } else { !before.contains_key(&kept) },
                        "seed {seed}, step {step}"
                    );
                    own.insert(id, (kept.clone(), boards(folder.path())[&kept].clone()));
                    painted.remove(&id);
                    replacements += usize::from(is_own);
                    may_change = Some(kept);
                }
            }
            let after = boards(folder.path());
            let names = BTreeSet::from_iter(before.keys().chain(after.keys()));
            assert!(names.into_iter().all(
                |name| before.get(name) == after.get(name) || may_change.as_ref() == Some(name)
            ));
            let grids = session.grids();
            assert!(
                painted.values().chain(&left_behind).all(|work| grids.contains(&work.grid)),
                "seed {seed}, step {step}"
            );
        }
    }
    assert!(replacements > 30, "{replacements}");
}

#[test]
fn two_copies_that_paint_on_one_draft_each_keep_theirs_and_neither_replaces_the_others_board() {
    let folder = TempDir::new().unwrap();
    let mut first = Session::start(folder.path());
    first.paint(2);
    first.keep(Keeping::Replace);
    let mut copies = [first, Session::start(folder.path())];
    (3..).zip(&mut copies).for_each(|(number, copy)| copy.paint(number));
    let drafts = Session::start(folder.path()).library().drafts;
    assert!(
        copies.iter().all(|copy| drafts.iter().any(|saved| saved.draft == *copy.editor.draft()))
    );
    assert_eq!(
        copies.each_mut().map(|copy| copy.keep(Keeping::Replace).unwrap()),
        ["My board", "My board 2"]
    );
    assert!(Session::start(folder.path()).library().drafts.is_empty());
}

#[test]
fn an_undo_keeps_the_name_and_a_board_is_not_spoilt_unasked() {
    let folder = TempDir::new().unwrap();
    let mut session = Session::start(folder.path());
    session.paint(2);
    session.edit(|editor| editor.rename(DraftId::FIRST, "Ring".to_owned().into()));
    session.edit(Editor::undo);
    assert_eq!(session.keep(Keeping::Ask).unwrap(), "Ring");
    session.paint(3);
    let before = boards(folder.path());
    assert_eq!((session.keep(Keeping::Ask), &boards(folder.path())), (None, &before));
    assert_eq!(session.keep(Keeping::Beside).unwrap(), "Ring 2");
    assert_eq!(boards(folder.path())["Ring"], before["Ring"]);
}
