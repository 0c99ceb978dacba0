//! The real server, seen from outside. With `LIANLIANKAN_TEST_MYSQL` set, all of it runs on MySQL.

#![cfg(all(feature = "server", unix))]

mod browser;
mod daily;
mod durability;
mod guest;
mod identity;
mod limits;
mod nginx;
mod operating;
mod player;
mod ranked;
mod rooms;
mod served;
mod web;
mod words;

use std::{
    process::{Command, ExitStatus},
    time::Duration,
};

use serde_json::Value;

use player::Player;
use served::{Api, Served};

const NO_FLOOR: &str = "--floor-millis 0";

impl Api {
    async fn entries(&self, table: &str) -> Vec<Value> {
        let (status, body) = self.get(&format!("/api/v1/tables/{table}")).await;
        assert_eq!(status, 200, "{body}");
        body["entries"].as_array().unwrap().clone()
    }

    async fn names(&self, table: &str) -> Vec<String> {
        self.entries(table)
            .await
            .iter()
            .map(|entry| entry["name"].as_str().unwrap().to_owned())
            .collect()
    }
}

impl Served {
    /// Sends the signal, and waits for the server's end.
    fn signal(&mut self, signal: &str) -> ExitStatus {
        let sent = Command::new("sh")
            .args(["-c", &format!("kill {signal} {}", self.process.id())])
            .status();
        assert!(sent.unwrap().success());
        self.process.wait().unwrap()
    }
}

async fn wait_until(is_done: impl AsyncFn() -> bool) {
    let wait = async {
        while !is_done().await {
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    };
    tokio::time::timeout(player::TIMEOUT, wait).await.expect("the wait ends");
}

impl Player {
    /// Returns the code of the refusal that must come next.
    async fn refusal_of(&mut self, request: Value) -> String {
        self.send(request).await;
        let answer = self.hear().await;
        assert!(answer["type"] == "refused" && answer["error"].is_string(), "{answer}");
        answer["code"].as_str().unwrap().to_owned()
    }

    async fn board_of(&mut self, table: &str) -> Value {
        self.send(serde_json::json!({"type": "ranked", "table": table})).await;
        self.expect("board").await
    }
}

fn todays_table() -> String {
    format!("daily-{}", jiff::Timestamp::now().to_zoned(jiff::tz::TimeZone::UTC).date())
}
