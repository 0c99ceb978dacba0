//! What a start of the game finds in the data folder.

use super::{Archive, Change, DataDir, Notice};
use crate::{
    files::{ConfigFile, Preferences},
    modes::Run,
};

pub(crate) struct Memory {
    pub(crate) preferences: Preferences,
    /// The latest last.
    pub(crate) games: Vec<Run>,
    pub(crate) notices: Vec<Notice>,
    pub(crate) archive: Archive,
    /// What is left for the keeper to write.
    pub(crate) change: Option<Change>,
}

impl Memory {
    /// Without the config file, which may be broken, no edit to it is noticed or forgotten.
    pub(crate) fn open(folder: Option<DataDir>, config: Option<&ConfigFile>) -> Self {
        let mut archive = Archive::open(folder);
        let (mut preferences, games) = (archive.preferences(), archive.unfinished_games());
        config.inspect(|file| preferences.notice(file));
        let is_noticed = preferences != archive.preferences();
        let change = config.filter(|_| is_noticed).cloned().map(Change::Config);
        Self { preferences, games, notices: archive.take_notices(), archive, change }
    }
}
