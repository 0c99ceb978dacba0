//! Links in quick succession build up in light and sound. Only in Rush does that also score.

use std::time::Duration;

use bevy::prelude::*;

use super::{Board, Outcome};
use crate::{
    game::shell::Step,
    modes::Moment,
    round::{Act, Played},
    seat::Event,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Combo>().add_systems(Update, count.in_set(Step::Fit));
}

/// Outside Rush, a link within this time of the last one adds to the combo.
const WINDOW: Duration = Duration::from_secs(4);

#[derive(Resource, Default)]
pub(crate) struct Combo {
    /// It is 1 after a single link, and 0 after a slip.
    pub(crate) count: u32,
    last_link: Moment,
}

fn count(
    mut outcomes: MessageReader<Outcome>,
    (board, time): (Option<Res<Board>>, Res<Time<Real>>),
    mut combo: ResMut<Combo>,
) {
    let now = time.elapsed();
    for outcome in outcomes.read() {
        match outcome {
            Outcome::Seat(Event::Played(Played { act: Act::Linked(_) | Act::Bombed, .. })) => {
                let own = if now - combo.last_link <= WINDOW { combo.count + 1 } else { 1 };
                let scored = board.as_ref().and_then(|board| board.run.rules().combo());
                *combo = Combo { count: scored.map_or(own, |it| it.multiplier), last_link: now };
            }
            Outcome::Seat(Event::Blocked(_) | Event::Mistaken(_)) => combo.count = 0,
            _ if outcome.voids_links() => combo.count = 0,
            _ => {}
        }
    }
}
