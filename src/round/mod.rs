//! One board and its moves, with what the solver has proved about them.

mod choices;
mod history;
mod items;
mod moves;
mod pick;
mod played;
mod proof;
#[cfg(test)]
pub(crate) mod tests;
mod tiles;

pub(crate) use choices::{Boss, Charm, Choice, StageTwist, Terms, Token};
pub(crate) use history::{Judgement, WayBack};
pub(crate) use items::{AddedPair, Attack, Item};
pub(crate) use moves::{HelpCounts, Move, SeatId};
pub(crate) use pick::Pick;
pub(crate) use played::{Act, Attempt, Change, Played};
pub(crate) use proof::Standing;
pub(crate) use tiles::{Face, Tile, TileId, Tiles};

use std::{collections::BTreeSet, hash::BuildHasher, sync::OnceLock};

use crate::{
    board::{Grid, Link, Position, Rule},
    deal::Deal,
};
use history::{History, Next};

/// A board in play. Only [`Round::apply`] and the items of a race change its tiles.
#[derive(Clone, Debug)]
pub(crate) struct Round {
    history: History,
    helps: HelpCounts,
    /// The hashes of the positions in which a hint has been paid for.
    hinted: BTreeSet<u64>,
    /// Counted lazily, which keeps loading a long game quick.
    open_links: OnceLock<usize>,
}

impl Round {
    /// Starts from a position with no known clearing order.
    pub(crate) fn new(start: Position) -> Self {
        Self::of(Tiles::of(start))
    }

    /// Starts from these tiles, which keep their faces.
    pub(crate) fn of(tiles: Tiles) -> Self {
        Self::at_start_of(History::new(tiles))
    }

    pub(crate) fn dealt(deal: Deal) -> Self {
        let mut round = Self::new(deal.position().clone());
        round.learn_order(&deal);
        round
    }

    fn at_start_of(history: History) -> Self {
        let (helps, hinted, open_links) = Default::default();
        Self { history, helps, hinted, open_links }
    }

    pub(crate) fn restarted(&self) -> Self {
        Self::at_start_of(self.history.restarted())
    }

    pub(crate) fn start(&self) -> &Position {
        self.history.start()
    }

    pub(crate) fn tiles(&self) -> &Tiles {
        self.history.now()
    }

    pub(crate) fn position(&self) -> &Position {
        self.tiles().position()
    }

    pub(crate) fn grid(&self) -> &Grid {
        self.position().grid()
    }

    pub(crate) fn rule(&self) -> Rule {
        self.position().rule()
    }

    pub(crate) fn tiles_left(&self) -> usize {
        self.tiles().count()
    }

    /// Counts the pairs removed, less those that attacks have added.
    pub(crate) fn pairs_taken(&self) -> usize {
        (self.history.tiles_dealt() - self.tiles_left()) / 2
    }

    pub(crate) fn open_links(&self) -> usize {
        *self.open_links.get_or_init(|| self.position().count_links())
    }

    pub(crate) fn is_won(&self) -> bool {
        self.tiles().is_won()
    }

    pub(crate) fn is_stuck(&self) -> bool {
        !self.is_won() && self.open_links() == 0
    }

    /// Counts the changes to the tiles that have not been taken back.
    pub(crate) fn changes(&self) -> usize {
        self.history.depth()
    }

    /// A win is final, so that it is announced only once.
    pub(crate) fn can_undo(&self) -> bool {
        self.history.depth() > 0 && !self.is_won()
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.history.next_move().is_some()
    }

    /// Returns the tiles that a redo would link.
    pub(crate) fn undone_link(&self) -> Option<[Tile; 2]> {
        if let Next::Link(tiles) = self.history.next_move()? { Some(tiles) } else { None }
    }

    pub(crate) fn helps(&self) -> HelpCounts {
        self.helps
    }

    /// Whether a hint has been paid for in this position, at any time in the game.
    pub(crate) fn is_hinted(&self) -> bool {
        self.hinted.contains(&self.position_hash())
    }

    /// The order, if there is one, must clear the new arrangement.
    fn rearrange(&mut self, tiles: Tiles, order: Option<Vec<Link>>) -> Change {
        let change = self.history.rearrange(tiles);
        if let Some(order) = order {
            self.history.set_order(&order);
        }
        self.open_links.take();
        change
    }

    fn position_hash(&self) -> u64 {
        foldhash::quality::FixedState::default().hash_one(self.grid().cells())
    }
}
