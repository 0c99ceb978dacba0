//! Marks and sliding in their plainest form, on top of the route search.

use std::collections::HashSet;

use super::naive;
use crate::board::{Cell, Grid, Link, Mark, Space, Variant};

fn is_free(grid: &Grid, cell: Cell) -> bool {
    let mut others = grid.tiles().filter_map(|(cell, _)| grid.mark(cell));
    match grid.mark(cell) {
        Some(Mark::Ice) => false,
        Some(Mark::Lock(own)) => !others.any(|mark| mark == Mark::Key(own)),
        Some(Mark::Step(own)) => !others.any(|mark| matches!(mark, Mark::Step(it) if it < own)),
        _ => true,
    }
}

/// Shoves the run of tiles one cell at a time until the first is on the corner, if it can.
fn shoved(grid: &Grid, [from, to]: Link, corner: Cell) -> Option<Grid> {
    let (mut grid, way) = (grid.clone(), from.way_to(corner));
    let line = |first| std::iter::successors(Some(first), move |cell: &Cell| cell.step(way));
    let count = line(from).take_while(|&cell| grid.get(cell).kind().is_some()).count();
    for first in line(from).take_while(|&cell| cell != corner) {
        let cells = Vec::from_iter(line(first).take(count + 1));
        let front = *cells.get(count)?;
        if !grid.size().contains(front) || grid.get(front) != Space::Empty {
            return None;
        }
        cells.windows(2).rev().for_each(|two| grid.swap(two[0], two[1]));
    }
    let across = Cell::walk(&[corner, to]);
    across[1..across.len() - 1].iter().all(|&cell| grid.get(cell) == Space::Empty).then_some(grid)
}

/// Returns the grid after a link, or `None` if the link is not legal.
pub(crate) fn after(link @ [from, to]: Link, grid: &Grid, variant: Variant) -> Option<Grid> {
    if !grid.is_pair(link) || !is_free(grid, from) || !is_free(grid, to) {
        return None;
    }
    let may_push = variant.has_sliding && from.row() != to.row() && from.column() != to.column();
    let corners = [Cell::new(from.row(), to.column()), Cell::new(to.row(), from.column())];
    let (mut grid, first) = match grid.route(from, to, variant.rule) {
        Ok(_) => (grid.clone(), from),
        Err(_) if may_push => {
            corners.into_iter().find_map(|at| Some((shoved(grid, link, at)?, at)))?
        }
        Err(_) => return None,
    };
    for cell in [first, to].into_iter().flat_map(Cell::neighbours) {
        grid.set_mark(cell, grid.mark(cell).filter(|&mark| mark != Mark::Ice));
    }
    Some(naive::without([first, to], &grid, variant.gravity))
}

/// Every legal link, both ways round, with the grid that it leaves.
pub(crate) fn moves(grid: &Grid, variant: Variant) -> impl Iterator<Item = (Link, Grid)> {
    let links = naive::pairs_of_twins(grid).flat_map(|[a, b]| [[a, b], [b, a]]);
    links.filter_map(move |link| Some((link, after(link, grid, variant)?)))
}

/// Tries every order, and returns the fewest links that win.
pub(crate) fn shortest_win(start: &Grid, variant: Variant) -> Option<usize> {
    let to_rescue =
        |grid: &Grid| grid.tiles().any(|(cell, _)| grid.mark(cell) == Some(Mark::Rescue));
    let is_won =
        |grid: &Grid| if to_rescue(start) { !to_rescue(grid) } else { grid.last_kind().is_none() };
    let (mut grids, mut links) = (HashSet::from([start.clone()]), 0);
    while !grids.is_empty() {
        if grids.iter().any(is_won) {
            return Some(links);
        }
        grids = grids.iter().flat_map(|grid| moves(grid, variant)).map(|(_, grid)| grid).collect();
        links += 1;
    }
    None
}
