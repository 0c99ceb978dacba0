//! The server's copy of a game, which is the one that counts. It deals, shuffles and keeps the clock.

use std::{collections::BTreeMap, pin::pin, time::Duration};

use tokio::{
    task::{JoinSet, spawn_blocking},
    time::{Instant, timeout},
};

use crate::{
    board::Grid,
    deal::{Deal, Dealer, Seed},
    modes::{Driver, Mode, Online, Run, Timed},
    protocol::{Moved, Problem, Reason, RequestId},
    round::{Item, Move, Round, SeatId},
    solver::Stop,
};

pub(super) struct Game {
    run: Run,
    driver: Driver,
    /// The clock shows zero then.
    start: Instant,
    /// A shuffle that has failed is not tried again before this time.
    next_try: Duration,
    /// The seats whose shuffles are being searched for, while the game goes on.
    shuffling: BTreeMap<SeatId, Cause>,
    searches: JoinSet<Shuffled>,
}

/// Why a board is shuffled.
#[derive(Clone, Copy)]
pub(super) enum Cause {
    Stuck,
    /// The player has used an item, by the request with this id.
    Item(Option<RequestId>),
}

/// What the search for a shuffle has found.
pub(super) struct Shuffled {
    pub(super) seat: SeatId,
    of: Grid,
    deal: Option<Deal>,
}

/// After this long, the search for a deal or a shuffle gives the best that it has.
const LONGEST_SEARCH: Duration = Duration::from_secs(3);

pub(super) async fn deal(dealer: Dealer) -> Option<Deal> {
    search(move |seed, stop| dealer.deal_until(seed, stop).ok()).await
}

/// This search is never cut short, since a seed must give the same board on a busy server.
pub(super) async fn deal_from(dealer: Dealer, seed: Seed) -> Option<Deal> {
    spawn_blocking(move || dealer.deal(seed).ok()).await.ok()?
}

/// The search has a thread of its own, so that no room waits for it.
pub(super) async fn search(
    work: impl FnOnce(Seed, &Stop) -> Option<Deal> + Send + 'static,
) -> Option<Deal> {
    let stop = Stop::default();
    let its_stop = stop.clone();
    let mut searching = pin!(spawn_blocking(move || work(Seed(rand::random()), &its_stop)));
    let in_time = timeout(LONGEST_SEARCH, &mut searching).await;
    stop.now();
    if let Ok(found) = in_time { found.ok()? } else { searching.await.ok()? }
}

impl Game {
    pub(super) fn begin(online: Online, deal: Deal) -> Self {
        let run = Run::new(Mode::Online(online), Round::dealt(deal));
        let start = Instant::now() + run.rules().countdown().unwrap_or_default();
        let driver = Driver::new(Seed(rand::random()), Duration::ZERO);
        let (next_try, shuffling, searches) = Default::default();
        Self { run, driver, start, next_try, shuffling, searches }
    }

    pub(super) fn run(&self) -> &Run {
        &self.run
    }

    fn time(&self) -> Duration {
        Duration::from_millis(self.start.elapsed().as_millis() as u64)
    }

    /// It is below zero during the countdown.
    pub(super) fn clock_millis(&self) -> i32 {
        let millis = |time: Duration| time.as_millis().try_into().unwrap_or(i32::MAX);
        millis(self.time()) - millis(self.start.duration_since(Instant::now()))
    }

    fn next_shuffle(&self) -> Option<(Duration, SeatId)> {
        let own = self.run.shuffles_at().map(|due| (due, SeatId::FIRST));
        let stuck = own.into_iter().chain(Driver::shuffles_due(&self.run));
        let (due, seat) = stuck.filter(|(_, seat)| !self.shuffling.contains_key(seat)).min()?;
        Some((due.max(self.next_try), seat))
    }

    /// Returns when [`Game::step`] next has something to do.
    pub(super) fn due(&mut self) -> Option<Instant> {
        let shuffle = self.next_shuffle().map(|(due, _)| due);
        self.driver.due(&self.run).into_iter().chain(shuffle).min().map(|due| self.start + due)
    }

    /// Makes a move of a bot or lands an attack, if one is due, and begins the shuffles that are.
    pub(super) fn step(&mut self) -> Option<Moved> {
        let time = self.time();
        if Instant::now() < self.start {
            return None;
        }
        if self.driver.step(&mut self.run, time).is_some() {
            return self.last_move();
        }
        while let Some((_, seat)) = self.next_shuffle().filter(|&(due, _)| due <= time) {
            self.begin_shuffle(seat, Cause::Stuck);
        }
        None
    }

    pub(super) fn play(&mut self, seat: SeatId, made: Move) -> Result<Moved, Problem> {
        if Instant::now() < self.start || self.run.is_decided() {
            return Err(Reason::NotNow.into());
        }
        let round = self.run.round_of(seat);
        let why_not = match made {
            Move::Link([from, to]) => round.grid().route(from, to, round.rule()).err(),
            _ => None,
        };
        let played = self.run.apply(Timed(self.time(), made.by(seat)));
        let refusal = || why_not.map_or(Reason::Illegal.into(), |why| Reason::Illegal.because(why));
        played.and_then(|_| self.last_move()).ok_or_else(refusal)
    }

    /// `seen` is how many shuffles of their board the player knew of. If another has come since or
    /// is coming, they have what they wanted, and keep the item.
    pub(super) fn use_shuffle(
        &mut self,
        seat: SeatId,
        seen: Option<usize>,
        id: Option<RequestId>,
    ) -> Result<(), Reason> {
        let race = self.run.rules().race().filter(|_| !self.run.is_decided());
        let has_item = race.is_some_and(|race| race.racer(seat).count(Item::Shuffle) > 0);
        let is_outdated = seen.is_some_and(|seen| seen != self.run.tape().shuffles_of(seat));
        if !has_item || is_outdated || self.shuffling.contains_key(&seat) {
            return Err(Reason::Illegal);
        }
        self.begin_shuffle(seat, Cause::Item(id));
        Ok(())
    }

    fn begin_shuffle(&mut self, seat: SeatId, cause: Cause) {
        let round = self.run.round_of(seat);
        let (of, work) = (round.grid().clone(), round.shuffling());
        self.shuffling.insert(seat, cause);
        self.searches.spawn(async move { Shuffled { seat, of, deal: search(work).await } });
    }

    /// Waits for the next search to end. Returns `None` if there is none.
    pub(super) async fn next_shuffled(&mut self) -> Option<Shuffled> {
        self.searches.join_next().await?.ok()
    }

    /// Plays the shuffle. Returns `None` if the board has changed meanwhile.
    pub(super) fn finish_shuffle(
        &mut self,
        Shuffled { seat, of, deal }: Shuffled,
    ) -> Option<(Cause, Result<Moved, Problem>)> {
        let cause = self.shuffling.remove(&seat)?;
        if *self.run.round_of(seat).grid() != of {
            // A board that is still stuck comes due by itself.
            let Cause::Item(id) = cause else { return None };
            return self
                .use_shuffle(seat, None, id)
                .err()
                .map(|reason| (cause, Err(reason.into())));
        }
        let made = deal.map(|deal| Move::Shuffle(deal.position().grid().clone().into()));
        let moved = made.ok_or(Reason::NoDeal.into()).and_then(|made| self.play(seat, made));
        if moved.is_err() {
            self.next_try = self.time() + LONGEST_SEARCH;
        }
        Some((cause, moved))
    }

    fn last_move(&self) -> Option<Moved> {
        Moved::of(self.run.tape().moves.last()?)
    }
}
