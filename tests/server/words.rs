//! The route by which a host sends words to their room.

use reqwest::Method;
use serde_json::{Value, json};

use crate::{Api, Player, Served};

/// Opens a room of 40 whose host presents, and returns its code. `query` may add to the address.
pub async fn host(api: &Api, query: &str) -> (Player, String) {
    let secret = api.register("Teacher").await;
    let mut host = Player::connect_with(api, &secret, &format!("?edition=1{query}")).await.unwrap();
    let setup = json!({"shape": ["1 1 1 1", "1 1 1 1"], "rule": "Classic", "seats": 40});
    host.send(json!({"type": "open", "setup": setup})).await;
    let room = host.expect("room").await["room"].as_str().unwrap().to_owned();
    host.send(json!({"type": "present", "presenting": true})).await;
    (host, room)
}

impl Player {
    /// Begins the race, as its host, once so many members are ready.
    pub async fn start_with(&mut self, racers: usize) {
        let ready = |room: Value| {
            room["members"].as_array().unwrap().iter().filter(|it| it["ready"] == true).count()
        };
        while ready(self.expect("room").await) < racers {}
        self.send(json!({"type": "start"})).await;
    }
}

/// Returns the status of the answer.
pub async fn send_words(api: &Api, sender: &Player, room: &str, rows: Value) -> u16 {
    let request =
        api.request(Method::PUT, &format!("/api/v1/words?room={room}")).bearer_auth(&sender.secret);
    let request = request.json(&json!({"list": "1", "name": "Pets", "rows": rows}));
    request.send().await.unwrap().status().as_u16()
}

#[tokio::test]
async fn only_the_host_gives_a_room_its_words_and_the_lobby_does_not_show_them() {
    let server = Served::start("").await;
    let (api, rows) = (&server.api, json!([["cat", "猫"]]));
    let (host, room) = host(api, "").await;
    let (mut guest, outsider) =
        (Player::guest(api, "Bo", &room).await, Player::new(api, "Al").await);
    assert_eq!(send_words(api, &outsider, &room, rows.clone()).await, 404);
    assert_eq!(send_words(api, &guest, &room, rows.clone()).await, 403);
    assert_eq!(send_words(api, &host, &room, json!([["cat", "猫".repeat(330_000)]])).await, 400);
    assert_eq!(send_words(api, &host, &room, rows).await, 204);
    let lobby = guest.expect("room").await;
    assert!(
        lobby["list"] == json!({"name": "Pets", "pairs": 1}) && !lobby.to_string().contains("cat"),
        "{lobby}"
    );
}
