//! One image of all the board's pieces at their size on screen, so that they draw in one batch.

use std::{
    collections::{BTreeSet, HashMap},
    time::Duration,
};

use bevy::prelude::*;
use resvg::tiny_skia::{BlendMode, PixmapPaint};

use super::{Board, Draw, view::View};
use crate::game::{
    assets::canvas,
    layout::Layout,
    pace::Pace,
    paint::{self, Faces, Painter, Piece},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sheet>();
    app.add_systems(Update, (repaint, dress).chain().in_set(Draw::Dress));
}

#[derive(Resource, Default)]
struct Sheet {
    image: Handle<Image>,
    /// What it was painted for.
    cell: Vec2,
    /// What it is stretched to.
    shown_cell: Vec2,
    frames: HashMap<Piece, Rect>,
}

fn pieces_of(board: &Board) -> BTreeSet<Piece> {
    let tiles = board.round().start().grid().tiles().map(|(_, kind)| Piece::Tile(kind));
    tiles.chain(Piece::all_but_tiles()).collect()
}

fn across(pieces: &BTreeSet<Piece>) -> usize {
    pieces.len().isqrt() + 1
}

/// Beyond this the sheet of a board with very many kinds would be too large a texture.
pub(super) fn tallest_cell(board: &Board) -> f32 {
    const LARGEST_SIDE: f32 = 4096.0;
    const CELL: f32 = 100.0;
    LARGEST_SIDE / across(&pieces_of(board)) as f32 * CELL / paint::padded(Vec2::splat(CELL)).y
}

fn repaint(
    mut pace: Pace,
    view: Res<View>,
    board: Res<Board>,
    layout: Res<Layout>,
    new_pieces: Query<&Piece, Added<Piece>>,
    painter: Painter,
    mut sheet: ResMut<Sheet>,
    mut images: ResMut<Assets<Image>>,
) {
    let cell = layout.pitch();
    if !painter.has_new_faces() && new_pieces.iter().all(|piece| sheet.frames.contains_key(piece)) {
        // Painting at every step would make a zoom stutter, so the sheet is stretched until it rests.
        const REST: Duration = Duration::from_millis(120);
        let is_near = (0.5..2.0).contains(&(cell.y / sheet.cell.y));
        let rests_at = view.zoomed_at.map(|at| at + REST).filter(|&at| is_near && pace.now() < at);
        if sheet.cell == cell || rests_at.is_some() {
            pace.wake_at_any(rests_at);
            sheet.map_unchanged(|sheet| &mut sheet.shown_cell).set_if_neq(cell);
            return;
        }
    }
    let pieces = pieces_of(&board);

    let frame = paint::padded(cell);
    let across = across(&pieces);
    let mut canvas = canvas(frame * Vec2::new(across as f32, pieces.len().div_ceil(across) as f32));
    let copy = PixmapPaint { blend_mode: BlendMode::Source, ..default() };
    let mut frames = HashMap::new();
    for (index, (piece, painted)) in painter.pieces(pieces, Faces::Chosen, cell).enumerate() {
        let corner = Vec2::new((index % across) as f32, (index / across) as f32) * frame;
        canvas.draw_pixmap(
            corner.x as i32,
            corner.y as i32,
            painted.as_ref(),
            &copy,
            default(),
            None,
        );
        frames.insert(piece, Rect::from_corners(corner, corner + frame));
    }
    *sheet = Sheet {
        image: images.add(paint::image_from_canvas(canvas)),
        cell,
        shown_cell: cell,
        frames,
    };
}

fn dress(sheet: Res<Sheet>, mut pieces: Query<(Ref<Piece>, &mut Sprite)>) {
    for (piece, mut sprite) in &mut pieces {
        if sheet.is_changed() || piece.is_added() {
            sprite.image = sheet.image.clone();
            sprite.rect = sheet.frames.get(&*piece).copied();
            sprite.custom_size = Some(paint::padded(sheet.cell) * sheet.shown_cell / sheet.cell);
        }
    }
}
