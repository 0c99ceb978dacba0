//! The things that stand on a cell.

use bevy::{ecs::system::SystemParam, prelude::*};
use resvg::tiny_skia::{Pixmap, Transform};

use super::{Faces, canvas, digits};
use crate::{
    board::{Kind, Mark, Position, Space},
    game::art::{
        Album, Art, Icon, OwnLook, Palette, Svg,
        assets::{Icons, Scenes, TileSet},
    },
    records::TileBack,
    round::{Face, Item, Tile},
};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::AsRefStr)]
#[strum(serialize_all = "lowercase")]
#[require(Sprite)]
pub(crate) enum Piece {
    Tile(Kind, Face),
    /// A tile with no picture.
    Blank,
    /// A tile that lies face down.
    Back,
    Stone,
    /// Lies over a tile. That of a hidden one is a small back in its corner, for the editor.
    Mark(Mark),
    /// Veils a tile that waits for a key or a step.
    Held,
    Panda,
    /// The glow behind a selected tile.
    Halo,
    /// The keyboard's place on the board.
    Cursor,
    /// A rim around a tile. This piece and those below are white, so that they can be tinted.
    Frame,
    /// Covers an empty cell.
    Pad,
    Disc,
    Diamond,
    Dot,
    Dash,
    Spark,
    Shard,
    /// Points to the right.
    Chevron,
    Digit(u8),
    /// Sits on the corner of a tile that carries this item, and has its own colours.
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
            Space::Tile(kind) => Some(Self::Tile(kind, Face::default())),
        }
    }

    pub(crate) fn of(tile: Tile) -> Self {
        if tile.is_hidden() { Self::Back } else { Self::face_of(tile) }
    }

    pub(crate) fn face_of(tile: Tile) -> Self {
        Self::Tile(tile.kind, tile.face)
    }

    /// Returns what lies over a tile, from the bottom up. An open lock is no longer shown.
    pub(crate) fn over(tile: Tile, position: &Position) -> impl Iterator<Item = Self> + use<> {
        let (veil, mark) = match (tile.mark, position.is_held(tile.cell)) {
            (Some(Mark::Lock(_) | Mark::Step(_)), true) => (Some(Self::Held), tile.mark),
            (Some(Mark::Lock(_) | Mark::Hidden), _) => (None, None),
            (mark, _) => (None, mark),
        };
        veil.into_iter().chain(mark.map(Self::Mark))
    }

    /// Returns the further pieces that a game from this start can need for its twists.
    pub(crate) fn for_twists(start: &Position) -> impl Iterator<Item = Self> {
        let of_mark = |mark| match mark {
            Mark::Hidden => [Self::Back; 2],
            Mark::Ice => [Self::Mark(mark), Self::Shard],
            Mark::Rescue => [Self::Mark(mark), Self::Panda],
            Mark::Key(_) | Mark::Lock(_) | Mark::Step(_) => [Self::Mark(mark), Self::Held],
        };
        let arrow = start.variant().has_sliding.then_some(Self::Chevron);
        start.grid().marks().present().iter().flat_map(of_mark).chain(arrow)
    }

    pub(crate) fn tinted(self, color: Color) -> impl Bundle {
        (self, Sprite { color, ..default() })
    }
}

/// A shadow or a glow may spill this share of a cell over each side. The art is drawn to match.
const MARGIN: f32 = 0.25;

/// Returns the size of a piece's image, which is the cell and a whole number of pixels around it.
pub(crate) fn padded(cell: Vec2) -> Vec2 {
    cell + 2.0 * (cell * MARGIN).ceil()
}

#[derive(SystemParam)]
pub(crate) struct Painter<'w> {
    pub(super) art: Res<'w, Art>,
    pub(super) palette: Res<'w, Palette>,
    pub(super) icons: Res<'w, Icons>,
    pub(super) scenes: Scenes<'w>,
    look: Res<'w, OwnLook>,
    pub(super) album: Res<'w, Album>,
    pub(super) svgs: Res<'w, Assets<Svg>>,
    pub(super) sets: Res<'w, Assets<TileSet>>,
}

