//! Rearranging the tiles of a game in progress so that they can be cleared.

use rand::{Rng, seq::SliceRandom};

use super::{
    Deal, Seed,
    arrange::{arrange, assign_kinds, by_chance, node_budget},
    marking,
};
use crate::{
    board::{Cell, Kind, Link, Position, Space},
    solver::{Budget, Spent, Stop},
};

/// Rearranges the tiles so that they can be cleared, on the same cells if the budget finds a way.
///
/// Otherwise they take the cells that `earlier`, a deal of this game, occupies when as many tiles
/// are left. So only a puzzle that came without a clearing order can give `None`.
///
/// Tiles keep their marks if they can. Some sets cannot, such as a key whose only twin is its lock,
/// and then the marks are laid afresh, as many as fit.
pub(crate) fn shuffle(
    position: &Position,
    earlier: Option<&Deal>,
    seed: Seed,
    stop: &Stop,
) -> Option<Deal> {
    if position.unpaired_kind().is_some() {
        return None;
    }
    let (tiles, rng) = (position.grid().tiles().count(), &mut seed.rng());
    let budget = || Budget::nodes(node_budget(tiles)).until(stop);
    let (marks, bare) = (position.grid().marks(), position.with_grid(position.grid().unmarked()));
    let with_own_marks = (!marks.is_empty()).then(|| by_chance(position, rng, &mut budget()));
    with_own_marks.flatten().or_else(|| arrange(&bare, marks, rng, &mut budget())).or_else(|| {
        let (cells, order) = (earlier.and_then(|deal| ending(deal, tiles / 2)))
            .or_else(|| build_backwards(&bare, tiles / 2, rng, &mut budget()).ok())?;
        Some(marking::lay(assign_kinds(&cells, order, position, rng), marks, rng))
    })
}

/// The position before a deal's last links, without its marks, and those links. A rescue has none,
/// since its order leaves tiles.
fn ending(deal: &Deal, links: usize) -> Option<(Position, Vec<Link>)> {
    let (played, rest) = deal.order().split_at(deal.order().len().checked_sub(links)?);
    let mut position = deal.position().with_grid(deal.position().grid().unmarked());
    played.iter().for_each(|&link| position.remove(link, |_| {}));
    (!deal.position().is_rescue()).then(|| (position, rest.to_vec()))
}

/// Plays backwards from a board of only stones, adding pairs that link and make nothing slide.
fn build_backwards(
    position: &Position,
    links: usize,
    rng: &mut impl Rng,
    budget: &mut Budget,
) -> Result<(Position, Vec<Link>), Spent> {
    let mut cells: Vec<Cell> = position.grid().size().cells().collect();
    loop {
        let (mut built, mut order) = (position.clone(), Vec::new());
        position.grid().tiles().for_each(|(cell, _)| built.set(cell, Space::Empty));
        cells.shuffle(rng);
        while order.len() < links
            && let Some(link) = add_pair(&mut built, &cells, budget)?
        {
            order.push(link);
        }
        if order.len() == links {
            order.reverse();
            return Ok((built, order));
        }
    }
}

fn add_pair(
    built: &mut Position,
    cells: &[Cell],
    budget: &mut Budget,
) -> Result<Option<Link>, Spent> {
    const BLANK: Space = Space::Tile(Kind::FIRST);
    budget.spend_node()?;
    for &first in cells {
        if !built.can_land_on(first) {
            continue;
        }
        built.set(first, BLANK);
        let sight = built.sight(first);
        let second = cells.iter().position(|&cell| built.can_land_on(cell) && sight.reaches(cell));
        budget.spend_looks(second.unwrap_or(cells.len()) + sight.rows_flooded())?;
        match second.map(|index| cells[index]) {
            Some(second) => {
                built.set(second, BLANK);
                return Ok(Some([first, second]));
            }
            None => built.set(first, Space::Empty),
        }
    }
    Ok(None)
}
