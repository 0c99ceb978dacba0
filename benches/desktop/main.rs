//! The real executable under Xvfb, beside an empty Bevy window and KShisen. It prints the tables
//! of `docs/develop/performance.md`; arguments choose among them. Linux only.
//!
//! `BASELINE` may name another build of the game, which is then measured beside this one.

mod growth;
#[path = "../../tests/server/guest.rs"]
mod guest;
mod limits;
mod play;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/server/player.rs"]
mod player;
mod presenting;
mod program;
#[path = "../../tests/window/qr.rs"]
mod qr;
mod rest;
#[path = "../../tests/window/running.rs"]
mod running;
mod screen;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/server/served.rs"]
mod served;
mod start;
mod stored;

use std::env;

fn main() {
    let tables: [(&str, fn()); 9] = [
        ("start", start::measure),
        ("rest", rest::measure),
        ("click", play::measure_clicks),
        ("links", play::measure_links),
        ("race", play::measure_race),
        ("presenting", presenting::measure),
        ("limits", limits::measure),
        ("growth", growth::measure),
        ("stored", stored::measure),
    ];
    let chosen = Vec::from_iter(env::args().skip(1).filter(|word| !word.starts_with('-')));
    for (name, measure) in tables {
        if chosen.is_empty() || chosen.iter().any(|word| word == name) {
            println!("\n## {name}\n");
            measure();
        }
    }
}

/// The value that this share of the others does not exceed.
fn quantile(values: impl IntoIterator<Item = f64>, share: f64) -> f64 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values[((values.len() - 1) as f64 * share).round() as usize]
}

fn millis(time: std::time::Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}
