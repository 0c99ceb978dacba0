//! Finding the config file.

use std::{env, fmt, path::PathBuf};

use etcetera::BaseStrategy;

use super::{Input, ReadError};
use crate::files::ConfigFile;

/// Where the config in effect comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ConfigSource {
    Given(Input),
    /// There is no file. One could be saved here, if the user has a home.
    Defaults(Option<PathBuf>),
}

impl ConfigSource {
    /// The named file, whether or not it exists; else the first that does of the usual places.
    pub(crate) fn find(named: Option<Input>) -> Self {
        let executable = env::current_exe().ok();
        // Beside the executable, and two folders above that for a build in `target/release`.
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

    pub(crate) fn read(&self) -> Result<ConfigFile, ReadError> {
        match self {
            Self::Given(input) => input.read(ConfigFile::parse),
            Self::Defaults(_) => Ok(ConfigFile::default()),
        }
    }
}

impl fmt::Display for ConfigSource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Given(input) => write!(f, "Settings from {input}"),
            Self::Defaults(Some(path)) => {
                write!(f, "Built-in settings; to change them, save {}", path.display())
            }
            Self::Defaults(None) => {
                f.write_str("Built-in settings; to change them, pass --config FILE")
            }
        }
    }
}
