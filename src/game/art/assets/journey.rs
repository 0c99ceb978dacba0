//! The journey's chapters.

use bevy::{asset::LoadContext, prelude::*};
use bevy_asset_loader::prelude::*;

use super::loader::FromFile;
use crate::modes::{Chapter, Journey};

#[derive(Asset, TypePath)]
pub(super) struct ChapterFile(Chapter);

impl FromFile for ChapterFile {
    const EXTENSIONS: &[&str] = &["chapter.ron"];

    fn from_file(bytes: &[u8], _: &mut LoadContext) -> Result<Self> {
        Ok(Self(ron::de::from_bytes(bytes)?))
    }
}

#[derive(AssetCollection, Resource)]
pub(super) struct Chapters {
    #[asset(path = "journey", collection(typed))]
    all: Vec<Handle<ChapterFile>>,
}

#[derive(Resource, Deref)]
pub(crate) struct Levels(Journey);

impl FromWorld for Levels {
    fn from_world(world: &mut World) -> Self {
        let files = world.resource::<Assets<ChapterFile>>();
        let chapters =
            world.resource::<Chapters>().all.iter().filter_map(|handle| files.get(handle));
        Self(chapters.map(|file| file.0.clone()).collect())
    }
}
