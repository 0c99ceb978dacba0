//! The whole game without a window: real events in, the world's entities out.

mod coach;
mod dealing;
mod explaining;
mod gravity;
mod harness;
mod lesson;
mod line;
mod mixing;
mod picking;
mod resources;
mod screens;
