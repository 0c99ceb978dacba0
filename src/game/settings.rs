//! The switches that can be flipped in the middle of a game. They start as the config has them.

use bevy::prelude::*;

use super::{
    Launch, Step,
    input::Action,
    states::{Help, Screen},
};
use crate::files::{DeadEnds, Shown};

pub(super) fn plugin(app: &mut App) {
    let config = app.world().resource::<Launch>().config;
    app.insert_resource(Settings([
        config.search == Shown(true),
        config.clock == Shown(true),
        config.open_links == Shown(true),
        config.dead_ends == DeadEnds::AtOnce,
    ]));
    app.add_systems(Update, flip.in_set(Step::Intent));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Switch {
    Search,
    Clock,
    OpenLinks,
    /// A dead end is told at once, and not only when no link is left.
    EarlyWarning,
}

/// In the order of [`Switch`].
#[derive(Resource)]
pub(super) struct Settings([bool; 4]);

impl Settings {
    pub(super) fn is_on(&self, switch: Switch) -> bool {
        self.0[switch as usize]
    }
}

fn flip(
    mut actions: MessageReader<Action>,
    screen: Res<State<Screen>>,
    help: Res<State<Help>>,
    mut settings: ResMut<Settings>,
) {
    let is_in_front = (*screen.get(), *help.get()) == (Screen::Play, Help::Closed);
    for action in actions.read().filter(|_| is_in_front) {
        if let Action::Flip(switch) = *action {
            settings.0[switch as usize] ^= true;
        }
    }
}
