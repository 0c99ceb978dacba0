//! The search that assumes nothing about how tiles move.
//!
//! The search goes depth first through the paths and then the pushes, and remembers each whole
//! position that has failed. Like [`ordering`](super::ordering) it often restarts in another order.

use std::collections::HashMap;

use foldhash::fast::FixedState;
use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::{
    Budget, Pair, SearchBoard, Spent,
    deadlock::Deadlocks,
    ordering::{RESTART_INTERVAL, Untried},
    rescue,
};
use crate::board::{Link, Packed, Position};

/// Positions are stored whole. At this price the default budget stores less than 100 MB of them.
const LOOKS_PER_STORED_CELL: usize = 4;
const NO_LIMIT: usize = usize::MAX;

/// Returns an order that wins, or `None` if there is none.
pub(super) fn search(start: &Position, budget: &mut Budget) -> Result<Option<Vec<Link>>, Spent> {
    GeneralSearch::new(start).within(NO_LIMIT, budget)
}

pub(super) struct GeneralSearch {
    board: SearchBoard,
    deadlocks: Deadlocks,
    /// Each position cannot be won within so many links.
    failed: HashMap<Box<[Packed]>, usize, FixedState>,
    rng: ChaCha8Rng,
}

/// What is left to try in a position on the path to the current one.
struct SearchFrame {
    paths: Option<Untried>,
    /// Listed once the paths have run out.
    pushes: Vec<Pair>,
}

impl GeneralSearch {
    pub(super) fn new(start: &Position) -> Self {
        let (board, rng) = (SearchBoard::new(start), ChaCha8Rng::seed_from_u64(0));
        Self { deadlocks: Deadlocks::of(&board), board, failed: HashMap::default(), rng }
    }

    /// Returns an order that wins within so many links. What has failed is kept for the next call.
    pub(super) fn within(
        &mut self,
        limit: usize,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Link>>, Spent> {
        self.board.rewind_to(0);
        let mut path: Vec<SearchFrame> = Vec::new();
        while !self.board.is_won() {
            budget.spend_node()?;
            let made = self.board.moves();
            let left = if limit == NO_LIMIT { NO_LIMIT } else { limit - made };
            if path.len() == made && self.has_hope(left, budget)? {
                let first = self.rng.random_range(self.board.all());
                path.push(SearchFrame { paths: Some(Untried::starting_at(first)), pushes: vec![] });
            }
            let mut restarts = false;
            if let Some(frame) = path.get_mut(made) {
                if let Some(pair) = self.next_link(frame, budget)? {
                    self.board.play(pair);
                    budget.spend_looks(self.board.cost_of_last_link())?;
                    continue;
                }
                let cells = self.board.position().grid().cells();
                budget.spend_looks(LOOKS_PER_STORED_CELL * cells.len())?;
                self.failed.insert(cells.into(), left);
                // Under a limit nearly every call must try everything, and no order is quicker.
                restarts = limit == NO_LIMIT && self.failed.len().is_multiple_of(RESTART_INTERVAL);
            }
            let Some(before) = made.checked_sub(1) else { return Ok(None) };
            self.board.rewind_to(if restarts { 0 } else { before });
            path.truncate(if restarts { 0 } else { made });
        }
        Ok(Some(self.board.order()))
    }

    fn has_hope(&self, links_left: usize, budget: &mut Budget) -> Result<bool, Spent> {
        let position = self.board.position();
        if !self.failed.is_empty() {
            budget.spend_looks(position.grid().cells().len() / 8)?;
        }
        if self.failed.get(position.grid().cells()).is_some_and(|&links| links >= links_left) {
            return Ok(false);
        }
        if links_left != NO_LIMIT {
            budget.spend_looks(position.grid().cells().len() / 4)?;
            return Ok(rescue::fewest_links(position) <= links_left);
        }
        Ok(!self.deadlocks.has_one(&self.board, budget)?)
    }

    fn next_link(
        &mut self,
        frame: &mut SearchFrame,
        budget: &mut Budget,
    ) -> Result<Option<Pair>, Spent> {
        if let Some(paths) = &mut frame.paths {
            if let Some(pair) = paths.next_link(&self.board, budget)? {
                return Ok(Some(pair));
            }
            frame.paths = None;
            let position = self.board.position();
            if position.variant().has_sliding {
                budget.spend_looks(self.board.cost_of_listing_pushes())?;
                frame
                    .pushes
                    .extend(position.pushes().filter_map(|it| self.board.twins_on(it.link)));
                frame.pushes.shuffle(&mut self.rng);
            }
        }
        Ok(frame.pushes.pop())
    }
}
