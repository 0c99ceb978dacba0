//! What a start of the game, or the command `records`, finds in the data folder.

use super::{
    DataDir, ImportReport, News, Notice, Request, ResultLine, SavedDraft, Store,
    database::{self, Backup},
    import,
};
use crate::{
    formats::{Identities, Patch, Preferences},
    records::Progress,
    store::ConfigSource,
};

pub(crate) struct Loaded {
    pub(crate) preferences: Preferences,
    pub(crate) identities: Identities,
    /// The editor starts with this as its first draft.
    pub(crate) draft: SavedDraft,
    pub(crate) progress: Progress,
    pub(crate) notices: Vec<Notice>,
    pub(crate) store: Store,
}

impl Loaded {
    /// `config` is `None` if the file is broken, and then no edit to it is noticed or forgotten.
    pub(crate) fn open(folder: Option<DataDir>, config: Option<(&ConfigSource, &Patch)>) -> Self {
        let mut store = Store::open(folder);
        let (stored, identities, draft) = store.files.load(&mut store.notices);
        let progress = store.read_progress().unwrap_or_default();
        let mut preferences = stored.clone();
        if let Some((source, file)) = config
            && let Some(path) = source.identity()
        {
            let file = matches!(source, ConfigSource::Given(_)).then(|| file.clone());
            let notice = move |preferences: &mut Preferences| match &file {
                Some(file) => preferences.notice_edits(&path, file),
                None => preferences.notice_no_file(&path),
            };
            notice(&mut preferences);
            if preferences != stored {
                store.handle(Request::settings(notice));
            }
        }
        Self { preferences, identities, draft, progress, notices: notices_of(&mut store), store }
    }
}

pub(super) fn notices_of(store: &mut Store) -> Vec<Notice> {
    let notice = |news| if let News::Notice(notice) = news { Some(notice) } else { None };
    store.take_news().into_iter().filter_map(notice).collect()
}

/// Imports an older folder first. It fails with the notice that has kept it from the results.
pub(crate) fn read_results(
    folder: Option<DataDir>,
    warn: impl Fn(&Notice),
) -> Result<Vec<ResultLine>, Notice> {
    /// A first backup of very many games is left for the game to finish.
    const BACKUP_STEPS: usize = 20;
    let folder = folder.ok_or(Notice::NoFolder)?.for_a_command();
    let mut store = Store::open(Some(folder.clone()));
    let (files, failure) = (store.files_to_import(), std::cell::Cell::new(None));
    let check = |notice| match notice {
        Notice::Newer(ref file, _)
        | Notice::Stuck(ref file, _)
        | Notice::Unreadable(ref file, _)
            if file.ends_with(database::NAME) =>
        {
            failure.set(Some(notice))
        }
        _ => warn(&notice),
    };
    notices_of(&mut store).into_iter().for_each(check);
    if !files.is_empty() {
        import::run(&folder, files, |report| match report {
            ImportReport::Notice(notice @ Notice::CannotSave(..)) => failure.set(Some(notice)),
            ImportReport::Notice(notice) => check(notice),
            ImportReport::Reached(..) | ImportReport::Finished => {}
        });
    }
    // The lines are printed later, so that a slow reader does not hold the folder's lock.
    let mut lines = store.read(|data| data.result_lines());
    notices_of(&mut store).into_iter().for_each(check);
    (0..BACKUP_STEPS).find(|_| store.back_up() == Backup::UpToDate);
    let notices = notices_of(&mut store);
    if notices.iter().any(|notice| matches!(notice, Notice::Repaired(_))) {
        lines = store.read(|data| data.result_lines());
    }
    notices.into_iter().for_each(check);
    let unreadable =
        || Notice::Unreadable(folder.path(database::NAME), std::io::ErrorKind::InvalidData.into());
    failure.take().map_or_else(|| lines.ok_or_else(unreadable), Err)
}
