//! How soon the position is judged after each link of careless games on Classic 8×18.

use lianliankan::{
    board::{Gravity, Link, Rule},
    deal::{Deal, Seed},
    solver::{Budget, Verdict, solve_after},
};
use rand::{SeedableRng, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;

use crate::{dealer, size, times::Times};

const GAMES: u64 = 500;

#[derive(Default)]
struct Tally {
    times: Times,
    clearable: usize,
    dead: usize,
    unknown: usize,
}

impl Tally {
    /// It ends at the first dead position: the game knows the later ones without a search.
    fn play(&mut self, deal: &Deal, rng: &mut ChaCha8Rng) {
        let (start, mut position) = (deal.position(), deal.position().clone());
        let (mut played, mut known) = (Vec::<Link>::new(), deal.order().to_vec());
        while let Some(link) = position.grid().links(position.rule()).choose(rng) {
            position.link(link).unwrap();
            played.push(link);
            match self.times.add(|| solve_after(start, &played, &known, &mut Budget::default())) {
                Ok(Verdict::Clearable(order)) => {
                    assert!(position.is_cleared_by(&order));
                    known = [played.clone(), order].concat();
                    self.clearable += 1;
                }
                Ok(Verdict::Unknown) => self.unknown += 1,
                Ok(Verdict::Dead) => return self.dead += 1,
                Err(why) => panic!("{why}"),
            }
        }
    }
}

pub fn print() {
    println!("| Gravity | Clearable | Dead | Unknown | Decided | Median | 99 % | Slowest |");
    println!("|---|---:|---:|---:|---:|---:|---:|---:|");
    for &gravity in Gravity::ALL {
        let dealer = dealer(size(8, 18), Rule::CLASSIC, 36).with_gravity(gravity);
        let mut tally = Tally::default();
        for seed in 0..GAMES {
            tally.play(&dealer.deal(Seed(seed)).unwrap(), &mut ChaCha8Rng::seed_from_u64(!seed));
        }
        let Tally { mut times, clearable, dead, unknown } = tally;
        let decided = 100.0 * (clearable + dead) as f64 / (clearable + dead + unknown) as f64;
        let [median, most, all] = [50, 99, 100].map(|percent| times.percentile(percent));
        println!(
            "| `{gravity}` | {clearable} | {dead} | {unknown} | {decided:.2} % | {median:.1?} | {most:.1?} | {all:.1?} |"
        );
    }
}
