//! A room over real sockets. Its rules and its clock are tested in `src/server/tests`.

use std::time::Duration;

use serde_json::{Value, json};
use tokio::time::timeout;

use crate::{Player, Served, player::order_of};

pub fn open() -> Value {
    json!({"type": "open", "setup": {"shape": ["1 1 1 1", "1 1 1 1"], "rule": "Classic"}})
}

/// Returns the players, of whom the first is the host, and the request that joins their room.
async fn room_of<const N: usize>(server: &Served, names: [&str; N]) -> (Vec<Player>, Value) {
    let (mut players, mut request) = (Vec::new(), open());
    for name in names {
        let player = players.push_mut(Player::new(&server.api, name).await);
        player.send(request).await;
        let code = player.expect("room").await["room"].as_str().unwrap().to_lowercase();
        request = json!({"type": "join", "room": code});
    }
    (players, request)
}

#[tokio::test]
async fn a_player_who_reads_nothing_is_dropped_once_their_socket_is_full_and_holds_up_nobody() {
    /// A socket may send this many messages in one burst.
    const BURST: usize = 350;
    /// A room that waited for the full socket would stall for the server's timeout of 10 s.
    const NO_STALL: Duration = Duration::from_secs(8);
    let server = Served::start("").await;
    let (mut players, join) = room_of(&server, ["Mei", "Deaf"]).await;
    let (host, shape) = (&mut players[0], vec![["999"; 20].join(" "); 20]);
    host.expect("room").await;
    // Each choice sends both players a lobby of 2 kB.
    for sent in 1..50_000 {
        let setup = json!({"shape": shape, "rule": "Free", "items": sent % 2 == 0});
        host.send(json!({"type": "choose", "setup": setup})).await;
        let lobby = timeout(NO_STALL, host.expect("room")).await.expect("the room goes on");
        if lobby["members"][1]["away"] == true {
            return;
        }
        if sent % BURST == 0 {
            let mut again = Player::connect(&server.api, &host.secret).await.unwrap();
            again.send(join.clone()).await;
            again.expect("room").await;
            *host = again;
        }
    }
    panic!("the player who reads nothing is still connected after 100 MB");
}

#[tokio::test]
async fn two_players_race_and_a_third_who_makes_no_move_does_not_hold_them_up() {
    let server = Served::start("").await;
    let (mut players, _) = room_of(&server, ["Mei", "Bo", "Deaf"]).await;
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

#[tokio::test]
async fn the_first_game_is_known_by_its_headers_and_sits_out_a_race_of_seven() {
    let server = Served::start("").await;
    let (mut host, room) = crate::words::host(&server.api, "").await;
    let secret = server.api.register("Old").await;
    let bearer = format!("Bearer {secret}");
    let headers = [("authorization", bearer.as_str()), ("accept", "*/*")];
    let mut players = vec![Player::open(&server.api, &secret, "", &headers).await.unwrap()];
    for number in 0..6 {
        players.push(Player::new(&server.api, &format!("Script {number}")).await);
    }
    for player in &mut players {
        player.send(json!({"type": "join", "room": room})).await;
        player.expect("room").await;
    }
    for player in &mut players {
        player.send(json!({"type": "ready", "ready": true})).await;
    }
    host.start_with(7).await;
    assert_eq!(players[0].expect("refused").await["code"], "old-client");
    for player in &mut players[1..] {
        player.expect("board").await;
    }
}
