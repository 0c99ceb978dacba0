//! What the player must be told about their data.

use std::{io, path::PathBuf};

use super::database::{Repair, Salvaged};
use crate::{
    formats::StoredError,
    language::{Phrase, say},
    modes::InvalidTape,
};

#[derive(Debug, thiserror::Error)]
#[error("{}", self.phrase())]
pub(crate) enum Notice {
    Repaired(Box<Repair>),
    /// The database is damaged, and this has stopped its repair.
    CannotRepair(PathBuf, Phrase),
    /// A file of fields has been written anew, and the damaged one has this name.
    Mended {
        file: PathBuf,
        cause: StoredError,
        aside: String,
    },
    /// The parts of a file of fields that cannot be read.
    PassedOver(PathBuf, Vec<Phrase>),
    /// The file is damaged, and stays where it is.
    Stuck(PathBuf, StoredError),
    Newer(PathBuf, StoredError),
    Unreadable(PathBuf, io::Error),
    CannotSave(PathBuf, io::Error),
    CannotBackUp(PathBuf, io::Error),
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
            Self::Repaired(repair) => repaired(repair),
            Self::CannotRepair(file, cause) => {
                say!("notice-cannot-repair", file = &**file, cause = cause.clone())
            }
            Self::Mended { file, cause, aside } => {
                let aside = Phrase::verbatim(aside);
                say!("notice-mended", file = &**file, cause = cause.phrase(), aside = aside)
            }
            Self::PassedOver(file, parts) => {
                const SHOWN: usize = 4;
                let rest =
                    (parts.len() > SHOWN).then(|| say!("and-more", count = parts.len() - SHOWN));
                let parts = Phrase::list(parts.iter().take(SHOWN).cloned().chain(rest));
                say!("notice-passed-over", file = &**file, parts = parts)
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
            Self::CannotBackUp(file, cause) => {
                say!("notice-cannot-back-up", file = &**file, cause = cause)
            }
            Self::DamagedGame(cause) => say!("notice-damaged-game", cause = cause.phrase()),
            Self::NoFolder => say!("notice-no-folder"),
        }
    }
}

fn repaired(Repair { file, cause, salvaged, backup_day, aside }: &Repair) -> Phrase {
    let Salvaged { results, from_backup } = *salvaged;
    let backup = backup_day
        .filter(|_| from_backup > 0)
        .map(|day| say!("notice-from-backup", count = from_backup, day = Phrase::verbatim(day)));
    let rest = match aside {
        Some(aside) => say!("notice-rest-aside", aside = Phrase::verbatim(aside)),
        None => say!("notice-rest-lost"),
    };
    let first = say!("notice-repaired", file = &**file, cause = cause.clone(), count = results);
    Phrase::sentences([first].into_iter().chain(backup).chain([rest]))
}
