mod deals;
mod difficulty;
mod pinned;
mod shuffles;
mod twists;

use std::collections::BTreeMap;

use super::{Dealer, Shape};
use crate::board::{Grid, Size};

fn dealer(rows: usize, columns: usize, rule: &str) -> Dealer {
    Dealer::new(Shape::rectangle(Size::new(rows, columns).unwrap()).unwrap(), rule.parse().unwrap())
}

fn shape(rows: &[&str]) -> Shape {
    Shape::of(&Grid::from_rows(rows).unwrap()).unwrap()
}

/// How many tiles there are of each kind.
fn census(grid: &Grid) -> BTreeMap<u16, usize> {
    let mut census = BTreeMap::new();
    grid.tiles().for_each(|(_, kind)| *census.entry(kind.number()).or_default() += 1);
    census
}
