mod claims;
mod puzzles;
mod weakness;

use std::time::Instant;

use rand::{Rng, RngExt, seq::IteratorRandom};

use super::*;
use crate::{
    board::{Gravity, Rule, Size},
    deal::{Dealer, Seed, Shape},
    modes::{Mode, Moment, Timed},
    round::{Move, Round},
};

fn review(game: &Run) -> Review {
    Review::of(game, &[], &mut Budget::default())
}

/// Makes a move this many seconds after the last.
pub(crate) fn make(game: &mut Run, made: Move, seconds: f64) {
    let time = game.time_of_last_move() + Duration::from_millis((1000.0 * seconds) as u64);
    game.apply(Timed(time, made)).unwrap();
    game.stop_at(time);
}

fn classic(gravity: Gravity, seed: u64) -> Run {
    let dealer = Dealer::new(Shape::rectangle(Size::of::<8, 18>()).unwrap(), Rule::CLASSIC);
    Run::new(Mode::Given, Round::dealt(dealer.with_gravity(gravity).deal(Seed(seed)).unwrap()))
}

/// Seconds of a search that is as likely to end in one second as in the next.
fn search(mean: f64, rng: &mut impl Rng) -> f64 {
    -mean * (1.0 - rng.random::<f64>()).ln()
}

fn played_carelessly(mut game: Run, rng: &mut impl Rng) -> Run {
    while let Some(link) = game.round().grid().links(game.round().rule()).choose(rng) {
        make(&mut game, Move::Link(link), 0.8 + search(2.0, rng));
    }
    game
}

#[test]
#[ignore = "a measurement for docs/develop/performance.md"]
fn measure_reviews() {
    for gravity in [Gravity::Off, Gravity::Down] {
        let mut rng = Seed(1).rng();
        let games = Vec::from_iter(
            (0..200).map(|seed| played_carelessly(classic(gravity, seed), &mut rng)),
        );
        let recent = Vec::from_iter(games[..20].iter().map(|game| game.tape_at(Moment::ZERO)));
        let (mut times, mut explained) = (Vec::new(), 0);
        for game in &games {
            let start = Instant::now();
            let review = Review::of(game, &recent, &mut Budget::default());
            times.push(start.elapsed());
            explained += review
                .findings()
                .iter()
                .filter(|it| matches!(it.remark, Remark::LosingLink(_)))
                .count();
        }
        times.sort();
        let lost = games.iter().filter(|game| !game.round().is_won()).count();
        println!(
            "| `{gravity}` | {lost} | {explained} | {:.1?} | {:.1?} | {:.1?} |",
            times[99], times[197], times[199]
        );
    }
}
