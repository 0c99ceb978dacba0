//! The [`Board`] resource, and the systems that start, change, save and show its game.

mod back_stack;
mod board;
mod combo;
mod dealing;
mod duel;
mod explain;
mod fitting;
mod judging;
mod lights;
mod lists;
mod log;
mod main_view;
mod matching;
mod messages;
mod online;
mod par;
mod picking;
mod playback;
mod practice;
mod pushing;
mod review;
mod rivals;
mod saving;
mod session;
mod show_me;
mod sounds;
mod starting;
mod upkeep;

use bevy::prelude::*;

pub(crate) use back_stack::BackStack;
pub(crate) use board::{Board, Playing};
pub(crate) use combo::Combo;
pub(crate) use dealing::{Dealing, Work};
pub(crate) use duel::Controllers;
pub(crate) use explain::{SearchView, WHY_NOT_STAYS};
pub(crate) use fitting::Margins;
pub(crate) use lists::ListDeal;
pub(crate) use main_view::MainView;
pub(crate) use messages::{Intent, Outcome, Reveal, Start};
pub(crate) use par::RescuePar;
pub(crate) use picking::way_of;
use playback::Playback;
use practice::Practising;
use review::Reviewing;
pub(crate) use rivals::Rivals;
pub(crate) use saving::LastResult;
pub(crate) use session::{Session, Watched};
pub(crate) use starting::Replaced;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Intent>().add_message::<Start>();
    app.add_message::<Outcome>().add_message::<Reveal>().add_message::<messages::RivalChanged>();
    app.add_plugins((
        (picking::plugin, pushing::plugin),
        (duel::plugin, rivals::plugin, online::plugin),
        show_me::plugin,
        dealing::plugin,
        (judging::plugin, par::plugin),
        (matching::plugin, upkeep::plugin),
        (playback::plugin, review::plugin, practice::plugin),
        (lists::plugin, starting::plugin),
        saving::plugin,
        fitting::plugin,
        (main_view::plugin, lights::plugin),
        explain::plugin,
        (combo::plugin, sounds::plugin),
        log::plugin,
    ));
}
