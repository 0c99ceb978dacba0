//! The folder for what the game keeps between runs: the settings file and the database.

mod boards;
mod database;
mod folder;
mod import;
mod loaded;
mod messages;
mod notice;
mod save_thread;
mod settings_file;
mod store;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use boards::OwnBoard;
pub(crate) use database::ResultLine;
pub(crate) use folder::DataDir;
pub(crate) use import::ImportReport;
pub(crate) use loaded::{Loaded, for_each_result};
pub(crate) use messages::{Ended, News, Purpose, Request};
pub(crate) use notice::Notice;
pub(crate) use save_thread::SaveThread;
pub(crate) use store::Store;
