//! What the game draws on the board to explain itself.

mod marked;
mod replay;
mod sketch;
mod wave;
mod why_not;

use bevy::prelude::*;

pub(in crate::game) use replay::Replay;
#[cfg(test)]
pub(in crate::game) use sketch::{Mark, Sketch};
pub(in crate::game) use why_not::STAY as WHY_NOT_STAYS;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        sketch::plugin,
        marked::plugin,
        why_not::plugin,
        replay::plugin,
        wave::plugin,
    ));
}
