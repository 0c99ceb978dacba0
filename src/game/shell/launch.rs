//! What the command line has settled before the window opens.

use std::net::SocketAddr;

use bevy::prelude::*;
use jiff::civil::{Date, DateTime};

use super::Settings;
use crate::{
    client::Invitation,
    deal::Seed,
    formats::{Config, WindowShape},
    language::{Language, Phrase},
    modes::Run,
    store::{ConfigSource, InstalledSet, data::DataDir},
};

#[derive(Resource)]
pub(crate) struct Launch {
    /// The config file, overridden by the flags.
    pub(crate) config: Config,
    /// The config file, overridden by the remembered choices and then by the flags.
    pub(crate) settings: Settings,
    pub(crate) source: ConfigSource,
    /// Why the config file is broken, if it is.
    pub(crate) config_fault: Option<Phrase>,
    /// A game to play at once, instead of showing the menu.
    pub(crate) opening: Option<Run>,
    /// A list whose preview is shown, instead of the menu.
    pub(crate) preview: Option<super::OpenedList>,
    pub(crate) to_open: super::ToOpen,
    /// The seed from which the seeds of all deals and shuffles are drawn.
    pub(crate) seed: Seed,
    /// The first of the user's languages that the game supports.
    pub(crate) system_language: Language,
    /// The window's shape when the game last closed.
    pub(crate) window: Option<WindowShape>,
    /// A server at which to open the Online page, instead of the menu.
    pub(crate) invitation: Option<Invitation>,
    /// Where Host listens, instead of the usual port on every network.
    pub(crate) listen: Option<SocketAddr>,
    /// Where Host keeps its tables, and the pictures their cache.
    pub(crate) data_dir: Option<DataDir>,
    pub(crate) installed_sets: Vec<InstalledSet>,
    /// Returns the local date and time.
    pub(crate) calendar: fn() -> DateTime,
}

impl Launch {
    pub(crate) fn today(&self) -> Date {
        (self.calendar)().date()
    }
}
