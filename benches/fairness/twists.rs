//! Dealing and judging with marks, sliding, the shears and the whirls.

use lianliankan::board::{Gravity, MarkFamilies, Rule};

use crate::{dealer, dealing::slowest_deals, judging::careless_games, size, tally::Tally};

const MARKS: [&str; 6] = ["none", "ice", "locks", "steps", "hidden", "ice,locks,steps,hidden"];

fn families(names: &str) -> MarkFamilies {
    names.parse().unwrap()
}

/// Each row has the slowest of all the rules and gravities.
pub fn print_dealing() {
    println!("| Marks | Sliding | Slowest median | Slowest deal |\n|---|---|---|---|");
    for (marks, has_sliding) in MARKS.into_iter().flat_map(|it| [(it, false), (it, true)]) {
        let dealer_for = |rule| {
            dealer(size(8, 18), rule, 36).with_marks(families(marks)).with_sliding(has_sliding)
        };
        let [median, deal] = slowest_deals(dealer_for, Gravity::ALL, 20);
        println!("| {marks} | {has_sliding} | {median} | {deal} |");
    }
}

/// Each row has the gravity under which the fewest verdicts are decided.
pub fn print_verdicts() {
    println!("{}", Tally::heading("Twists, and the worst gravity"));
    let straight = Rule::turns(0).unwrap();
    let without_sliding = MARKS.map(|marks| (marks, Rule::CLASSIC, false));
    let with_sliding = [(MARKS[0], Rule::CLASSIC), (MARKS[0], straight), (MARKS[5], Rule::CLASSIC)];
    let with_sliding = with_sliding.map(|(marks, rule)| (marks, rule, true));
    for (marks, rule, has_sliding) in without_sliding.into_iter().chain(with_sliding) {
        // An unknown verdict takes longest with sliding.
        let games = if has_sliding { 20 } else { 100 };
        let tally = |&gravity| {
            let dealer = dealer(size(8, 12), rule, 24).with_gravity(gravity);
            let dealer = dealer.with_marks(families(marks)).with_sliding(has_sliding);
            (gravity, careless_games(&dealer, games))
        };
        let tallies = Gravity::ALL.iter().map(tally);
        let (gravity, worst) =
            tallies.min_by(|a, b| a.1.decided().total_cmp(&b.1.decided())).unwrap();
        let sliding = if has_sliding { ", sliding" } else { "" };
        println!("| {marks}{sliding}, `{rule}`, `{gravity}` {worst}");
    }
}
