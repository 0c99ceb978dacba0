//! Where files live, reading them, and writing them safely.

mod config;
#[cfg(any(feature = "game", test))]
#[cfg_attr(not(feature = "game"), allow(dead_code, unused_imports))]
pub(crate) mod data;
mod input;

pub(crate) use config::ConfigSource;
pub(crate) use input::{Input, ReadError};
