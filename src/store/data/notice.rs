//! What the player must be told about their data.

use std::{io, path::PathBuf};

use crate::{
    formats::StoredError,
    language::{Phrase, say},
    modes::InvalidTape,
};

#[derive(Debug, thiserror::Error)]
#[error("{}", self.phrase())]
pub(crate) enum Notice {
    SetAside {
        file: PathBuf,
        cause: StoredError,
        aside: PathBuf,
    },
    /// The file is damaged, and stays where it is.
    Stuck(PathBuf, StoredError),
    Newer(PathBuf, StoredError),
    Unreadable(PathBuf, io::Error),
    CannotSave(PathBuf, io::Error),
    DamagedGame(InvalidTape),
    NoFolder,
}

impl Notice {
    /// Returns the notice for a file that is left as it is.
    pub(super) fn left(file: PathBuf, cause: StoredError) -> Self {
        match cause {
            StoredError::Newer { .. } => Self::Newer(file, cause),
            StoredError::Damaged(_) => Self::Stuck(file, cause),
        }
    }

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
            Self::DamagedGame(cause) => say!("notice-damaged-game", cause = cause.phrase()),
            Self::NoFolder => say!("notice-no-folder"),
        }
    }
}
