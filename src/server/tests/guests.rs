//! A guest who knows no rules, and a race on words.

use std::{collections::BTreeMap, time::Duration};

use rand::{RngExt, seq::IteratorRandom};
use serde_json::{Value, json};
use tokio::time::{sleep, timeout};

use super::{READY, SECOND, board, player, refusal, room_of, server, setup};
use crate::{
    board::{Gravity, Kind, Mark},
    deal::Seed,
    language::Language,
    modes::{Bot, Moment, Run},
    protocol::{AccountId, Message, Prediction, Reason, Request},
    round::{Round, SeatId, Tile},
    server::{edition::Edition, rooms::RoomChannel},
};

const PAGE: Edition = Edition::Page(Language::English);

/// Does with each message what the page's script does.
#[derive(Default)]
struct Page {
    tiles: BTreeMap<u64, Value>,
    state: Value,
    notes: Vec<String>,
}

impl Page {
    async fn listen(&mut self, channel: &mut RoomChannel) {
        while let Ok(Some(text)) = timeout(Duration::from_millis(1), channel.receive_text()).await {
            let message: Value = serde_json::from_str(&text).unwrap();
            let tiles = match message["type"].as_str().unwrap() {
                "view" => &message["board"]["tiles"],
                "drawn" => &message["tiles"],
                other => {
                    assert!(other != "moved" && other != "board", "{message}");
                    continue;
                }
            };
            let removed = message["removed"].as_array().cloned().unwrap_or_default();
            self.tiles.retain(|&id, _| !removed.contains(&json!(id)));
            let tiles = tiles.as_array().into_iter().flatten();
            self.tiles.extend(tiles.map(|tile| (tile["id"].as_u64().unwrap(), tile.clone())));
            self.state = message["state"].clone();
            self.notes.extend(message["note"].as_str().map(str::to_owned));
        }
    }

    fn assert_shows(&self, round: &Round) {
        let shown = self.tiles.values().map(|it| {
            json!([it["id"], it["cell"], it["picture"], it["held"] == true || it["mark"] == "ice"])
        });
        let real = round.tiles().iter().map(|Tile { id, kind, cell, .. }| {
            json!([id, [cell.row(), cell.column()], kind.number(), round.position().is_held(cell)])
        });
        assert_eq!(Vec::from_iter(shown), Vec::from_iter(real));
    }
}

/// Follows the race as the game does, which is the measure for what the page shows.
async fn follow(channel: &mut RoomChannel, (prediction, run): &mut (Prediction, Run)) {
    for message in channel.drain().await {
        prediction.receive(message.into(), run, Moment::ZERO).unwrap();
    }
}

#[tokio::test]
async fn a_page_that_taps_at_random_and_uses_its_items_always_shows_the_servers_board() {
    let (server, _folder) = server().await;
    let mut notes = Vec::new();
    for (number, gravity) in (0..).zip([Gravity::Off, Gravity::Down, Gravity::Inward]) {
        let (mut setup, mut rng) = (setup(gravity, &[Bot::Shell]), Seed(number).rng());
        (setup.marks, setup.variant.has_sliding) =
            ("ice,locks,steps,hidden".parse().unwrap(), number == 1);
        let (_, mut room) = room_of(&server, setup, 1, PAGE).await;
        for channel in &room {
            channel.request(READY).await;
        }
        let mut game = Prediction::begin(board(&mut room[0]).await.unwrap(), Moment::ZERO).unwrap();
        let mut page = Page::default();
        while !game.1.is_over() {
            let round = game.1.round_of(SeatId::SECOND);
            let link = round.position().links().choose(&mut rng).filter(|_| rng.random_ratio(1, 3));
            let stray = round
                .tiles()
                .iter()
                .filter(|it| it.kind == Kind::FIRST || matches!(it.mark, Some(Mark::Ice)));
            let taps = link.map_or(stray.sample(&mut rng, 2), |link| {
                link.map(|it| round.tiles().on(it).unwrap()).into()
            });
            for tile in taps {
                room[1].request(Request::Pick { tile: tile.id }).await;
            }
            if let Some(item) = page.state["items"][0].as_str() {
                room[1].request(Request::Use { item: item.parse().unwrap() }).await;
            }
            // The bot may move between two reads, so they go on until the game has heard nothing new.
            sleep(SECOND / 2).await;
            loop {
                let moves = game.1.tape().moves.len();
                page.listen(&mut room[1]).await;
                follow(&mut room[0], &mut game).await;
                if game.1.tape().moves.len() == moves {
                    break;
                }
            }
            page.assert_shows(game.1.round_of(SeatId::SECOND));
        }
        notes.extend(page.notes);
    }
    for words in ["Frozen", "No path", "On its way to"] {
        assert!(notes.iter().any(|note| note.contains(words)), "no {words} in {notes:?}");
    }
}

