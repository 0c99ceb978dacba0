//! Finding the config file.

use std::{env, path::PathBuf};

use etcetera::BaseStrategy;

use super::{Input, ReadError};
use crate::{
    formats::Patch,
    language::{Phrase, say},
};

/// Where the config in effect comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ConfigSource {
    Given(Input),
    /// There is no file. One could be saved here, if the user has a home.
    Defaults(Option<PathBuf>),
}

impl ConfigSource {
    /// Takes the named file whether or not it exists, or else the first of the usual files that
    /// exists.
    pub(crate) fn find(named: Option<Input>) -> Self {
        let executable = env::current_exe().ok();
        // Looks beside the executable, and two folders above that for a build in `target/release`.
        let near_executable =
            [1, 3].map(|up| Some(executable.as_ref()?.ancestors().nth(up)?.to_owned()));
        let users = etcetera::base_strategy::choose_native_strategy()
            .ok()
            .map(|folders| folders.config_dir().join("lianliankan").join("config.ron"));
        let found = || {
            let folders = [env::current_dir().ok()].into_iter().chain(near_executable).flatten();
            let shipped = folders.map(|folder| folder.join("assets").join("config.ron"));
            shipped.chain(users.clone()).find(|path| path.exists()).map(Input::File)
        };
        named.or_else(found).map_or(Self::Defaults(users), Self::Given)
    }

    pub(crate) fn read(&self) -> Result<Patch, ReadError> {
        match self {
            Self::Given(input) => input.read(Patch::parse),
            Self::Defaults(_) => Ok(Patch::default()),
        }
    }

    /// Finds a folder that the file names. It is relative to the user's home, or else to the file's
    /// own folder.
    pub(crate) fn folder(&self, written: &str) -> PathBuf {
        let written = std::path::Path::new(written);
        match (written.strip_prefix("~").ok().zip(env::home_dir()), self) {
            (Some((rest, home)), _) => home.join(rest),
            (None, Self::Given(Input::File(file))) => file.with_file_name("").join(written),
            (None, _) => written.to_owned(),
        }
    }

    /// Returns the path that tells this file from others, whatever the working directory is.
    pub(crate) fn identity(&self) -> Option<String> {
        let path = match self {
            Self::Given(Input::File(path)) | Self::Defaults(Some(path)) => path,
            Self::Given(Input::Stdin) | Self::Defaults(None) => return None,
        };
        let full = path.canonicalize().or_else(|_| std::path::absolute(path)).ok()?;
        Some(full.to_string_lossy().into_owned())
    }

    pub(crate) fn phrase(&self) -> Phrase {
        match self {
            Self::Given(input) => say!("source-file", file = input.name()),
            Self::Defaults(Some(path)) => say!("source-defaults", file = path.as_path()),
            Self::Defaults(None) => say!("source-no-home"),
        }
    }
}

#[test]
fn a_folder_is_found_from_the_file_or_from_home() {
    let source = ConfigSource::Given(Input::File("game/config.ron".into()));
    let home = env::home_dir().unwrap();
    assert_eq!(source.folder("cats"), PathBuf::from("game/cats"));
    assert_eq!(source.folder("~cats"), PathBuf::from("game/~cats"));
    assert_eq!(source.folder("~/cats"), home.join("cats"));
    assert_eq!(source.folder(home.to_str().unwrap()), home);
}
