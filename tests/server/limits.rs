//! Bad input, and each limit.

use std::time::Duration;

use futures_util::{SinkExt, future::join_all};
use reqwest::Method;
use serde_json::{Value, json};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    time::timeout,
};
use tokio_tungstenite::tungstenite::{Error, Message};

use crate::{NO_FLOOR, Player, Served, player::TIMEOUT, rooms, served::answer_to, wait_until};

#[track_caller]
fn assert_refusal((status, body): (u16, Value), expected: (u16, &str)) {
    assert_eq!((status, body["code"].as_str().unwrap()), expected, "{body}");
    assert!(body["error"].as_str().is_some_and(|words| words.len() > 10), "{body}");
}

fn status_of(connected: Result<Player, Error>) -> u16 {
    match connected {
        Ok(_) => 101,
        Err(Error::Http(response)) => response.status().as_u16(),
        Err(other) => panic!("{other}"),
    }
}

#[tokio::test]
async fn every_bad_request_gets_its_status_and_a_reason_in_json() {
    let server = Served::start("").await;
    let register = async |body: String| {
        answer_to(server.api.request(Method::POST, "/api/v1/players").body(body)).await
    };
    for name in [
        "",
        "  ",
        "a\nb",
        "a\0b",
        "\u{1b}[31m",
        &"连".repeat(33),
        "\u{202e}!sniw ieM",
        "\u{200b}",
        "\u{3164}",
        &format!("a{}", "\u{301}".repeat(31)),
    ] {
        assert_refusal(register(json!({"name": name}).to_string()).await, (400, "bad-name"));
    }
    for body in ["", "{", "[]", r#"{"name": 3}"#, &"[".repeat(4000)] {
        assert_refusal(register(body.to_owned()).await, (400, "unreadable"));
    }
    assert_refusal(
        register(json!({"name": "a".repeat(5000)}).to_string()).await,
        (413, "too-large"),
    );
    assert_eq!(register(json!({"name": "🀄".repeat(32)}).to_string()).await.0, 201);

    let tables = ["tables/x", "tables/daily-2026-02-30", "tables/%ff", "tables/original'--"];
    for path in
        tables.into_iter().chain(["replays/1", "replays/x", "replays/99999999999999999999", "x"])
    {
        assert_refusal(server.api.get(&format!("/api/v1/{path}")).await, (404, "not-found"));
    }
    assert_refusal(server.api.get("/api/v1/players").await, (405, "not-found"));
    assert_refusal(server.api.get("/api/v1/play").await, (401, "bad-secret"));
    assert_eq!(status_of(Player::connect(&server.api, "' OR 1=1 --").await), 401);
}

#[tokio::test]
async fn a_message_that_cannot_be_read_is_refused_and_one_that_is_too_long_ends_the_connection() {
    let server = Served::start("").await;
    let mut player = Player::new(&server.api, "Mei").await;
    for message in
        [Message::text("{"), Message::binary(vec![0xff]), Message::text("[".repeat(4000))]
    {
        player.socket.send(message).await.unwrap();
        assert_eq!(player.hear().await["code"], "unreadable");
    }
    let mut huge = rooms::open();
    huge["setup"]["shape"] = vec![["1"; 22].join(" "); 20].into();
    assert_eq!(player.refusal_of(huge).await, "bad-board");
    player.send(json!({"type": "link", "cells": " ".repeat(5000)})).await;
    assert_eq!(player.hear().await["code"], "too-large");
    assert!(player.hear().await.is_null());
}

#[tokio::test]
async fn too_many_messages_games_players_or_requests_are_refused() {
    let server = Served::start("").await;
    let mut player = Player::new(&server.api, "Mei").await;
    let mut tries = 0;
    while player.refusal_of(json!({"type": "join", "room": "BBBBB"})).await == "no-such-room" {
        tries += 1;
    }
    assert!(tries >= 200);
    for _ in 0..1000 {
        player.send(json!({"type": "leave"})).await;
    }
    let closed = player.hear().await;
    assert_eq!([&closed["type"], &closed["code"]], ["closed", "too-many"]);

    let register =
        || server.api.request(Method::POST, "/api/v1/players").json(&json!({"name": "Bo"}));
    let look = || server.api.request(Method::GET, "/web/1.svg/none");
    for (request, least) in [(&register as &dyn Fn() -> _, 199), (&look, 250)] {
        for count in 0.. {
            let answer = answer_to(request()).await;
            if answer.0 == 429 {
                assert!(count >= least, "{count}");
                assert_refusal(answer, (429, "too-many"));
                break;
            }
            assert!(count < 10_000);
        }
    }
}

