//! The screens, and the ways between them.

mod bar;
mod help;
mod menu;
mod navigation;
mod note;
mod pause;
mod stuck;
mod waiting;
mod win;
mod words;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        navigation::plugin,
        menu::plugin,
        bar::plugin,
        note::plugin,
        stuck::plugin,
        waiting::plugin,
        pause::plugin,
        win::plugin,
        help::plugin,
    ));
}
