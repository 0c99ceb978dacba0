//! The settings in effect. What the player changes in them is remembered.

use std::{path::PathBuf, time::Duration};

use bevy::prelude::*;

use super::{Launch, Saver, Step};
use crate::{
    formats::{
        Config, DeadEnds, LanguageChoice, LineTime, OnOff, Patch, PictureFit, Preferences,
        ThemeChoice, TileStyle, Volume,
    },
    modes::{SceneChoice, VersusChoice},
    records::Look,
    store::data::Request,
};

pub(super) fn plugin(app: &mut App) {
    let settings = app.world().resource::<Launch>().settings.clone();
    app.insert_resource(Remembered(settings.clone())).insert_resource(settings);
    app.add_systems(Update, remember.in_set(Step::Show).run_if(resource_changed::<Settings>));
}

#[derive(Resource, Clone, PartialEq)]
pub(crate) struct Settings {
    pub(crate) config: Config,
    /// The name of one of the menu's shapes, to deal instead of the config's rectangle.
    pub(crate) shape: Option<String>,
    pub(crate) scene: SceneChoice,
    pub(crate) look: Look,
    pub(crate) versus: VersusChoice,
    /// The folder of the player's own pictures.
    pub(crate) pictures: Option<PathBuf>,
    /// The name of one of KDE's tile sets, which replaces the built-in Mahjong set.
    pub(crate) tile_set: Option<String>,
}

/// A setting that can be toggled in the middle of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Switch {
    Search,
    Clock,
    OpenLinks,
    /// Warns of a dead end at once, not only when no link is left.
    EarlyWarning,
    Mute,
    ReduceMotion,
    CornerIndices,
}

/// A choice on the settings screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Tiles(TileStyle),
    OwnPictures,
    PictureFit(PictureFit),
    Theme(ThemeChoice),
    Language(LanguageChoice),
    Volume(Volume),
    Line(LineTime),
}

impl Settings {
    pub(crate) fn line_time(&self) -> Duration {
        self.config.line_seconds.0
    }

    /// Whether anything but a link's line may move.
    pub(crate) fn has_motion(&self) -> bool {
        !self.config.reduce_motion.0
    }

    pub(crate) fn set(&mut self, setting: Setting) {
        let config = &mut self.config;
        match setting {
            Setting::Tiles(style) => (config.tiles, config.use_pictures) = (style, OnOff(false)),
            Setting::OwnPictures => config.use_pictures = OnOff(true),
            Setting::PictureFit(fit) => config.picture_fit = fit,
            Setting::Theme(theme) => config.theme = theme,
            Setting::Language(language) => config.language = language,
            Setting::Volume(volume) => (config.volume, config.mute) = (volume, OnOff(false)),
            Setting::Line(time) => config.line_seconds = time,
        }
    }

    pub(crate) fn is_on(&self, switch: Switch) -> bool {
        match switch {
            Switch::Search => self.config.show_search.0,
            Switch::Clock => self.config.show_clock.0,
            Switch::OpenLinks => self.config.show_open_links.0,
            Switch::EarlyWarning => self.config.dead_ends == DeadEnds::AtOnce,
            Switch::Mute => self.config.mute.0,
            Switch::ReduceMotion => self.config.reduce_motion.0,
            Switch::CornerIndices => self.config.corner_indices.0,
        }
    }

    pub(crate) fn flip(&mut self, switch: Switch) {
        let (is_on, config) = (!self.is_on(switch), &mut self.config);
        match switch {
            Switch::Search => config.show_search = OnOff(is_on),
            Switch::Clock => config.show_clock = OnOff(is_on),
            Switch::OpenLinks => config.show_open_links = OnOff(is_on),
            Switch::EarlyWarning if is_on => config.dead_ends = DeadEnds::AtOnce,
            Switch::EarlyWarning => config.dead_ends = DeadEnds::WhenStuck,
            Switch::Mute => config.mute = OnOff(is_on),
            Switch::ReduceMotion => config.reduce_motion = OnOff(is_on),
            Switch::CornerIndices => config.corner_indices = OnOff(is_on),
        }
    }

    /// Writes only what differs from `before`, so that a flag never becomes a choice.
    fn record_changes(&self, before: &Self, file: &mut Preferences) {
        let Self { config, shape, scene, look, versus, pictures, tile_set } = self.clone();
        file.choose(&Patch::between(&before.config, &config));
        if before.config.kinds.is_some() && config.kinds.is_none() {
            file.forget_kinds();
        }
        if before.pictures != pictures {
            // A path that is not valid Unicode cannot be stored, so it lasts for this run only.
            file.pictures = pictures.and_then(|folder| folder.into_os_string().into_string().ok());
        }
        if before.tile_set != tile_set {
            file.tile_set = tile_set;
        }
        if before.scene != scene {
            file.scene = Some(scene);
        }
        if before.look != look {
            file.look = Some(look);
        }
        if before.versus != versus {
            file.versus = Some(versus);
        }
        if before.shape != shape {
            file.shape = shape;
        }
    }
}

/// The settings as last sent to the store.
#[derive(Resource)]
struct Remembered(Settings);

fn remember(settings: Res<Settings>, mut remembered: ResMut<Remembered>, saver: Res<Saver>) {
    let (before, after) =
        (std::mem::replace(&mut remembered.0, settings.clone()), settings.clone());
    if before != after {
        saver.send(Request::settings(move |file| after.record_changes(&before, file)));
    }
}
