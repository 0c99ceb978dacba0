//! Stand-ins for two linked tiles, which are already off the board: they wait for the line and pop.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    Board, Draw, Fleeting, Reveal,
    lights::halo,
    line_time,
    spawning::{TileSprite, match_board},
    tile_motion::{Pose, SELECTED_HEIGHT, gliding_from, standing_point},
};
use crate::{
    game::{
        Launch,
        layout::Layout,
        motion::{Eased, progress},
        pace::Pace,
        paint::Piece,
        table::Depth,
        theme,
    },
    round::Moment,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spawn.in_set(Draw::Spawn).before(match_board));
    app.add_systems(Update, pop.in_set(Draw::Move));
}

const POP: Duration = Duration::from_millis(240);

#[derive(Component)]
#[require(Fleeting)]
struct Pop {
    place: Eased<Vec2>,
    at: Moment,
}

fn spawn(
    mut commands: Commands,
    mut reveals: MessageReader<Reveal>,
    launch: Res<Launch>,
    time: Res<Time<Real>>,
    board: Res<Board>,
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
            let pop = || (Name::new("Pop"), Pop { place, at: now + line_time(&launch) });
            commands.spawn((pop(), halo(theme::ACCENT)));
            commands.spawn((
                pop(),
                Piece::Tile(tile.kind),
                Sprite { color: theme::SELECTED_FACE, ..default() },
            ));
        }
    }
}

fn pop(
    mut commands: Commands,
    mut pace: Pace,
    layout: Res<Layout>,
    mut pops: Query<(Entity, &Pop, &Piece, &mut Transform, &mut Sprite)>,
) {
    for (entity, pop, piece, mut transform, mut sprite) in &mut pops {
        pace.stay_awake();
        let done = progress(pace.now(), pop.at, POP);
        if done == 1.0 {
            commands.entity(entity).despawn();
            continue;
        }
        // The tile swells and is sucked away, while its glow spreads and dies.
        let (depth, scale, alpha) = match piece {
            Piece::Halo => (
                Depth::Halo,
                1.0 + 0.3 * EaseFunction::CubicOut.sample_clamped(done),
                (1.0 - done).powi(6),
            ),
            _ => (Depth::Lifted, 1.0 - EaseFunction::BackIn.sample_clamped(done), 1.0),
        };
        let point = standing_point(
            &layout,
            pop.place.value(pace.now()),
            Vec2::NEG_Y * SELECTED_HEIGHT,
            depth,
        );
        *transform = Transform::from_translation(point).with_scale(Vec3::new(scale, scale, 1.0));
        sprite.color.set_alpha(alpha);
    }
}
