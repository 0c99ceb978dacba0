//! What the player has chosen in the game, and how that is laid over the config.

use serde::{Deserialize, Serialize};

use super::{
    Config, ConfigFile, Fault, Stored,
    config::{PICTURES, Written},
};
use crate::{language::Phrase, modes::Name};

/// An edit to one field of a group sets the choices for all of them aside.
const SIZE: [&str; 2] = ["rows", "columns"];
const TILES: [&str; 3] = ["tiles", "use_pictures", PICTURES];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Preferences {
    /// `None` until the player has been asked.
    pub(crate) name: Option<Name>,
    pub(crate) was_lesson_offered: bool,
    /// One of the menu's, in place of the rectangle.
    pub(crate) shape: Option<String>,
    /// The folder that was dropped on the window, in place of the config's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) pictures: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) window: Option<WindowShape>,
    chosen: Written,
    /// What the config file gave at the last start.
    seen: Written,
}

/// The size is in logical pixels, and is the one that it has when neither maximised nor full screen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WindowShape {
    pub(crate) width: u16,
    pub(crate) height: u16,
    pub(crate) is_full_screen: bool,
    /// Version 1 has neither this nor the monitor.
    #[serde(default)]
    pub(crate) is_maximised: bool,
    /// The system's name for it.
    #[serde(default)]
    pub(crate) monitor: Option<String>,
}

/// The fields in which a config differs from an earlier one.
#[derive(Clone, Debug)]
pub(crate) struct Choice(Written);

impl Choice {
    pub(crate) fn between(before: &Config, after: &Config) -> Option<Self> {
        let (mut fields, old) = (after.written(), before.written());
        let is_resized = before.size != after.size;
        fields.retain(|name, value| {
            old.get(name) != Some(value) || is_resized && SIZE.contains(&name.as_str())
        });
        (!fields.is_empty()).then_some(Self(fields))
    }
}

impl Preferences {
    pub(crate) fn choose(&mut self, choice: &Choice) {
        self.chosen.extend(choice.0.clone());
    }

    /// Forgets the choice for each field that has been edited in the file since the last start.
    pub(crate) fn notice(&mut self, file: &ConfigFile) {
        let is_edited = |name: &str| self.seen.get(name) != file.written.get(name);
        let is_outdated = |name: &str| {
            let group = [&SIZE[..], &TILES].into_iter().find(|group| group.contains(&name));
            group.unwrap_or(&[name]).iter().any(|name| is_edited(name))
        };
        self.chosen.retain(|name, _| !is_outdated(name));
        self.shape.take_if(|_| is_outdated(SIZE[0]));
        self.pictures.take_if(|_| is_outdated(PICTURES));
        self.seen = file.written.clone();
    }

    pub(crate) fn over(&self, config: Config) -> Config {
        self.try_over(config).unwrap_or(config)
    }

    fn try_over(&self, config: Config) -> Result<Config, Fault> {
        let mut fields = config.written();
        fields.extend(self.chosen.clone());
        let fields: String =
            fields.iter().map(|(name, value)| format!("{name}: {value}, ")).collect();
        Config::parse(format!("({fields})").as_bytes())
    }
}

impl Stored for Preferences {
    const VERSION: u64 = 2;
    const LINE_DEPTH: usize = 2;

    fn flaw(&self) -> Option<Phrase> {
        self.try_over(Config::default()).err().map(|fault| fault.cause)
    }
}
