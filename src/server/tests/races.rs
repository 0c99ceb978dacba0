//! Races with every item in play, between predicting players on slow connections.

use std::{collections::VecDeque, time::Duration};

use futures_util::future::join_all;
use rand::{RngExt, seq::IteratorRandom};
use tokio::time::{Instant, sleep, timeout};

use super::{LOCALHOST, player, server, setup};
use crate::{
    board::Gravity,
    deal::Seed,
    modes::{Bot, Moment, Run},
    protocol::{Message, Numbered, Prediction, Recording, Request},
    round::{Item, Move, SeatId, tests::assert_leads},
    server::rooms::RoomChannel,
};

/// A channel that delays everything by `delay`, in both directions.
struct DelayedChannel<'a> {
    channel: &'a mut RoomChannel,
    delay: Duration,
    since: Instant,
    up: VecDeque<(Moment, Numbered<Request>)>,
    down: VecDeque<(Moment, Numbered<Message>)>,
}

impl DelayedChannel<'_> {
    fn now(&self) -> Moment {
        self.since.elapsed()
    }

    fn send(&mut self, request: Numbered<Request>) {
        self.up.push_back((self.now() + self.delay, request));
    }

    /// Lets a little time pass, and returns what has arrived.
    async fn tick(&mut self) -> Vec<Numbered<Message>> {
        sleep(Duration::from_millis(50)).await;
        let now = self.now();
        while let Some((_, request)) = self.up.pop_front_if(|(due, _)| *due <= now) {
            self.channel.send(request).await.unwrap();
        }
        while let Ok(message) = timeout(Duration::ZERO, self.channel.receive()).await {
            self.down.push_back((now + self.delay, message.unwrap()));
        }
        std::iter::from_fn(|| Some(self.down.pop_front_if(|(due, _)| *due <= now)?.1)).collect()
    }
}

/// Returns the game as the player sees it in the end, and how many of their moves were refused.
async fn race(channel: &mut RoomChannel, seed: Seed) -> (Run, usize) {
    let mut rng = seed.rng();
    let (delay, since) = (Duration::from_millis(rng.random_range(0..600)), Instant::now());
    let mut delayed =
        DelayedChannel { channel, delay, since, up: VecDeque::new(), down: VecDeque::new() };
    let (mut game, mut refused) = (None::<(Prediction, Run)>, 0);
    delayed.send(Request::Ready { ready: true }.into());
    loop {
        for message in delayed.tick().await {
            if let Message::Board(snapshot) = message.content {
                game = Some(Prediction::begin(*snapshot, delayed.now()).unwrap());
            } else if let Some((prediction, run)) = &mut game {
                refused += usize::from(matches!(message.content, Message::Refused(_)));
                let before = run.clone();
                let moves = prediction.receive(message, run, delayed.now()).unwrap();
                for board in run.rules().boards() {
                    let own = moves.iter().filter(|played| played.board == board);
                    let [before, after] = [&before, run].map(|run| run.round_of(board).tiles());
                    assert_leads(own.flat_map(|played| &played.change), before, after);
                }
            }
        }
        let Some((prediction, run)) = &mut game else { continue };
        if prediction.is_decided() {
            return (run.clone(), refused);
        }
        let (round, racer) = (run.round(), run.rules().racer(SeatId::FIRST));
        let made = match racer.items.first() {
            _ if !rng.random_ratio(1, 6) => None,
            Some(Item::Shuffle) if rng.random_ratio(1, 4) => {
                delayed.send(
                    Request::Shuffle { seen: Some(run.tape().shuffles_of(SeatId::FIRST)) }.into(),
                );
                None
            }
            Some(Item::Hint) => Some(Move::Hint),
            Some(Item::Shield) => Some(Move::Shield),
            Some(Item::Bomb) => round.pair_to_bomb(None).map(Move::Bomb),
            Some(&Item::Attack(attack)) => Some(Move::Attack(attack)),
            _ => round.grid().links(round.rule()).choose(&mut rng).map(Move::Link),
        };
        if let Some(made) = made {
            run.play(made, delayed.now());
        }
        for request in prediction.take_requests(run) {
            delayed.send(request);
        }
    }
}

/// Returns each seat's board and the standings, by the server's seats.
fn outcome(run: &Run) -> (Vec<String>, Vec<SeatId>, Recording) {
    let (race, field) = (run.rules(), run.mode().field().unwrap());
    let board = |seat| {
        let racer = race.racer(field.swap(seat));
        format!("{:?} {:?}", run.round_of(field.swap(seat)).grid(), racer.items)
    };
    let mut recording = Recording::of(run.tape());
    for moved in &mut recording.moves {
        moved.seat = field.swap(moved.seat);
    }
    (
        race.boards().map(board).collect(),
        race.standings().into_iter().map(|placing| field.swap(placing.seat)).collect(),
        recording,
    )
}

#[tokio::test]
async fn whatever_the_delay_every_player_ends_with_the_same_race_and_the_room_counts_the_wins() {
    let (server, _folder) = server().await;
    let mut refused = 0;
    for (number, &gravity) in (0..).zip(Gravity::ALL) {
        let mut setup = setup(gravity, &[Bot::Jade]);
        if number % 3 == 0 {
            (setup.marks, setup.variant.has_sliding) =
                ("ice,locks,steps,hidden".parse().unwrap(), true);
        }
        let mut host = server.open_race(setup, &player(0), LOCALHOST).await.unwrap();
        let code = host.lobby().await.room;
        let mut channels = vec![host];
        for guest in 1..4 {
            channels.push(server.rooms.join(code, &player(guest)).await.unwrap());
        }
        let mut wins = [0; 5];
        for rematch in 0..2 {
            let seeds = (0..).map(|seat| Seed(100 * number + 10 * rematch + seat));
            let ends =
                join_all(channels.iter_mut().zip(seeds).map(|(channel, seed)| race(channel, seed)))
                    .await;
            let outcomes = Vec::from_iter(ends.iter().map(|(run, _)| outcome(run)));
            assert!(outcomes.iter().all(|other| *other == outcomes[0]), "{gravity}");
            let entrants = &ends[0].0.mode().field().unwrap().entrants;
            assert!(entrants.iter().map(|entrant| entrant.wins).eq(wins));
            wins[outcomes[0].1[0].index()] += 1;
            refused += ends.iter().map(|(_, refused)| refused).sum::<usize>();
        }
    }
    assert!(refused > 0, "no prediction had to be corrected");
}