impl Painter<'_> {
    /// Tells whether the pieces that were painted before are out of date.
    pub(crate) fn has_new_faces(&self) -> bool {
        self.album.is_changed() || self.look.is_changed()
    }

    /// Paints each piece on a canvas of its own, [`padded`] around a cell of this size.
    pub(crate) fn pieces(
        &self,
        pieces: impl IntoIterator<Item = Piece>,
        faces: Faces,
        cell: Vec2,
    ) -> impl Iterator<Item = (Piece, Pixmap)> {
        // A wide tile is a usual one that is drawn out in its middle, which keeps its corners round.
        let narrow = if cell.x > cell.y { cell.with_x((0.9 * cell.y).round()) } else { cell };
        let centre_of =
            |cell| Transform::from_translate(padded(cell).x / 2.0, padded(cell).y / 2.0);
        let (centred, square) = (centre_of(cell), Vec2::splat(narrow.x));
        let filling = move |piece, gap: f32| {
            let mut canvas = canvas(padded(narrow));
            let place = centre_of(narrow).pre_translate(-gap / 2.0, 0.0);
            self.body(piece, &mut canvas, narrow - Vec2::X * gap, place);
            drawn_out(canvas, (cell.x - narrow.x) as usize, padded(cell))
        };
        // A small tile's own margin is under a pixel, and a row would run together without a gap.
        let gap = if (8.0..28.0).contains(&cell.x) { 1.0 } else { 0.0 };
        let (tile, on_tile) = (cell - Vec2::X * gap, centred.pre_translate(-gap / 2.0, 0.0));
        // A tile's shadow is slow to blur, so all tiles share one blank.
        let blank_tile = filling(Piece::Tile(Kind::FIRST, Face::default()), gap);
        pieces.into_iter().map(move |piece| {
            let mut canvas = match piece {
                Piece::Stone | Piece::Halo | Piece::Cursor | Piece::Frame | Piece::Pad => {
                    return (piece, filling(piece, 0.0));
                }
                Piece::Mark(_) | Piece::Held | Piece::Back => return (piece, filling(piece, gap)),
                Piece::Tile(..) => blank_tile.clone(),
                _ => canvas(padded(cell)),
            };
            match piece {
                Piece::Tile(kind, face) => {
                    self.face((kind, face), faces, &mut canvas, tile, on_tile)
                }
                Piece::Digit(digit) => digits::draw_digit(digit, &mut canvas, narrow.x, centred),
                Piece::Badge(item) => self.badge(item, &mut canvas, cell, centred),
                Piece::Panda | Piece::Shard | Piece::Chevron => {
                    self.body(piece, &mut canvas, narrow, centred)
                }
                _ => self.body(piece, &mut canvas, square, centred),
            }
            (piece, canvas)
        })
    }

    /// Draws a piece's art on a cell whose centre is the origin.
    pub(super) fn body(&self, piece: Piece, canvas: &mut Pixmap, cell: Vec2, transform: Transform) {
        let frame = Rect::from_center_size(Vec2::ZERO, cell * (1.0 + 2.0 * MARGIN));
        /// The middle of a mark's badge, in cells from the centre.
        const BADGE: Vec2 = Vec2::new(-0.26, 0.232);
        let at_badge = transform.pre_translate(BADGE.x * cell.x, BADGE.y * cell.y);
        match piece {
            Piece::Mark(Mark::Hidden) => {
                self.svg(self.art.named("hidden"), canvas, frame, at_badge.pre_scale(0.48, 0.48))
            }
            Piece::Mark(mark) => {
                self.svg(self.art.named(mark.name()), canvas, frame, transform);
                if let Some(number) = mark.number() {
                    digits::draw_digit(number, canvas, 1.1 * cell.x, at_badge);
                }
            }
            Piece::Tile(..) | Piece::Blank | Piece::Back => {
                self.tile((self.look.back, piece == Piece::Back), canvas, cell, transform)
            }
            _ => self.svg(self.art.named(piece.as_ref()), canvas, frame, transform),
        }
    }

    /// Draws a tile with no picture.
    pub(super) fn tile(
        &self,
        (back, is_face_down): (TileBack, bool),
        canvas: &mut Pixmap,
        cell: Vec2,
        transform: Transform,
    ) {
        let frame = Rect::from_center_size(Vec2::ZERO, cell * (1.0 + 2.0 * MARGIN));
        let (edge, pattern) = match back {
            TileBack::Lacquer => (None, "hidden".to_owned()),
            _ => (Some(format!("edge-{back}")), format!("back-{back}")),
        };
        for name in
            [Some("tile".to_owned()), edge, is_face_down.then_some(pattern)].iter().flatten()
        {
            self.svg(self.art.named(name), canvas, frame, transform);
        }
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

/// Repeats the picture's middle column so often, and centres the result on a canvas of this size.
fn drawn_out(picture: Pixmap, more: usize, size: Vec2) -> Pixmap {
    if more == 0 {
        return picture;
    }
    let (mut wide, width) = (canvas(size), picture.width() as usize);
    let (middle, margin) = (width / 2, (size.x as usize - width - more) / 2);
    let rows = wide.pixels_mut().chunks_mut(size.x as usize);
    for (row, narrow) in rows.zip(picture.pixels().chunks(width)) {
        row[margin..][..middle].copy_from_slice(&narrow[..middle]);
        row[margin + middle..][..more].fill(narrow[middle]);
        row[margin + middle + more..][..width - middle].copy_from_slice(&narrow[middle..]);
    }
    wide
}
