//! How many plainly shuffled Classic boards the solver decides, and how soon.

use lianliankan::{
    board::{Cell, Gravity, Grid, Kind, Position, Rule, Size, Space},
    solver::{Budget, solve},
};
use rand::{SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

use crate::{size, tally::Tally};

/// It has four tiles of each kind.
fn plain_shuffle(size: Size, seed: u64) -> Grid {
    let (rows, columns) = (size.rows(), size.columns());
    let kinds = (1..=u16::from(rows) * u16::from(columns) / 4).filter_map(Kind::new);
    let mut kinds: Vec<_> = kinds.flat_map(|kind| [kind; 4]).collect();
    kinds.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
    let mut grid = Grid::filled(size, Space::Empty);
    let cells = (1..=rows).flat_map(|row| (1..=columns).map(move |column| Cell::new(row, column)));
    cells.zip(kinds).for_each(|(cell, kind)| grid.set(cell, Space::Tile(kind)));
    grid
}

fn print_rows(rows: &[(Size, Gravity)], boards: u64) {
    println!("{}", Tally::heading("Board"));
    for &(size, gravity) in rows {
        let mut tally = Tally::default();
        for seed in 0..boards {
            let position = Position::new(plain_shuffle(size, seed), Rule::CLASSIC, gravity);
            tally.add(&position, || solve(&position, &mut Budget::default()));
        }
        println!("| {size}, `{gravity}` {tally}");
    }
}

pub fn print() {
    print_rows(&[(size(8, 18), Gravity::Off), (size(8, 18), Gravity::Down)], 2000);
}

pub fn print_large() {
    let sizes = [size(12, 24), size(14, 26), size(14, 30), size(16, 30)];
    print_rows(&sizes.map(|size| (size, Gravity::Down)), 100);
}
