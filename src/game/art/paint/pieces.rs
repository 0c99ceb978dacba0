//! The things that stand on a cell.

use bevy::{ecs::system::SystemParam, prelude::*};
use resvg::tiny_skia::{Pixmap, Transform};

use super::{canvas, digits};
use crate::{
    board::{Kind, Space},
    formats::TileStyle,
    game::art::{
        Album, Art, Icon, Palette, Svg,
        assets::{Icons, Scenes, TileSet},
    },
    round::Item,
};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::AsRefStr)]
#[strum(serialize_all = "lowercase")]
#[require(Sprite)]
pub(crate) enum Piece {
    Tile(Kind),
    Stone,
    /// It glows behind a selected tile.
    Halo,
    /// It shows the keyboard's place on the board.
    Cursor,
    /// It is a rim around a tile. This piece and those below are white, so that they can be tinted.
    Frame,
    /// It lies over an empty cell.
    Pad,
    Disc,
    Diamond,
    Dot,
    Dash,
    Spark,
    Digit(u8),
    /// It sits on the corner of a tile that carries this item, and has its own colours.
    Badge(Item),
}

impl Piece {
    pub(crate) fn all_but_tiles() -> impl Iterator<Item = Self> {
        use Piece::*;
        [Stone, Halo, Cursor, Frame, Pad, Disc, Diamond, Dot, Dash, Spark]
            .into_iter()
            .chain((0..10).map(Digit))
    }

    pub(crate) fn on(space: Space) -> Option<Self> {
        match space {
            Space::Empty => None,
            Space::Stone => Some(Self::Stone),
            Space::Tile(kind) => Some(Self::Tile(kind)),
        }
    }
}

/// A shadow or a glow may spill this share of a cell over each side. The art is drawn to match.
const MARGIN: f32 = 0.25;

/// Returns the size of a piece's image, which is the cell and a whole number of pixels around it.
pub(crate) fn padded(cell: Vec2) -> Vec2 {
    cell + 2.0 * (cell * MARGIN).ceil()
}

/// Which pictures the tiles show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Faces {
    /// The player has chosen these.
    Chosen,
    Of(TileStyle),
    Own,
    Title,
}

#[derive(SystemParam)]
pub(crate) struct Painter<'w> {
    pub(super) art: Res<'w, Art>,
    pub(super) palette: Res<'w, Palette>,
    pub(super) icons: Res<'w, Icons>,
    pub(super) scenes: Scenes<'w>,
    album: Res<'w, Album>,
    pub(super) svgs: Res<'w, Assets<Svg>>,
    pub(super) sets: Res<'w, Assets<TileSet>>,
}

