//! The files of settings and of identities, which other copies of the game may change too.

use std::{fs, io};

use super::{
    DataDir, Notice,
    folder::{BACKUPS, Lock},
};
use crate::formats::{FieldFile, Fielded, StoredError};

pub(super) const SETTINGS: &str = "settings.ron";
pub(super) const IDENTITIES: &str = "identities.ron";

type Edit<T> = Box<dyn Fn(&mut T) + Send>;

pub(super) struct SharedFile<T> {
    name: &'static str,
    unsaved: Vec<Edit<T>>,
    /// The file is of a newer version, so it is never written.
    is_newer: bool,
}

impl<T: Fielded> SharedFile<T> {
    pub(super) fn new(name: &'static str) -> Self {
        Self { name, unsaved: Vec::new(), is_newer: false }
    }

    /// A second copy of what the game has last written stands here.
    fn spare_name(&self) -> String {
        format!("{BACKUPS}/{}", self.name)
    }

    fn spare(&self, folder: &DataDir) -> Option<FieldFile<T>> {
        FieldFile::read(&folder.read(&self.spare_name()).ok()??).ok()
    }

    /// Returns as much as can be read, with the edits that are not saved yet.
    pub(super) fn read(&mut self, folder: &DataDir, notices: &mut Vec<Notice>) -> T {
        let path = folder.path(self.name);
        let file = match folder.read(self.name) {
            Ok(None) => FieldFile::default(),
            Ok(Some(bytes)) => FieldFile::read(&bytes).unwrap_or_else(|cause| {
                // The file may only be replaced under the lock, and by then it may be another.
                let mended = folder.lock().and_then(|lock| self.mended(folder, &lock, notices));
                mended.unwrap_or_else(|_| {
                    notices.push(Notice::left(path.clone(), cause));
                    FieldFile::salvage(&bytes, self.spare(folder))
                })
            }),
            Err(error) => {
                notices.push(Notice::Unreadable(path.clone(), error));
                self.spare(folder).unwrap_or_default()
            }
        };
        let passed_over = file.passed_over();
        if !passed_over.is_empty() {
            notices.push(Notice::PassedOver(path, passed_over));
        }
        let mut value = file.value;
        self.unsaved.iter().for_each(|edit| edit(&mut value));
        value
    }

    pub(super) fn edit(&mut self, edit: impl Fn(&mut T) + Send + 'static) {
        self.unsaved.push(Box::new(edit));
    }

    /// Tells whether the file has every edit.
    pub(super) fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    pub(super) fn must_be_saved(&self) -> bool {
        !self.is_saved() && !self.is_newer
    }

    /// Edits the file as it is now, under the lock, so that no other copy's edit is lost.
    pub(super) fn save(&mut self, folder: &DataDir, notices: &mut Vec<Notice>) -> io::Result<()> {
        if !self.must_be_saved() {
            return Ok(());
        }
        let lock = folder.lock()?;
        let mut file = self.mended(folder, &lock, notices)?;
        if !self.is_newer {
            self.unsaved.iter().for_each(|edit| edit(&mut file.value));
            let text = file.to_text();
            folder.write(&lock, self.name, &text)?;
            self.unsaved.clear();
            // The file itself is saved, so the player has nothing to hear of.
            _ = folder.write(&lock, &self.spare_name(), &text);
        }
        Ok(())
    }

    /// Reads the file. If it is damaged, a copy is set aside and what can be had takes its place.
    fn mended(
        &mut self,
        folder: &DataDir,
        lock: &Lock,
        notices: &mut Vec<Notice>,
    ) -> io::Result<FieldFile<T>> {
        let Some(bytes) = folder.read(self.name)? else { return Ok(FieldFile::default()) };
        let path = folder.path(self.name);
        match FieldFile::read(&bytes) {
            Ok(file) => Ok(file),
            Err(cause @ StoredError::Newer { .. }) => {
                self.is_newer = true;
                notices.push(Notice::Newer(path, cause));
                Ok(FieldFile::default())
            }
            Err(cause) => {
                let file = FieldFile::salvage(&bytes, self.spare(folder));
                let aside = folder.name_aside(lock, self.name);
                fs::copy(&path, folder.path(&aside))?;
                folder.write(lock, self.name, &file.to_text())?;
                notices.push(Notice::Mended { file: path, cause, aside });
                Ok(file)
            }
        }
    }
}
