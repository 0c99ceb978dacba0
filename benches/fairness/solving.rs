//! How many plainly shuffled Classic 8×18 boards the solver decides, and how soon.

use lianliankan::{
    board::{Cell, Gravity, Grid, Kind, Position, Rule, Space},
    solver::{Budget, Verdict, solve},
};
use rand::{SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

use crate::{size, times::Times};

const BOARDS: u64 = 2000;

fn plain_shuffle(seed: u64) -> Grid {
    let mut kinds: Vec<_> = (1..=36).filter_map(Kind::new).flat_map(|kind| [kind; 4]).collect();
    kinds.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
    let mut grid = Grid::filled(size(8, 18), Space::Empty);
    for (index, kind) in (0..).zip(kinds) {
        grid.set(Cell::new(index / 18 + 1, index % 18 + 1), Space::Tile(kind));
    }
    grid
}

pub fn print() {
    println!("| Gravity | Clearable | Dead | Unknown | Median | 99 % | Slowest |");
    println!("|---|---:|---:|---:|---:|---:|---:|");
    for gravity in [Gravity::Off, Gravity::Down] {
        let (mut times, mut clearable, mut dead, mut unknown) = (Times::default(), 0, 0, 0);
        for seed in 0..BOARDS {
            let position = Position::new(plain_shuffle(seed), Rule::CLASSIC, gravity);
            match times.add(|| solve(&position, &mut Budget::default())) {
                Verdict::Clearable(order) => {
                    assert!(position.is_cleared_by(&order));
                    clearable += 1;
                }
                Verdict::Dead => dead += 1,
                Verdict::Unknown => unknown += 1,
            }
        }
        let [median, most, all] = [50, 99, 100].map(|percent| times.percentile(percent));
        println!(
            "| `{gravity}` | {clearable} | {dead} | {unknown} | {median:.1?} | {most:.1?} | {all:.1?} |"
        );
    }
}
