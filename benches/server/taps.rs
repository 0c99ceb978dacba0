//! How soon the web page answers a tap, and starts a link's line, in headless Chromium.

use std::time::Duration;

use crate::{FLAGS, browser::Browser, guest::solution, percentile, relay::Relay, served::Served};

/// Notes the time from each touch until the frame that shows its tile picked, and until that with a line.
const WATCH: &str = "
    var touched, picks = [], lines = [];
    const onNextFrame = list => { const since = touched; requestAnimationFrame(() => list.push(performance.now() - since)); };
    addEventListener('pointerdown', event => {
        touched = event.timeStamp;
        if (event.target.classList.contains('picked')) onNextFrame(picks);
    });
    new MutationObserver(changes => changes.some(it => it.addedNodes.length) && onNextFrame(lines))
        .observe(document.querySelector('.lines'), {childList: true});";

pub async fn measure() {
    println!(
        "| round trip ms | tap shown: median ms | worst ms | line less the round trip: median ms | worst ms |"
    );
    for round_trip in [0, 200].map(Duration::from_millis) {
        let server = Served::start(FLAGS).await;
        let (relay, mut browser) =
            (Relay::to(&server.api.address, round_trip / 2), Browser::on_a_phone().await);
        browser.open(&format!("http://{}/?lang=en#play=original", relay.address)).await;
        browser.enter("Mei").await;
        browser.tap("#fit").await;
        let order = solution(&browser.tiles().await, "Free");
        browser.evaluate(WATCH).await;
        for (count, &(_, tiles)) in (1..).zip(&order[..40]) {
            browser.tap_pair(tiles).await;
            browser.wait_until(&format!("lines.length == {count}")).await;
            tokio::time::sleep(Duration::from_millis(500)).await;
        }
        print!("| {} |", round_trip.as_millis());
        for (list, less) in [("picks", Duration::ZERO), ("lines", round_trip)] {
            let millis: Vec<f64> = serde_json::from_value(browser.evaluate(list).await).unwrap();
            let mut times = Vec::from_iter(
                millis.iter().map(|it| Duration::from_secs_f64(it / 1000.0).saturating_sub(less)),
            );
            print!(" {:.1} | {:.1} |", percentile(&mut times, 0.5), percentile(&mut times, 1.0));
        }
        println!();
    }
}
