//! Pictures, colours and sounds: loading them, painting them at any size, and playing them.

pub(crate) mod album;
pub(crate) mod assets;
mod look;
mod motion;
pub(crate) mod paint;
mod palette;
mod poster;
mod scenery;
mod sound;

use bevy::prelude::*;

pub(crate) use album::{Album, Importer, SetsWords, WantedWords};
#[cfg(test)]
pub(crate) use assets::Sounds;
pub(crate) use assets::{Art, Chime, Fonts, Icon, Levels, NamedShape, Shapes, Svg, canvas};
#[cfg(test)]
pub(crate) use assets::{Icons, TileSet};
pub(crate) use look::OwnLook;
pub(crate) use motion::{Eased, progress};
pub(crate) use paint::{
    Bar, DIGIT_ADVANCE, Drawing, Emblem, Faces, Painter, Piece, Portrait, Road,
};
pub(crate) use palette::{Hue, Palette};
pub(crate) use poster::{Poster, PosterPainter};
#[cfg(test)]
pub(crate) use scenery::MostPixels;
pub(crate) use scenery::{Scenery, Subject};
pub(crate) use sound::{Music, Sound, Speaker};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        assets::plugin,
        album::plugin,
        look::plugin,
        palette::plugin,
        scenery::plugin,
        sound::plugin,
    ));
}
