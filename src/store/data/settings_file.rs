//! `settings.ron`, which other copies of the game may change too.

use std::{fs, io};

use super::{DataDir, Notice, folder::Lock};
use crate::formats::{Preferences, Stored};

pub(super) const NAME: &str = "settings.ron";

type Edit = Box<dyn Fn(&mut Preferences) + Send>;

#[derive(Default)]
pub(super) struct SettingsFile {
    unsaved: Vec<Edit>,
    /// The file is newer, or could not be read or set aside, so it is never written.
    is_off_limits: bool,
}

impl SettingsFile {
    pub(super) fn read(&mut self, folder: &DataDir, notices: &mut Vec<Notice>) -> Preferences {
        // A file may only be moved under the lock, and by then it may have been replaced.
        let is_damaged = matches!(parse(folder), Err(Notice::Stuck(..)));
        let lock = is_damaged.then(|| folder.lock().ok()).flatten();
        self.read_or_set_aside(folder, lock.as_ref(), notices)
    }

    pub(super) fn edit(&mut self, edit: impl Fn(&mut Preferences) + Send + 'static) {
        if !self.is_off_limits {
            self.unsaved.push(Box::new(edit));
        }
    }

    pub(super) fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    /// Edits the file as it is now, under the lock, so that no other copy's edit is lost.
    pub(super) fn save(&mut self, folder: &DataDir, notices: &mut Vec<Notice>) -> io::Result<()> {
        if self.is_saved() {
            return Ok(());
        }
        let lock = folder.lock()?;
        let mut preferences = self.read_or_set_aside(folder, Some(&lock), notices);
        self.unsaved.iter().for_each(|edit| edit(&mut preferences));
        if !self.is_off_limits {
            folder.write(&lock, NAME, &preferences.to_text())?;
        }
        self.unsaved.clear();
        Ok(())
    }

    fn read_or_set_aside(
        &mut self,
        folder: &DataDir,
        lock: Option<&Lock>,
        notices: &mut Vec<Notice>,
    ) -> Preferences {
        let set_aside = || {
            let aside = folder.place_aside(lock?, NAME).ok()?;
            fs::rename(folder.path(NAME), &aside).ok().map(|()| aside)
        };
        notices.push(match parse(folder) {
            Ok(preferences) => return preferences,
            Err(Notice::Stuck(file, cause)) if let Some(aside) = set_aside() => {
                Notice::SetAside { file, cause, aside }
            }
            Err(notice) => {
                self.is_off_limits = true;
                notice
            }
        });
        Preferences::default()
    }
}

pub(super) fn parse(folder: &DataDir) -> Result<Preferences, Notice> {
    let bytes = folder.read(NAME).map_err(|error| Notice::Unreadable(folder.path(NAME), error))?;
    let parsed = bytes.as_deref().map(Preferences::from_bytes).transpose();
    Ok(parsed.map_err(|cause| Notice::left(folder.path(NAME), cause))?.unwrap_or_default())
}
