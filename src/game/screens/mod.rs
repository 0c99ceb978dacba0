//! The screens, and the ways between them.

mod advice;
mod bar;
mod codes;
mod confetti;
mod dead_end;
mod gauge;
mod help;
mod lesson;
mod menu;
mod more;
mod name;
mod navigation;
mod note;
mod options;
mod pause;
mod pictures;
mod records;
mod search;
mod settings;
mod waiting;
mod watch;
mod win;
mod words;

use bevy::prelude::*;

#[cfg(test)]
pub(super) use {confetti::Scrap, gauge::Gauge};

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
    app.add_plugins((
        codes::plugin,
        confetti::plugin,
        settings::plugin,
        gauge::plugin,
        name::plugin,
        records::plugin,
        watch::plugin,
    ));
}
