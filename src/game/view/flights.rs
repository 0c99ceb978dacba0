//! What leaves a linked tile: its key flies to each of its locks, and a rescued panda hops away.

use std::{f32::consts::PI, time::Duration};

use bevy::prelude::*;

use super::{Depth, Draw, Effect, InView, Layout, ShowLink, View, tile_motion::standing_point};
use crate::{
    board::Mark,
    game::{
        art::{Piece, progress},
        shell::{Pace, Settings},
    },
    modes::Moment,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (spawn.in_set(Draw::Spawn), fly.in_set(Draw::Move)));
}

pub(super) const KEY_FLIGHT: Duration = Duration::from_millis(350);
const HOP: Duration = Duration::from_millis(800);
/// A large board has hundreds of locks.
const MAX_KEYS: usize = 24;

/// Flies in an arc between two places.
#[derive(Component)]
#[require(Effect)]
struct Flight {
    ends: [Vec2; 2],
    at: Moment,
    takes: Duration,
}

fn spawn(
    mut commands: Commands,
    mut links: MessageReader<ShowLink>,
    (settings, time): (Res<Settings>, Res<Time<Real>>),
    views: Query<&View>,
) {
    let at = time.elapsed() + settings.line_time();
    for &ShowLink { view, tiles, .. } in links.read().filter(|_| settings.has_motion()) {
        for tile in tiles {
            let from = Layout::place(tile.cell);
            let mut launch = |piece: Piece, to, takes| {
                let flight = Flight { ends: [from, to], at, takes };
                commands.spawn((Name::new("Flight"), flight, piece, InView(view)));
            };
            match (tile.mark, views.get(view)) {
                (Some(Mark::Rescue), _) => launch(Piece::Panda, from - Vec2::Y * 0.8, HOP),
                (Some(key @ Mark::Key(number)), Ok(view)) => {
                    let locks = view.tiles.iter().filter(|it| it.mark == Some(Mark::Lock(number)));
                    for lock in locks.take(MAX_KEYS) {
                        launch(Piece::Mark(key), Layout::place(lock.cell), KEY_FLIGHT);
                    }
                }
                _ => {}
            }
        }
    }
}

fn fly(
    mut commands: Commands,
    mut pace: Pace,
    layouts: Query<&Layout>,
    mut flights: Query<(Entity, &InView, &Flight, &Piece, &mut Transform, &mut Sprite)>,
) {
    for (entity, &InView(view), flight, &piece, mut transform, mut sprite) in &mut flights {
        let Ok(layout) = layouts.get(view) else { continue };
        pace.stay_awake();
        let done = progress(pace.now(), flight.at, flight.takes);
        if done == 1.0 {
            commands.entity(entity).despawn();
            continue;
        }
        let place =
            flight.ends[0].lerp(flight.ends[1], EaseFunction::SineInOut.sample_clamped(done));
        let arc = -0.6 * (PI * done).sin() * Vec2::Y;
        transform.translation = standing_point(layout, place, arc, Depth::Spark);
        if piece == Piece::Panda {
            let scale = 1.3 * EaseFunction::BackOut.sample_clamped(3.0 * done);
            transform.scale = Vec3::new(scale, scale, 1.0);
            sprite.color.set_alpha((4.0 * (1.0 - done)).min(1.0));
        }
    }
}
