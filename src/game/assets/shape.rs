//! The shapes that the menu offers.

use bevy::{asset::LoadContext, prelude::*};

use super::loader::FromFile;
use crate::{
    deal::Shape,
    files::{Puzzle, Start},
};

/// A puzzle file with `?` cells. Its name is the file's.
#[derive(Asset, TypePath)]
pub(in crate::game) struct NamedShape {
    pub(in crate::game) name: String,
    pub(in crate::game) shape: Shape,
}

impl FromFile for NamedShape {
    const EXTENSIONS: &[&str] = &["shape.ron"];

    fn from_file(bytes: &[u8], context: &mut LoadContext) -> Result<Self> {
        let Start::Undealt(shape) = Puzzle::parse(bytes)?.start else {
            return Err("a shape needs `?` cells".into());
        };
        let stem = context.path().path().file_prefix().unwrap_or_default().to_string_lossy();
        let mut letters = stem.chars();
        let name = letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
        Ok(Self { name, shape })
    }
}
