//! The debug lines by which another program can play the game. Their wording is a promise.

use bevy::prelude::*;

use super::{Board, Draw, Outcome, tile_motion::Pose};
use crate::game::{layout::Layout, states::Phase};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Logged>();
    app.add_systems(OnEnter(Phase::Running), |mut logged: ResMut<Logged>| *logged = default());
    app.add_systems(Update, log.in_set(Draw::Dress));
}

/// What the log has said since the board was last laid out for play.
#[derive(Resource, Default)]
struct Logged {
    layout: Option<Layout>,

    is_settled: bool,
}

impl Logged {
    fn tiles(&mut self, count: usize) {
        debug!("tiles={count}");
        self.is_settled = false;
    }
}

fn log(
    mut logged: ResMut<Logged>,
    mut outcomes: MessageReader<Outcome>,
    board: Res<Board>,
    layout: Res<Layout>,
    time: Res<Time<Real>>,
    poses: Query<&Pose>,
) {
    // A frame may hold several changes, and each gets the count that it left.
    let mut changes = Vec::new();
    for outcome in Outcome::of_this_round(&mut outcomes) {
        match outcome {
            Outcome::Started => *logged = default(),
            Outcome::Shuffled => changes.push(None),
            _ => changes.extend(outcome.link().map(Some)),
        }
    }
    let last_layout = logged.layout.replace(*layout);
    if last_layout != Some(*layout) {
        debug!("layout {}", *layout);
    }
    let mut count = board.round.tiles_left() + 2 * changes.iter().flatten().count();
    if last_layout.is_none() {
        logged.tiles(count);
    }
    for link in changes {
        if let Some(route) = link {
            debug!("link={route}");
            count -= 2;
        }
        logged.tiles(count);
    }
    if !logged.is_settled && !poses.iter().any(|pose| pose.is_gliding(time.elapsed())) {
        debug!("settled");
        logged.is_settled = true;
    }
}
