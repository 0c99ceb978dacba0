//! Seeded boards for the property tests.

use rand::{
    Rng, RngExt,
    seq::{IndexedRandom, SliceRandom},
};

use crate::board::{Gravity, Grid, Kind, Mark, Rule, Size, Space, Variant};

pub(crate) fn every_rule() -> impl Iterator<Item = Rule> + Clone {
    (0..=9).filter_map(Rule::turns).chain([Rule::FREE])
}

pub(crate) fn every_rule_and_gravity() -> impl Iterator<Item = (Rule, Gravity)> {
    every_rule().flat_map(|rule| Gravity::ALL.iter().map(move |&gravity| (rule, gravity)))
}

/// The rules with no turn, one, two and any number, under each gravity, without sliding and with.
pub(crate) fn every_variant() -> impl Iterator<Item = Variant> {
    let is_wanted = |(rule, _): &(Rule, _)| rule.max_turns().is_none_or(|turns| turns <= 2);
    every_rule_and_gravity().filter(is_wanted).flat_map(|(rule, gravity)| {
        [false, true].map(|has_sliding| Variant { rule, gravity, has_sliding })
    })
}

/// Gives about a third of the tiles one of these marks.
pub(crate) fn marked(mut grid: Grid, marks: &[Mark], rng: &mut impl Rng) -> Grid {
    for cell in grid.size().cells() {
        grid.set_mark(cell, marks.choose(rng).copied().filter(|_| rng.random_bool(0.35)));
    }
    grid
}

pub(crate) fn size(rng: &mut impl Rng, most: Size) -> Size {
    let mut side = |most: u8| usize::from(rng.random_range(1..=most));
    Size::new(side(most.rows()), side(most.columns())).unwrap()
}

/// Holes, stones, and tiles of any kinds.
pub(crate) fn grid(rng: &mut impl Rng, size: Size) -> Grid {
    let (empty, kinds) =
        (rng.random_range(0.0..0.6), rng.random_range(1..=2 + size.area() as u16 / 8).min(999));
    let mut grid = Grid::filled(size, Space::Empty);
    for cell in size.cells() {
        if !rng.random_bool(empty) {
            let tile = Space::Tile(Kind::new(rng.random_range(1..=kinds)).unwrap());
            grid.set(cell, if rng.random_bool(0.15) { Space::Stone } else { tile });
        }
    }
    grid
}

/// Holes, stones, and up to this many pairs of tiles.
pub(crate) fn paired_grid(rng: &mut impl Rng, size: Size, most_pairs: usize) -> Grid {
    let mut grid = grid(rng, size);
    let mut cells: Vec<_> = grid.tiles().map(|(cell, _)| cell).collect();
    cells.iter().for_each(|&cell| grid.set(cell, Space::Empty));
    cells.shuffle(rng);
    let last = Kind::new(rng.random_range(1..=most_pairs as u16)).unwrap();
    for (pair, kind) in cells.chunks_exact(2).zip(last.and_below().cycle()).take(most_pairs) {
        pair.iter().for_each(|&cell| grid.set(cell, Space::Tile(kind)));
    }
    grid
}
