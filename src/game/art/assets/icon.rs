//! The icons. Each is the file in `assets/icons` that has its name.

use bevy::{platform::collections::HashMap, prelude::*};
use bevy_asset_loader::prelude::*;

use super::Svg;
use crate::{
    board::{Gravity, MarkFamily},
    editor::Symmetry,
    modes::Family,
    round::Item,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[cfg_attr(test, derive(strum::EnumIter))]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Icon {
    BringBack,
    Checked,
    Delete,
    Earlier,
    Edit,
    Export,
    Faster,
    Fit,
    Flag,
    Folder,
    Help,
    Hint,
    Home,
    Later,
    Lock,
    More,
    NewDeal,
    Paste,
    Pause,
    Play,
    Player,
    Puzzle,
    Quit,
    Records,
    Redo,
    Restart,
    Rewind,
    Settings,
    ShowMe,
    Shuffle,
    Sliding,
    Star,
    StepBack,
    StepOn,
    Stop,
    Twins,
    Unchecked,
    Undo,
    Words,
    ZoomIn,
    ZoomOut,
    #[strum(to_string = "{0}")]
    Family(Family),
    #[strum(to_string = "{0}")]
    Item(Item),
    #[strum(to_string = "gravity-{0}")]
    Gravity(Gravity),
    #[strum(to_string = "twist-{0}")]
    Marks(MarkFamily),
    #[strum(to_string = "symmetry-{0}")]
    Symmetry(Symmetry),
}

#[derive(AssetCollection, Resource)]
pub(crate) struct Icons {
    #[asset(path = "icons", collection(typed, mapped))]
    by_path: HashMap<String, Handle<Svg>>,
}

impl Icons {
    pub(crate) fn get(&self, icon: Icon) -> Option<&Handle<Svg>> {
        self.by_path.get(&format!("icons/{icon}.svg").to_lowercase())
    }
}
