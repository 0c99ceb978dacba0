//! How long a deal takes under every rule and gravity.

use std::time::Duration;

use lianliankan::{
    board::{Gravity, Rule},
    deal::{Dealer, Difficulty, Seed},
};

use crate::{dealer, plain_gravities, size, times::Times};

pub fn print() {
    println!("| Board | Kinds | Difficulty | Deals of each | Slowest median | Slowest deal |");
    println!("|---|---:|---|---:|---|---|");
    for (size, kinds, difficulty, seeds) in [
        (size(8, 18), 36, Difficulty::Normal, 100),
        (size(8, 18), 36, Difficulty::Easy, 3),
        (size(8, 18), 36, Difficulty::Hard, 3),
        (size(30, 48), 36, Difficulty::Normal, 5),
        (size(30, 48), 360, Difficulty::Normal, 5),
        (size(100, 100), 36, Difficulty::Normal, 2),
    ] {
        let dealer_for = |rule| dealer(size, rule, kinds).with_difficulty(difficulty);
        let [median, deal] = slowest_deals(dealer_for, plain_gravities(), seeds);
        println!("| {size} | {kinds} | {difficulty} | {seeds} | {median} | {deal} |");
    }
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    println!("\nPeak resident memory: {}", peak.map_or("not known on this system", str::trim));
}

/// Deals under every rule and these gravities, and returns the slowest median and the slowest deal.
pub fn slowest_deals(
    dealer_for: impl Fn(Rule) -> Dealer,
    gravities: &[Gravity],
    seeds: u64,
) -> [String; 2] {
    let mut slowest = [50, 100].map(|percent| (percent, Duration::ZERO, String::new()));
    for rule in (0..=9).filter_map(Rule::turns).chain([Rule::FREE]) {
        for &gravity in gravities {
            let dealer = dealer_for(rule).with_gravity(gravity);
            let mut times = Times::default();
            for seed in 0..seeds {
                let deal = times.add(|| dealer.deal(Seed(seed))).unwrap();
                assert!(deal.position().is_cleared_by(deal.order()));
            }
            for (percent, time, settings) in &mut slowest {
                if times.percentile(*percent) > *time {
                    *time = times.percentile(*percent);
                    *settings = format!("`{rule}`, `{gravity}`");
                }
            }
        }
    }
    slowest.map(|(_, time, settings)| format!("{time:.1?} ({settings})"))
}
