//! The folder for what the game keeps between runs.

mod archive;
mod folder;
mod keeper;
mod kept;
mod memory;
#[cfg(test)]
mod tests;

use std::{io, path::PathBuf};

pub(crate) use archive::{Archive, Change};
pub(crate) use folder::DataDir;
pub(crate) use keeper::Keeper;
pub(crate) use memory::Memory;

use crate::files::Unusable;

/// What the player must be told about their data.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Notice {
    #[error("{} is damaged ({cause}). It was set aside as {}.", .file.display(), .aside.file_name().unwrap_or_default().display())]
    SetAside { file: PathBuf, cause: Unusable, aside: PathBuf },
    #[error("{} is damaged ({}). It is left as it is.", .0.display(), .1)]
    Stuck(PathBuf, Unusable),
    #[error("{} is from a newer version of the game, and is left as it is: {}.", .0.display(), .1)]
    Newer(PathBuf, Unusable),
    #[error("Cannot read {}: {}. It is left as it is.", .0.display(), .1)]
    Unreadable(PathBuf, io::Error),
    #[error("Cannot save to {}: {}. The game goes on, but may not be remembered.", .0.display(), .1)]
    CannotSave(PathBuf, io::Error),
    #[error(
        "There is no home folder, so nothing will be remembered. Name a folder with --data-dir."
    )]
    NoFolder,
}
