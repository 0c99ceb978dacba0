//! A view's sheet is one image of all its pieces at their size on screen, so they draw in one
//! batch.

use std::{
    collections::{BTreeSet, HashMap},
    time::Duration,
};

use bevy::prelude::*;
use resvg::tiny_skia::{BlendMode, Pixmap, PixmapPaint};

use super::{Draw, InView, Layout, View};
use crate::{
    board::Position,
    game::{
        art::{Faces, Painter, Piece, canvas, paint},
        shell::Pace,
    },
    modes::Moment,
    round::{Face, Item},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (repaint, dress).chain().in_set(Draw::Dress));
}

#[derive(Component, Default)]
pub(crate) struct Sheet {
    image: Handle<Image>,
    /// The cell size that the sheet was painted for.
    cell: Vec2,
    /// The cell size that the sheet is stretched to.
    shown_cell: Vec2,
    frames: HashMap<Piece, Rect>,
    stretches_until: Option<Moment>,
}

impl Sheet {
    /// Painting at every step would make a zoom stutter, so the sheet is stretched until it rests.
    pub(crate) fn note_zoom(&mut self, now: Moment) {
        self.stretches_until = Some(now + Duration::from_millis(120));
    }
}

/// Adds the pieces that every sheet has.
fn pieces_of(own: impl Iterator<Item = Piece>) -> BTreeSet<Piece> {
    own.chain(Piece::all_but_tiles()).collect()
}

fn across(pieces: &BTreeSet<Piece>) -> usize {
    pieces.len().isqrt() + 1
}

/// With a taller cell, the sheet of a board with very many kinds would be too large a texture.
pub(crate) fn tallest_cell(start: &Position) -> f32 {
    const LARGEST_SIDE: f32 = 4096.0;
    const CELL: f32 = 100.0;
    let tiles = start.grid().tiles().map(|(_, kind)| Piece::Tile(kind, Face::default()));
    let pieces =
        pieces_of(tiles.chain(Item::ALL.map(Piece::Badge)).chain(Piece::for_twists(start)));
    LARGEST_SIDE / across(&pieces) as f32 * CELL / paint::padded(Vec2::splat(CELL)).y
}

fn repaint(
    mut pace: Pace,
    painter: Painter,
    mut views: Query<(Option<(&View, &Layout)>, &mut Sheet)>,
    mut images: ResMut<Assets<Image>>,
) {
    for (shown, mut sheet) in &mut views {
        if painter.has_new_faces() {
            sheet.frames.clear();
        }
        let Some((view, layout)) = shown else { continue };
        let cell = layout.pitch();
        let badges = view.items.values().copied().map(Piece::Badge);
        let tiles =
            view.kinds.iter().flat_map(|&kind| Face::ALL.map(|face| Piece::Tile(kind, face)));
        let own = tiles.chain(badges).chain(view.twist_pieces.iter().copied());
        let is_complete =
            !sheet.frames.is_empty() && own.clone().all(|piece| sheet.frames.contains_key(&piece));
        let is_near = (0.5..2.0).contains(&(cell.y / sheet.cell.y));
        let rests_at = sheet.stretches_until.filter(|&at| is_near && pace.now() < at);
        if is_complete && (sheet.cell == cell || rests_at.is_some()) {
            pace.wake_at_any(rests_at);
            sheet.map_unchanged(|sheet| &mut sheet.shown_cell).set_if_neq(cell);
        } else {
            let (canvas, frames) = paint_sheet(&painter, pieces_of(own), cell);
            let image = images.add(paint::image_from_canvas(canvas));
            *sheet = Sheet { image, cell, shown_cell: cell, frames, ..*sheet };
        }
    }
}

fn paint_sheet(
    painter: &Painter,
    pieces: BTreeSet<Piece>,
    cell: Vec2,
) -> (Pixmap, HashMap<Piece, Rect>) {
    let first_alike = |piece| painter.first_alike(piece, Faces::Chosen);
    let (all, pieces) = (&pieces, BTreeSet::from_iter(pieces.iter().copied().map(first_alike)));
    let (frame, across) = (paint::padded(cell), across(&pieces));
    let mut canvas = canvas(frame * Vec2::new(across as f32, pieces.len().div_ceil(across) as f32));
    let copy = PixmapPaint { blend_mode: BlendMode::Source, ..default() };
    let mut frames = HashMap::new();
    for (index, (piece, painted)) in painter.pieces(pieces, Faces::Chosen, cell).enumerate() {
        let corner = Vec2::new((index % across) as f32, (index / across) as f32) * frame;
        let IVec2 { x, y } = corner.as_ivec2();
        canvas.draw_pixmap(x, y, painted.as_ref(), &copy, default(), None);
        frames.insert(piece, Rect::from_corners(corner, corner + frame));
    }
    (canvas, all.iter().map(|&piece| (piece, frames[&first_alike(piece)])).collect())
}

fn dress(
    sheets: Query<(Entity, Ref<Sheet>)>,
    mut pieces: Query<(&InView, Ref<Piece>, &mut Sprite)>,
) {
    for (view, sheet) in &sheets {
        for (_, piece, mut sprite) in pieces.iter_mut().filter(|(its, ..)| its.0 == view) {
            if sheet.is_changed() || piece.is_changed() {
                sprite.image = sheet.image.clone();
                sprite.rect = sheet.frames.get(&*piece).copied();
                sprite.custom_size =
                    Some(paint::padded(sheet.cell) * sheet.shown_cell / sheet.cell);
            }
        }
    }
}
