//! One stored file, which other copies of the game may change too.

use std::sync::Arc;

use super::{DataDir, Notice, folder::Lock};
use crate::{
    formats::{Stored, StoredError},
    language::say,
};

/// The folder, and what the player has yet to be told about it.
pub(super) struct Access {
    pub(super) folder: Option<DataDir>,
    pub(super) notices: Vec<Notice>,
    has_failed: bool,
}

impl Access {
    pub(super) fn new(folder: Option<DataDir>) -> Self {
        let notices = folder.is_none().then_some(Notice::NoFolder).into_iter().collect();
        Self { folder, notices, has_failed: false }
    }

    /// Only the first failure is told.
    fn attempt<T>(&mut self, work: impl FnOnce(&DataDir) -> std::io::Result<T>) -> Option<T> {
        let folder = self.folder.as_ref()?;
        let failure = match work(folder) {
            Ok(result) => return Some(result),
            Err(failure) => failure,
        };
        if !std::mem::replace(&mut self.has_failed, true) {
            self.notices.push(Notice::CannotSave(folder.root().to_owned(), failure));
        }
        None
    }
}

type Edit<T> = Box<dyn Fn(&mut Option<T>) + Send>;

/// Its value is the file's, with the edits that could not be written yet.
pub(super) struct StoredFile<T> {
    name: String,
    /// Tells whether valid content belongs under this name.
    belongs: fn(&T, &str) -> bool,
    value: Option<Arc<T>>,
    /// This is the check sum of the file as it was last read, so that it is not checked twice.
    read: Option<u32>,
    unsaved: Vec<Edit<T>>,
    /// The file could not be read or set aside, so it is never written.
    is_off_limits: bool,
}

impl<T: Stored + Clone> StoredFile<T> {
    pub(super) fn new(name: String, belongs: fn(&T, &str) -> bool) -> Self {
        Self { name, belongs, value: None, read: None, unsaved: Vec::new(), is_off_limits: false }
    }

    pub(super) fn value(&self) -> Option<&Arc<T>> {
        self.value.as_ref()
    }

    pub(super) fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    pub(super) fn load(&mut self, access: &mut Access) {
        // A file may only be moved under the lock, and by then it may have been replaced.
        if self.refresh(access).is_err() {
            let lock = access.folder.as_ref().and_then(|folder| folder.lock().ok());
            self.refresh_or_set_aside(access, lock.as_ref());
        }
    }

    /// Edits the file as it is now, under the lock, so that no other copy's edit is lost.
    pub(super) fn edit(
        &mut self,
        access: &mut Access,
        edit: impl Fn(&mut Option<T>) + Send + 'static,
    ) {
        let lock = access.attempt(DataDir::lock);
        self.refresh_or_set_aside(access, lock.as_ref());
        let mut value = self.value.take().map(Arc::unwrap_or_clone);
        edit(&mut value);
        self.value = value.map(Arc::new);
        self.unsaved.push(Box::new(edit));
        let Some(lock) = lock.filter(|_| !self.is_off_limits) else { return };
        let text = self.value.as_ref().map(|value| value.to_text());
        let written = access.attempt(|folder| match &text {
            Some(text) => folder.write(&lock, &self.name, text),
            None => folder.remove(&lock, &self.name),
        });
        if written.is_some() {
            self.unsaved.clear();
            self.read = text.map(|text| crc32fast::hash(text.as_bytes()));
        }
    }

    pub(super) fn replace(&mut self, access: &mut Access, new: Option<T>)
    where
        T: Send + 'static,
    {
        self.unsaved.clear();
        self.edit(access, move |value| value.clone_from(&new));
    }

    fn refresh_or_set_aside(&mut self, access: &mut Access, lock: Option<&Lock>) {
        let (Err(cause), Some(folder)) = (self.refresh(access), &access.folder) else { return };
        let file = folder.path(&self.name);
        let aside = lock.and_then(|lock| folder.set_aside(lock, &self.name).ok());
        (self.is_off_limits, self.read) = (aside.is_none(), None);
        access.notices.push(match aside {
            Some(aside) => Notice::SetAside { file, cause, aside },
            None => Notice::Stuck(file, cause),
        });
    }

    /// Fails only for a damaged file. The value that was read before then stands.
    fn refresh(&mut self, access: &mut Access) -> Result<(), StoredError> {
        let Some(folder) = access.folder.as_ref().filter(|_| !self.is_off_limits) else {
            return Ok(());
        };
        let notice = match folder.read(&self.name).map(|bytes| self.take_in(bytes)) {
            Ok(Err(newer @ StoredError::Newer { .. })) => {
                Notice::Newer(folder.path(&self.name), newer)
            }
            Ok(taken) => return taken,
            Err(error) => Notice::Unreadable(folder.path(&self.name), error),
        };
        self.is_off_limits = true;
        access.notices.push(notice);
        Ok(())
    }

    fn take_in(&mut self, bytes: Option<Vec<u8>>) -> Result<(), StoredError> {
        let sum = bytes.as_deref().map(crc32fast::hash);
        if sum != self.read {
            let mut value = bytes.as_deref().map(T::from_bytes).transpose()?;
            if value.as_ref().is_some_and(|value| !(self.belongs)(value, &self.name)) {
                return Err(StoredError::Damaged(say!("stored-misplaced")));
            }
            self.unsaved.iter().for_each(|edit| edit(&mut value));
            (self.value, self.read) = (value.map(Arc::new), sum);
        }
        Ok(())
    }
}
