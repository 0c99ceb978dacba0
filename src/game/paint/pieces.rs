//! The things that stand on a cell.

use bevy::{ecs::system::SystemParam, prelude::*};
use resvg::tiny_skia::{Pixmap, Transform};

use super::{canvas, digits};
use crate::{
    board::{Kind, Space},
    game::assets::{Art, Svg, TileSet},
};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[require(Sprite)]
pub(in crate::game) enum Piece {
    Tile(Kind),
    Stone,
    /// The glow behind a selected tile.
    Halo,
    /// The keyboard's place on the board.
    Cursor,
    /// A rim around a tile. This and the rest are white, to be tinted.
    Frame,
    /// A wash over an empty cell.
    Pad,
    Disc,
    Diamond,
    Dot,
    Dash,
    Digit(u8),
}

impl Piece {
    pub(in crate::game) fn all_but_tiles() -> impl Iterator<Item = Self> {
        use Piece::*;
        [Stone, Halo, Cursor, Frame, Pad, Disc, Diamond, Dot, Dash]
            .into_iter()
            .chain((0..10).map(Digit))
    }

    pub(in crate::game) fn on(space: Space) -> Option<Self> {
        match space {
            Space::Empty => None,
            Space::Stone => Some(Self::Stone),
            Space::Tile(kind) => Some(Self::Tile(kind)),
        }
    }
}

/// The share of a cell that a shadow or a glow may spill over each side. The art is drawn to it.
const MARGIN: f32 = 0.25;

/// The size of a piece's image: the cell and a whole number of pixels around it.
pub(in crate::game) fn padded(cell: Vec2) -> Vec2 {
    cell + 2.0 * (cell * MARGIN).ceil()
}

#[derive(SystemParam)]
pub(in crate::game) struct Painter<'w> {
    pub(in crate::game) art: Res<'w, Art>,
    svgs: Res<'w, Assets<Svg>>,
    sets: Res<'w, Assets<TileSet>>,
}

impl Painter<'_> {
    /// Each piece on a canvas of its own, [`padded`] around a cell of this size.
    pub(in crate::game) fn pieces(
        &self,
        pieces: impl IntoIterator<Item = Piece>,
        set: &Handle<TileSet>,
        cell: Vec2,
    ) -> impl Iterator<Item = (Piece, Pixmap)> {
        let middle = padded(cell) / 2.0;
        let centred = Transform::from_translate(middle.x, middle.y);
        let square = Vec2::splat(cell.x);
        let alone = move |svg: &Handle<Svg>, shape| {
            let mut canvas = canvas(padded(cell));
            self.body(svg, &mut canvas, shape, centred);
            canvas
        };
        // Its shadow is slow to blur, so all tiles share one.
        let blank_tile = alone(&self.art.tile, cell);
        pieces.into_iter().map(move |piece| {
            let canvas = match piece {
                Piece::Stone => alone(&self.art.stone, cell),
                Piece::Halo => alone(&self.art.halo, cell),
                Piece::Cursor => alone(&self.art.cursor, cell),
                Piece::Frame => alone(&self.art.frame, cell),
                Piece::Pad => alone(&self.art.pad, cell),
                Piece::Disc => alone(&self.art.disc, square),
                Piece::Diamond => alone(&self.art.diamond, square),
                Piece::Dot => alone(&self.art.dot, square),
                Piece::Dash => alone(&self.art.dash, square),
                Piece::Digit(digit) => {
                    let mut canvas = canvas(padded(cell));
                    digits::draw_digit(digit, &mut canvas, cell.x, centred);
                    canvas
                }
                Piece::Tile(kind) => {
                    let mut canvas = blank_tile.clone();
                    self.face(kind, set, &mut canvas, cell, centred);
                    canvas
                }
            };
            (piece, canvas)
        })
    }

    /// Draws a piece's art on a cell whose centre is the origin.
    pub(super) fn body(
        &self,
        svg: &Handle<Svg>,
        canvas: &mut Pixmap,
        cell: Vec2,
        transform: Transform,
    ) {
        self.svg(
            svg,
            canvas,
            Rect::from_center_size(Vec2::ZERO, cell * (1.0 + 2.0 * MARGIN)),
            transform,
        );
    }

    /// Draws a kind's picture there. When the set runs out it starts again, with a badge.
    pub(super) fn face(
        &self,
        kind: Kind,
        set: &Handle<TileSet>,
        canvas: &mut Pixmap,
        cell: Vec2,
        transform: Transform,
    ) {
        let Some(TileSet { pictures }) = self.sets.get(set) else { return };
        let index = usize::from(kind.number() - 1);
        let frame =
            Rect::from_center_size(Vec2::new(0.0, -0.045 * cell.y), Vec2::splat(0.72 * cell.x));
        self.svg(&pictures[index % pictures.len()], canvas, frame, transform);
        if index >= pictures.len() {
            let unit = cell.x / 100.0;
            let corner = cell * Vec2::new(0.47, 0.39) / unit;
            digits::draw_badge(
                index / pictures.len() + 1,
                canvas,
                corner,
                transform.pre_scale(unit, unit),
            );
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
