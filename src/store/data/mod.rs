//! The folder for what the game keeps between runs: a database, its backups and a few files.

mod access;
mod boards;
mod database;
mod drafts;
mod files;
mod folder;
mod import;
mod lists;
mod loaded;
mod messages;
mod notice;
mod save_thread;
mod shared_file;
mod store;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use boards::OwnBoard;
pub(crate) use database::ResultLine;
pub(crate) use drafts::{Keeping, SavedDraft};
pub(crate) use folder::DataDir;
pub(crate) use import::ImportReport;
pub(crate) use lists::{ListEdit, ListQuery, Lists};
pub(crate) use loaded::{Loaded, read_results};
pub(crate) use messages::{Ended, Library, LibraryRequest, News, Purpose, Request};
pub(crate) use notice::Notice;
pub(crate) use save_thread::SaveThread;
pub(crate) use store::Store;
