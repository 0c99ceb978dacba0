//! What the player has chosen in the game, and how that is laid over the config.

use serde::{Deserialize, Serialize};

use super::{Config, Patch, Stored};
use crate::{
    deal::{self, Shape},
    language::Phrase,
    records::Name,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Preferences {
    /// It is `None` until the player has been asked.
    pub(crate) name: Option<Name>,
    pub(crate) was_lesson_offered: bool,
    /// It names one of the menu's shapes, which is dealt in place of the rectangle.
    pub(crate) shape: Option<String>,
    /// This folder was dropped on the window, and is used in place of the config's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) pictures: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) window: Option<WindowShape>,
    chosen: Patch,
    /// The config file gave these at the last start.
    seen: Patch,
}

/// The size is in logical pixels, and is the one that it has when neither maximised nor full
/// screen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WindowShape {
    pub(crate) width: u16,
    pub(crate) height: u16,
    pub(crate) is_full_screen: bool,
    /// Version 1 has neither this nor the monitor.
    #[serde(default)]
    pub(crate) is_maximised: bool,
    /// This is the system's name for the monitor.
    #[serde(default)]
    pub(crate) monitor: Option<String>,
}

impl Preferences {
    pub(crate) fn choose(&mut self, choice: &Patch) {
        self.chosen.merge(choice);
    }

    /// Forgets the choice for each field that has been edited in the file since the last start.
    /// The fields about the size go together, and so do those about the tiles.
    pub(crate) fn notice_edits(&mut self, file: &Patch) {
        let (seen, chosen) = (std::mem::replace(&mut self.seen, file.clone()), &mut self.chosen);
        chosen.keep_where([&seen, file], true);
        if (seen.rows, seen.columns) != (file.rows, file.columns) {
            (chosen.rows, chosen.columns, self.shape) = (None, None, None);
        }
        if (seen.tiles, seen.use_pictures, &seen.pictures)
            != (file.tiles, file.use_pictures, &file.pictures)
        {
            (chosen.tiles, chosen.use_pictures, self.pictures) = (None, None, None);
        }
    }

    pub(crate) fn over(&self, config: Config) -> Config {
        self.chosen.over(config)
    }
}

impl Stored for Preferences {
    const VERSION: u64 = 2;
    const LINE_DEPTH: usize = 2;

    fn flaw(&self) -> Option<Phrase> {
        let size = self.chosen.config().size;
        Shape::rectangle(size).is_err().then(|| deal::odd_size(size))
    }
}
