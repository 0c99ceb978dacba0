//! Rush's balance, as simulated players find it. docs/develop/performance.md has the tables.

use rand::seq::IteratorRandom;
use strum::VariantArray;

use super::{
    player::Pace,
    runner::{Runner, try_out},
    rush::points,
    *,
};
use crate::{
    deal::Deal,
    round::{Charm, Token},
};

const RUNS: u64 = 600;

fn runs_of(runner: Runner, count: u64) -> Vec<Run> {
    let play = move |seeds: std::ops::Range<u64>| {
        std::thread::spawn(move || Vec::from_iter(seeds.map(|seed| runner.play(rush(seed), seed))))
    };
    [0..count / 2, count / 2..count]
        .map(play)
        .into_iter()
        .flat_map(|it| it.join().unwrap())
        .collect()
}

fn median<T: PartialOrd + Copy>(values: impl Iterator<Item = T>) -> T {
    let mut values = Vec::from_iter(values);
    values.sort_by(|a, b| a.partial_cmp(b).unwrap());
    values[values.len() / 2]
}

fn percent_of(runs: &[Run], holds: impl Fn(&Run) -> bool) -> usize {
    100 * runs.iter().filter(|run| holds(run)).count() / runs.len()
}

fn print_row(name: &str, runs: &[Run]) {
    let clearing = |stage| percent_of(runs, |run| run.stages_cleared() >= stage).to_string();
    let shares = Vec::from_iter((1..=Stage::TO_WIN).map(clearing)).join(", ");
    let minutes = || runs.iter().map(|run| run.time(Moment::ZERO).as_secs() / 60);
    let (points, longest) = (median(runs.iter().map(points)), minutes().max().unwrap());
    let furthest = runs.iter().map(Run::stages_cleared).max().unwrap();
    println!("| {name} | {shares} % | {points} | {} | {longest} | {furthest} |", median(minutes()));
}

#[test]
#[ignore = "a benchmark; docs/develop/performance.md has its figures"]
fn measure_rush_players() {
    println!(
        "| Player | Clear stage 1, 2, … 9 | Median points | Median minutes | Longest | Most stages |"
    );
    let steady = Runner::STEADY;
    let [careful, careless, hasty] =
        [6, 1, 3].map(|links_weighed| runs_of(Runner { links_weighed, ..steady }, RUNS));
    print_row("Steady", &careful);
    print_row("Steady, compares three links", &hasty);
    print_row("Steady, takes any link", &careless);
    print_row("Slow", &runs_of(Runner { pace: Pace::SLOW, ..steady }, RUNS / 3));
    let mut longest = Duration::ZERO;
    for (name, pace) in [("Steady", 1.0), ("Quick", 0.7), ("Twice as quick", 0.35)] {
        let runs = runs_of(Runner { pace: Pace(pace), goes_endless: true, ..steady }, RUNS / 3);
        print_row(&format!("{name}, endless"), &runs);
        longest = runs.iter().map(|run| run.time(Moment::ZERO)).fold(longest, Duration::max);
    }
    let [gain, hasty_gain] = [&careful, &hasty].map(|runs| {
        median(runs.iter().zip(&careless).map(|(a, b)| points(a) as f32 / points(b).max(1) as f32))
    });
    println!(
        "Against any link on the same seed, at the median: {gain:.2}, and {hasty_gain:.2} with three"
    );
    assert!(gain >= 2.0 && longest < Duration::from_secs(3600));
    assert!((25..=50).contains(&percent_of(&careful, Run::is_won)));
}

/// Returns the factor by which a charm raises the worth of four random others, at the geometric mean.
fn gain_beside_others(charm: Charm, boards: &[Deal], links_weighed: usize) -> f32 {
    let gain = |(seed, deal): (u64, &Deal)| {
        let mut hand = Hand::EMPTY;
        let others = Charm::VARIANTS.iter().filter(|&&other| other != charm);
        for &charm in others.sample(&mut Seed(seed).rng(), Hand::SIZE - 1) {
            hand.add(Token { charm, is_golden: false });
        }
        let without = try_out(hand.clone(), deal.position(), links_weighed, seed);
        hand.add(Token { charm, is_golden: false });
        (try_out(hand, deal.position(), links_weighed, seed) / without).ln()
    };
    ((0..).zip(boards).map(gain).sum::<f32>() / boards.len() as f32).exp()
}

#[test]
#[ignore = "a benchmark; docs/develop/performance.md has its figures"]
fn measure_rush_charms() {
    let mut runs = runs_of(Runner { goes_endless: true, ..Runner::STEADY }, 3 * RUNS);
    runs.sort_by_key(|run| std::cmp::Reverse(points(run)));
    let best = &runs[..runs.len() / 10];
    let deal =
        |seed| Stage::plain(seed as usize % Stage::TO_WIN).dealer().deal(Seed(seed)).unwrap();
    let boards = Vec::from_iter((0..180).map(deal));
    println!("| Charm | In the best tenth | Multiplies any links by | And chosen links by |");
    let is_balanced = |&charm: &Charm| {
        let [careless, careful] = [1, 6].map(|count| gain_beside_others(charm, &boards, count));
        let holds = |run: &Run| run.rules().hand().held().iter().any(|it| it.token.charm == charm);
        let share = percent_of(best, holds);
        println!("| {charm} | {share} % | {careless:.2} | {careful:.2} |");
        (1..=50).contains(&share) && careful >= 1.2
    };
    let odd = Vec::from_iter(Charm::VARIANTS.iter().filter(|charm| !is_balanced(charm)));
    assert!(odd.is_empty(), "{odd:?}");
}
