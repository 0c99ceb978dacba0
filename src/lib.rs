//! 连连看 (Link-Link, Onet, Shisen-Sho): the rules, the dealer and the game.
//!
//! [`board`] and [`deal`] need no window and build with `default-features = false`.

pub mod board;
mod cli;
pub mod deal;
mod files;
#[cfg(feature = "game")]
mod game;
#[cfg(any(feature = "game", test))]
mod round;
mod store;

#[doc(hidden)]
pub use cli::main;
