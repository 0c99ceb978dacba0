//! The game sleeps unless something asks for a frame.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*, time::TimeSystems};

use super::states::{More, Overlay, Phase, Screen};
use crate::round::Moment;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NextFrame>();
    app.add_systems(First, (|mut next: ResMut<NextFrame>| next.0 = None).after(TimeSystems));
    app.add_systems(PostUpdate, follow_states);
}

/// The earliest moment at which a system wants to run again.
#[derive(Resource, Default)]
pub(super) struct NextFrame(Option<Moment>);

impl NextFrame {
    /// How long the game may sleep; `None` is until the next input.
    pub(super) fn delay(&self, time: &Time<Real>) -> Option<Duration> {
        self.0.map(|moment| moment.saturating_sub(time.elapsed()))
    }
}

/// Real time, since Bevy's virtual time drops all but 250 ms of a sleep, and a way to be woken.
#[derive(SystemParam)]
pub(super) struct Pace<'w> {
    time: Res<'w, Time<Real>>,
    next: ResMut<'w, NextFrame>,
}

impl Pace<'_> {
    pub(super) fn now(&self) -> Moment {
        self.time.elapsed()
    }

    pub(super) fn wake_at(&mut self, moment: Moment) {
        self.next.0 = Some(self.next.0.map_or(moment, |earlier| earlier.min(moment)));
    }

    pub(super) fn wake_at_any(&mut self, moment: Option<Moment>) {
        moment.into_iter().for_each(|moment| self.wake_at(moment));
    }

    pub(super) fn stay_awake(&mut self) {
        self.wake_at(self.now());
    }
}

/// A change of state takes effect on the next frame, and the pointer meets its buttons on the one
/// after.
fn follow_states(
    mut pace: Pace,
    screen: Res<State<Screen>>,
    next: (
        Res<NextState<Screen>>,
        Res<NextState<Phase>>,
        Res<NextState<Overlay>>,
        Res<NextState<More>>,
    ),
    new_nodes: Query<(), Added<Node>>,
) {
    let is_settled = matches!(
        (&*next.0, &*next.1, &*next.2, &*next.3),
        (NextState::Unchanged, NextState::Unchanged, NextState::Unchanged, NextState::Unchanged)
    );
    if !is_settled || !new_nodes.is_empty() || *screen.get() == Screen::Loading {
        pace.stay_awake();
    }
}
