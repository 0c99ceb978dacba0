//! The pictures, fonts and sounds, and the loading state that gathers them.

mod chime;
mod journey;
mod loader;
mod picture;
mod shape;

use std::path::Path;

use bevy::{
    asset::io::{
        AssetSourceBuilder, AssetSourceId,
        memory::{Dir, MemoryAssetReader},
    },
    prelude::*,
};
use bevy_asset_loader::prelude::*;

use super::{Launch, states::Screen};
use crate::{board::Gravity, files::TileStyle, modes::Family};
pub(super) use chime::Chime;
pub(super) use journey::Levels;
use journey::{ChapterFile, Chapters};
use loader::Loader;
pub(super) use picture::{Svg, TileSet};
use shape::ShapeFiles;
pub(super) use shape::{NamedShape, Shapes};

/// Serves the assets from within the executable. It must be added before Bevy's `AssetPlugin`.
pub(super) fn source(app: &mut App) {
    const FILES: &[(&str, &[u8])] = &include!(concat!(env!("OUT_DIR"), "/assets.rs"));
    let fonts =
        [("fonts/regular.ttf", notosans::REGULAR_TTF), ("fonts/bold.ttf", notosans::BOLD_TTF)];
    let root = Dir::default();
    for &(path, bytes) in FILES.iter().chain(&fonts) {
        root.insert_asset(Path::new(path), bytes);
    }
    let reader =
        AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() }));
    app.register_asset_source(AssetSourceId::Default, reader);
}

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<Svg>().register_asset_loader(Loader::<Svg>::default());
    app.init_asset::<TileSet>().register_asset_loader(Loader::<TileSet>::default());
    app.init_asset::<NamedShape>().register_asset_loader(Loader::<NamedShape>::default());
    app.init_asset::<ChapterFile>().register_asset_loader(Loader::<ChapterFile>::default());
    app.register_asset_loader(Loader::<Chime>::default());

    let has_opening = app.world().resource::<Launch>().opening.is_some();
    app.add_loading_state(
        LoadingState::new(Screen::Loading)
            .continue_to_state(if has_opening { Screen::Play } else { Screen::Menu })
            .on_failure_continue_to_state(Screen::LoadingFailed)
            .load_collection::<Art>()
            .load_collection::<Icons>()
            .load_collection::<ShapeFiles>()
            .load_collection::<Fonts>()
            .load_collection::<Sounds>()
            .load_collection::<Chapters>()
            .finally_init_resource::<Shapes>()
            .finally_init_resource::<Levels>(),
    );
    // Bevy has logged which asset it was.
    app.add_systems(OnEnter(Screen::LoadingFailed), |mut exit: MessageWriter<AppExit>| {
        exit.write(AppExit::error());
    });
}

#[derive(AssetCollection, Resource)]
pub(super) struct Art {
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
    pub(super) title: Handle<TileSet>,
    #[asset(path = "art/tile.svg")]
    pub(super) tile: Handle<Svg>,
    #[asset(path = "art/stone.svg")]
    pub(super) stone: Handle<Svg>,
    #[asset(path = "art/halo.svg")]
    pub(super) halo: Handle<Svg>,
    #[asset(path = "art/cursor.svg")]
    pub(super) cursor: Handle<Svg>,
    #[asset(path = "art/frame.svg")]
    pub(super) frame: Handle<Svg>,
    #[asset(path = "art/pad.svg")]
    pub(super) pad: Handle<Svg>,
    #[asset(path = "art/disc.svg")]
    pub(super) disc: Handle<Svg>,
    #[asset(path = "art/diamond.svg")]
    pub(super) diamond: Handle<Svg>,
    #[asset(path = "art/dot.svg")]
    pub(super) dot: Handle<Svg>,
    #[asset(path = "art/dash.svg")]
    pub(super) dash: Handle<Svg>,
    #[asset(path = "art/spark.svg")]
    pub(super) spark: Handle<Svg>,
}

impl Art {
    pub(super) fn set(&self, style: TileStyle) -> &Handle<TileSet> {
        &self.sets[style as usize]
    }
}

