//! The web pages in a real browser.

use std::time::Duration;

use reqwest::Method;
use serde_json::json;

use crate::{NO_FLOOR, Player, Served, browser::Browser, todays_table};

const MARKUP: &str = "<img src=x onerror=alert(1)>&lt;";

async fn assert_fits_and_loads_only_from_the_server(browser: &mut Browser) {
    assert_eq!(browser.evaluate("document.documentElement.scrollWidth").await, 320);
    let loaded = "performance.getEntriesByType('resource')";
    let are_own = format!(
        "{loaded}.every(it => it.name.startsWith(location.origin) && it.responseStatus == 200)"
    );
    assert_eq!(browser.evaluate(&format!("{loaded}.length > 1 && {are_own}")).await, true);
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn slow_the_tables_are_read_on_a_phone_in_both_languages_and_an_entry_plays_its_replay() {
    let server = Served::start(NO_FLOOR).await;
    for (name, table) in [(MARKUP, "original"), (&"连".repeat(32), &todays_table())] {
        Player::new(&server.api, name).await.play_ranked(table, Duration::from_secs(2)).await;
    }
    let mut browser = Browser::on_a_phone().await;
    browser
        .call("Page.navigate", json!({"url": format!("http://{}/?lang=en", server.api.address)}))
        .await;
    browser.wait_until("document.querySelector('h1')?.textContent == 'Leaderboards'").await;
    let names = "[...document.querySelectorAll('li bdi')].map(name => name.textContent)";
    assert_eq!(browser.evaluate(names).await, json!([MARKUP, "连".repeat(32)]));
    assert_fits_and_loads_only_from_the_server(&mut browser).await;

    browser.evaluate("document.querySelector('a[lang=zh-CN]').click()").await;
    browser.wait_until("document.querySelector('h1')?.textContent == '排行榜'").await;
    assert_fits_and_loads_only_from_the_server(&mut browser).await;

    browser.evaluate("document.querySelector('li a').click()").await;
    let tiles_left = "document.querySelectorAll('.tile:not(.gone)').length";
    browser
        .wait_until(&format!(
            "document.querySelector('#play')?.textContent == '播放' && {tiles_left} == 0"
        ))
        .await;
    assert_eq!(browser.evaluate("document.querySelector('h1 bdi').textContent").await, MARKUP);
    assert_fits_and_loads_only_from_the_server(&mut browser).await;
    // Just before the end the last two tiles are back, and their line runs from one to the other.
    let ends = "const slider = document.querySelector('#position');
        slider.value = slider.max - 1;
        slider.dispatchEvent(new Event('input'));
        const points = [...document.querySelector('polyline').points];
        [[points[0], points.at(-1)].map(({x, y}) => `translate(${x} ${y})`).sort(),
            [...document.querySelectorAll('.tile:not(.gone)')].map(tile => tile.getAttribute('transform')).sort()]";
    let ends = browser.evaluate(ends).await;
    assert!(ends[0] == ends[1] && ends[0][1].is_string(), "{ends}");
}

#[tokio::test]
async fn a_page_is_in_the_browsers_language_and_a_missing_replay_says_so() {
    let server = Served::start("").await;
    for (path, status, words) in
        [("/", 200, "这个榜上还没有人"), ("/replays/7", 404, "服务器上没有这项内容")]
    {
        let request = server
            .api
            .request(Method::GET, path)
            .header("accept-language", "de, zh-TW;q=0.8, en;q=0.5");
        let response = request.send().await.unwrap();
        assert_eq!(response.status(), status);
        assert!(response.text().await.unwrap().contains(words));
    }
}
