//! Deals in which as many pairs as possible link from the start.

use rand::{Rng, seq::IndexedRandom};

use super::Deal;
use crate::{
    board::Position,
    solver::{self, Budget, Stop, Verdict},
};

const MAX_SWAPS: usize = 1500;
const MAX_TRIES: usize = 4;
const NODES_PER_PROOF: u64 = 100_000;

/// Improves a deal that has one pair of each kind. Keeps it if no better one is proved clearable.
pub(super) fn opened(deal: Deal, rng: &mut impl Rng, stop: &Stop) -> Deal {
    let better = (0..MAX_TRIES).find_map(|_| {
        let position = climb(deal.position().clone(), rng);
        match solver::solve(&position, &mut Budget::nodes(NODES_PER_PROOF).until(stop)) {
            Verdict::Clearable(order) => Some(Deal::proved(position, order)),
            Verdict::Dead | Verdict::Unknown => None,
        }
    });
    better.unwrap_or(deal)
}

/// Swaps two tiles at a time, and keeps each swap that closes no more pairs than it opens.
fn climb(mut position: Position, rng: &mut impl Rng) -> Position {
    let cells = Vec::from_iter(position.grid().tiles().map(|(cell, _)| cell));
    let mut open = position.links().count();
    for _ in 0..MAX_SWAPS {
        let Some([first, second]) = cells.sample_array(rng).filter(|_| open < cells.len() / 2)
        else {
            break;
        };
        let mut grid = position.grid().clone();
        grid.set(first, position.grid().get(second));
        grid.set(second, position.grid().get(first));
        let swapped = position.with_grid(grid);
        let now_open = swapped.links().count();
        if now_open >= open {
            (position, open) = (swapped, now_open);
        }
    }
    position
}
