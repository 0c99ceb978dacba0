//! 连连看 (Link-Link, Onet, Shisen-Sho): the rules, the solver, the dealer and the game.
//!
//! [`board`], [`solver`] and [`deal`] need no window and build with `default-features = false`.

pub mod board;
mod cli;
pub mod deal;
mod files;
#[cfg(feature = "game")]
mod game;
#[cfg_attr(not(feature = "game"), allow(dead_code))]
mod language;
#[cfg(any(feature = "game", test))]
#[cfg_attr(not(feature = "game"), allow(dead_code, unused_imports))]
mod modes;
#[cfg(any(feature = "game", test))]
mod round;
pub mod solver;
mod store;

#[doc(hidden)]
pub use cli::main;
