//! What a move has done.

use super::{Attack, Choice, SeatId, Tile, Tiles};
use crate::board::{Route, WhyNot};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Played {
    /// The seat whose board the move was made on. A duel's one board is the first seat's.
    pub(crate) board: SeatId,
    pub(crate) act: Act,
    /// `None` for a move that does not touch the tiles.
    pub(crate) change: Option<Change>,
}

/// Which sort of move was played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Act {
    Linked(Attempt),
    Shuffled,
    Undone,
    Hinted,
    NextStage,
    Chose(Choice),
    Bombed,
    Shielded,
    Attacked(Attack, SeatId),
    Hit(Attack),
    /// A shield has stopped an attack.
    Blocked(Attack),
    /// The server's board differed from the prediction.
    Corrected,
}

/// The difference that a move makes to the tiles. No tile is listed twice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Change {
    /// The removed tiles, on the cells where they stood.
    pub(crate) removed: Vec<Tile>,
    pub(crate) added: Vec<Tile>,
    /// The tiles that differ only in their cell, where they now stand.
    pub(crate) moved: Vec<Tile>,
    /// The tiles that differ in anything else, as they now are.
    pub(crate) changed: Vec<Tile>,
}

/// The search for a route between two equal tiles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Attempt {
    pub(crate) tiles: [Tile; 2],
    pub(crate) result: Result<Route, WhyNot>,
    /// The tiles of a push, on the cells where it puts them. The pushing tile comes last.
    pub(crate) pushed: Vec<Tile>,
}

impl Played {
    /// Returns a move on the first seat's board.
    pub(crate) fn new(act: Act, change: impl Into<Option<Change>>) -> Self {
        Self { board: SeatId::FIRST, act, change: change.into() }
    }

    /// Whether the move was made on the board of the game's own player.
    pub(crate) fn is_own(&self) -> bool {
        self.board == SeatId::FIRST
    }

    pub(crate) fn removed(&self) -> &[Tile] {
        self.change.as_ref().map_or(&[], |change| &change.removed)
    }

    pub(crate) fn added(&self) -> &[Tile] {
        self.change.as_ref().map_or(&[], |change| &change.added)
    }

    /// Whether the tiles changed in a way that no link or undo could cause.
    pub(crate) fn rearranges(&self) -> bool {
        self.change.is_some() && !matches!(self.act, Act::Linked(_) | Act::Undone | Act::Corrected)
    }
}

impl Change {
    pub(crate) fn between(before: &Tiles, after: &Tiles) -> Self {
        let removed = before.iter().filter(|tile| after.get(tile.id).is_none()).collect();
        let mut change = Self { removed, ..Self::default() };
        for tile in after.iter() {
            match before.get(tile.id) {
                None => change.added.push(tile),
                Some(old) if old == tile => {}
                Some(old) if old == (Tile { cell: old.cell, ..tile }) => change.moved.push(tile),
                Some(_) => change.changed.push(tile),
            }
        }
        change
    }

    pub(crate) fn is_empty(&self) -> bool {
        let Self { removed, added, moved, changed } = self;
        [removed, added, moved, changed].iter().all(|tiles| tiles.is_empty())
    }
}
