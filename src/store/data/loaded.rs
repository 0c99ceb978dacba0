//! What a start of the game, or the command `records`, finds in the data folder.

use std::io;

use super::{DataDir, ImportReport, News, Notice, Request, ResultLine, Store, import};
use crate::{
    formats::{Patch, Preferences},
    records::Progress,
    store::ConfigSource,
};

pub(crate) struct Loaded {
    pub(crate) preferences: Preferences,
    pub(crate) progress: Progress,
    pub(crate) notices: Vec<Notice>,
    pub(crate) store: Store,
}

impl Loaded {
    /// `config` is `None` if the file is broken, and then no edit to it is noticed or forgotten.
    pub(crate) fn open(folder: Option<DataDir>, config: Option<(&ConfigSource, &Patch)>) -> Self {
        let mut store = Store::open(folder);
        let (stored, progress) = (store.read_preferences(), store.read_progress());
        let mut preferences = stored.clone();
        if let Some((source, file)) = config
            && let Some(path) = source.identity()
        {
            let file = matches!(source, ConfigSource::Given(_)).then(|| file.clone());
            match &file {
                Some(file) => preferences.notice_edits(&path, file),
                None => preferences.notice_no_file(&path),
            }
            if preferences != stored {
                store.handle(Request::Config(path, file));
            }
        }
        Self { preferences, progress, notices: notices_of(&mut store), store }
    }
}

pub(super) fn notices_of(store: &mut Store) -> Vec<Notice> {
    let notice = |news| if let News::Notice(notice) = news { Some(notice) } else { None };
    store.take_news().into_iter().filter_map(notice).collect()
}

/// Imports an older folder first. It fails with the notice that has kept it from the results.
pub(crate) fn for_each_result(
    folder: Option<DataDir>,
    warn: impl Fn(&Notice),
    take: impl FnMut(ResultLine) -> io::Result<()>,
) -> Result<io::Result<()>, Notice> {
    let mut store = Store::open(folder.clone());
    let (files, failure) = (store.files_to_import(), std::cell::Cell::new(None));
    let check = |notice| match notice {
        Notice::CannotSave(..) | Notice::NoFolder => failure.set(Some(notice)),
        Notice::Newer(ref file, _) | Notice::Stuck(ref file, _)
            if file.ends_with(super::database::NAME) =>
        {
            failure.set(Some(notice))
        }
        _ => warn(&notice),
    };
    if let Some(folder) = folder.filter(|_| !files.is_empty()) {
        import::run(&folder, files, |report| {
            if let ImportReport::Skipped(notice) = report {
                check(notice);
            }
        });
    }
    // Damage is found by a pass that prints nothing, so that no line is printed twice.
    store.read(|data| data.for_each_result(|_| Ok(())));
    notices_of(&mut store).into_iter().for_each(check);
    failure.take().map_or(Ok(()), Err)?;
    let take = std::cell::RefCell::new(take);
    Ok(store.read(|data| data.for_each_result(&mut *take.borrow_mut())).unwrap_or(Ok(())))
}
