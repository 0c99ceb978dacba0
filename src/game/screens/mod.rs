//! The screens, and the ways between them.

mod codes;
mod games;
mod help;
mod lesson;
mod menu;
mod name;
mod navigation;
mod online;
mod options;
mod pause;
mod pictures;
mod players;
mod records;
mod scenery;
mod settings;
mod share;
mod win;

use bevy::prelude::*;

#[cfg(test)]
pub(crate) use {
    menu::Page,
    win::{Occasion, Scrap},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        navigation::plugin,
        menu::plugin,
        lesson::plugin,
        pause::plugin,
        win::plugin,
        help::plugin,
        codes::plugin,
        share::plugin,
        scenery::plugin,
        settings::plugin,
        name::plugin,
        records::plugin,
        players::plugin,
        games::plugin,
        online::plugin,
    ));
}
