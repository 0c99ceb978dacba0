//! The search without gravity, over the pairings of the tiles.
//!
//! Without gravity a link never closes a path, so once every tile has a partner the order does not
//! matter: take whatever links until nothing does. A *sweep* does that with most partners still
//! open, under a relaxed rule: when no link is left, a tile may go alone if it reaches the cell of
//! a removed twin. If even that gets stuck, no choice of the open partners can clear the board. If
//! no tile had to go alone, the sweep is a clearing order. Otherwise the search tries each partner
//! for one tile that did. The sweep is de Bondt's idea (arXiv 2010.09014).

use std::cmp::Reverse;

use super::{Budget, Pair, SearchBoard, Spent, TileIndex};
use crate::board::{Link, Position};

/// A clearing order, or `None` if there is none.
pub(super) fn search(position: &Position, budget: &mut Budget) -> Result<Option<Vec<Link>>, Spent> {
    let start = SearchBoard::new(position);
    let (partners, blame) = (vec![None; start.all().len()], vec![0; start.all().len()]);
    let mut search = PairingSearch { start, partners, blame, failures_left: 0, budget };
    // Restarting lets the kinds that have gathered blame be chosen first.
    let mut restart_interval = 8;
    loop {
        search.failures_left = restart_interval;
        match search.descend()? {
            BranchEnd::Cleared(order) => return Ok(Some(order)),
            BranchEnd::Dead => return Ok(None),
            BranchEnd::Restart => restart_interval *= 2,
        }
    }
}

enum BranchEnd {
    Cleared(Vec<Link>),
    Dead,
    Restart,
}

struct PairingSearch<'a> {
    start: SearchBoard,
    partners: Vec<Option<TileIndex>>,
    /// How often a choice within each kind has failed, indexed by the kind's first tile.
    blame: Vec<u32>,
    /// How many more choices may fail before the search restarts.
    failures_left: u64,
    budget: &'a mut Budget,
}

impl PairingSearch<'_> {
    fn descend(&mut self) -> Result<BranchEnd, Spent> {
        let mut board = self.start.clone();
        let Some(unmatched) = self.sweep(&mut board)? else { return Ok(BranchEnd::Dead) };
        let blame = |&[tile, _]: &Pair| Reverse(self.blame[self.start.twins(tile).start]);
        let Some([tile, reached]) = unmatched.into_iter().min_by_key(blame) else {
            return Ok(BranchEnd::Cleared(board.order()));
        };
        drop(board);
        self.try_each_partner(tile, reached)
    }

    fn try_each_partner(&mut self, tile: TileIndex, first: TileIndex) -> Result<BranchEnd, Spent> {
        let twins = self.start.twins(tile);
        let others = twins.clone().filter(|&twin| twin != tile && twin != first);
        for twin in [first].into_iter().chain(others) {
            if self.partners[twin].is_some() {
                continue;
            }
            if self.failures_left == 0 {
                return Ok(BranchEnd::Restart);
            }
            (self.partners[tile], self.partners[twin]) = (Some(twin), Some(tile));
            let end = self.descend()?;
            (self.partners[tile], self.partners[twin]) = (None, None);
            if !matches!(end, BranchEnd::Dead) {
                return Ok(end);
            }
            self.blame[twins.start] += 1;
            self.failures_left = self.failures_left.saturating_sub(1);
        }
        Ok(BranchEnd::Dead)
    }

    /// Returns each tile that went alone, with the twin whose cell it reached, or `None` if stuck.
    fn sweep(&mut self, board: &mut SearchBoard) -> Result<Option<Vec<Pair>>, Spent> {
        let (mut left, mut unmatched) = (board.all().collect::<Vec<_>>(), Vec::new());
        loop {
            left.retain(|&tile| board.has(tile));
            if left.is_empty() {
                return Ok(Some(unmatched));
            }
            let before = board.moves();
            for &tile in &left {
                if let Some(twin) = self.linkable_twin(board, tile)? {
                    self.budget.spend_node()?;
                    board.play([tile, twin]);
                }
            }
            if board.moves() == before {
                let Some(lone) = self.find_unmatched(board, &left)? else { return Ok(None) };
                board.discard(lone[0]);
                unmatched.push(lone);
            }
        }
    }

    fn linkable_twin(
        &mut self,
        board: &SearchBoard,
        tile: TileIndex,
    ) -> Result<Option<TileIndex>, Spent> {
        match self.partners[tile] {
            _ if !board.has(tile) => Ok(None),
            Some(twin) => board.first_reached(tile, (twin > tile).then_some(twin), self.budget),
            None => {
                let later = tile + 1..board.twins(tile).end;
                board.first_linked(tile, later, |twin| self.partners[twin].is_none(), self.budget)
            }
        }
    }

    fn find_unmatched(
        &mut self,
        board: &SearchBoard,
        left: &[TileIndex],
    ) -> Result<Option<Pair>, Spent> {
        let is_open = |tile: TileIndex| self.partners[tile].is_none();
        for &tile in left.iter().filter(|&&tile| is_open(tile)) {
            let gone = board.twins(tile).filter(|&twin| is_open(twin) && !board.has(twin));
            if let Some(twin) = board.first_reached(tile, gone, self.budget)? {
                return Ok(Some([tile, twin]));
            }
        }
        Ok(None)
    }
}
