//! The screens, and the ways between them.

mod advice;
mod bar;
mod dead_end;
mod help;
mod lesson;
mod menu;
mod more;
mod navigation;
mod note;
mod pause;
mod search;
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
        more::plugin,
        search::plugin,
        dead_end::plugin,
        lesson::plugin,
        waiting::plugin,
        pause::plugin,
        win::plugin,
        help::plugin,
    ));
}
