//! What reaches a table, and what does not.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use lianliankan::board::Cell;
use reqwest::Method;
use serde_json::{Value, json};

use crate::{
    NO_FLOOR, Player, Served,
    player::{link, order_of, position_of},
    served::answer_to,
    todays_table,
};

#[tokio::test]
#[ignore = "slow"]
async fn slow_a_game_at_a_human_pace_is_ranked_and_one_under_the_floor_is_not() {
    let server = Served::start("").await;
    let mut player = Player::new(&server.api, "Mei").await;
    let quick = player.play_ranked("original", Duration::ZERO).await;
    assert_eq!((&quick["type"], quick.get("rank")), (&json!("finished"), Some(&Value::Null)));
    assert!(server.api.entries("original").await.is_empty());

    let since = Instant::now();
    let fair = player.play_ranked("original", 50 * Duration::from_millis(250)).await;
    let millis = fair["millis"].as_u64().unwrap();
    assert!(
        (12_500..=since.elapsed().as_millis() as u64).contains(&millis) && fair["rank"] == 1,
        "{fair}"
    );
    let [entry] = &server.api.entries("original").await[..] else { panic!() };
    assert_eq!(
        [&entry["rank"], &entry["name"], &entry["millis"]],
        [&json!(1), &json!("Mei"), &json!(millis)]
    );

    let (_, replay) =
        server.api.get(&format!("/api/v1/replays/{}", entry["replay"].as_str().unwrap())).await;
    let moves = replay["moves"].as_array().unwrap();
    let cells = |made: &Value| {
        let (from, to) = made["cells"].as_str().unwrap().split_once(' ').unwrap();
        [from, to].map(|cell| cell.parse().unwrap())
    };
    assert!(position_of(&replay).is_cleared_by(&Vec::from_iter(moves.iter().map(cells))));
    assert_eq!(moves.last().unwrap()["millis"], millis);
}

#[tokio::test]
async fn each_table_has_its_own_boards() {
    let server = Served::start("").await;
    let mut player = Player::new(&server.api, "Mei").await;
    for (table, rule, size, kinds) in
        [("original", "Free", "10×10", 25), ("classic", "Classic", "8×18", 36)]
    {
        let boards = [player.board_of(table).await, player.board_of(table).await];
        let position = position_of(&boards[0]);
        let last_kind = position.grid().tiles().map(|(_, kind)| kind.number()).max();
        assert_eq!(
            (boards[0]["rule"].as_str(), boards[0]["gravity"].as_str()),
            (Some(rule), Some("Off"))
        );
        assert_eq!((position.grid().size().to_string().as_str(), last_kind), (size, Some(kinds)));
        assert_ne!(boards[0]["grid"], boards[1]["grid"]);
    }
}

#[tokio::test]
async fn an_illegal_link_and_any_help_are_refused_and_the_game_goes_on() {
    let server = Served::start(NO_FLOOR).await;
    let mut player = Player::new(&server.api, "Mei").await;
    let board = player.board_of("classic").await;
    let (position, order) = (position_of(&board), order_of(&board));
    let tiles = Vec::from_iter(position.grid().tiles());
    let pairs = tiles
        .iter()
        .flat_map(|a| tiles.iter().filter(move |b| a < b && a.1 == b.1).map(move |b| [a.0, b.0]));
    let blocked = { pairs }.find(|&pair| position.clone().link(pair).is_err()).unwrap();
    let unequal = [tiles[0].0, tiles.iter().find(|tile| tile.1 != tiles[0].1).unwrap().0];
    let outside = [Cell::new(0, 0), Cell::new(255, 255)];
    let links = [blocked, unequal, [tiles[0].0; 2], outside].map(link);
    let helps = [json!({"type": "hint"}), json!({"type": "shuffle"}), json!({"type": "shield"})];
    let bomb = json!({"type": "bomb", "cells": link(blocked)["cells"]});
    for request in links.into_iter().chain(helps).chain([bomb]) {
        assert_eq!(player.refusal_of(request).await, "illegal");
    }
    player.link(order[0]).await;
    assert_eq!(player.refusal_of(link(order[0])).await, "illegal");
    assert!(server.api.entries("classic").await.is_empty());

    assert_eq!(player.finish(order[1..].to_vec(), Duration::ZERO).await["rank"], 1);
    assert_eq!(player.refusal_of(link(order[0])).await, "not-now");
}

#[tokio::test]
async fn a_board_or_a_time_of_the_clients_own_counts_for_nothing() {
    let server = Served::start(NO_FLOOR).await;
    let mut player = Player::new(&server.api, "Mei").await;
    let own_board = json!({"type": "board", "rule": "Free", "gravity": "Off", "grid": ["1 1"]});
    for claim in [own_board, json!({"type": "finished", "millis": 1, "rank": 1})] {
        assert_eq!(player.refusal_of(claim).await, "unreadable");
    }
    player.send(json!({"type": "ranked", "table": "original", "grid": ["1 1"], "seed": 1})).await;
    let board = player.expect("board").await;
    assert_eq!(position_of(&board).grid().tiles().count(), 100);
    assert_eq!(
        player.refusal_of(json!({"type": "shuffle", "grid": board["grid"]})).await,
        "illegal"
    );
    tokio::time::sleep(Duration::from_millis(300)).await;
    for mut request in order_of(&board).into_iter().map(link) {
        request["millis"] = 1.into();
        player.send(request).await;
    }
    player.expect("finished").await;
    assert!(server.api.entries("original").await[0]["millis"].as_u64() >= Some(300));
}