#[tokio::test]
async fn forty_players_behind_one_address_get_board_after_board() {
    let server = Served::start("").await;
    let play = async |_| {
        let mut player = Player::new(&server.api, "Mei").await;
        for _ in 0..12 {
            player.board_of("original").await;
        }
    };
    join_all((0..40).map(play)).await;
}

#[tokio::test]
async fn coming_back_to_ones_seat_counts_against_no_limit() {
    let server = Served::start("--max-connections 2").await;
    let (mut player, mut pest) = (Player::new(&server.api, "Mei").await, None);
    let board = player.board_of("original").await;
    let (secret, other) = (player.secret.clone(), server.api.register("Bo").await);
    drop(player);
    while pest.is_none() {
        pest = Player::connect(&server.api, &other).await.ok();
    }
    let (mut pest, wrong) = (pest.unwrap(), json!({"type": "join", "room": "BBBBB"}));
    while pest.refusal_of(wrong.clone()).await == "no-such-room" {}
    assert_eq!(status_of(Player::connect(&server.api, &other).await), 503);
    let mut back = Player::connect(&server.api, &secret).await.unwrap();
    back.send(json!({"type": "join", "room": board["room"]})).await;
    assert_eq!(back.expect("board").await["grid"], board["grid"]);
}

#[tokio::test]
async fn only_a_named_proxy_is_believed_and_only_its_own_entry() {
    for (flags, expected) in [("", 429), ("--proxy 127.0.0.1", 201)] {
        let server = Served::start(flags).await;
        let register = async |from: String| {
            let request =
                server.api.request(Method::POST, "/api/v1/players").header("x-forwarded-for", from);
            answer_to(request.json(&json!({"name": "Bo"}))).await.0
        };
        let mut count = 0;
        while register(format!("192.0.2.{}, 2001:db8::{count:x}", count % 256)).await == 201 {
            count += 1;
            assert!(count < 300);
        }
        for other in ["2001:db8:1::1", "[2001:db8:2::1]:443", "192.0.2.1:50000"] {
            assert_eq!(register(other.into()).await, expected, "{other}");
        }
        assert_eq!(register("[2001:db8::1]:443".into()).await, 429);
    }
}

#[tokio::test]
async fn connections_and_rooms_are_limited_and_free_again_once_they_end() {
    let server = Served::start("--max-connections 3 --max-rooms 1").await;
    let secret = server.api.register("Mei").await;
    let connect = async || Player::connect(&server.api, &secret).await;
    // The request above has left its connection open.
    let (mut first, mut second) = (connect().await.unwrap(), connect().await.unwrap());
    assert_eq!(status_of(connect().await), 503);
    first.board_of("original").await;
    assert_eq!(second.refusal_of(rooms::open()).await, "server-full");
    first.send(json!({"type": "leave"})).await;
    drop(first);
    wait_until(async || {
        server.api.get("/health").await.1["rooms"] == 0 && status_of(connect().await) == 101
    })
    .await;
    second.board_of("original").await;
}

#[tokio::test]
async fn one_address_gets_only_its_share_of_connections() {
    let server = Served::start("").await;
    let _held = join_all((0..256).map(|_| TcpStream::connect(&server.api.address))).await;
    assert_refusal(server.api.get("/health").await, (429, "too-many"));
}

#[tokio::test]
async fn stalled_and_idle_clients_are_dropped_and_hold_up_nobody() {
    let server = Served::start(&format!("{NO_FLOOR} --idle-seconds 3")).await;
    let half_a_body = "POST /api/v1/players HTTP/1.1\r\ncontent-length: 99\r\n\r\n{";
    let stall = async |sent: &str| {
        let (mut stream, mut answer) =
            (TcpStream::connect(&server.api.address).await.unwrap(), String::new());
        stream.write_all(sent.as_bytes()).await.unwrap();
        timeout(TIMEOUT, stream.read_to_string(&mut answer)).await.unwrap().unwrap();
        answer
    };
    let play = async {
        let mut player = Player::new(&server.api, "Mei").await;
        assert_eq!(player.play_ranked("original", Duration::ZERO).await["rank"], 1);
        assert_eq!(player.hear().await["code"], "idle");
        assert!(player.hear().await.is_null());
    };
    let (answers, ()) = tokio::join!(join_all(["", "GET / HT", half_a_body].map(stall)), play);
    assert!(answers[2].starts_with("HTTP/1.1 408"), "{answers:?}");
}
