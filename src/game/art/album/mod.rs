//! The pictures on the tiles: a built-in set, one of KDE's, the player's own, or a pair list's.

mod cache;
mod colour_glyph;
mod decode;
mod folder;
mod importing;
mod installed;
pub(super) mod label;
mod line_breaks;
mod photo;
pub(crate) mod sending;
#[cfg(test)]
pub(crate) mod tests;
mod words;

use std::path::PathBuf;

use bevy::prelude::*;

use crate::{
    formats::{PictureFit, TileStyle},
    game::shell::{Launch, Settings, Step},
    language::Phrase,
    store::data::DataDir,
};
pub(crate) use importing::Importer;
pub(crate) use photo::Photo;
pub(crate) use words::{SetsWords, WantedWords};

pub(super) fn plugin(app: &mut App) {
    let launch = app.world().resource::<Launch>();
    let source = Source::of(&launch.settings);
    let file = launch.data_dir.as_ref().map(DataDir::picture_cache);
    let cached = file.as_ref().zip(source).and_then(|(file, source)| cache::read(file, &source));
    file.filter(|_| cached.is_none()).inspect(|file| cache::remove(file));
    app.insert_resource(Album {
        style: TileStyle::Jiangnan,
        own: cached.unwrap_or_default(),
        shows_own: false,
        source: None,
        has_indices: false,
        installed: Vec::new(),
        words: None,
    });
    app.add_plugins((importing::plugin, installed::plugin, words::plugin));
    app.add_systems(Update, follow_settings.in_set(Step::Fit));
}

/// The album changes only when the tiles must be repainted.
#[derive(Resource)]
pub(crate) struct Album {
    pub(crate) style: TileStyle,
    pub(crate) own: Vec<Photo>,
    pub(crate) shows_own: bool,
    /// The source that was read last, successfully or not.
    source: Option<Source>,
    pub(crate) has_indices: bool,
    /// The faces of each kind in the chosen KDE set, once that has been read.
    installed: Vec<Vec<Photo>>,
    pub(crate) words: Option<words::Words>,
}

/// A folder of the player's pictures, and how they are put on the tiles.
#[derive(Clone, Debug, PartialEq)]
struct Source {
    folder: PathBuf,
    fit: PictureFit,
}

impl Source {
    /// Returns `None` unless the player's own pictures are in use.
    fn of(settings: &Settings) -> Option<Self> {
        let folder = settings.pictures.clone().filter(|_| settings.config.use_pictures.0)?;
        Some(Self { folder, fit: settings.config.picture_fit })
    }
}

impl Album {
    /// Returns `None` while no pictures of the player's own have been read.
    pub(crate) fn description(&self) -> Option<Phrase> {
        let source = self.source.as_ref().filter(|_| !self.own.is_empty())?;
        Some(folder::description(&source.folder, &self.own))
    }

    pub(crate) fn installed_in_use(&self) -> Option<&[Vec<Photo>]> {
        (self.shows_mahjong() && !self.installed.is_empty()).then_some(&self.installed)
    }

    pub(crate) fn shows_mahjong(&self) -> bool {
        self.style == TileStyle::Mahjong && !self.shows_own
    }
}

fn follow_settings(settings: Res<Settings>, mut album: ResMut<Album>) {
    let config = &settings.config;
    let wanted =
        (config.tiles, config.use_pictures.0 && !album.own.is_empty(), config.corner_indices.0);
    if (album.style, album.shows_own, album.has_indices) != wanted {
        (album.style, album.shows_own, album.has_indices) = wanted;
    }
}