#[tokio::test]
async fn only_the_first_try_at_a_daily_counts_on_any_server_of_a_database() {
    let (first, table) = (Served::start(NO_FLOOR).await, todays_table());
    let second = Served::on(&first.database, NO_FLOOR);
    let ask = json!({"type": "ranked", "table": table});
    let (mut quitter, mut finisher) =
        (Player::new(&first.api, "Bo").await, Player::new(&second.api, "Mei").await);
    let seen = quitter.board_of(&table).await;
    let mut again = Player::connect(&second.api, &quitter.secret).await.unwrap();
    assert_eq!(again.refusal_of(ask.clone()).await, "second-try");
    quitter.send(json!({"type": "leave"})).await;
    assert_eq!(quitter.refusal_of(ask.clone()).await, "second-try");

    assert_eq!(finisher.board_of(&table).await["grid"], seen["grid"]);
    assert_eq!(finisher.finish(order_of(&seen), Duration::ZERO).await["rank"], 1);
    assert_eq!(finisher.refusal_of(ask).await, "second-try");
    assert_eq!(first.api.names(&table).await, ["Mei"]);
    for table in ["daily-2020-01-01", "daily-2999-01-01"] {
        assert_eq!(
            finisher.refusal_of(json!({"type": "ranked", "table": table})).await,
            "day-closed"
        );
    }
    let respelled = format!("daily-{}", table["daily-".len()..].replace('-', ""));
    assert_eq!(
        finisher.refusal_of(json!({"type": "ranked", "table": respelled})).await,
        "unreadable"
    );
}

#[tokio::test]
async fn nobody_can_play_another_players_game_and_its_owner_can_come_back_to_it() {
    let server = Served::start(NO_FLOOR).await;
    let (mut owner, mut other) =
        (Player::new(&server.api, "Mei").await, Player::new(&server.api, "Mei").await);
    let board = owner.board_of("original").await;
    let (order, join) = (order_of(&board), json!({"type": "join", "room": board["room"]}));
    assert_eq!(other.refusal_of(join.clone()).await, "no-such-room");
    for mut request in order.iter().copied().map(link) {
        (request["room"], request["seat"]) = (board["room"].clone(), 0.into());
        assert_eq!(other.refusal_of(request).await, "not-now");
    }
    assert!(server.api.entries("original").await.is_empty());

    let mut first = link(order[0]);
    first["id"] = 1.into();
    owner.send(first.clone()).await;
    assert_eq!(owner.expect("moved").await["id"], 1);
    let secret = owner.secret.clone();
    drop(owner);
    let mut owner = Player::connect(&server.api, &secret).await.unwrap();
    owner.send(join).await;
    let resumed = owner.expect("board").await;
    assert_eq!((&resumed["grid"], &resumed["answered"]), (&board["grid"], &json!(1)));
    assert_eq!(resumed["moves"][0]["cells"], first["cells"]);
    owner.send(first).await;
    assert_eq!(owner.finish(order[1..].to_vec(), Duration::ZERO).await["rank"], 1);
}

#[tokio::test]
async fn a_stuck_board_is_shuffled_by_the_server() {
    let server = Served::start(&format!("{NO_FLOOR} --trust 127.0.0.1")).await;
    let secret = server.api.register("Mei").await;
    // Careless play gets stuck on one deal in a few.
    loop {
        let mut player = Player::connect(&server.api, &secret).await.unwrap();
        let mut board = player.board_of("classic").await;
        let mut position = position_of(&board);
        while let Some(next) = position.grid().links(position.rule()).last() {
            position.link(next).unwrap();
            player.link(next).await;
        }
        let answer = player.hear().await;
        if answer["type"] == "finished" {
            continue;
        }
        assert_eq!([&answer["type"], &answer["move"]], ["moved", "shuffle"]);
        board["grid"] = answer["grid"].clone();
        let shuffled = position_of(&board);
        assert_eq!(shuffled.grid().tiles().count(), position.grid().tiles().count());
        assert_eq!(player.finish(order_of(&board), Duration::ZERO).await["rank"], 1);
        break;
    }
}

#[tokio::test]
async fn a_table_has_the_best_twenty_once_each_and_everyone_knows_their_place() {
    let first = Served::start(NO_FLOOR).await;
    let second = Served::on(&first.database, NO_FLOOR);
    let play = async |number: u64| {
        let api = if number.is_multiple_of(2) { &first.api } else { &second.api };
        let mut player = Player::new(api, &number.to_string()).await;
        let mut times = Vec::new();
        for pause in [number * 7 % 25, number * 11 % 25] {
            let finished = player.play_ranked("original", Duration::from_millis(100 * pause)).await;
            times.push((
                finished["millis"].as_u64().unwrap(),
                finished["replay"].as_str().unwrap().to_owned(),
            ));
        }
        (times.into_iter().min().unwrap(), player.secret)
    };
    let mut best = join_all((0..25).map(play)).await;
    best.sort();
    let entries = first.api.entries("original").await;
    assert_eq!((entries.len(), &entries), (20, &second.api.entries("original").await));
    for (index, ((millis, replay), secret)) in best.iter().enumerate() {
        let place = json!({"rank": index + 1, "millis": millis, "replay": replay});
        let request =
            second.api.request(Method::GET, "/api/v1/tables/original").bearer_auth(secret);
        assert_eq!(answer_to(request).await.1["own"], place);
        let fields = ["rank", "millis", "replay"];
        assert!(
            entries
                .get(index)
                .is_none_or(|entry| fields.iter().all(|&field| entry[field] == place[field]))
        );
    }
}
