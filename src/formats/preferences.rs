//! What the player has chosen in the game, and how that is laid over the config.

use serde::{Deserialize, Serialize};

use super::{Config, Fielded, Identity, Patch, Theme, ThemeChoice, TileStyle};
use crate::{
    deal::{self, Shape},
    editor::Draft,
    language::Phrase,
    modes::{SceneChoice, VersusChoice},
    records::{Look, Name},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Preferences {
    /// Version 1 kept the one player's name here. It is only read, for the import.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) name: Option<Name>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) was_lesson_offered: bool,
    /// The name of one of the menu's shapes, to deal instead of the rectangle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) shape: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) scene: Option<SceneChoice>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) versus: Option<VersusChoice>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) look: Option<Look>,
    /// A folder that was dropped on the window, and overrides the config's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) pictures: Option<String>,
    /// The name of one of KDE's tile sets, which replaces the built-in Mahjong set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) tile_set: Option<String>,
    /// Version 2 kept the editor's board here. It is only read, to be moved to its own file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) draft: Option<Draft>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) window: Option<WindowShape>,
    /// The player has last connected to this server.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) server: Option<String>,
    /// Version 2 kept the identities here. They are only read, to be moved to their own file.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) secrets: Vec<Identity>,
    chosen: Patch,
    /// Each config file gave these fields when it was last read. The latest path comes last.
    configs: Vec<(String, Patch)>,
    /// Version 1 has the fields of one file here, and does not say of which.
    #[serde(skip_serializing_if = "is_empty")]
    seen: Patch,
}

/// The size is in logical pixels, and is the one that it has when neither maximised nor full
/// screen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct WindowShape {
    pub(crate) width: u16,
    pub(crate) height: u16,
    pub(crate) is_full_screen: bool,
    /// Version 1 has neither this nor the monitor.
    #[serde(default)]
    pub(crate) is_maximised: bool,
    /// The system's name for the monitor.
    #[serde(default)]
    pub(crate) monitor: Option<String>,
}

fn is_empty(patch: &Patch) -> bool {
    *patch == Patch::default()
}

impl Preferences {
    const MAX_CONFIGS: usize = 32;

    pub(crate) fn choose(&mut self, choice: &Patch) {
        self.chosen.merge(choice);
    }

    pub(crate) fn forget_kinds(&mut self) {
        self.chosen.kinds = None;
    }

    /// Notes that no config file is at this path, so that saving one there will count as an edit.
    pub(crate) fn notice_no_file(&mut self, path: &str) {
        if self.configs.iter().all(|(known, _)| known != path) {
            self.remember(path, Patch::default());
        }
    }

    /// Forgets the choice for each field that has been edited since this same file was last read.
    pub(crate) fn notice_edits(&mut self, path: &str, file: &Patch) {
        let known =
            self.configs.iter().find(|(known, _)| known == path).map(|(_, seen)| seen.clone());
        // The file of version 1 may have been another one, so a field that is missing is no edit.
        let of_version_1 = (!is_empty(&self.seen)).then(|| self.seen.among(file));
        if let Some(mut seen) = of_version_1.or(known) {
            // An upgrade changes these two in the shipped file, and that is no edit of the player's.
            let looks = |patch: &Patch| (patch.tiles, patch.theme);
            if looks(&seen) == (Some(TileStyle::Medley), Some(ThemeChoice::Always(Theme::Dark)))
                && looks(file) == (Some(TileStyle::Jiangnan), Some(ThemeChoice::System))
            {
                (seen.tiles, seen.theme) = looks(file);
            }
            self.forget_edited(&seen, file);
        }
        self.seen = Patch::default();
        self.remember(path, file.clone());
    }

    fn remember(&mut self, path: &str, file: Patch) {
        self.configs.retain(|(known, _)| known != path);
        self.configs.push((path.to_owned(), file));
        self.configs.drain(..self.configs.len().saturating_sub(Self::MAX_CONFIGS));
    }

    /// The fields about the size go together, and so do those about the tiles.
    fn forget_edited(&mut self, seen: &Patch, file: &Patch) {
        let chosen = &mut self.chosen;
        chosen.keep_where([seen, file], true);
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

impl Fielded for Preferences {
    const VERSION: u64 = 3;

    fn mend(&mut self) -> Option<Phrase> {
        let size = self.chosen.config().size;
        Shape::rectangle(size).err()?;
        (self.chosen.rows, self.chosen.columns) = (None, None);
        Some(deal::odd_size(size))
    }
}
