//! Ten thousand guests of the web page in rooms of 40, who each link once a second on Classic 8×12.

use std::{cell::OnceCell, collections::VecDeque, rc::Rc, time::Duration};

use futures_util::{StreamExt, future::join_all};
use serde_json::json;
use tokio::{
    task::{LocalSet, spawn_local},
    time::{Instant, interval_at, sleep},
};
use tokio_tungstenite::tungstenite::Message;

use crate::{
    FLAGS,
    guest::{solution, tiles_of},
    load::measure_game,
    player::Player,
    served::Served,
};

const SEATS: usize = 40;
const ROOMS: usize = 250;
const GAMES: usize = 3;
const SECOND: Duration = Duration::from_secs(1);

/// A room's links, which its first guest works out for all.
type Order = Rc<OnceCell<Vec<[u64; 2]>>>;

async fn seat_a_class(server: &Served) -> Vec<Player> {
    let mut host = Player::new(&server.api, "Host").await;
    let setup = json!({"shape": vec![["1"; 12].join(" "); 8], "rule": "Classic", "seats": SEATS});
    host.send(json!({"type": "open", "setup": setup})).await;
    let room = host.expect("room").await["room"].as_str().unwrap().to_owned();
    let mut guests = vec![Player::guest(&server.api, "0", &room).await];
    host.send(json!({"type": "leave"})).await;
    for number in 1..SEATS {
        guests.push(Player::guest(&server.api, &number.to_string(), &room).await);
    }
    guests
}

/// Returns how long the answer to each link took. The two taps of a link are half a second apart.
async fn race(guest: &mut Player, order: Order) -> Vec<Duration> {
    guest.send(json!({"type": "ready", "ready": true})).await;
    let view = loop {
        let text = next_text(guest).await;
        if text.starts_with(r#"{"type":"view""#) {
            break text;
        }
    };
    let order = order.get_or_init(|| {
        let tiles = tiles_of(&serde_json::from_str(&view).unwrap());
        solution(&tiles, "Classic").into_iter().map(|(_, pair)| pair).collect()
    });
    let mut ticks =
        interval_at(Instant::now() + SECOND.mul_f64(rand::random_range(3.05..4.05)), SECOND / 2);
    let (mut taps, mut sent, mut delays) =
        (order.as_flattened().iter().enumerate(), VecDeque::new(), Vec::new());
    loop {
        tokio::select! {
            _ = ticks.tick(), if taps.len() > 0 => {
                let (index, tile) = taps.next().unwrap();
                sent.extend((index % 2 == 1).then(Instant::now));
                guest.send(json!({"type": "pick", "tile": tile})).await;
            }
            // Parsing every message would take more of the machine than the server does.
            text = next_text(guest) => match text.split('"').nth(3) {
                Some("drawn") => {
                    assert!(text.contains("route"), "{text}");
                    delays.push(sent.pop_front().unwrap().elapsed());
                }
                Some("ended") => return delays,
                Some("standings" | "room") => {}
                _ => panic!("{text}"),
            }
        }
    }
}

async fn next_text(guest: &mut Player) -> tokio_tungstenite::tungstenite::Utf8Bytes {
    loop {
        if let Message::Text(text) = guest.socket.next().await.unwrap().unwrap() {
            return text;
        }
    }
}

/// The rooms set out over ten seconds, so that some deal while others race.
async fn race_everywhere(rooms: &mut Vec<Vec<Player>>) -> Vec<Duration> {
    let race_in = async |room: Vec<Player>| {
        sleep(SECOND.mul_f64(rand::random_range(0.0..10.0))).await;
        let order = Order::default();
        let start = |mut guest: Player| {
            let order = order.clone();
            spawn_local(async move { (race(&mut guest, order).await, guest) })
        };
        join_all(room.into_iter().map(start))
            .await
            .into_iter()
            .map(Result::unwrap)
            .unzip::<_, _, Vec<_>, Vec<_>>()
    };
    let (delays, back): (Vec<_>, _) =
        LocalSet::new().run_until(join_all(rooms.drain(..).map(race_in))).await.into_iter().unzip();
    *rooms = back;
    delays.concat().concat()
}

pub async fn measure() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    println!(
        "| guests | game | links | median ms | 99th ms | 99th against one room | worst ms | MB after | peak MB | processor |"
    );
    let mut alone = None;
    for (count, games) in [(1, 1), (ROOMS, GAMES)] {
        let (server, mut rooms) = (Served::start(FLAGS).await, Vec::new());
        for _ in 0..count {
            rooms.push(seat_a_class(&server).await);
        }
        for game in 1..=games {
            print!("| {} | {game} |", count * SEATS);
            measure_game(&server, race_everywhere(&mut rooms), &mut alone).await;
        }
    }
}
