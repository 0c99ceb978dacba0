//! The screens of the pair lists: the page Words, a list's editor, and the preview of a file.

mod editing;
mod editor;
mod export;
mod page;
mod preview;
mod questions;
mod report;
mod shelf;

use bevy::prelude::*;
pub(super) use preview::open;

use crate::game::{art::WantedWords, shell::Screen};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        shelf::plugin,
        page::plugin,
        export::plugin,
        editor::plugin,
        preview::plugin,
        report::plugin,
    ));
    for screen in [Screen::Words, Screen::Preview] {
        app.add_systems(OnExit(screen), |mut wanted: ResMut<WantedWords>| wanted.on_a_page = None);
    }
}
