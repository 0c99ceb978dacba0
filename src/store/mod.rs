//! Where files live, reading them, and writing them safely.

mod config;
pub(crate) mod data;
mod input;
mod list_file;
pub(crate) mod private;
mod tile_sets;

pub(crate) use config::ConfigSource;
pub(crate) use input::{Input, ReadError};
pub(crate) use list_file::ListFile;
pub(crate) use tile_sets::InstalledSet;
