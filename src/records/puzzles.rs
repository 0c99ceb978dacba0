//! What Practice remembers of the puzzles that a player has tried.

use std::collections::BTreeMap;

use super::GameId;
use crate::{board::Position, modes::Saved};

/// The check sum of a puzzle's position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PuzzleId(pub(crate) u32);

impl PuzzleId {
    pub(crate) fn of(position: &Position) -> Self {
        let rows = Vec::from_iter(position.grid().rows()).join("/");
        let text = format!("{rows} {} {}", position.rule(), position.gravity());
        Self(crc32fast::hash(text.as_bytes()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleResult {
    /// The puzzle was solved at the first try, without a hint or the answer.
    Solved,
    Missed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PuzzleTry {
    pub(crate) puzzle: PuzzleId,
    /// The game that has the position, by which a missed puzzle is found again.
    pub(crate) game: Option<GameId>,
    pub(crate) result: PuzzleResult,
}

/// All that a set of puzzles is made from.
#[derive(Clone, Debug, Default)]
pub(crate) struct PuzzleSources {
    /// The games with missed puzzles, and then the latest ones.
    pub(crate) games: Vec<(GameId, Saved)>,
    pub(crate) results: BTreeMap<PuzzleId, PuzzleResult>,
}
