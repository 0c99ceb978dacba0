//! The [`Board`] resource and the systems around it.

mod board;
mod brush;
mod cursor;
mod dealing;
mod explain;
mod fitting;
mod going_on;
mod job;
mod judging;
mod lights;
mod line;
mod log;
mod matching;
mod messages;
mod picking;
mod pop;
mod pose;
mod saving;
mod sheet;
mod show_me;
mod sounds;
mod spawning;
mod thumbs;
mod tile_motion;
mod view;

use bevy::prelude::*;

use super::{Step, states::Phase};
pub(super) use board::Board;
use board::Revision;
pub(super) use dealing::{Dealing, Work};
pub(super) use explain::{Replay, WHY_NOT_STAYS};
pub(super) use judging::Judging;
pub(super) use messages::{Intent, Outcome, Reveal};
pub(super) use saving::LastSave;
#[cfg(test)]
pub(super) use {
    brush::Brush,
    explain::{Mark, Sketch},
    job::Collect,
    lights::Lighting,
    line::Part,
    pose::Pose,
    spawning::TileSprite,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Intent>().add_message::<Outcome>().add_message::<Reveal>();
    app.configure_sets(
        Update,
        (Draw::Cue, Draw::Spawn, Draw::Move, Draw::Dress)
            .chain()
            .in_set(Step::Show)
            .run_if(in_state(Phase::Running)),
    );
    app.add_plugins((
        picking::plugin,
        show_me::plugin,
        going_on::plugin,
        job::plugin,
        dealing::plugin,
        judging::plugin,
        matching::plugin,
        saving::plugin,
        fitting::plugin,
    ));
    app.add_plugins((
        sheet::plugin,
        spawning::plugin,
        tile_motion::plugin,
        lights::plugin,
        cursor::plugin,
        brush::plugin,
        line::plugin,
        pop::plugin,
        explain::plugin,
        sounds::plugin,
        thumbs::plugin,
        log::plugin,
    ));
}

/// The order within [`Step::Show`] of what lies on the table.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Draw {
    /// What is over is cleared away, and attempts are revealed.
    Cue,
    Spawn,
    Move,
    /// Pieces get their part of the sheet.
    Dress,
}

/// A line, a pop or a search: it shows a move that has been made, and despawns itself.
#[derive(Component, Default)]
#[require(DespawnOnExit::<Phase>(Phase::Running))]
pub(super) struct Fleeting;
