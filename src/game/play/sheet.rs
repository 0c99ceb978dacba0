//! One image of all the board's pieces at their size on screen, so that they draw in one batch.

use std::collections::{BTreeSet, HashMap};

use bevy::prelude::*;
use resvg::tiny_skia::{BlendMode, PixmapPaint};

use super::{Board, Draw};
use crate::game::{
    layout::Layout,
    paint::{self, Painter, Piece},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sheet>();
    app.add_systems(Update, (repaint, dress).chain().in_set(Draw::Dress));
}

#[derive(Resource, Default)]
struct Sheet {
    image: Handle<Image>,
    cell: Vec2,
    frames: HashMap<Piece, Rect>,
}

fn repaint(
    board: Res<Board>,
    layout: Res<Layout>,
    new_pieces: Query<&Piece, Added<Piece>>,
    painter: Painter,
    mut sheet: ResMut<Sheet>,
    mut images: ResMut<Assets<Image>>,
) {
    let cell = layout.pitch();
    if sheet.cell == cell && new_pieces.iter().all(|piece| sheet.frames.contains_key(piece)) {
        return;
    }
    let tiles = board.round().start().grid().tiles().map(|(_, kind)| Piece::Tile(kind));
    let pieces: BTreeSet<Piece> = tiles.chain(Piece::all_but_tiles()).collect();

    let frame = paint::padded(cell);
    let across = pieces.len().isqrt() + 1;
    let mut canvas = paint::canvas(frame * across as f32);
    let copy = PixmapPaint { blend_mode: BlendMode::Source, ..default() };
    let mut frames = HashMap::new();
    for (index, (piece, painted)) in painter.pieces(pieces, &painter.art.pictures, cell).enumerate()
    {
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
    *sheet = Sheet { image: images.add(paint::image_from_canvas(&canvas)), cell, frames };
}

fn dress(sheet: Res<Sheet>, mut pieces: Query<(Ref<Piece>, &mut Sprite)>) {
    for (piece, mut sprite) in &mut pieces {
        if sheet.is_changed() || piece.is_added() {
            sprite.image = sheet.image.clone();
            sprite.rect = sheet.frames.get(&*piece).copied();
        }
    }
}