impl Painter<'_> {
    /// Tells whether the pieces that were painted before are out of date.
    pub(crate) fn has_new_faces(&self) -> bool {
        self.album.is_changed()
    }

    /// Paints each piece on a canvas of its own, [`padded`] around a cell of this size.
    pub(crate) fn pieces(
        &self,
        pieces: impl IntoIterator<Item = Piece>,
        faces: Faces,
        cell: Vec2,
    ) -> impl Iterator<Item = (Piece, Pixmap)> {
        let middle = padded(cell) / 2.0;
        let centred = Transform::from_translate(middle.x, middle.y);
        let square = Vec2::splat(cell.x);
        let alone = move |piece, shape| {
            let mut canvas = canvas(padded(cell));
            self.body(piece, &mut canvas, shape, centred);
            canvas
        };
        // A small tile's own margin is under a pixel, and a row would run together without a gap.
        let gap = if (8.0..28.0).contains(&cell.x) { 1.0 } else { 0.0 };
        let (tile, on_tile) = (cell - Vec2::X * gap, centred.pre_translate(-gap / 2.0, 0.0));
        // Its shadow is slow to blur, so all tiles share one.
        let mut blank_tile = canvas(padded(cell));
        self.body(Piece::Tile(Kind::FIRST), &mut blank_tile, tile, on_tile);
        pieces.into_iter().map(move |piece| {
            let canvas = match piece {
                Piece::Stone | Piece::Halo | Piece::Cursor | Piece::Frame | Piece::Pad => {
                    alone(piece, cell)
                }
                Piece::Disc | Piece::Diamond | Piece::Dot | Piece::Dash | Piece::Spark => {
                    alone(piece, square)
                }
                Piece::Digit(digit) => {
                    let mut canvas = canvas(padded(cell));
                    digits::draw_digit(digit, &mut canvas, cell.x, centred);
                    canvas
                }
                Piece::Badge(item) => {
                    let mut canvas = canvas(padded(cell));
                    self.badge(item, &mut canvas, cell, centred);
                    canvas
                }
                Piece::Tile(kind) => {
                    let mut canvas = blank_tile.clone();
                    self.face(kind, faces, &mut canvas, tile, on_tile);
                    canvas
                }
            };
            (piece, canvas)
        })
    }

    /// Draws a piece's art on a cell whose centre is the origin.
    pub(super) fn body(&self, piece: Piece, canvas: &mut Pixmap, cell: Vec2, transform: Transform) {
        let frame = Rect::from_center_size(Vec2::ZERO, cell * (1.0 + 2.0 * MARGIN));
        self.svg(self.art.named(piece.as_ref()), canvas, frame, transform);
    }

    fn badge(&self, item: Item, canvas: &mut Pixmap, cell: Vec2, transform: Transform) {
        let ground = if matches!(item, Item::Attack(_)) { "attack-badge" } else { "help-badge" };
        let square = |side| {
            Rect::from_center_size(cell * Vec2::new(0.29, -0.33), Vec2::splat(side * cell.x))
        };
        self.svg(self.art.named(ground), canvas, square(0.48), transform);
        if let Some(icon) = self.icons.get(Icon::Item(item)) {
            self.svg(icon, canvas, square(0.32), transform);
        }
    }

    /// Draws a kind's picture there. The player's own come first, and then the set's; when those
    /// run out, they start again with a badge.
    pub(super) fn face(
        &self,
        kind: Kind,
        faces: Faces,
        canvas: &mut Pixmap,
        cell: Vec2,
        transform: Transform,
    ) {
        let (album, art) = (&*self.album, &*self.art);
        let (own, set) = match faces {
            Faces::Chosen if !album.shows_own => (&[][..], art.set(album.style)),
            Faces::Chosen | Faces::Own => (&album.own[..], art.set(album.style)),
            Faces::Of(style) => (&[][..], art.set(style)),
            Faces::Title => (&[][..], &art.title),
        };
        let Some(TileSet { pictures }) = self.sets.get(set) else { return };
        let (index, count) = (usize::from(kind.number() - 1), own.len() + pictures.len());
        let middle = Vec2::new(0.0, -0.045 * cell.y);
        match (index % count).checked_sub(own.len()) {
            None => {
                let frame = Rect::from_center_size(middle, Vec2::new(0.86, 0.795) * cell);
                own[index % count].draw(canvas, frame, transform);
            }
            Some(place) => {
                let Some(svg) = self.svgs.get(&pictures[place]) else { return };
                // A small tile has no pixels to spare for a margin.
                let width =
                    cell.x * 0.9.lerp(0.72, f32::inverse_lerp(16.0, 48.0, cell.x).clamp(0.0, 1.0));
                let scale = (Vec2::new(width, 0.8 * cell.y) / svg.size()).min_element();
                svg.draw(canvas, Rect::from_center_size(middle, svg.size() * scale), transform);
            }
        }
        if index >= count {
            let unit = cell.x / 100.0;
            let corner = cell * Vec2::new(0.47, 0.39) / unit;
            digits::draw_badge(index / count + 1, canvas, corner, transform.pre_scale(unit, unit));
        }
    }

    pub(super) fn svg(
        &self,
        svg: &Handle<Svg>,
        canvas: &mut Pixmap,
        frame: Rect,
        transform: Transform,
    ) {
        if let Some(svg) = self.svgs.get(svg) {
            svg.draw(canvas, frame, transform);
        }
    }
}
