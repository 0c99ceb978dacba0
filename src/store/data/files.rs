//! All that the data folder holds beside the database: settings, identities, drafts and boards.

use std::io;

use super::{
    DataDir, Library, LibraryRequest, News, Notice, SavedDraft, boards,
    drafts::{self, Drafts},
    shared_file::{IDENTITIES, SETTINGS, SharedFile},
};
use crate::{
    formats::{Identities, Preferences},
    records::PlayerId,
};

pub(super) struct Files {
    folder: Option<DataDir>,
    pub(super) settings: SharedFile<Preferences>,
    pub(super) identities: SharedFile<Identities>,
    drafts: Drafts,
}

impl Files {
    pub(super) fn new(folder: Option<DataDir>) -> Self {
        let (settings, identities) = (SharedFile::new(SETTINGS), SharedFile::new(IDENTITIES));
        Self { folder, settings, identities, drafts: Drafts::default() }
    }

    /// Reads what the game starts with.
    pub(super) fn load(
        &mut self,
        notices: &mut Vec<Notice>,
    ) -> (Preferences, Identities, SavedDraft) {
        let Some(folder) = self.folder.clone() else { return Default::default() };
        let mut preferences = self.settings.read(&folder, notices);
        let old_draft = self.move_out_of_settings(&folder, &mut preferences, notices);
        let latest = || drafts::read_latest(&folder).map_err(|notice| notices.push(notice)).ok()?;
        let draft = old_draft.or_else(latest).unwrap_or_default();
        self.drafts = Drafts::starting_with(draft.clone());
        (preferences, self.identities.read(&folder, notices), draft)
    }

    /// Version 2 of the settings held the secrets and the draft. Each leaves that file only once it
    /// is safe in its own. Returns the draft if it could not be written.
    fn move_out_of_settings(
        &mut self,
        folder: &DataDir,
        preferences: &mut Preferences,
        notices: &mut Vec<Notice>,
    ) -> Option<SavedDraft> {
        let secrets = std::mem::take(&mut preferences.secrets);
        if !secrets.is_empty() {
            let moved = secrets.clone();
            self.identities.edit(move |it| secrets.iter().for_each(|old| it.adopt(old.clone())));
            // A failure is told by the next save, which tries again.
            _ = self.identities.save(folder, notices);
            if self.identities.is_saved() {
                self.settings.edit(move |it| it.secrets.retain(|old| !moved.contains(old)));
            }
        }
        let draft = preferences.draft.take()?;
        if drafts::adopt(folder, draft.clone()).is_err() {
            return Some(SavedDraft::fresh(draft));
        }
        self.settings.edit(move |it| _ = it.draft.take_if(|old| *old == draft));
        None
    }

    pub(super) fn online_players(&mut self) -> Vec<PlayerId> {
        // Whatever is wrong with the file has been told at the start.
        let identities = self.folder.as_ref().map(|it| self.identities.read(it, &mut Vec::new()));
        identities.unwrap_or_default().players().collect()
    }

    pub(super) fn must_be_saved(&self) -> bool {
        let is_pending = self.settings.must_be_saved() || self.identities.must_be_saved();
        self.folder.is_some() && (is_pending || !self.drafts.is_saved())
    }

    /// One file's failure keeps no other from being written.
    pub(super) fn save(&mut self, notices: &mut Vec<Notice>) -> io::Result<()> {
        let Some(folder) = &self.folder else { return Ok(()) };
        (self.identities.save(folder, notices))
            .and(self.drafts.save(folder))
            .and(self.settings.save(folder, notices))
    }

    /// A failure is told each time, since the player has just asked for this.
    pub(super) fn handle(
        &mut self,
        request: LibraryRequest,
        notices: &mut Vec<Notice>,
    ) -> Option<News> {
        let Self { folder, drafts, .. } = self;
        let news = match (request, folder.as_ref()) {
            (LibraryRequest::OpenDraft(id, saved), _) => {
                drafts.open(id, *saved);
                return None;
            }
            (LibraryRequest::ShowDraft(id, draft), _) => {
                drafts.show(id, *draft);
                return None;
            }
            (_, None) => {
                notices.push(Notice::NoFolder);
                return None;
            }
            (LibraryRequest::Keep(puzzle, keeping), Some(folder)) => {
                drafts.keep(folder, &puzzle, keeping)
            }
            (LibraryRequest::DeleteBoard(name), Some(folder)) => {
                boards::delete(folder, &name).and_then(|()| library(folder, drafts, notices))
            }
            (LibraryRequest::DeleteDraft(saved), Some(folder)) => (folder.lock())
                .and_then(|lock| drafts::delete(folder, &lock, &saved))
                .and_then(|()| library(folder, drafts, notices)),
            (LibraryRequest::Read, Some(folder)) => library(folder, drafts, notices),
        };
        let root = folder.as_ref()?.root();
        news.map_err(|cause| notices.push(Notice::CannotSave(root.to_owned(), cause))).ok()
    }
}

fn library(folder: &DataDir, open: &mut Drafts, notices: &mut Vec<Notice>) -> io::Result<News> {
    // A folder that cannot be written is still listed.
    _ = open.save(folder);
    let (drafts, boards) = (drafts::read_all(folder, notices)?, boards::read_all(folder)?);
    Ok(News::Library(Library { drafts, boards }))
}
