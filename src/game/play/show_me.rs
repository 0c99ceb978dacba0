//! "Show me" makes its links at a pace that can be followed.

use std::time::Duration;

use bevy::prelude::*;

use super::{Board, Intent, SearchView};
use crate::{
    game::shell::{Pace, Settings, Step},
    modes::Moment,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NextLink>();
    app.add_systems(Update, (link_when_due.in_set(Step::Intent), schedule.after(Step::Show)));
}

/// The time after a line is drawn, which is enough for the pop and the slide.
const PAUSE: Duration = Duration::from_millis(450);

#[derive(Resource, Default)]
struct NextLink(Option<Moment>);

fn link_when_due(
    time: Res<Time<Real>>,
    mut next: ResMut<NextLink>,
    mut intents: MessageWriter<Intent>,
) {
    if next.0.take_if(|due| *due <= time.elapsed()).is_some() {
        intents.write(Intent::ShowNext);
    }
}

fn schedule(
    mut pace: Pace,
    settings: Res<Settings>,
    board: Option<Res<Board>>,
    search: Res<SearchView>,
    mut next: ResMut<NextLink>,
) {
    if board.is_some_and(|board| board.seat.is_showing()) && search.showing().is_none() {
        let due = *next.0.get_or_insert(pace.now() + settings.line_time() + PAUSE);
        pace.wake_at(due);
    } else {
        next.0 = None;
    }
}
