//! What a start of the game finds in the data folder.

use super::{Change, DataDir, Notice, Store};
use crate::{
    formats::{Patch, Preferences},
    modes::Run,
};

pub(crate) struct Loaded {
    pub(crate) preferences: Preferences,
    /// The latest game comes last.
    pub(crate) games: Vec<Run>,
    pub(crate) notices: Vec<Notice>,
    pub(crate) store: Store,
    /// The save thread still has to write this.
    pub(crate) change: Option<Change>,
}

impl Loaded {
    /// Without the config file, which may be broken, no edit to it is noticed or forgotten.
    pub(crate) fn open(folder: Option<DataDir>, config: Option<&Patch>) -> Self {
        let mut store = Store::open(folder);
        let (mut preferences, games) = (store.preferences(), store.unfinished_games());
        config.inspect(|file| preferences.notice_edits(file));
        let is_noticed = preferences != store.preferences();
        let change = config.filter(|_| is_noticed).cloned().map(Change::Config);
        Self { preferences, games, notices: store.take_notices(), store, change }
    }
}
