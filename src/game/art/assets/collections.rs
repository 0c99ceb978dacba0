//! The assets that the code knows by name.

use bevy::{platform::collections::HashMap, prelude::*};
use bevy_asset_loader::prelude::*;

use super::{Chime, Svg, TileSet};
use crate::formats::TileStyle;

#[derive(AssetCollection, Resource)]
pub(crate) struct Art {
    /// In the order of `TileStyle`.
    #[asset(
        paths(
            "tiles/jiangnan.tiles.ron",
            "tiles/medley.tiles.ron",
            "tiles/animals.tiles.ron",
            "tiles/food.tiles.ron",
            "tiles/things.tiles.ron",
            "tiles/mahjong.tiles.ron"
        ),
        collection(typed)
    )]
    sets: Vec<Handle<TileSet>>,
    #[asset(path = "tiles/title.tiles.ron")]
    pub(crate) title: Handle<TileSet>,
    #[asset(path = "tiles/rivals.tiles.ron")]
    pub(crate) portraits: Handle<TileSet>,
    #[asset(path = "art", collection(typed, mapped))]
    pieces: HashMap<String, Handle<Svg>>,
}

impl Art {
    /// Returns the file of `assets/art` that has this name.
    pub(crate) fn named(&self, name: &str) -> &Handle<Svg> {
        &self.pieces[&format!("art/{name}.svg")]
    }

    pub(crate) fn set(&self, style: TileStyle) -> &Handle<TileSet> {
        &self.sets[style as usize]
    }
}

#[derive(AssetCollection, Resource)]
pub(crate) struct Fonts {
    #[asset(path = "fonts/regular.ttf")]
    pub(crate) regular: Handle<Font>,
    #[asset(path = "fonts/bold.ttf")]
    pub(crate) bold: Handle<Font>,
}

#[derive(AssetCollection, Resource)]
pub(crate) struct Sounds {
    #[asset(path = "sounds/select.chime.ron")]
    pub(crate) select: Handle<Chime>,
    #[asset(path = "sounds/link.chime.ron")]
    pub(crate) link: Handle<Chime>,
    #[asset(path = "sounds/refusal.chime.ron")]
    pub(crate) refusal: Handle<Chime>,
    #[asset(path = "sounds/shuffle.chime.ron")]
    pub(crate) shuffle: Handle<Chime>,
    #[asset(path = "sounds/tick.chime.ron")]
    pub(crate) tick: Handle<Chime>,
    #[asset(path = "sounds/stage.chime.ron")]
    pub(crate) stage: Handle<Chime>,
    #[asset(path = "sounds/fanfare.chime.ron")]
    pub(crate) fanfare: Handle<Chime>,
    #[asset(path = "sounds/win.chime.ron")]
    pub(crate) win: Handle<Chime>,
    #[asset(path = "sounds/crack.chime.ron")]
    pub(crate) crack: Handle<Chime>,
    #[asset(path = "sounds/unlock.chime.ron")]
    pub(crate) unlock: Handle<Chime>,
    #[asset(path = "sounds/step.chime.ron")]
    pub(crate) step: Handle<Chime>,
    #[asset(path = "sounds/push.chime.ron")]
    pub(crate) push: Handle<Chime>,
    #[asset(path = "sounds/flip.chime.ron")]
    pub(crate) flip: Handle<Chime>,
    #[asset(path = "sounds/rescue.chime.ron")]
    pub(crate) rescue: Handle<Chime>,
}
