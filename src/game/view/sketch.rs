//! Signs on cells, and the sprites that draw them.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::{Depth, Draw, InView, Layout, world_point};
use crate::{
    board::{Cell, Link, Way},
    game::art::{DIGIT_ADVANCE, Hue, Palette, Piece},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Draw::Move));
}

/// Later signs lie over earlier ones.
#[derive(Component, Default, PartialEq)]
#[require(Drawn, Transform, Visibility)]
pub(crate) struct Sketch(pub(crate) Vec<(Sign, Hue)>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sign {
    Piece(Cell, Piece),
    Number(Cell, usize),
    Arrow(Cell, Way),
    Dashes(Link),
    Stroke(Link),
    /// Stands between two adjacent cells.
    Wall(Link),
}

/// One sprite of a sign.
#[derive(Clone, Copy, PartialEq)]
struct SignSprite {
    /// Without a piece the sprite is a plain pixel, which is stretched.
    piece: Option<Piece>,
    pixel: Vec2,
    scale: Vec2,
    angle: f32,
}

#[derive(Component, Default)]
struct Drawn(Vec<((SignSprite, Color), Entity)>);

/// `DASH_PERIOD` and `STROKE_WIDTH` are in cell widths.
const DASH_PERIOD: f32 = 0.32;
const STROKE_WIDTH: f32 = 0.09;
/// On a cell of fewer pixels than this, a number cannot be read.
const LEGIBLE_CELL: f32 = 16.0;

impl Sign {
    fn sprites(self, layout: &Layout) -> Vec<SignSprite> {
        let width = layout.unit();
        let part = |piece, pixel, scale| SignSprite { piece, pixel, scale, angle: 0.0 };
        match self {
            Self::Piece(cell, piece) => {
                let scale = if piece == Piece::Pad { layout.share_of(cell) } else { Vec2::ONE };
                vec![part(Some(piece), layout.centre(cell), scale)]
            }
            Self::Number(..) if width < LEGIBLE_CELL => Vec::new(),
            Self::Number(cell, number) => {
                let digits = number.to_string();
                let scale = (2.2 / digits.len() as f32).min(1.0);
                let advance = (DIGIT_ADVANCE * width * scale).round();
                let first = (advance * (digits.len() - 1) as f32 / 2.0).round();
                let digit = |(index, digit): (u8, u8)| {
                    let pixel =
                        layout.centre(cell) + Vec2::X * (f32::from(index) * advance - first);
                    part(Some(Piece::Digit(digit - b'0')), pixel, Vec2::splat(scale))
                };
                (0..).zip(digits.bytes()).map(digit).collect()
            }
            Self::Arrow(cell, way) => {
                let quarters = match way {
                    Way::Right => 0.0,
                    Way::Up => 1.0,
                    Way::Left => 2.0,
                    Way::Down => 3.0,
                };
                // It stands on the tile's front edge, where it hides little of the picture.
                let (angle, arrow) = (quarters * FRAC_PI_2, Some(Piece::Chevron));
                let front = 0.42 * Vec2::from_angle(-angle) * layout.pitch();
                vec![SignSprite {
                    angle,
                    ..part(arrow, layout.centre(cell) + front, Vec2::splat(1.2))
                }]
            }
            Self::Dashes(ends) => {
                let [from, to] = ends.map(|cell| layout.centre(cell));
                let count = (from.distance(to) / (DASH_PERIOD * width)).round().max(1.0);
                let angle = if from.y == to.y { 0.0 } else { FRAC_PI_2 };
                let middles = (0..count as u16).map(|index| (f32::from(index) + 0.5) / count);
                let dash =
                    |pixel| SignSprite { angle, ..part(Some(Piece::Dash), pixel, Vec2::ONE) };
                middles.map(|share| dash(from.lerp(to, share))).collect()
            }
            Self::Wall([from, to]) => {
                let (way, thickness) =
                    (layout.centre(to) - layout.centre(from), (STROKE_WIDTH * width).ceil());
                let cell = layout.pitch() * layout.share_of(from);
                let scale = Vec2::select(way.cmpeq(Vec2::ZERO), 0.7 * cell, Vec2::splat(thickness));
                let pixel =
                    layout.centre(from) + way.normalize_or_zero() * (cell - thickness) / 2.0;
                vec![part(None, pixel, scale)]
            }
            Self::Stroke(ends) => {
                let [from, to] = ends.map(|cell| layout.centre(cell));
                let scale = (to - from).abs().max(Vec2::splat((STROKE_WIDTH * width).ceil()));
                vec![part(None, from.midpoint(to), scale)]
            }
        }
    }
}

/// A sketch mostly grows at its end, so the sprites before the first difference are kept.
fn draw(
    mut commands: Commands,
    palette: Res<Palette>,
    layouts: Query<Ref<Layout>>,
    mut sketches: Query<(Entity, &InView, Ref<Sketch>, &mut Drawn)>,
) {
    /// More sprites than the largest board has room for.
    const LAYERS: f32 = 131_072.0;
    for (parent, &view, sketch, mut drawn) in &mut sketches {
        let Ok(layout) = layouts.get(view.0) else { continue };
        if !sketch.is_changed() && !layout.is_changed() && !palette.is_changed() {
            continue;
        }
        let wanted: Vec<_> = (sketch.0.iter())
            .flat_map(|&(sign, hue)| {
                let colour = palette.of(hue);
                sign.sprites(&layout).into_iter().map(move |part| (part, colour))
            })
            .collect();
        let kept =
            drawn.0.iter().zip(&wanted).take_while(|((has, _), wants)| has == *wants).count();
        // Despawns from the end, which is where a parent finds its children soonest.
        drawn.0.drain(kept..).rev().for_each(|(_, sprite)| commands.entity(sprite).despawn());
        for (index, &(part, color)) in wanted.iter().enumerate().skip(kept) {
            let place = Transform {
                translation: world_point(part.pixel, Depth::Sign, index as f32 / LAYERS),
                rotation: Quat::from_rotation_z(part.angle),
                scale: part.scale.extend(1.0),
            };
            let mut sprite =
                commands.spawn((Sprite { color, ..default() }, place, view, ChildOf(parent)));
            if let Some(piece) = part.piece {
                sprite.insert(piece);
            }
            drawn.0.push(((part, color), sprite.id()));
        }
    }
}

/// Returns the two ends of each of a route's segments.
pub(crate) fn segments(points: &[Cell]) -> impl Iterator<Item = Link> {
    points.array_windows().copied()
}
