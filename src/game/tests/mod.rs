//! The whole game without a window: real events in, the world's entities out.

mod coach;
mod codes;
mod dealing;
mod devices;
mod every_screen;
mod explaining;
mod gravity;
mod harness;
mod journey;
mod keys;
mod lesson;
mod line;
mod mixing;
mod modes;
mod monkey;
mod picking;
mod pictures;
mod records;
mod resources;
mod saving;
mod scenes;
mod screens;
mod settings;
mod views;
mod zoom;
