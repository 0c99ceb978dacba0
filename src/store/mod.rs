//! Where files live, and reading them.

mod config;
mod input;

pub(crate) use config::ConfigSource;
pub(crate) use input::{Input, ReadError};
