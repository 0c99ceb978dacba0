//! 连连看 (Link-Link, Onet, Shisen-Sho): the rules, the solver, the dealer and the game.
//!
//! [`board`], [`solver`] and [`deal`] need no window and build with `default-features = false`.

pub mod board;
mod cli;
pub mod deal;
mod language;
pub mod solver;

#[cfg(feature = "game")]
mod client;
#[cfg(feature = "game")]
mod game;
#[cfg(feature = "server")]
mod server;

// The game uses these two, and the fuzzer a seat. Their tests need no Bevy.
#[cfg(any(feature = "game", test))]
mod review;
#[cfg(any(feature = "game", fuzzing, test))]
mod seat;

// The commands and the server use a part of each of these. The game's build checks them whole.
#[cfg_attr(not(feature = "game"), allow(dead_code, unused_imports))]
mod editor;
#[cfg_attr(not(feature = "game"), allow(dead_code, unused_imports))]
mod formats;
#[cfg_attr(not(feature = "game"), allow(dead_code, unused_imports))]
mod modes;
#[cfg_attr(not(feature = "game"), allow(dead_code, unused_imports))]
mod music;
#[cfg_attr(not(feature = "game"), allow(dead_code, unused_imports))]
mod protocol;
#[cfg_attr(not(feature = "game"), allow(dead_code, unused_imports))]
mod records;
#[cfg_attr(not(feature = "game"), allow(dead_code, unused_imports))]
mod round;
#[cfg_attr(not(feature = "game"), allow(dead_code, unused_imports))]
mod store;

#[cfg(feature = "packaging")]
#[doc(hidden)]
pub use cli::command;
#[doc(hidden)]
pub use cli::main;
#[cfg(fuzzing)]
#[doc(hidden)]
pub use formats::round_trip;
#[doc(hidden)]
pub use music::pieces as music_pieces;
