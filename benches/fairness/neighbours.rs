//! How often twins are dealt side by side, against what a plain shuffle gives on average.

use lianliankan::{
    board::{Cell, Grid, Rule, Size, Space},
    deal::Seed,
};

use crate::{dealer, plain_gravities, size};

const KINDS: u16 = 36;

fn twins_side_by_side(grid: &Grid) -> usize {
    let later_twins = |(cell, kind): (Cell, _)| {
        let (row, column) = (cell.row(), cell.column());
        let later = [Cell::new(row + 1, column), Cell::new(row, column + 1)];
        later.into_iter().filter(|&next| grid.get(next) == Space::Tile(kind)).count()
    };
    grid.tiles().map(later_twins).sum()
}

/// For kinds of equal number.
fn by_chance(size: Size) -> f64 {
    let (rows, columns) = (f64::from(size.rows()), f64::from(size.columns()));
    let (tiles, borders) = (rows * columns, 2.0 * rows * columns - rows - columns);
    borders * (tiles / f64::from(KINDS) - 1.0) / (tiles - 1.0)
}

pub fn print() {
    println!("| Board | Rule | No gravity | Highest with gravity |");
    println!("|---|---|---:|---:|");
    for (size, deals) in [(size(8, 18), 200), (size(30, 48), 10)] {
        let strict = [1, 0].into_iter().filter_map(Rule::turns);
        for rule in [Rule::FREE, Rule::CLASSIC].into_iter().chain(strict) {
            let ratio = |&gravity| {
                let dealer = dealer(size, rule, KINDS).with_gravity(gravity);
                let count =
                    |seed| twins_side_by_side(dealer.deal(Seed(seed)).unwrap().position().grid());
                (0..deals).map(count).sum::<usize>() as f64 / deals as f64 / by_chance(size)
            };
            let ratios: Vec<f64> = plain_gravities().iter().map(ratio).collect();
            let highest = ratios[1..].iter().copied().fold(0.0, f64::max);
            println!("| {size} | `{rule}` | {:.2} | {highest:.2} |", ratios[0]);
        }
    }
}
