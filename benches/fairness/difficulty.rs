//! How a careless player fares on each difficulty. It shares no code or seed with the dealer's own.

use lianliankan::{
    board::{Gravity, Position, Rule},
    deal::{Dealer, Difficulty, Seed},
};
use rand::{SeedableRng, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;

use crate::{dealer, size};

const DEALS: u64 = 50;
const GAMES_PER_DEAL: usize = 40;

#[derive(Default)]
struct Tally {
    games: usize,
    wins: usize,
    /// Of the first halves of the games.
    positions: usize,
    open_links: usize,
}

impl Tally {
    fn of(dealer: &Dealer) -> Self {
        let (mut tally, mut rng) = (Self::default(), ChaCha8Rng::seed_from_u64(u64::MAX));
        for deal in (0..DEALS).map(|seed| dealer.deal(Seed(seed)).unwrap()) {
            (0..GAMES_PER_DEAL).for_each(|_| tally.play(deal.position().clone(), &mut rng));
        }
        tally
    }

    fn play(&mut self, mut position: Position, rng: &mut ChaCha8Rng) {
        let (pairs, rule) = (position.grid().tiles().count() / 2, position.rule());
        let easy_to_see = if rule == Rule::FREE { Rule::CLASSIC } else { rule };
        self.games += 1;
        for made in 0..pairs {
            if 2 * made < pairs {
                self.positions += 1;
                self.open_links += position.grid().count_links(easy_to_see);
            }
            let Some(link) = position.grid().links(rule).choose(rng) else { return };
            position.link(link).unwrap();
        }
        self.wins += 1;
    }
}

pub fn print() {
    println!("| Board | Kinds | Rule | Gravity | Easy | Normal | Hard |");
    println!("|---|---:|---|---|---:|---:|---:|");
    for (size, kinds, rule, gravity) in [
        (size(8, 18), 36, Rule::CLASSIC, Gravity::Off),
        (size(8, 18), 36, Rule::CLASSIC, Gravity::Down),
        (size(8, 12), 24, Rule::CLASSIC, Gravity::Off),
        (size(8, 12), 24, Rule::turns(1).unwrap(), Gravity::Off),
        (size(8, 12), 24, Rule::FREE, Gravity::Off),
        (size(8, 12), 36, Rule::FREE, Gravity::Off),
        (size(8, 12), 24, Rule::FREE, Gravity::Down),
    ] {
        print!("| {size} | {kinds} | `{rule}` | `{gravity}` |");
        for &difficulty in Difficulty::ALL {
            let dealer = dealer(size, rule, kinds).with_gravity(gravity);
            let Tally { games, wins, positions, open_links } =
                Tally::of(&dealer.with_difficulty(difficulty));
            let won = 100.0 * wins as f64 / games as f64;
            print!(" {won:.1} %, {:.1} |", open_links as f64 / positions as f64);
        }
        println!();
    }
}
