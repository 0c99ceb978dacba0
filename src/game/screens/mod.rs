//! The screens, and the ways between them.

mod codes;
pub(crate) mod confetti;
mod games;
mod help;
mod lesson;
mod menu;
mod name;
mod navigation;
mod options;
mod pause;
mod pictures;
mod players;
mod records;
mod settings;
mod win;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        navigation::plugin,
        menu::plugin,
        lesson::plugin,
        pause::plugin,
        win::plugin,
        help::plugin,
        codes::plugin,
        confetti::plugin,
        settings::plugin,
        name::plugin,
        records::plugin,
        players::plugin,
        games::plugin,
    ));
}
