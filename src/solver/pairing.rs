//! The search without gravity, over the pairings of the tiles.
//!
//! Without gravity a link never closes a path, so once every tile has a partner the order does not
//! matter: take whatever links until nothing does. A *sweep* does that with most partners still
//! open, under a relaxed rule: when no link is left, a tile may go alone if it reaches the cell of
//! a removed twin. If even that gets stuck, no choice of the open partners can clear the board. If
//! no tile had to go alone, the sweep is a clearing order. Otherwise the search tries each partner
//! for one tile that did. The sweep is de Bondt's idea (arXiv 2010.09014).

use std::cmp::Reverse;

use super::{Budget, Pair, Spent, Table, TileIndex};
use crate::board::{Link, Position};

/// A clearing order, or `None` if there is none.
pub(super) fn search(position: &Position, budget: &mut Budget) -> Result<Option<Vec<Link>>, Spent> {
    let start = Table::new(position);
    let (partners, blame) = (vec![None; start.all().len()], vec![0; start.all().len()]);
    let mut search = Search { start, partners, blame, patience: 0, budget };
    // Restarting lets the kinds that have gathered blame be chosen first.
    let mut patience = 8;
    loop {
        search.patience = patience;
        match search.go_on()? {
            Outcome::Cleared(order) => return Ok(Some(order)),
            Outcome::Dead => return Ok(None),
            Outcome::OutOfPatience => patience *= 2,
        }
    }
}

enum Outcome {
    Cleared(Vec<Link>),
    Dead,
    OutOfPatience,
}

struct Search<'a> {
    start: Table,
    partners: Vec<Option<TileIndex>>,
    /// How often a choice within each kind has failed, indexed by the kind's first tile.
    blame: Vec<u32>,
    /// How many more choices may fail before the search restarts.
    patience: u64,
    budget: &'a mut Budget,
}

impl Search<'_> {
    fn go_on(&mut self) -> Result<Outcome, Spent> {
        let mut table = self.start.clone();
        let Some(loners) = self.sweep(&mut table)? else { return Ok(Outcome::Dead) };
        let blame = |&[tile, _]: &Pair| Reverse(self.blame[self.start.twins(tile).start]);
        let Some([tile, reached]) = loners.into_iter().min_by_key(blame) else {
            return Ok(Outcome::Cleared(table.order()));
        };
        drop(table);
        self.try_each_partner(tile, reached)
    }

    fn try_each_partner(&mut self, tile: TileIndex, first: TileIndex) -> Result<Outcome, Spent> {
        let twins = self.start.twins(tile);
        let others = twins.clone().filter(|&twin| twin != tile && twin != first);
        for twin in [first].into_iter().chain(others) {
            if self.partners[twin].is_some() {
                continue;
            }
            if self.patience == 0 {
                return Ok(Outcome::OutOfPatience);
            }
            (self.partners[tile], self.partners[twin]) = (Some(twin), Some(tile));
            let outcome = self.go_on()?;
            (self.partners[tile], self.partners[twin]) = (None, None);
            if !matches!(outcome, Outcome::Dead) {
                return Ok(outcome);
            }
            self.blame[twins.start] += 1;
            self.patience = self.patience.saturating_sub(1);
        }
        Ok(Outcome::Dead)
    }

    /// Returns each tile that went alone, with the twin whose cell it reached, or `None` if stuck.
    fn sweep(&mut self, table: &mut Table) -> Result<Option<Vec<Pair>>, Spent> {
        let (mut left, mut loners) = (table.all().collect::<Vec<_>>(), Vec::new());
        loop {
            left.retain(|&tile| table.stands(tile));
            if left.is_empty() {
                return Ok(Some(loners));
            }
            let before = table.moves();
            for &tile in &left {
                if let Some(twin) = self.partner_now(table, tile)? {
                    self.budget.spend_node()?;
                    table.play([tile, twin]);
                }
            }
            if table.moves() == before {
                let Some(loner) = self.loner(table, &left)? else { return Ok(None) };
                table.discard(loner[0]);
                loners.push(loner);
            }
        }
    }

    fn partner_now(&mut self, table: &Table, tile: TileIndex) -> Result<Option<TileIndex>, Spent> {
        match self.partners[tile] {
            _ if !table.stands(tile) => Ok(None),
            Some(twin) => table.first_reached(tile, (twin > tile).then_some(twin), self.budget),
            None => {
                let later = tile + 1..table.twins(tile).end;
                table.first_linked(tile, later, |twin| self.partners[twin].is_none(), self.budget)
            }
        }
    }

    fn loner(&mut self, table: &Table, left: &[TileIndex]) -> Result<Option<Pair>, Spent> {
        let is_open = |tile: TileIndex| self.partners[tile].is_none();
        for &tile in left.iter().filter(|&&tile| is_open(tile)) {
            let gone = table.twins(tile).filter(|&twin| is_open(twin) && !table.stands(twin));
            if let Some(twin) = table.first_reached(tile, gone, self.budget)? {
                return Ok(Some([tile, twin]));
            }
        }
        Ok(None)
    }
}
