//! How long a table takes to answer with a thousand results, and with a million.

use std::time::{Duration, Instant};

use reqwest::Method;
use sqlx::AssertSqlSafe;

use crate::{
    FLAGS, percentile,
    player::Player,
    served::{Served, answer_to},
};

const REQUESTS: usize = 2000;

/// Each result is another player's, from 60 to 360 s. Returns the secret of a player in the middle.
async fn fill(server: &Served, digits: u32) -> String {
    let mut own = Player::new(&server.api, "Mei").await;
    own.play_ranked("original", Duration::ZERO).await;
    let number =
        Vec::from_iter((0..digits).map(|place| format!("{} * d{place}.digit", 10_u64.pow(place))))
            .join(" + ");
    let tables = Vec::from_iter((0..digits).map(|place| format!("digits d{place}"))).join(", ");
    let (bytes, seconds) = match server.database.url.starts_with("mysql") {
        true => ("BINARY", "millis DIV 1000"),
        false => ("BLOB", "millis / 1000"),
    };
    let script = format!(
        "UPDATE results SET millis = 210500;
        CREATE TABLE digits (digit INTEGER);
        INSERT INTO digits VALUES (0), (1), (2), (3), (4), (5), (6), (7), (8), (9);
        CREATE TABLE numbers AS SELECT 1 + {number} AS n FROM {tables};
        INSERT INTO players SELECT n, 'Bo', CAST(n AS {bytes}) FROM numbers ORDER BY n;
        INSERT INTO results SELECT n, 'original', n, 60000 + n * 7919 % 300000, '2026-12-25', 1, '' FROM numbers ORDER BY n;
        DELETE FROM tallies;
        INSERT INTO tallies SELECT table_name, {seconds}, COUNT(*) FROM results GROUP BY 1, 2"
    );
    sqlx::raw_sql(AssertSqlSafe(script))
        .execute(&mut server.database.connect().await)
        .await
        .unwrap();
    own.secret
}

pub async fn compare() {
    let mut servers = Vec::new();
    for digits in [3, 6] {
        let server = Served::start(&format!("{FLAGS} --floor-millis 0")).await;
        servers.push((fill(&server, digits).await, server));
    }
    println!("| request | 1,000 results: median ms | 1,000,000: median ms | ratio |");
    for (name, with_own_place) in [("the best 20", false), ("with one's own place", true)] {
        let mut times = [Vec::new(), Vec::new()];
        // They take turns, so that any other load falls on both alike.
        for _ in 0..REQUESTS {
            for ((secret, server), times) in servers.iter().zip(&mut times) {
                let request = server.api.request(Method::GET, "/api/v1/tables/original");
                let since = Instant::now();
                let (_, table) =
                    answer_to(if with_own_place { request.bearer_auth(secret) } else { request })
                        .await;
                times.push(since.elapsed());
                assert!(
                    table["entries"][19]["rank"] == 20
                        && (table["own"]["rank"].as_u64() > Some(400)) == with_own_place
                );
            }
        }
        let [small, large] = times.map(|mut times| percentile(&mut times, 0.5));
        println!("| {name} | {small:.3} | {large:.3} | {:.2}× |", large / small);
    }
}
