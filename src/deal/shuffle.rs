//! Rearranging tiles so that a link is open.

use rand::{
    Rng,
    seq::{IndexedRandom, SliceRandom},
};

use super::shape::blanked;
use crate::board::{Cell, Grid, Rule, Space};

/// How many plain shuffles are tried before a pair is put in place by hand. Trying again keeps
/// every arrangement that has a link equally likely; ordinary boards need one try.
const PLAIN_TRIES: usize = 32;

/// How many of the places for that pair are looked at. A large board has millions.
const PLACES_CONSIDERED: usize = 10_000;

/// The same tiles in a new order, with a link open. They keep their cells unless no two of those
/// can be linked. `None` means that no arrangement at all has a link.
#[cfg(any(feature = "game", test))]
pub(crate) fn shuffle(grid: &Grid, rule: Rule, rng: &mut impl Rng) -> Option<Grid> {
    shuffle_in_place(grid, rule, rng)
        .or_else(|| with_pair_placed(permuted(grid, rng), rule, |space| space != Space::Stone, rng))
}

/// The same tiles on the same cells, with a link open.
pub(super) fn shuffle_in_place(grid: &Grid, rule: Rule, rng: &mut impl Rng) -> Option<Grid> {
    (0..PLAIN_TRIES)
        .map(|_| permuted(grid, rng))
        .find(|shuffled| shuffled.links(rule).next().is_some())
        .or_else(|| {
            with_pair_placed(permuted(grid, rng), rule, |space| space.kind().is_some(), rng)
        })
}

fn permuted(grid: &Grid, rng: &mut impl Rng) -> Grid {
    let (cells, mut kinds): (Vec<_>, Vec<_>) = grid.tiles().unzip();
    kinds.shuffle(rng);
    let mut permuted = grid.clone();
    for (cell, kind) in cells.into_iter().zip(kinds) {
        permuted.set(cell, Space::Tile(kind));
    }
    permuted
}

/// Swaps one pair onto two usable cells that link whatever stands on the other usable ones.
fn with_pair_placed(
    mut grid: Grid,
    rule: Rule,
    usable: impl Fn(Space) -> bool,
    rng: &mut impl Rng,
) -> Option<Grid> {
    let places: Vec<[Cell; 2]> =
        blanked(&grid, usable).links(rule).take(PLACES_CONSIDERED).collect();
    let &[first, second] = places.choose(rng)?;
    let (one, kind) = grid.tiles().next()?;
    grid.swap(one, first);
    let (twin, _) = grid.tiles().find(|&(cell, other)| other == kind && cell != first)?;
    grid.swap(twin, second);
    Some(grid)
}
