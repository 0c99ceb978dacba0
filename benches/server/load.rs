//! A thousand players who each link once a second on Classic 8×18, in rooms of six or ranked.

use std::{cell::RefCell, fs, rc::Rc, time::Duration};

use futures_util::future::join_all;
use lianliankan::board::Link;
use serde_json::{Value, json};
use tokio::{
    task::{LocalSet, spawn_blocking, spawn_local},
    time::{Instant, interval_at, sleep},
};

use crate::{
    FLAGS, percentile,
    player::{Player, order_of},
    served::Served,
};

const PLAYERS: usize = 1000;
const SEATS: usize = 6;
const GAMES: usize = 4;
const SECOND: Duration = Duration::from_secs(1);

/// This is when each seat of one room has sent each of its links.
type Sent = Rc<RefCell<[Vec<Instant>; SEATS]>>;

/// Reads a figure of `/proc/PID/status` that is in kibibytes.
fn megabytes(server: &Served, field: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{}/status", server.process.id())).unwrap();
    status.split_once(field).unwrap().1.split_whitespace().next().unwrap().parse::<f64>().unwrap()
        * 1024.0
        / 1e6
}

fn processor_seconds(server: &Served) -> f64 {
    let stat = fs::read_to_string(format!("/proc/{}/stat", server.process.id())).unwrap();
    stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
}

/// Solving on this thread would delay the reading of other players' messages.
async fn solved(board: Value) -> Vec<Link> {
    spawn_blocking(move || order_of(&board)).await.unwrap()
}

async fn seat_players(server: &Served, count: usize) -> Vec<Vec<Player>> {
    let setup = json!({"shape": vec![["1"; 18].join(" "); 8], "rule": "Classic"});
    let mut rooms = Vec::new();
    for first in (0..count).step_by(SEATS) {
        let (room, mut request) =
            (rooms.push_mut(Vec::new()), json!({"type": "open", "setup": setup}));
        for number in first..count.min(first + SEATS) {
            let player = room.push_mut(Player::new(&server.api, &number.to_string()).await);
            player.send(request).await;
            request = json!({"type": "join", "room": player.expect("room").await["room"]});
        }
    }
    rooms
}

/// Returns how long each link of the others took to arrive.
async fn race(player: &mut Player, sent: Sent) -> Vec<Duration> {
    player.send(json!({"type": "ready", "ready": true})).await;
    let board = player.expect("board").await;
    let seat_in = |message: &Value| message["seat"].as_u64().unwrap() as usize;
    let (seat, countdown) =
        (seat_in(&board), Duration::from_millis(board["clock"].as_i64().unwrap().unsigned_abs()));
    let mut ticks = interval_at(
        Instant::now() + countdown + SECOND.mul_f64(rand::random_range(0.01..1.01)),
        SECOND,
    );
    let (mut order, mut heard, mut delays) =
        (solved(board).await.into_iter(), [0; SEATS], Vec::new());
    loop {
        tokio::select! {
            _ = ticks.tick(), if order.len() > 0 => {
                sent.borrow_mut()[seat].push(Instant::now());
                player.link(order.next().unwrap()).await;
            }
            message = player.hear() => match message["type"].as_str().expect("the connection stays") {
                "moved" => {
                    delays.push(sent.borrow()[seat_in(&message)][heard[seat_in(&message)]].elapsed());
                    heard[seat_in(&message)] += 1;
                }
                "ended" => break,
                "room" => {}
                _ => panic!("{message}"),
            }
        }
    }
    // A link that was on its way at the end is refused, and that comes before this answer.
    player.send(json!({"type": "hint", "id": 1})).await;
    while player.hear().await["id"] != 1 {}
    delays
}

/// The rooms set out over five seconds, so that some deal while others race.
async fn race_everywhere(rooms: &mut Vec<Vec<Player>>) -> Vec<Duration> {
    let race_in = async |mut room: Vec<Player>| {
        sleep(SECOND.mul_f64(rand::random_range(0.0..5.0))).await;
        let sent = Sent::default();
        let delays = join_all(room.iter_mut().map(|player| race(player, sent.clone()))).await;
        (room, delays.concat())
    };
    let races = async { join_all(rooms.drain(..).map(|room| spawn_local(race_in(room)))).await };
    let (back, delays): (_, Vec<_>) =
        LocalSet::new().run_until(races).await.into_iter().map(Result::unwrap).unzip();
    *rooms = back;
    delays.concat()
}