#[derive(AssetCollection, Resource)]
pub(super) struct Icons {
    #[asset(path = "icons/shuffle.svg")]
    pub(super) shuffle: Handle<Svg>,
    #[asset(path = "icons/restart.svg")]
    pub(super) restart: Handle<Svg>,
    #[asset(path = "icons/new-deal.svg")]
    pub(super) new_deal: Handle<Svg>,
    #[asset(path = "icons/help.svg")]
    pub(super) help: Handle<Svg>,
    #[asset(path = "icons/pause.svg")]
    pub(super) pause: Handle<Svg>,
    #[asset(path = "icons/undo.svg")]
    pub(super) undo: Handle<Svg>,
    #[asset(path = "icons/redo.svg")]
    pub(super) redo: Handle<Svg>,
    #[asset(path = "icons/hint.svg")]
    pub(super) hint: Handle<Svg>,
    #[asset(path = "icons/play.svg")]
    pub(super) play: Handle<Svg>,
    #[asset(path = "icons/stop.svg")]
    pub(super) stop: Handle<Svg>,
    #[asset(path = "icons/search.svg")]
    pub(super) search: Handle<Svg>,
    #[asset(path = "icons/more.svg")]
    pub(super) more: Handle<Svg>,
    #[asset(path = "icons/rewind.svg")]
    pub(super) rewind: Handle<Svg>,
    #[asset(path = "icons/twins.svg")]
    pub(super) twins: Handle<Svg>,
    #[asset(path = "icons/step-back.svg")]
    pub(super) step_back: Handle<Svg>,
    #[asset(path = "icons/step-on.svg")]
    pub(super) step_on: Handle<Svg>,
    #[asset(path = "icons/checked.svg")]
    pub(super) checked: Handle<Svg>,
    #[asset(path = "icons/unchecked.svg")]
    pub(super) unchecked: Handle<Svg>,
    #[asset(path = "icons/settings.svg")]
    pub(super) settings: Handle<Svg>,
    #[asset(path = "icons/folder.svg")]
    pub(super) folder: Handle<Svg>,
    #[asset(path = "icons/zoom-in.svg")]
    pub(super) zoom_in: Handle<Svg>,
    #[asset(path = "icons/zoom-out.svg")]
    pub(super) zoom_out: Handle<Svg>,
    #[asset(path = "icons/fit.svg")]
    pub(super) fit: Handle<Svg>,
    #[asset(path = "icons/faster.svg")]
    pub(super) faster: Handle<Svg>,
    #[asset(path = "icons/star.svg")]
    pub(super) star: Handle<Svg>,
    #[asset(path = "icons/earlier.svg")]
    pub(super) earlier: Handle<Svg>,
    #[asset(path = "icons/later.svg")]
    pub(super) later: Handle<Svg>,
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
    pub(super) fn family(&self, family: Family) -> &Handle<Svg> {
        &self.families[family as usize]
    }

    pub(super) fn gravity(&self, gravity: Gravity) -> &Handle<Svg> {
        &self.gravities[gravity as usize]
    }
}

#[derive(AssetCollection, Resource)]
pub(super) struct Fonts {
    #[asset(path = "fonts/regular.ttf")]
    pub(super) regular: Handle<Font>,
    #[asset(path = "fonts/bold.ttf")]
    pub(super) bold: Handle<Font>,
}

#[derive(AssetCollection, Resource)]
pub(super) struct Sounds {
    #[asset(path = "sounds/select.chime.ron")]
    pub(super) select: Handle<Chime>,
    #[asset(path = "sounds/link.chime.ron")]
    pub(super) link: Handle<Chime>,
    #[asset(path = "sounds/refusal.chime.ron")]
    pub(super) refusal: Handle<Chime>,
    #[asset(path = "sounds/shuffle.chime.ron")]
    pub(super) shuffle: Handle<Chime>,
    #[asset(path = "sounds/win.chime.ron")]
    pub(super) win: Handle<Chime>,
}
