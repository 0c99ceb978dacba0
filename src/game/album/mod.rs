//! The pictures that the tiles wear: a built-in set, and the player's own.

mod decode;
mod folder;
mod importing;
mod photo;
#[cfg(test)]
pub(super) mod tests;

use std::path::PathBuf;

use bevy::prelude::*;

use super::{Step, settings::Settings};
use crate::{files::TileStyle, language::Phrase};
pub(super) use importing::Importer;
use photo::Photo;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Album {
        style: TileStyle::Medley,
        own: Vec::new(),
        shows_own: false,
        folder: None,
    });
    app.add_plugins(importing::plugin);
    app.add_systems(Update, follow_settings.in_set(Step::Fit));
}

/// It changes only when the tiles must be painted anew.
#[derive(Resource)]
pub(super) struct Album {
    pub(super) style: TileStyle,
    pub(super) own: Vec<Photo>,
    pub(super) shows_own: bool,
    /// The last that was read, with whatever result.
    folder: Option<PathBuf>,
}

impl Album {
    /// `None` while there are no pictures of the player's own.
    pub(super) fn description(&self) -> Option<Phrase> {
        let folder = self.folder.as_ref().filter(|_| !self.own.is_empty())?;
        Some(folder::description(folder, &self.own))
    }
}

fn follow_settings(settings: Res<Settings>, mut album: ResMut<Album>) {
    let wanted = (settings.config.tiles, settings.config.use_pictures.0 && !album.own.is_empty());
    if (album.style, album.shows_own) != wanted {
        (album.style, album.shows_own) = wanted;
    }
}
