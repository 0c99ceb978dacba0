//! Stand-ins for two linked tiles, which are already off the board: they wait for the line,
//! and pop in a burst of sparks.

use std::{f32::consts::TAU, time::Duration};

use bevy::prelude::*;

use super::{
    Board, Draw, Fleeting, Reveal,
    lights::halo,
    pose::{Pose, gliding_from},
    spawning::{TileSprite, match_board},
    tile_motion::{SELECTED_HEIGHT, standing_point},
};
use crate::{
    game::{
        layout::Layout,
        motion::{Eased, progress},
        pace::Pace,
        paint::Piece,
        settings::Settings,
        table::Depth,
        theme::{Hue, Palette},
    },
    round::Moment,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spawn.in_set(Draw::Spawn).before(match_board));
    app.add_systems(Update, pop.in_set(Draw::Move));
}

const POP: Duration = Duration::from_millis(280);
const SPARKS: u8 = 10;

#[derive(Component)]
#[require(Fleeting)]
struct Pop {
    place: Eased<Vec2>,
    at: Moment,
}

/// How far it flies, in cells.
#[derive(Component)]
struct Spark(Vec2);

fn spawn(
    mut commands: Commands,
    mut reveals: MessageReader<Reveal>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    (board, palette): (Res<Board>, Res<Palette>),
    sprites: Query<(&TileSprite, &Pose)>,
    mut earlier: Query<&mut Pop>,
) {
    let now = time.elapsed();
    for Reveal(attempt) in reveals.read().filter(|Reveal(attempt)| attempt.result.is_ok()) {
        if board.has_gravity() {
            earlier.iter_mut().for_each(|mut pop| pop.at = pop.at.min(now));
        }
        for tile in attempt.tiles {
            // The tile may have been picked on its way to its cell.
            let sprite = sprites.iter().find(|(sprite, _)| sprite.0 == tile.id);
            let mut place =
                gliding_from(sprite.map_or(Layout::place(tile.cell), |(_, pose)| pose.seen()));
            place.aim(Layout::place(tile.cell), now);
            if !settings.has_motion() {
                place.arrive();
            }
            let pop = || (Name::new("Pop"), Pop { place, at: now + settings.line_time() });
            commands.spawn((pop(), halo(palette.of(Hue::Accent))));
            commands.spawn((
                pop(),
                Piece::Tile(tile.kind),
                Sprite { color: palette.of(Hue::SelectedFace), ..default() },
            ));
            for index in (0..SPARKS).filter(|_| settings.has_motion()) {
                let (reach, hue) =
                    if index % 2 == 0 { (1.05, Hue::Accent) } else { (0.7, Hue::AccentLight) };
                // Turned by the kind, so that no two bursts in a row look stamped.
                let angle =
                    TAU * f32::from(index) / f32::from(SPARKS) + f32::from(tile.kind.number());
                let sprite = Sprite { color: palette.of(hue), ..default() };
                commands.spawn((
                    pop(),
                    Piece::Spark,
                    Spark(reach * Vec2::from_angle(angle)),
                    sprite,
                ));
            }
        }
    }
}

fn pop(
    mut commands: Commands,
    mut pace: Pace,
    (layout, settings): (Res<Layout>, Res<Settings>),
    mut pops: Query<(Entity, &Pop, &Piece, Option<&Spark>, &mut Transform, &mut Sprite)>,
) {
    let takes = if settings.has_motion() { POP } else { Duration::ZERO };
    for (entity, pop, piece, spark, mut transform, mut sprite) in &mut pops {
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
            Piece::Spark => (Depth::Spark, (8.0 * done).min(1.0) * (1.0 - done * done), 1.0),
            _ => (Depth::Lifted, 1.0 - EaseFunction::BackIn.sample_clamped(done), 1.0),
        };
        let offset =
            spark.map_or(Vec2::ZERO, |Spark(flight)| flight * spread) - Vec2::Y * SELECTED_HEIGHT;
        let point = standing_point(&layout, pop.place.value(pace.now()), offset, depth);
        *transform = Transform::from_translation(point).with_scale(Vec3::new(scale, scale, 1.0));
        sprite.color.set_alpha(alpha);
    }
}
