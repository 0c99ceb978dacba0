//! The settings in effect. What the player changes in them is remembered.

use bevy::prelude::*;

use super::{Launch, Step, keeping::Keeping};
use crate::{
    files::{Choice, Config, DeadEnds, Shown},
    store::data::Change,
};

pub(super) fn plugin(app: &mut App) {
    let settings = app.world().resource::<Launch>().settings.clone();
    app.insert_resource(Remembered(settings.clone())).insert_resource(settings);
    app.add_systems(Update, remember.in_set(Step::Show).run_if(resource_changed::<Settings>));
}

#[derive(Resource, Clone)]
pub(crate) struct Settings {
    pub(crate) config: Config,
    /// The name of one of the menu's, in place of the config's rectangle.
    pub(crate) shape: Option<String>,
}

/// What can be flipped in the middle of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Switch {
    Search,
    Clock,
    OpenLinks,
    /// A dead end is told at once, and not only when no link is left.
    EarlyWarning,
}

impl Settings {
    pub(super) fn is_on(&self, switch: Switch) -> bool {
        match switch {
            Switch::Search => self.config.search.0,
            Switch::Clock => self.config.clock.0,
            Switch::OpenLinks => self.config.open_links.0,
            Switch::EarlyWarning => self.config.dead_ends == DeadEnds::AtOnce,
        }
    }

    pub(super) fn flip(&mut self, switch: Switch) {
        let (is_on, config) = (!self.is_on(switch), &mut self.config);
        match switch {
            Switch::Search => config.search = Shown(is_on),
            Switch::Clock => config.clock = Shown(is_on),
            Switch::OpenLinks => config.open_links = Shown(is_on),
            Switch::EarlyWarning if is_on => config.dead_ends = DeadEnds::AtOnce,
            Switch::EarlyWarning => config.dead_ends = DeadEnds::WhenStuck,
        }
    }
}

/// Only what differs from this is sent, so that a flag never becomes a choice.
#[derive(Resource)]
struct Remembered(Settings);

fn remember(
    settings: Res<Settings>,
    mut remembered: ResMut<Remembered>,
    mut keeping: ResMut<Keeping>,
) {
    let before = std::mem::replace(&mut remembered.0, settings.clone());
    if let Some(choice) = Choice::between(&before.config, &settings.config) {
        keeping.send(Change::Choose(choice));
    }
    if before.shape != settings.shape {
        keeping.send(Change::Shape(settings.shape.clone()));
    }
}
