//! The pictures on the tiles: a built-in set, and the player's own.

mod decode;
mod folder;
mod importing;
mod photo;
#[cfg(test)]
pub(crate) mod tests;

use std::path::PathBuf;

use bevy::prelude::*;

use crate::{
    formats::TileStyle,
    game::shell::{Settings, Step},
    language::Phrase,
};
pub(crate) use importing::Importer;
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
pub(crate) struct Album {
    pub(crate) style: TileStyle,
    pub(crate) own: Vec<Photo>,
    pub(crate) shows_own: bool,
    /// This folder was read last, with whatever result.
    folder: Option<PathBuf>,
}

impl Album {
    /// Returns `None` while there are no pictures of the player's own.
    pub(crate) fn description(&self) -> Option<Phrase> {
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