pub async fn rooms() {
    println!(
        "| players | game | moves heard | median ms | 99th ms | 99th against one room | worst ms | MB after | peak MB | processor |"
    );
    let mut alone = None;
    for (players, games) in [(SEATS, 1), (PLAYERS, GAMES)] {
        let server = Served::start(FLAGS).await;
        let mut rooms = seat_players(&server, players).await;
        for game in 1..=games {
            print!("| {players} | {game} |");
            measure_game(&server, race_everywhere(&mut rooms), &mut alone).await;
        }
    }
}

/// Prints the rest of a game's row. `alone` keeps the first game's 99th percentile, to compare with.
pub async fn measure_game(
    server: &Served,
    game: impl Future<Output = Vec<Duration>>,
    alone: &mut Option<f64>,
) {
    let (since, spent) = (Instant::now(), processor_seconds(server));
    let mut delays = game.await;
    let share = 100.0 * (processor_seconds(server) - spent) / since.elapsed().as_secs_f64();
    let [median, high, worst] = [0.5, 0.99, 1.0].map(|share| percentile(&mut delays, share));
    let (count, ratio) = (delays.len(), high / *alone.get_or_insert(high));
    let [now, peak] = ["VmRSS:", "VmHWM:"].map(|it| megabytes(server, it));
    println!(
        " {count} | {median:.2} | {high:.2} | {ratio:.1}× | {worst:.1} | {now:.1} | {peak:.1} | {share:.0} % |"
    );
}

/// Returns how long the board took to come, and how long the result took to be acknowledged.
async fn play_ranked(mut player: Player, pace: Duration) -> (Player, [Duration; 2]) {
    sleep(SECOND.mul_f64(rand::random_range(0.0..5.0))).await;
    let asked = Instant::now();
    player.send(json!({"type": "ranked", "table": "classic"})).await;
    let (board, dealt) = (player.expect("board").await, asked.elapsed());
    let mut ticks = interval_at(Instant::now() + pace, pace);
    for link in solved(board).await {
        // Reading meanwhile answers the server's pings.
        tokio::select! {
            _ = ticks.tick() => player.link(link).await,
            message = player.hear() => panic!("{message}"),
        }
    }
    let cleared = Instant::now();
    assert!(player.expect("finished").await["rank"].is_u64());
    (player, [dealt, cleared.elapsed()])
}

/// The first game has a link a second. The others are hurried, to show the memory over many games.
pub async fn ranked() {
    const HURRIED_GAMES: usize = 29;
    println!(
        "| game | board: median ms | 99th ms | stored: median ms | 99th ms | MB after | peak MB |"
    );
    let (server, mut players) =
        (Served::start(&format!("{FLAGS} --floor-millis 0")).await, Vec::new());
    for number in 0..PLAYERS {
        players.push(Player::new(&server.api, &number.to_string()).await);
    }
    for game in 1..=1 + HURRIED_GAMES {
        let pace = if game == 1 { SECOND } else { SECOND / 25 };
        let (back, times): (_, Vec<_>) =
            join_all(players.into_iter().map(|player| tokio::spawn(play_ranked(player, pace))))
                .await
                .into_iter()
                .map(Result::unwrap)
                .unzip();
        players = back;
        let [[dealt, dealt_high], [stored, stored_high]] = [0, 1].map(|step| {
            let mut times = Vec::from_iter(times.iter().map(|both| both[step]));
            [0.5, 0.99].map(|share| percentile(&mut times, share))
        });
        let [now, peak] = ["VmRSS:", "VmHWM:"].map(|it| megabytes(&server, it));
        println!(
            "| {game} | {dealt:.1} | {dealt_high:.1} | {stored:.1} | {stored_high:.1} | {now:.1} | {peak:.1} |"
        );
    }
}
