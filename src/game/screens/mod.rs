//! The screens, and the ways between them.

mod codes;
mod editor;
mod figures;
mod games;
mod help;
mod lesson;
mod library;
mod menu;
mod music;
mod name;
mod navigation;
mod online;
mod opening;
mod options;
mod pause;
mod pictures;
mod players;
mod records;
mod scenery;
mod settings;
mod share;
mod transitions;
mod win;
mod word_lists;

use bevy::prelude::*;

pub(crate) use editor::Editing;
#[cfg(test)]
pub(crate) use {
    menu::Page,
    win::{Occasion, Scrap},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        (navigation::plugin, transitions::plugin),
        menu::plugin,
        lesson::plugin,
        pause::plugin,
        win::plugin,
        help::plugin,
        codes::plugin,
        share::plugin,
        (scenery::plugin, music::plugin),
        settings::plugin,
        name::plugin,
        records::plugin,
        players::plugin,
        (games::plugin, library::plugin, editor::plugin, opening::plugin),
        (online::plugin, word_lists::plugin),
    ));
}
