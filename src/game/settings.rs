//! The settings in effect. What the player changes in them is remembered.

use std::{path::PathBuf, time::Duration};

use bevy::prelude::*;

use super::{Launch, Step, keeping::Keeping, theme::Palette};
use crate::{
    files::{Choice, Config, DeadEnds, LanguageChoice, LineTime, OnOff, Theme, TileStyle, Volume},
    store::data::Change,
};

pub(super) fn plugin(app: &mut App) {
    let settings = app.world().resource::<Launch>().settings.clone();
    app.insert_resource(Palette(settings.config.theme));
    app.insert_resource(Remembered(settings.clone())).insert_resource(settings);
    app.add_systems(
        Update,
        (follow_theme.in_set(Step::Fit), remember.in_set(Step::Show))
            .run_if(resource_changed::<Settings>),
    );
}

#[derive(Resource, Clone)]
pub(crate) struct Settings {
    pub(crate) config: Config,
    /// The name of one of the menu's, in place of the config's rectangle.
    pub(crate) shape: Option<String>,
    /// The folder of the player's own pictures.
    pub(crate) pictures: Option<PathBuf>,
}

/// What can be flipped in the middle of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Switch {
    Search,
    Clock,
    OpenLinks,
    /// A dead end is told at once, and not only when no link is left.
    EarlyWarning,
    Mute,
    ReduceMotion,
}

/// One of the choices on the settings screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Setting {
    Tiles(TileStyle),
    OwnPictures,
    Theme(Theme),
    Language(LanguageChoice),
    Volume(Volume),
    Line(LineTime),
}

impl Settings {
    pub(super) fn line_time(&self) -> Duration {
        self.config.line_seconds.0
    }

    /// Whether anything but a link's line may move.
    pub(super) fn has_motion(&self) -> bool {
        !self.config.reduce_motion.0
    }

    pub(super) fn set(&mut self, setting: Setting) {
        let config = &mut self.config;
        match setting {
            Setting::Tiles(style) => (config.tiles, config.use_pictures) = (style, OnOff(false)),
            Setting::OwnPictures => config.use_pictures = OnOff(true),
            Setting::Theme(theme) => config.theme = theme,
            Setting::Language(language) => config.language = language,
            Setting::Volume(volume) => (config.volume, config.mute) = (volume, OnOff(false)),
            Setting::Line(time) => config.line_seconds = time,
        }
    }

    pub(super) fn is_on(&self, switch: Switch) -> bool {
        match switch {
            Switch::Search => self.config.show_search.0,
            Switch::Clock => self.config.show_clock.0,
            Switch::OpenLinks => self.config.show_open_links.0,
            Switch::EarlyWarning => self.config.dead_ends == DeadEnds::AtOnce,
            Switch::Mute => self.config.mute.0,
            Switch::ReduceMotion => self.config.reduce_motion.0,
        }
    }

    pub(super) fn flip(&mut self, switch: Switch) {
        let (is_on, config) = (!self.is_on(switch), &mut self.config);
        match switch {
            Switch::Search => config.show_search = OnOff(is_on),
            Switch::Clock => config.show_clock = OnOff(is_on),
            Switch::OpenLinks => config.show_open_links = OnOff(is_on),
            Switch::EarlyWarning if is_on => config.dead_ends = DeadEnds::AtOnce,
            Switch::EarlyWarning => config.dead_ends = DeadEnds::WhenStuck,
            Switch::Mute => config.mute = OnOff(is_on),
            Switch::ReduceMotion => config.reduce_motion = OnOff(is_on),
        }
    }
}

fn follow_theme(settings: Res<Settings>, mut palette: ResMut<Palette>) {
    palette.set_if_neq(Palette(settings.config.theme));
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
    if before.pictures != settings.pictures {
        // A path that is no text cannot be stored, and holds for this run only.
        let folder = settings.pictures.as_ref().and_then(|folder| folder.to_str());
        keeping.send(Change::Pictures(folder.map(str::to_owned)));
    }
    if before.shape != settings.shape {
        keeping.send(Change::Shape(settings.shape.clone()));
    }
}
