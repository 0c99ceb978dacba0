//! The folder for what the game keeps between runs.

mod folder;
mod loaded;
mod save_thread;
mod store;
mod stored_file;
#[cfg(test)]
mod tests;

use std::{io, path::PathBuf};

pub(crate) use folder::DataDir;
pub(crate) use loaded::Loaded;
pub(crate) use save_thread::SaveThread;
pub(crate) use store::{Change, Store};

use crate::{
    formats::StoredError,
    language::{Phrase, say},
};

/// What the player must be told about their data.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.phrase())]
pub(crate) enum Notice {
    SetAside { file: PathBuf, cause: StoredError, aside: PathBuf },
    Stuck(PathBuf, StoredError),
    Newer(PathBuf, StoredError),
    Unreadable(PathBuf, io::Error),
    CannotSave(PathBuf, io::Error),
    NoFolder,
}

impl Notice {
    pub(crate) fn phrase(&self) -> Phrase {
        match self {
            Self::SetAside { file, cause, aside } => {
                let aside = Phrase::verbatim(aside.file_name().unwrap_or_default().display());
                say!("notice-set-aside", file = &**file, cause = cause.phrase(), aside = aside)
            }
            Self::Stuck(file, cause) => {
                say!("notice-stuck", file = &**file, cause = cause.phrase())
            }
            Self::Newer(file, cause) => {
                say!("notice-newer", file = &**file, cause = cause.phrase())
            }
            Self::Unreadable(file, cause) => {
                say!("notice-unreadable", file = &**file, cause = cause)
            }
            Self::CannotSave(file, cause) => {
                say!("notice-cannot-save", file = &**file, cause = cause)
            }
            Self::NoFolder => say!("notice-no-folder"),
        }
    }
}
