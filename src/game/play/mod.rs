//! The [`Board`] resource, and the systems that start, change, save and show its game.

mod board;
mod dealing;
mod duel;
mod explain;
mod fitting;
mod judging;
mod lights;
mod log;
mod main_view;
mod matching;
mod messages;
mod online;
mod picking;
mod practice;
mod replay;
mod review;
mod rivals;
mod saving;
mod seeking;
mod show_me;
mod sounds;
mod starting;
mod zoom;

use bevy::prelude::*;

pub(crate) use board::{Board, CurrentLesson, Playing};
pub(crate) use dealing::{Dealing, Work};
pub(crate) use duel::Controllers;
pub(crate) use explain::{SearchView, WHY_NOT_STAYS};
pub(crate) use fitting::Margins;
#[cfg(test)]
pub(crate) use judging::Judging;
pub(crate) use main_view::MainView;
pub(crate) use messages::{Intent, Outcome, Reveal, Start};
pub(crate) use picking::way_of;
pub(crate) use practice::Practising;
#[cfg(test)]
pub(crate) use practice::PuzzleSearch;
pub(crate) use review::Reviewing;
pub(crate) use rivals::Rivals;
pub(crate) use saving::LastResult;
pub(crate) use seeking::Seeking;
pub(crate) use starting::{Replaced, Watched};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Intent>().add_message::<Start>();
    app.add_message::<Outcome>().add_message::<Reveal>().add_message::<messages::RivalChanged>();
    app.add_plugins((
        picking::plugin,
        (duel::plugin, rivals::plugin, online::plugin),
        show_me::plugin,
        dealing::plugin,
        judging::plugin,
        matching::plugin,
        (replay::plugin, seeking::plugin, review::plugin, practice::plugin),
        starting::plugin,
        saving::plugin,
        fitting::plugin,
        (main_view::plugin, lights::plugin),
        explain::plugin,
        sounds::plugin,
        log::plugin,
    ));
}
