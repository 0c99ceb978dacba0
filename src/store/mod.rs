//! Where files live, reading them, and writing them safely.

mod config;
pub(crate) mod data;
mod input;

pub(crate) use config::ConfigSource;
pub(crate) use input::{Input, ReadError};
