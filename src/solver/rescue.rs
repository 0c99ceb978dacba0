//! The shortest way to take all the tiles that are to be rescued.
//!
//! A search without a limit settles most dead positions. Then the limit on links grows from the
//! least possible, so that the first order found is a shortest one.

use super::{Budget, Spent, general};
use crate::board::{Link, Mark, Position};

/// Returns a shortest order, or `None` if there is none.
pub(super) fn search(start: &Position, budget: &mut Budget) -> Result<Option<Vec<Link>>, Spent> {
    let any = match budget.lend(budget.nodes_left() / 2, |budget| general::search(start, budget)) {
        Ok(None) => return Ok(None),
        found => found.ok().flatten(),
    };
    let to_beat = any.as_ref().map_or(start.grid().tiles().count() / 2 + 1, Vec::len);
    let mut search = general::GeneralSearch::new(start);
    for limit in fewest_links(start)..to_beat {
        if let Some(order) = search.within(limit, budget)? {
            return Ok(Some(order));
        }
    }
    Ok(any)
}

/// Returns a lower bound: one link takes at most two of the tiles, and only of one kind.
pub(super) fn fewest_links(position: &Position) -> usize {
    let grid = position.grid();
    let to_rescue = grid.marked().filter(|&(_, mark)| mark == Mark::Rescue);
    let mut kinds = Vec::from_iter(to_rescue.map(|(cell, _)| grid.get(cell).kind()));
    kinds.sort_unstable();
    kinds.chunk_by(PartialEq::eq).map(|twins| twins.len().div_ceil(2)).sum()
}