fn pets() -> Value {
    json!({"list": "7", "name": "Pets", "rows": [["cat", "猫"], ["dog", "狗"], ["fish", "鱼"]]})
}

#[tokio::test]
async fn a_race_on_words_goes_on_after_its_winner_and_only_their_sender_gets_the_report() {
    let (server, _folder) = server().await;
    let (code, mut room) = room_of(&server, setup(Gravity::Off, &[]), 2, Edition::Full).await;
    let words =
        |sender| server.read_words(pets().to_string().as_bytes(), AccountId(sender)).unwrap();
    assert_eq!(server.rooms.set_words(code, words(1)).await, Err(Reason::NotHost));
    server.rooms.set_words(code, words(0)).await.unwrap();
    let old = crate::server::database::RemotePlayer { edition: Edition::Plain, ..player(3) };
    assert_eq!(server.rooms.join(code, &old).await.err(), Some(Reason::OldClient));
    for channel in &room {
        channel.request(READY).await;
    }
    let (_, run) = Prediction::begin(board(&mut room[0]).await.unwrap(), Moment::ZERO).unwrap();
    assert!(!run.rules().has_items() && run.mode().words().unwrap().folder().is_none());
    sleep(3 * SECOND).await;

    let side = |kind, face| {
        run.round()
            .tiles()
            .iter()
            .find(|it| (it.kind.number(), it.face.index()) == (kind, face))
            .unwrap()
            .id
    };
    room[2].request(Request::Mistake { tiles: [side(1, 0), side(3, 1)] }).await;
    assert_eq!(
        refusal(&mut room[2], Request::Mistake { tiles: [side(1, 0), side(2, 0)] }).await,
        Reason::Illegal
    );
    let mut position = run.round().position().clone();
    let order = Vec::from_iter(std::iter::from_fn(|| {
        let link = position.links().next()?;
        position.link(link).ok().map(|_| link)
    }));
    for (index, channel) in room.iter_mut().enumerate() {
        let is_ended = channel.drain().await.iter().any(|it| matches!(it, Message::Ended { .. }));
        assert!(!is_ended, "the race has ended before racer {index} has finished");
        for &cells in &order {
            channel.request(Request::Link { cells }).await;
        }
    }
    let Some(Message::Report(report)) =
        room[0].drain().await.into_iter().find(|it| matches!(it, Message::Report(_)))
    else {
        panic!("there is no report")
    };
    let misses =
        report.racers.iter().map(|it| format!("{} {:?} {}", it.name, it.misses, it.time.is_some()));
    assert_eq!(
        Vec::from_iter(misses),
        ["0 [0, 0, 0] true", "1 [0, 0, 0] true", "2 [1, 0, 1] true"]
    );

    room[0].request(Request::Leave).await;
    assert!(!room[1].drain().await.iter().any(|it| matches!(it, Message::Report(_))));
}

#[tokio::test]
async fn words_past_a_limit_are_refused_and_a_rooms_words_go_with_it() {
    let (server, _folder) = server().await;
    let many = Vec::from_iter((0..25).map(|it| [format!("{it}"), format!("{it}!")]));
    let large = data_encoding::BASE64.encode(&[[0xff, 0xd8, 0xff]; 5000].concat());
    for (field, value) in [
        ("rows", json!([])),
        ("rows", json!(many)),
        ("rows", json!([["a", "b"], ["a", "c"]])),
        ("rows", json!([["a\nb", "c"]])),
        ("pictures", json!({"cat": "PHN2Zz4="})),
        ("pictures", json!({"cat": large})),
        ("pictures", json!({"cow": "/9j/"})),
    ] {
        let mut words = pets();
        words[field] = value;
        let refusal = server.read_words(words.to_string().as_bytes(), AccountId(0)).err();
        assert_eq!(refusal.map(|it| it.code), Some(Reason::BadList), "{words}");
    }
    let free = server.words_memory.available_permits();
    let (code, room) = room_of(&server, setup(Gravity::Off, &[]), 0, Edition::Full).await;
    let words = server.read_words(pets().to_string().as_bytes(), AccountId(0)).unwrap();
    server.rooms.set_words(code, words).await.unwrap();
    assert!(server.words_memory.available_permits() < free);
    room[0].request(Request::Leave).await;
    sleep(SECOND).await;
    assert_eq!(server.words_memory.available_permits(), free);
}
