//! The server under load, on loopback: `cargo bench --bench server [-- rooms|classes|taps|ranked|tables]`.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/server/browser.rs"]
mod browser;
mod classes;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/server/guest.rs"]
mod guest;
mod load;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/server/player.rs"]
mod player;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/window/relay.rs"]
mod relay;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/server/served.rs"]
mod served;
mod tables;
mod taps;

use std::time::Duration;

/// The load comes from one address, and so must be trusted.
const FLAGS: &str = "--trust 127.0.0.1";

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let chosen =
        Vec::from_iter(std::env::args().skip(1).filter(|argument| !argument.starts_with('-')));
    let is_wanted = |name: &str| chosen.is_empty() || chosen.iter().any(|it| it == name);
    if is_wanted("rooms") {
        load::rooms().await;
    }
    if is_wanted("classes") {
        classes::measure().await;
    }
    if is_wanted("taps") {
        taps::measure().await;
    }
    if is_wanted("ranked") {
        load::ranked().await;
    }
    if is_wanted("tables") {
        tables::compare().await;
    }
}

/// Returns the time, in milliseconds, that this share of the times does not exceed.
fn percentile(times: &mut [Duration], share: f64) -> f64 {
    times.sort();
    times[((times.len() - 1) as f64 * share).round() as usize].as_secs_f64() * 1000.0
}
