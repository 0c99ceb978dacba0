//! Rearranges a position's tiles on the same cells so that they can be cleared.

use rand::{Rng, seq::SliceRandom};

use super::{Deal, blank, marking, shape::blanked};
use crate::{
    board::{Kind, Link, MarkCounts, Position, Space},
    solver::{Budget, SearchBoard, Verdict, solve_simply},
};

/// If plain shuffles can be cleared at all, one of the first few can.
const PLAIN_TRIES: usize = 24;

/// The budget for [`arrange`], in nodes.
pub(super) fn node_budget(tiles: usize) -> u64 {
    plain_node_budget(tiles) + 300_000 + 300 * tiles as u64
}

fn plain_node_budget(tiles: usize) -> u64 {
    6_000 + 30 * tiles as u64
}

/// Prefers a plain shuffle that the solver clears, since that favours no arrangement. Failing that,
/// clears a board of blank tiles and assigns the kinds afterwards. Sliding always takes that way,
/// since the solver pushes only when it must. The position has no marks, and gets these.
pub(super) fn arrange(
    position: &Position,
    marks: &MarkCounts,
    rng: &mut impl Rng,
    budget: &mut Budget,
) -> Option<Deal> {
    let plain = (!position.variant().has_sliding).then(|| by_chance(position, rng, budget));
    let deal = plain.flatten().or_else(|| {
        let blank = position.with_grid(blanked(position.grid()));
        let order = blank::clearing_order(&blank, rng, budget)?;
        Some(assign_kinds(&blank, order, position, rng))
    })?;
    Some(marking::lay(deal, marks, rng))
}

/// Tries a few plain shuffles, in which each tile keeps its mark.
pub(super) fn by_chance(
    position: &Position,
    rng: &mut impl Rng,
    budget: &mut Budget,
) -> Option<Deal> {
    let for_all_tries = plain_node_budget(position.grid().tiles().count());
    budget.lend(for_all_tries, |budget| {
        (0..PLAIN_TRIES).find_map(|_| {
            budget.spend_looks(position.grid().size().area() * 4).ok()?;
            let position = permuted(position, rng);
            match budget.lend(for_all_tries / 3 * 2, |budget| solve_simply(&position, budget)) {
                Verdict::Clearable(order) => Some(Deal { position, order }),
                Verdict::Dead | Verdict::Unknown => None,
            }
        })
    })
}

pub(super) fn permuted(position: &Position, rng: &mut impl Rng) -> Position {
    let grid = position.grid();
    let (cells, mut tiles): (Vec<_>, Vec<_>) =
        grid.tiles().map(|(cell, _)| (cell, grid.packed(cell))).unzip();
    tiles.shuffle(rng);
    let mut permuted = position.clone();
    cells.into_iter().zip(tiles).for_each(|(cell, tile)| permuted.put(cell, tile));
    permuted
}

/// Gives the two tiles of each link the kind of a random pair from `stock`.
pub(super) fn assign_kinds(
    cells: &Position,
    order: Vec<Link>,
    stock: &Position,
    rng: &mut impl Rng,
) -> Deal {
    let mut tiles: Vec<Kind> = stock.grid().tiles().map(|(_, kind)| kind).collect();
    tiles.sort_unstable();
    let mut kinds: Vec<Kind> = tiles.into_iter().step_by(2).collect();
    kinds.shuffle(rng);

    let start = SearchBoard::new(cells);
    let (mut board, mut position) = (start.clone(), cells.clone());
    for (link, kind) in order.iter().zip(kinds) {
        let pair = link.map(|cell| board.tile_on(cell).expect("the order clears these cells"));
        board.play(pair);
        pair.into_iter().for_each(|tile| position.set(start.cell(tile), Space::Tile(kind)));
    }
    Deal { position, order }
}
