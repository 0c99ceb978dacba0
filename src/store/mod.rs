//! Where files live, and reading them.

mod config;
#[cfg(feature = "game")]
mod data;
mod input;

pub(crate) use config::ConfigSource;
#[cfg(feature = "game")]
pub(crate) use data::DataDir;
pub(crate) use input::{Input, ReadError};
