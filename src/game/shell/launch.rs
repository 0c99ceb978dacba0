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
    /// This is the config file with the flags laid over it.
    pub(crate) config: Config,
    /// These are the config file, then the remembered choices, and then the flags.
    pub(crate) settings: Settings,
    pub(crate) source: ConfigSource,
    /// If the config file is broken, this says why.
    pub(crate) config_fault: Option<Phrase>,
    /// This game is played at once, in place of the menu.
    pub(crate) opening: Option<Run>,
    /// The seeds of all deals and shuffles are drawn from this one.
    pub(crate) seed: Seed,
    /// This is the first of the user's languages that the game has.
    pub(crate) system_language: Language,
    /// The window opens as it was left.
    pub(crate) window: Option<WindowShape>,
    /// The Online page opens at this server, in place of the menu.
    pub(crate) invitation: Option<Invitation>,
    /// Host listens here, in place of the usual port on every network.
    pub(crate) listen: Option<SocketAddr>,
    /// Host keeps its tables here, and the pictures their cache.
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
