//! The game sleeps unless something asks for a frame.

use std::time::Duration;

use bevy::{
    ecs::system::SystemParam, prelude::*, state::state::FreelyMutableState, time::TimeSystems,
};

use super::{More, Overlay, Phase, Screen, Step};
use crate::modes::Moment;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NextFrame>();
    app.add_systems(First, (|mut next: ResMut<NextFrame>| next.0 = None).after(TimeSystems));
    app.add_systems(Update, expire.after(Step::Fit).before(Step::Show));
    app.add_systems(PostUpdate, (await_screen, wake_to_expire, await_state::<Screen>));
    let awaited = (await_state::<Phase>, await_state::<Overlay>, await_state::<More>);
    app.add_systems(PostUpdate, awaited);
}

/// The earliest moment at which a system wants to run again.
#[derive(Resource, Default)]
pub(crate) struct NextFrame(Option<Moment>);

impl NextFrame {
    /// Returns how long the game may sleep, or `None` to sleep until woken.
    pub(crate) fn delay(&self, time: &Time<Real>) -> Option<Duration> {
        self.0.map(|moment| moment.saturating_sub(time.elapsed()))
    }
}

/// Gives the time and asks for frames. Real time, as Bevy's virtual time caps a sleep at 250 ms.
#[derive(SystemParam)]
pub(crate) struct Pace<'w> {
    time: Res<'w, Time<Real>>,
    next: ResMut<'w, NextFrame>,
}

impl Pace<'_> {
    pub(crate) fn now(&self) -> Moment {
        self.time.elapsed()
    }

    pub(crate) fn wake_at(&mut self, moment: Moment) {
        self.next.0 = Some(self.next.0.map_or(moment, |earlier| earlier.min(moment)));
    }

    pub(crate) fn wake_at_any(&mut self, moment: Option<Moment>) {
        moment.into_iter().for_each(|moment| self.wake_at(moment));
    }

    pub(crate) fn stay_awake(&mut self) {
        self.wake_at(self.now());
    }
}

/// The moment at which the entity is despawned.
#[derive(Component)]
pub(crate) struct Expires(pub(crate) Moment);

fn expire(mut commands: Commands, time: Res<Time<Real>>, entities: Query<(Entity, &Expires)>) {
    for (entity, _) in entities.iter().filter(|(_, expires)| expires.0 <= time.elapsed()) {
        commands.entity(entity).despawn();
    }
}

fn wake_to_expire(mut pace: Pace, entities: Query<&Expires>) {
    pace.wake_at_any(entities.iter().map(|expires| expires.0).min());
}

/// A change of state takes effect on the next frame.
fn await_state<S: FreelyMutableState>(mut pace: Pace, next: Res<NextState<S>>) {
    pace.wake_at_any((!matches!(*next, NextState::Unchanged)).then(|| pace.now()));
}

/// The pointer meets new buttons only on the frame after their first.
fn await_screen(mut pace: Pace, screen: Res<State<Screen>>, new_nodes: Query<(), Added<Node>>) {
    if !new_nodes.is_empty() || *screen.get() == Screen::Loading {
        pace.stay_awake();
    }
}
