//! Stand-ins for two linked tiles, which are already off the board: they wait for the line,
//! and pop in a burst of sparks.

use std::{f32::consts::TAU, time::Duration};

use bevy::prelude::*;

use super::{
    Depth, Draw, Effect, InView, Layout, Pose, ShowLink, View,
    pose::gliding_from,
    spawning::{TileSprite, match_tiles},
    tile_motion::{SELECTED_HEIGHT, standing_point},
};
use crate::{
    game::{
        art::{Eased, Hue, Palette, Piece, progress},
        shell::{Pace, Settings},
    },
    modes::Moment,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spawn.in_set(Draw::Spawn).before(match_tiles));
    app.add_systems(Update, pop.in_set(Draw::Move));
}

const POP: Duration = Duration::from_millis(280);
/// A single link has the first number of sparks, and the highest combo the second.
const SPARKS: [f32; 2] = [8.0, 26.0];

#[derive(Component)]
#[require(Effect)]
struct Pop {
    place: Eased<Vec2>,
    at: Moment,
}

#[derive(Component)]
struct Spark {
    /// How far it flies, in cells.
    flight: Vec2,
    size: f32,
}

fn spawn(
    mut commands: Commands,
    mut links: MessageReader<ShowLink>,
    (settings, time, palette): (Res<Settings>, Res<Time<Real>>, Res<Palette>),
    views: Query<&View>,
    sprites: Query<(&InView, &TileSprite, &Pose)>,
    mut earlier: Query<(&InView, &mut Pop)>,
) {
    let now = time.elapsed();
    for &ShowLink { view, tiles, flair, .. } in links.read() {
        // Other tiles are about to slide to where the earlier ones still wait.
        if views.get(view).is_ok_and(View::has_moving_tiles) {
            for (_, mut pop) in earlier.iter_mut().filter(|(its, _)| its.0 == view) {
                pop.at = pop.at.min(now);
            }
        }
        for tile in tiles {
            // The tile may have been picked on its way to its cell.
            let sprite =
                sprites.iter().find(|(its, sprite, _)| (its.0, sprite.0) == (view, tile.id));
            let mut place =
                gliding_from(sprite.map_or(Layout::place(tile.cell), |(.., pose)| pose.seen()));
            place.aim(Layout::place(tile.cell), now);
            if !settings.has_motion() {
                place.arrive();
            }
            let pop =
                || (Name::new("Pop"), InView(view), Pop { place, at: now + settings.line_time() });
            let own = flair.colour.map_or(Hue::Accent, Hue::Line);
            commands.spawn((pop(), Piece::Halo.tinted(palette.of(own))));
            commands.spawn((pop(), Piece::face_of(tile).tinted(palette.of(Hue::SelectedFace))));
            let sparks = SPARKS[0].lerp(SPARKS[1], flair.heat()) as u8;
            let hues: &[Hue] = match flair.combo {
                ..4 => &[own, Hue::AccentLight],
                4..7 => &[own, Hue::AccentLight, Hue::Face],
                _ => &[Hue::Blaze, Hue::AccentLight, Hue::Face, Hue::AccentLight],
            };
            for (index, &hue) in
                (0..sparks).zip(hues.iter().cycle()).filter(|_| settings.has_motion())
            {
                // Steps of the golden ratio spread the sparks so that they form no rings.
                let scatter = (0.618 * f32::from(index)).fract();
                let reach = 0.65 + scatter * (0.5 + 1.5 * flair.heat());
                // The kind turns the burst, so that two in a row do not look the same.
                let angle =
                    TAU * f32::from(index) / f32::from(sparks) + f32::from(tile.kind.number());
                let spark =
                    Spark { flight: reach * Vec2::from_angle(angle), size: 0.75 - 0.35 * scatter };
                commands.spawn((pop(), spark, Piece::Spark.tinted(palette.of(hue))));
            }
        }
    }
}

fn pop(
    mut commands: Commands,
    mut pace: Pace,
    settings: Res<Settings>,
    layouts: Query<&Layout>,
    mut pops: Query<(Entity, &InView, &Pop, &Piece, Option<&Spark>, &mut Transform, &mut Sprite)>,
) {
    let takes = if settings.has_motion() { POP } else { Duration::ZERO };
    for (entity, &InView(view), pop, piece, spark, mut transform, mut sprite) in &mut pops {
        let Ok(layout) = layouts.get(view) else { continue };
        pace.stay_awake();
        let done = progress(pace.now(), pop.at, takes);
        if done == 1.0 {
            commands.entity(entity).despawn();
            continue;
        }
        // The tile swells and is sucked away, while its glow spreads and dies.
        let spread = EaseFunction::CubicOut.sample_clamped(done);
        let (depth, scale, alpha) = match piece {
            Piece::Halo => (Depth::Halo, 1.0 + 0.3 * spread, (1.0 - done).powi(6)),
            _ if let Some(spark) = spark => {
                (Depth::Spark, spark.size * (8.0 * done).min(1.0) * (1.0 - done * done), 1.0)
            }
            _ => (Depth::Lifted, 1.0 - EaseFunction::BackIn.sample_clamped(done), 1.0),
        };
        let offset =
            spark.map_or(Vec2::ZERO, |spark| spark.flight * spread) - Vec2::Y * SELECTED_HEIGHT;
        let point = standing_point(layout, pop.place.value(pace.now()), offset, depth);
        *transform = Transform::from_translation(point).with_scale(Vec3::new(scale, scale, 1.0));
        sprite.color.set_alpha(alpha);
    }
}
