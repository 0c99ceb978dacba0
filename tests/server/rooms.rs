//! A room over real sockets. Its rules and its clock are tested in `src/server/tests`.

use std::time::Duration;

use serde_json::{Value, json};

use crate::{Player, Served, player::order_of};

pub fn open() -> Value {
    json!({"type": "open", "setup": {"shape": ["1 1 1 1", "1 1 1 1"], "rule": "Classic"}})
}

#[tokio::test]
async fn two_players_race_and_a_third_who_reads_nothing_holds_them_up_not_at_all() {
    let server = Served::start("").await;
    let mut players = Vec::new();
    let mut request = open();
    for name in ["Mei", "Bo", "Deaf"] {
        let player = players.push_mut(Player::new(&server.api, name).await);
        player.send(request).await;
        let code = player.expect("room").await["room"].as_str().unwrap().to_lowercase();
        request = json!({"type": "join", "room": code});
    }
    for player in &mut players {
        player.send(json!({"type": "ready", "ready": true})).await;
    }
    let [mei, bo, _deaf] = &mut players[..] else { unreachable!() };
    let boards = [mei.expect("board").await, bo.expect("board").await];
    assert_eq!((&boards[0]["grid"], &boards[1]["seat"]), (&boards[1]["grid"], &json!(1)));
    tokio::time::sleep(Duration::from_millis(
        boards[1]["clock"].as_i64().unwrap().unsigned_abs() + 10,
    ))
    .await;
    for link @ [from, to] in order_of(&boards[1]) {
        bo.link(link).await;
        let moved = mei.expect("moved").await;
        assert_eq!((&moved["seat"], &moved["cells"]), (&json!(1), &json!(format!("{from} {to}"))));
    }
    for player in [mei, bo] {
        assert_eq!(player.expect("ended").await["winner"], 1);
        assert_eq!(player.expect("room").await["members"][1]["wins"], 1);
    }
    assert!(server.api.entries("classic").await.is_empty());
}
