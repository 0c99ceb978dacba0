//! The pictures, fonts and sounds, and the loading state that gathers them.

mod chime;
mod collections;
mod icon;
mod journey;
mod loader;
mod picture;
mod scene;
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

use crate::game::shell::{Launch, Screen};
pub(crate) use chime::Chime;
pub(crate) use collections::{Art, Fonts, Sounds};
pub(crate) use icon::{Icon, Icons};
pub(crate) use journey::Levels;
use journey::{ChapterFile, Chapters};
pub(crate) use picture::{Svg, TileSet, canvas};
pub(crate) use scene::Scenes;
use scene::{DayAndNight, SceneFiles};
use shape::ShapeFiles;
pub(crate) use shape::{NamedShape, Shapes};

/// Serves the assets from within the executable. It must be added before Bevy's `AssetPlugin`.
pub(crate) fn source(app: &mut App) {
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
    app.add_plugins((loader::plugin::<Svg>, loader::plugin::<TileSet>, loader::plugin::<Chime>));
    app.add_plugins((loader::plugin::<NamedShape>, loader::plugin::<ChapterFile>));
    app.add_plugins(loader::plugin::<DayAndNight>);

    let first_screen = match app.world().resource::<Launch>() {
        Launch { opening: Some(_), .. } => Screen::Play,
        Launch { preview: Some(_), .. } => Screen::Preview,
        Launch { invitation: Some(_), .. } => Screen::Online,
        _ => Screen::Menu,
    };
    app.add_loading_state(
        LoadingState::new(Screen::Loading)
            .continue_to_state(first_screen)
            .on_failure_continue_to_state(Screen::LoadingFailed)
            .load_collection::<Art>()
            .load_collection::<Icons>()
            .load_collection::<ShapeFiles>()
            .load_collection::<SceneFiles>()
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
