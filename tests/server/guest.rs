//! A client that says what the web page says. The benchmarks use this file too.

use lianliankan::board::{Cell, Link};
use serde_json::{Value, json};

use crate::{
    player::{Player, order_of},
    served::Api,
};

impl Player {
    /// Returns a guest whom the room has let in.
    pub async fn guest(api: &Api, name: &str, room: &str) -> Self {
        let secret = api.register(name).await;
        let protocols = format!("lianliankan-page, {secret}");
        let headers = [("sec-websocket-protocol", protocols.as_str())];
        let mut guest = Self::open(api, &secret, &format!("?room={room}"), &headers).await.unwrap();
        guest.send(json!({"type": "join", "room": room})).await;
        guest.expect("room").await;
        guest
    }

    pub async fn tap(&mut self, tiles: [u64; 2]) {
        for tile in tiles {
            self.send(json!({"type": "pick", "tile": tile})).await;
        }
    }
}

/// A tile as the page is told of it, with the kind that a player would see in it.
pub struct Seen {
    pub id: u64,
    pub cell: Cell,
    pub kind: u64,
}

/// A word's kind is its number, as in `w7` and `词7`.
pub fn kind_of(word: &str) -> u64 {
    String::from_iter(word.chars().filter(char::is_ascii_digit)).parse().unwrap()
}

pub fn tiles_of(view: &Value) -> Vec<Seen> {
    let seen = |tile: &Value| Seen {
        id: tile["id"].as_u64().unwrap(),
        cell: format!("{},{}", tile["cell"][0], tile["cell"][1]).parse().unwrap(),
        kind: tile["word"].as_str().map(kind_of).or(tile["picture"].as_u64()).unwrap(),
    };
    view["board"]["tiles"].as_array().unwrap().iter().map(seen).collect()
}

/// Returns the links that clear a board with no gravity, each with its two tiles.
pub fn solution(tiles: &[Seen], rule: &str) -> Vec<(Link, [u64; 2])> {
    let on = |cell| tiles.iter().find(|tile| tile.cell == cell);
    let [rows, columns] =
        [Cell::row, Cell::column].map(|side| tiles.iter().map(|it| side(it.cell)).max().unwrap());
    let symbol =
        |row, column| on(Cell::new(row, column)).map_or(".".into(), |it| it.kind.to_string());
    let line = |row| Vec::from_iter((1..=columns).map(|column| symbol(row, column))).join(" ");
    let board =
        json!({"grid": Vec::from_iter((1..=rows).map(line)), "rule": rule, "gravity": "Off"});
    order_of(&board).into_iter().map(|link| (link, link.map(|cell| on(cell).unwrap().id))).collect()
}
