//! 连连看 (Link-Link, Onet, Shisen-Sho): the rules, the solver, the dealer and the game.
//!
//! [`board`], [`solver`] and [`deal`] need no window and build with `default-features = false`.

// Much of the private code serves only the game, whose own build finds what is really unused.
#![cfg_attr(not(feature = "game"), allow(dead_code, unused_imports))]

pub mod board;
mod cli;
#[cfg(feature = "server")]
mod client;
pub mod deal;
mod editor;
mod formats;
#[cfg(feature = "game")]
mod game;
mod language;
mod modes;
mod protocol;
mod records;
mod review;
mod round;
mod seat;
#[cfg(feature = "server")]
mod server;
pub mod solver;
mod store;

#[cfg(feature = "packaging")]
#[doc(hidden)]
pub use cli::command;
#[doc(hidden)]
pub use cli::main;
#[cfg(fuzzing)]
#[doc(hidden)]
pub use formats::round_trip;
