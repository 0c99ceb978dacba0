//! The assets that the code knows by name.

use bevy::prelude::*;
use bevy_asset_loader::prelude::*;

use super::{Chime, Svg, TileSet};
use crate::{board::Gravity, files::TileStyle, modes::Family};

#[derive(AssetCollection, Resource)]
pub(in crate::game) struct Art {
    /// In the order of [`TileStyle::ALL`].
    #[asset(
        paths(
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
    pub(in crate::game) title: Handle<TileSet>,
    #[asset(path = "art/lianliankan.svg")]
    pub(in crate::game) app_icon: Handle<Svg>,
    #[asset(path = "art/tile.svg")]
    pub(in crate::game) tile: Handle<Svg>,
    #[asset(path = "art/stone.svg")]
    pub(in crate::game) stone: Handle<Svg>,
    #[asset(path = "art/halo.svg")]
    pub(in crate::game) halo: Handle<Svg>,
    #[asset(path = "art/cursor.svg")]
    pub(in crate::game) cursor: Handle<Svg>,
    #[asset(path = "art/frame.svg")]
    pub(in crate::game) frame: Handle<Svg>,
    #[asset(path = "art/pad.svg")]
    pub(in crate::game) pad: Handle<Svg>,
    #[asset(path = "art/disc.svg")]
    pub(in crate::game) disc: Handle<Svg>,
    #[asset(path = "art/diamond.svg")]
    pub(in crate::game) diamond: Handle<Svg>,
    #[asset(path = "art/dot.svg")]
    pub(in crate::game) dot: Handle<Svg>,
    #[asset(path = "art/dash.svg")]
    pub(in crate::game) dash: Handle<Svg>,
    #[asset(path = "art/spark.svg")]
    pub(in crate::game) spark: Handle<Svg>,
}

impl Art {
    pub(in crate::game) fn set(&self, style: TileStyle) -> &Handle<TileSet> {
        &self.sets[style as usize]
    }
}

#[derive(AssetCollection, Resource)]
pub(in crate::game) struct Icons {
    #[asset(path = "icons/shuffle.svg")]
    pub(in crate::game) shuffle: Handle<Svg>,
    #[asset(path = "icons/restart.svg")]
    pub(in crate::game) restart: Handle<Svg>,
    #[asset(path = "icons/new-deal.svg")]
    pub(in crate::game) new_deal: Handle<Svg>,
    #[asset(path = "icons/help.svg")]
    pub(in crate::game) help: Handle<Svg>,
    #[asset(path = "icons/pause.svg")]
    pub(in crate::game) pause: Handle<Svg>,
    #[asset(path = "icons/undo.svg")]
    pub(in crate::game) undo: Handle<Svg>,
    #[asset(path = "icons/redo.svg")]
    pub(in crate::game) redo: Handle<Svg>,
    #[asset(path = "icons/hint.svg")]
    pub(in crate::game) hint: Handle<Svg>,
    #[asset(path = "icons/play.svg")]
    pub(in crate::game) play: Handle<Svg>,
    #[asset(path = "icons/stop.svg")]
    pub(in crate::game) stop: Handle<Svg>,
    #[asset(path = "icons/search.svg")]
    pub(in crate::game) search: Handle<Svg>,
    #[asset(path = "icons/more.svg")]
    pub(in crate::game) more: Handle<Svg>,
    #[asset(path = "icons/rewind.svg")]
    pub(in crate::game) rewind: Handle<Svg>,
    #[asset(path = "icons/twins.svg")]
    pub(in crate::game) twins: Handle<Svg>,
    #[asset(path = "icons/step-back.svg")]
    pub(in crate::game) step_back: Handle<Svg>,
    #[asset(path = "icons/step-on.svg")]
    pub(in crate::game) step_on: Handle<Svg>,
    #[asset(path = "icons/checked.svg")]
    pub(in crate::game) checked: Handle<Svg>,
    #[asset(path = "icons/unchecked.svg")]
    pub(in crate::game) unchecked: Handle<Svg>,
    #[asset(path = "icons/settings.svg")]
    pub(in crate::game) settings: Handle<Svg>,
    #[asset(path = "icons/folder.svg")]
    pub(in crate::game) folder: Handle<Svg>,
    #[asset(path = "icons/zoom-in.svg")]
    pub(in crate::game) zoom_in: Handle<Svg>,
    #[asset(path = "icons/zoom-out.svg")]
    pub(in crate::game) zoom_out: Handle<Svg>,
    #[asset(path = "icons/fit.svg")]
    pub(in crate::game) fit: Handle<Svg>,
    #[asset(path = "icons/faster.svg")]
    pub(in crate::game) faster: Handle<Svg>,
    #[asset(path = "icons/star.svg")]
    pub(in crate::game) star: Handle<Svg>,
    #[asset(path = "icons/earlier.svg")]
    pub(in crate::game) earlier: Handle<Svg>,
    #[asset(path = "icons/later.svg")]
    pub(in crate::game) later: Handle<Svg>,
    /// In the order of [`Family::ALL`].
    #[asset(
        paths("icons/relaxed.svg", "icons/rush.svg", "icons/journey.svg", "icons/daily.svg"),
        collection(typed)
    )]
    families: Vec<Handle<Svg>>,
    /// In the order of [`Gravity::ALL`].
    #[asset(
        paths(
            "icons/gravity-off.svg",
            "icons/gravity-down.svg",
            "icons/gravity-up.svg",
            "icons/gravity-left.svg",
            "icons/gravity-right.svg",
            "icons/gravity-split-left-right.svg",
            "icons/gravity-meet-left-right.svg",
            "icons/gravity-split-up-down.svg",
            "icons/gravity-meet-up-down.svg",
        ),
        collection(typed)
    )]
    gravities: Vec<Handle<Svg>>,
}

impl Icons {
    pub(in crate::game) fn family(&self, family: Family) -> &Handle<Svg> {
        &self.families[family as usize]
    }

    pub(in crate::game) fn gravity(&self, gravity: Gravity) -> &Handle<Svg> {
        &self.gravities[gravity as usize]
    }
}

#[derive(AssetCollection, Resource)]
pub(in crate::game) struct Fonts {
    #[asset(path = "fonts/regular.ttf")]
    pub(in crate::game) regular: Handle<Font>,
    #[asset(path = "fonts/bold.ttf")]
    pub(in crate::game) bold: Handle<Font>,
}

#[derive(AssetCollection, Resource)]
pub(in crate::game) struct Sounds {
    #[asset(path = "sounds/select.chime.ron")]
    pub(in crate::game) select: Handle<Chime>,
    #[asset(path = "sounds/link.chime.ron")]
    pub(in crate::game) link: Handle<Chime>,
    #[asset(path = "sounds/refusal.chime.ron")]
    pub(in crate::game) refusal: Handle<Chime>,
    #[asset(path = "sounds/shuffle.chime.ron")]
    pub(in crate::game) shuffle: Handle<Chime>,
    #[asset(path = "sounds/win.chime.ron")]
    pub(in crate::game) win: Handle<Chime>,
}
