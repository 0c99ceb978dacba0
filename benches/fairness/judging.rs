//! How soon the position is judged after each link of careless games.

use lianliankan::{
    board::{Link, Rule},
    deal::{Deal, Dealer, Seed},
    solver::{Budget, Verdict, solve_after},
};
use rand::{SeedableRng, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;

use crate::{dealer, plain_gravities, size, tally::Tally};

/// It ends at the first dead position: the game knows the later ones without a search.
fn play(deal: &Deal, rng: &mut ChaCha8Rng, tally: &mut Tally) {
    let (start, mut position) = (deal.position(), deal.position().clone());
    let (mut played, mut known) = (Vec::<Link>::new(), deal.order().to_vec());
    while let Some(link) = position.links().choose(rng) {
        position.link(link).unwrap();
        played.push(link);
        let judge = || solve_after(start, &played, &known, &mut Budget::default()).unwrap();
        match tally.add(&position, judge) {
            Verdict::Clearable(order) => known = [played.clone(), order].concat(),
            Verdict::Dead => return,
            Verdict::Unknown => {}
        }
    }
}

pub fn print() {
    println!("{}", Tally::heading("Gravity"));
    for &gravity in plain_gravities() {
        let dealer = dealer(size(8, 18), Rule::CLASSIC, 36).with_gravity(gravity);
        println!("| `{gravity}` {}", careless_games(&dealer, 500));
    }
}

pub fn print_one_turn() {
    let dealer = dealer(size(12, 22), Rule::turns(1).unwrap(), 48);
    println!("{}", Tally::heading("Board"));
    println!("| 12×22 {}", careless_games(&dealer, 100));
}

pub fn careless_games(dealer: &Dealer, games: u64) -> Tally {
    let mut tally = Tally::default();
    for seed in 0..games {
        play(&dealer.deal(Seed(seed)).unwrap(), &mut ChaCha8Rng::seed_from_u64(!seed), &mut tally);
    }
    tally
}
