//! The web pages in a real browser.

use std::time::Duration;

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use crate::{
    NO_FLOOR, Player, Served,
    browser::Browser,
    guest::{solution, tiles_of},
    todays_table,
    words::{host, send_words},
};

const MARKUP: &str = "<img src=x onerror=alert(1)>&lt;";

async fn assert_fits_and_loads_little_and_only_from_the_server(browser: &mut Browser) {
    assert_eq!(browser.evaluate("document.documentElement.scrollWidth").await, 360);
    let loaded = "['navigation', 'resource'].flatMap(it => performance.getEntriesByType(it))";
    let are_own = format!(
        "{loaded}.every(it => it.name.startsWith(location.origin) && it.responseStatus < 300)"
    );
    assert_eq!(browser.evaluate(&are_own).await, true);
    let sizes: Vec<u64> = serde_json::from_value(
        browser.evaluate(&format!("{loaded}.map(it => it.decodedBodySize)")).await,
    )
    .unwrap();
    // A word list's pictures may add 135 KB.
    assert!((3..=8).contains(&sizes.len()) && sizes.iter().sum::<u64>() < 165_000, "{sizes:?}");
}

async fn assert_tiles_suit_a_finger(browser: &mut Browser) {
    let narrowest = "Math.min(...[...document.querySelectorAll('.tile')].flatMap(it => [it.firstChild.offsetWidth, it.offsetHeight]))";
    assert!(browser.evaluate(narrowest).await.as_u64() >= Some(40));
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn slow_the_tables_are_read_on_a_phone_in_both_languages_and_an_entry_plays_its_replay() {
    let server = Served::start(NO_FLOOR).await;
    for (name, table) in [(MARKUP, "classic"), (&"连".repeat(32), &todays_table())] {
        Player::new(&server.api, name).await.play_ranked(table, Duration::from_secs(2)).await;
    }
    let mut browser = Browser::on_a_phone().await;
    browser.open(&format!("http://{}/?lang=en", server.api.address)).await;
    browser.wait_for_words("Leaderboards").await;
    let names = "[...document.querySelectorAll('li bdi')].map(it => it.scrollWidth <= it.clientWidth && it.textContent)";
    assert_eq!(browser.evaluate(names).await, json!(["连".repeat(32), MARKUP]));
    assert_fits_and_loads_little_and_only_from_the_server(&mut browser).await;
    browser.tap("#language").await;
    browser.wait_for_words("排行榜").await;
    assert_fits_and_loads_little_and_only_from_the_server(&mut browser).await;

    browser.tap("#classic li a").await;
    let tiles_left = "document.querySelectorAll('.tile:not(.gone)').length";
    browser
        .wait_until(&format!(
            "document.querySelector('#play')?.textContent == '播放' && {tiles_left} == 0"
        ))
        .await;
    assert_eq!(browser.evaluate("document.querySelector('h1 bdi').textContent").await, MARKUP);
    assert_fits_and_loads_little_and_only_from_the_server(&mut browser).await;

    // An arrow key goes back one move, whose line is drawn again.
    browser.evaluate("document.querySelector('#position').focus()").await;
    browser
        .call(
            "Input.dispatchKeyEvent",
            json!({"type": "rawKeyDown", "key": "ArrowLeft", "windowsVirtualKeyCode": 37}),
        )
        .await;
    let seen = format!(
        "[{tiles_left}, document.querySelector('#label').textContent, document.querySelector('.tile').offsetWidth > 28]"
    );
    assert_eq!(browser.evaluate(&seen).await, json!([2, "剩余 1 对", true]));
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn slow_a_visitor_plays_a_ranked_game_across_a_reload_and_finds_their_place() {
    let (server, mut browser) = (Served::start(NO_FLOOR).await, Browser::on_a_phone().await);
    browser.open(&format!("http://{}/?lang=en", server.api.address)).await;
    browser.tap("#original .button").await;
    browser.enter(MARKUP).await;
    let order = solution(&browser.tiles().await, "Free");
    assert_tiles_suit_a_finger(&mut browser).await;
    browser.tap_pair(order[0].1).await;
    browser.wait_for_words("49 left").await;
    browser.evaluate("document.body.replaceChildren(); location.reload()").await;
    assert_eq!(browser.tiles().await.len(), 98);
    for &(_, tiles) in &order[1..] {
        browser.tap_pair(tiles).await;
    }
    browser.wait_for_words("Your place on the leaderboard: 1").await;
    browser.tap("#result-table").await;
    browser.wait_for_words(MARKUP).await;
    browser.tap(".home").await;
    browser.wait_for_words("in place 1").await;
}

/// Takes the first word of one row for the partner of the next row's, and then clears the board.
fn taps_with_a_mistake(tiles: &[crate::guest::Seen], sides: &Value, row: u64) -> Vec<[u64; 2]> {
    let side = |kind, side: u64| {
        tiles.iter().find(|it| it.kind == kind && sides[it.id as usize] == side).unwrap().id
    };
    let order = solution(tiles, "Classic").into_iter().map(|(_, pair)| pair);
    [[side(row, 0), side(row + 1, 1)]].into_iter().chain(order).collect()
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn slow_thirty_nine_scripts_and_a_browser_finish_a_word_race_whose_report_has_their_mistakes()
{
    let server = Served::start("").await;
    let (mut host, room) = host(&server.api, "").await;
    let mut rows = Vec::from_iter((1..=24).map(|row| [format!("word{row}"), format!("词{row}")]));
    rows[23][0] = "<b>24</b>".to_owned();
    assert_eq!(send_words(&server.api, &host, &room, json!(rows)).await, 204);

    let mut browser = Browser::on_a_phone().await;
    browser.open(&format!("http://{}/?lang=zh-CN#room={room}", server.api.address)).await;
    browser.tap("#language").await;
    browser.wait_for_words("You are invited").await;
    browser.enter(MARKUP).await;
    browser.tap("#ready").await;
    let mut guests = Vec::new();
    for number in 0..39 {
        let guest =
            guests.push_mut(Player::guest(&server.api, &format!("Guest {number}"), &room).await);
        guest.send(json!({"type": "ready", "ready": true})).await;
    }
    browser.wait_for_words("40 of 40 ready").await;
    host.send(json!({"type": "start"})).await;

    let race = async |(number, guest): (u64, &mut Player)| {
        let view = guest.expect("view").await;
        tokio::time::sleep(Duration::from_millis(
            view["clock"].as_i64().unwrap().unsigned_abs() + 50,
        ))
        .await;
        let sides = Value::from_iter(
            view["board"]["tiles"].as_array().unwrap().iter().map(|it| it["side"].clone()),
        );
        for pair in taps_with_a_mistake(&tiles_of(&view), &sides, 1 + 2 * (number % 3)) {
            guest.tap(pair).await;
        }
        sides
    };
    let sides = join_all((0..).zip(&mut guests).map(race)).await;
    browser.wait_for_words("40th of 40").await;
    assert_tiles_suit_a_finger(&mut browser).await;
    assert_eq!(
        browser.evaluate("document.querySelectorAll('#board.scrolls, .word b').length").await,
        0
    );
    for pair in taps_with_a_mistake(&browser.tiles().await, &sides[0], 23) {
        browser.tap_pair(pair).await;
    }
    browser.wait_for_words("You are 40th of 40.").await;
    assert_fits_and_loads_little_and_only_from_the_server(&mut browser).await;

    let report = host.expect("report").await;
    assert_eq!((&report["rows"], report["racers"].as_array().unwrap().len()), (&json!(rows), 40));
    for racer in report["racers"].as_array().unwrap() {
        let name = racer["name"].as_str().unwrap();
        let row =
            name.strip_prefix("Guest ").map_or(23, |it| 1 + 2 * (it.parse::<u64>().unwrap() % 3));
        let planted = Value::from_iter((1..=24).map(|it| u8::from(it == row || it == row + 1)));
        assert!(
            racer["misses"] == planted && racer["left"] == 0 && (row < 23 || name == MARKUP),
            "{racer}"
        );
    }
}

#[tokio::test]
async fn a_browser_gets_a_page_in_its_language_with_a_way_home_whatever_it_asks_for() {
    let server = Served::start("").await;
    for (path, status, words) in [
        ("/", 200, "这个榜上还没有人"),
        ("/index.html", 200, "这个榜上还没有人"),
        ("/?day=2026-1-5", 400, "2026-01-05"),
        ("/replays/7", 404, r#"href="./../?lang=zh-CN">回到首页"#),
        ("/tables/original?from=0", 404, "回到首页"),
        ("/no/such/page", 404, r#"href="./../../?lang=zh-CN">回到首页"#),
    ] {
        let request = server.api.request(Method::GET, path).header("accept", "text/html");
        let response =
            request.header("accept-language", "de, zh-TW;q=0.8, en;q=0.5").send().await.unwrap();
        assert_eq!(response.status(), status, "{path}");
        let policy = response.headers()["content-security-policy"].to_str().unwrap();
        assert!(
            policy.contains("frame-ancestors 'none'")
                && !response.headers().contains_key("set-cookie")
        );
        assert!(response.text().await.unwrap().contains(words), "{path}");
    }
}

#[tokio::test]
async fn any_place_of_a_table_is_found() {
    let server = Served::start(NO_FLOOR).await;
    // The times lie in two of the database's tallies.
    let play = async |number: u64| {
        let mut player = Player::new(&server.api, &number.to_string()).await;
        player.play_ranked("original", Duration::from_millis(70 * number)).await
    };
    join_all((0..23).map(play)).await;
    let from = async |place| server.api.entries(&format!("original?from={place}")).await;
    let all = [from(1).await, from(21).await].concat();
    assert_eq!((all.len(), &all[22]["rank"]), (23, &json!(23)));
    for place in 2..=25 {
        assert_eq!(from(place).await, Vec::from_iter(all.iter().skip(place - 1).take(20).cloned()));
    }
    let page = server.api.request(Method::GET, "/tables/original?from=23").send().await.unwrap();
    assert!(
        page.text()
            .await
            .unwrap()
            .contains(&format!("<bdi>{}</bdi>", all[22]["name"].as_str().unwrap()))
    );
}
