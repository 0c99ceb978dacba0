//! A player's unfinished games.

use std::time::Duration;

use jiff::civil::DateTime;

use crate::modes::{Family, Mode, Moment, Run};

/// The permanent id of a stored game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct GameId(pub(crate) i64);

/// How far a game has come, so that the menu can describe it without reading its tape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Checkpoint {
    /// When the checkpoint was taken, by the player's own clock.
    pub(crate) when: DateTime,
    /// The reading of the game's clock.
    pub(crate) time: Duration,
    pub(crate) tiles_left: usize,
    pub(crate) stage: usize,
    pub(crate) is_helped: bool,
}

impl Checkpoint {
    pub(crate) fn of(run: &Run, now: Moment, when: DateTime) -> Self {
        Self {
            when,
            time: run.time(now),
            tiles_left: run.round().tiles_left(),
            stage: run.stage(),
            is_helped: run.helps().any(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Unfinished {
    pub(crate) id: GameId,
    pub(crate) mode: Mode,
    pub(crate) has_moves: bool,
    pub(crate) checkpoint: Checkpoint,
}

/// Both lists have the latest game first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Shelf {
    pub(crate) open: Vec<Unfinished>,
    /// The first page of the games that newer ones have replaced.
    pub(crate) replaced: Vec<Unfinished>,
    /// The number of replaced games on all pages. None is ever dropped.
    pub(crate) replaced_count: usize,
}

impl Shelf {
    /// How many unfinished games are listed at a time.
    pub(crate) const PAGE: usize = 6;

    pub(crate) fn latest_of(&self, family: Family) -> Option<&Unfinished> {
        self.open.iter().find(|game| game.mode.family() == family)
    }

    /// Returns the game with moves in it that a new one of this mode would replace.
    pub(crate) fn begun(&self, mode: &Mode) -> Option<&Unfinished> {
        let slot = mode.slot();
        self.open.iter().find(|game| game.has_moves && game.mode.slot() == slot)
    }
}
