//! The whole game without a window: real events in, the world's entities out.

mod dealing;
mod gravity;
mod harness;
mod line;
mod picking;
mod resources;
mod screens;
