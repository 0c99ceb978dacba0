//! The marks that lie over tiles, and how each leaves: ice bursts, and a lock waits for its key.

use std::{f32::consts::TAU, time::Duration};

use bevy::prelude::*;

use super::{
    Draw, Effect, InView, Layout, Lighting, Pose, View,
    flights::KEY_FLIGHT,
    spawning::{TileSprite, match_tiles},
    tile_motion::stand,
};
use crate::{
    board::Mark,
    game::{
        art::{Hue, Palette, Piece, progress},
        shell::{Pace, Settings},
    },
    modes::Moment,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, match_marks.in_set(Draw::Spawn).after(match_tiles));
    let systems = (turn_over.before(stand), (tint, leave).chain().after(stand));
    app.add_systems(Update, systems.in_set(Draw::Move).after(super::lights::assign));
}

const LEAVING: Duration = Duration::from_millis(320);
const SHARDS: u8 = 8;

/// A child of a tile's sprite, which shows that tile's mark.
#[derive(Component)]
pub(crate) struct Overlay;

/// What was an overlay, or is a shard of one. It flies so many cells from this moment on.
#[derive(Component)]
#[require(Effect)]
struct Leaving {
    at: Moment,
    flight: Vec2,
}

/// A mark lies over its tile and its veil, and under an item's badge.
fn above(piece: Piece) -> Transform {
    Transform::from_xyz(0.0, 0.0, if piece == Piece::Held { 1.0 } else { 2.0 } / 1024.0)
}

fn match_marks(
    mut commands: Commands,
    (settings, time, palette): (Res<Settings>, Res<Time<Real>>, Res<Palette>),
    views: Query<(Entity, &View), Changed<View>>,
    tiles: Query<(Entity, &InView, &TileSprite, Option<&Children>)>,
    overlays: Query<(Entity, &Piece), With<Overlay>>,
) {
    for (entity, view) in views.iter().filter(|(_, view)| !view.twist_pieces.is_empty()) {
        for (sprite, &own, id, children) in tiles.iter().filter(|(_, its, ..)| its.0 == entity) {
            let Some(tile) = view.tiles.get(id.0) else { continue };
            let mut missing = Vec::from_iter(Piece::over(tile, view.tiles.position()));
            for (overlay, &piece) in overlays.iter_many(children.into_iter().flatten()) {
                if let Some(index) = missing.iter().position(|&wanted| wanted == piece) {
                    missing.remove(index);
                } else if view.follows_a_link && settings.has_motion() {
                    let waits = matches!(tile.mark, Some(Mark::Lock(_))).then_some(KEY_FLIGHT);
                    let at = time.elapsed() + settings.line_time() + waits.unwrap_or_default();
                    let flight = if waits.is_some() { Vec2::Y * 0.4 } else { Vec2::ZERO };
                    let flight = if piece == Piece::Held { Vec2::ZERO } else { flight };
                    commands.entity(overlay).remove::<Overlay>().insert(Leaving { at, flight });
                    for index in (0..SHARDS).filter(|_| piece == Piece::Mark(Mark::Ice)) {
                        let flight =
                            0.8 * Vec2::from_angle(TAU * f32::from(index) / f32::from(SHARDS));
                        let shard = Piece::Shard.tinted(palette.of(Hue::FrozenFace));
                        commands.spawn((Leaving { at, flight }, shard, own, ChildOf(sprite)));
                    }
                } else {
                    commands.entity(overlay).despawn();
                }
            }
            for piece in missing {
                commands.spawn((
                    Name::new("Mark"),
                    Overlay,
                    piece,
                    above(piece),
                    own,
                    ChildOf(sprite),
                ));
            }
        }
    }
}

/// A hidden tile shows its face only while it is selected.
fn turn_over(
    time: Res<Time<Real>>,
    views: Query<(Entity, Ref<View>)>,
    mut tiles: Query<(&InView, &TileSprite, Ref<Lighting>, &mut Piece, &mut Pose)>,
) {
    for (entity, view) in views.iter().filter(|(_, view)| view.twist_pieces.contains(&Piece::Back))
    {
        for (its, id, lighting, mut piece, mut pose) in &mut tiles {
            let is_outdated = its.0 == entity && (view.is_changed() || lighting.is_changed());
            let Some(tile) = view.tiles.get(id.0).filter(|_| is_outdated) else { continue };
            let is_selected = matches!(*lighting, Lighting::Selected(_));
            if piece.set_if_neq(if is_selected { Piece::face_of(tile) } else { Piece::of(tile) }) {
                pose.flip_from(time.elapsed());
            }
        }
    }
}

/// A mark is dimmed and fogged with its tile.
fn tint(
    tiles: Query<&Sprite, With<TileSprite>>,
    mut overlays: Query<(&ChildOf, &mut Sprite), (With<Overlay>, Without<TileSprite>)>,
) {
    for (parent, sprite) in &mut overlays {
        if let Ok(tile) = tiles.get(parent.parent()) {
            sprite.map_unchanged(|sprite| &mut sprite.color).set_if_neq(tile.color);
        }
    }
}

fn leave(
    mut commands: Commands,
    mut pace: Pace,
    layouts: Query<&Layout>,
    mut leaving: Query<(Entity, &InView, &Leaving, &Piece, &mut Transform, &mut Sprite)>,
) {
    for (entity, &InView(view), &Leaving { at, flight }, &piece, mut transform, mut sprite) in
        &mut leaving
    {
        let Ok(layout) = layouts.get(view) else { continue };
        pace.stay_awake();
        let done = progress(pace.now(), at, LEAVING);
        if done == 1.0 {
            commands.entity(entity).despawn();
            continue;
        }
        let flown = flight * EaseFunction::CubicOut.sample_clamped(done) * layout.pitch();
        *transform = above(piece);
        transform.translation += Vec3::new(flown.x, -flown.y, 0.0);
        if piece == Piece::Shard {
            // A shard flies over all the tiles, and is not seen before the ice bursts.
            transform.translation.z = 1.0;
            transform.rotate_z(flight.to_angle() + 3.0 * done);
            transform.scale = Vec3::splat(if done > 0.0 { 1.6 } else { 0.0 });
        }
        sprite.color.set_alpha((1.0 - done).powi(if piece == Piece::Shard { 1 } else { 3 }));
    }
}
