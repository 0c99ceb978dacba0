//! The shapes that the menu offers.

use bevy::{asset::LoadContext, prelude::*};
use bevy_asset_loader::prelude::*;

use super::loader::FromFile;
use crate::{
    deal::Shape,
    formats::{PuzzleFile, Start},
    language::{Phrase, capitalised},
};

/// A puzzle file with `?` cells. Its name is the file's.
#[derive(Asset, TypePath, Clone)]
pub(crate) struct NamedShape {
    pub(crate) name: String,
    pub(crate) shape: Shape,
}

impl NamedShape {
    pub(crate) fn title(&self) -> Phrase {
        Phrase::of_family("shape", &self.name)
    }
}

impl FromFile for NamedShape {
    const EXTENSIONS: &[&str] = &["shape.ron"];

    fn from_file(bytes: &[u8], context: &mut LoadContext) -> Result<Self> {
        let Start::Undealt(shape) = PuzzleFile::parse(bytes)?.puzzle.start else {
            return Err("a shape needs `?` cells".into());
        };
        let stem = context.path().path().file_prefix().unwrap_or_default().to_string_lossy();
        Ok(Self { name: capitalised(&stem), shape })
    }
}

#[derive(AssetCollection, Resource)]
pub(super) struct ShapeFiles {
    #[asset(path = "shapes", collection(typed))]
    all: Vec<Handle<NamedShape>>,
}

/// The shapes are sorted from small to large.
#[derive(Resource, Deref)]
pub(crate) struct Shapes(Vec<NamedShape>);

impl FromWorld for Shapes {
    fn from_world(world: &mut World) -> Self {
        let (files, loaded) =
            (world.resource::<ShapeFiles>(), world.resource::<Assets<NamedShape>>());
        let mut shapes =
            Vec::from_iter(files.all.iter().filter_map(|file| loaded.get(file).cloned()));
        shapes.sort_by_key(|named| (named.shape.blank().tiles().count(), named.name.clone()));
        Self(shapes)
    }
}
