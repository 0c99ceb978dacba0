//! KDE's mahjong tile sets. They are under the GPL, so they are only used where they are installed.

use std::{env, fs, path::PathBuf};

use etcetera::BaseStrategy;

use super::Input;
use crate::language::Language;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct InstalledSet {
    /// The name of the set's `.desktop` file, by which the choice is remembered.
    pub(crate) id: String,
    name: String,
    chinese_name: Option<String>,
    pub(crate) svg: PathBuf,
}

impl InstalledSet {
    /// The settings have room for this many.
    const MAX_SETS: usize = 8;

    /// Looks in the user's data folder and in the system's.
    pub(crate) fn all() -> Vec<Self> {
        let users = etcetera::choose_base_strategy().ok().map(|folders| folders.data_dir());
        let systems = env::var_os("XDG_DATA_DIRS").filter(|it| !it.is_empty());
        let systems = systems.unwrap_or("/usr/local/share:/usr/share".into());
        Self::all_in(users.into_iter().chain(env::split_paths(&systems)))
    }

    /// Of two sets with one id, that of the earlier folder is taken.
    pub(crate) fn all_in(folders: impl IntoIterator<Item = PathBuf>) -> Vec<Self> {
        let list = |folder: PathBuf| fs::read_dir(folder.join("kmahjongglib/tilesets"));
        let entries = folders.into_iter().flat_map(list).flatten().flatten();
        let mut sets = Vec::from_iter(entries.filter_map(|entry| Self::read(entry.path())));
        sets.sort_by(|a, b| a.id.cmp(&b.id));
        sets.dedup_by(|a, b| a.id == b.id);
        sets.truncate(Self::MAX_SETS);
        sets
    }

    fn read(file: PathBuf) -> Option<Self> {
        let id = file.file_name()?.to_str()?.strip_suffix(".desktop").filter(|_| file.is_file())?;
        let bytes = Input::File(file.clone()).read(|bytes| Ok(bytes.to_vec())).ok()?;
        let text = String::from_utf8_lossy(&bytes);
        let value = |key: &str| {
            let found = text.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix('='));
            found.map(|value| value.trim().to_owned())
        };
        Some(Self {
            id: id.to_owned(),
            name: value("Name")?,
            chinese_name: value("Name[zh_CN]"),
            svg: file.with_file_name(value("FileName")?),
        })
    }

    pub(crate) fn name(&self, language: Language) -> &str {
        self.chinese_name.as_deref().filter(|_| language == Language::Chinese).unwrap_or(&self.name)
    }
}
