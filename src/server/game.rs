//! The server's copy of a game, which is the one that counts. It deals, shuffles and keeps the clock.

use std::time::Duration;

use tokio::{
    task::spawn_blocking,
    time::{Instant, timeout},
};

use crate::{
    deal::{Deal, Dealer, Seed},
    modes::{Driver, Mode, Online, Run, Timed},
    protocol::{Moved, Problem, Reason},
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
}

/// A deal or a shuffle is given up after this long.
const LONGEST_SEARCH: Duration = Duration::from_secs(3);

pub(super) async fn deal(dealer: Dealer, fixed: Option<Seed>) -> Option<Deal> {
    search(move |seed, stop| dealer.deal_until(fixed.unwrap_or(seed), stop).ok()).await
}

/// It has a thread of its own, so that no other room waits for it.
async fn search(work: impl FnOnce(Seed, &Stop) -> Option<Deal> + Send + 'static) -> Option<Deal> {
    let stop = Stop::default();
    let its_stop = stop.clone();
    let found =
        timeout(LONGEST_SEARCH, spawn_blocking(move || work(Seed(rand::random()), &its_stop)))
            .await;
    stop.now();
    found.ok()?.ok()?
}

impl Game {
    pub(super) fn begin(online: Online, deal: Deal) -> Self {
        let run = Run::new(Mode::Online(online), Round::dealt(deal));
        let start = Instant::now() + run.rules().countdown().unwrap_or_default();
        let driver = Driver::new(Seed(rand::random()), Duration::ZERO);
        Self { run, driver, start, next_try: Duration::ZERO }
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
        let (due, seat) = own.into_iter().chain(Driver::next_shuffle(&self.run)).min()?;
        Some((due.max(self.next_try), seat))
    }

    /// Returns when [`Game::step`] next has a move to make.
    pub(super) fn due(&mut self) -> Option<Instant> {
        let shuffle = self.next_shuffle().map(|(due, _)| due);
        self.driver.due(&self.run).into_iter().chain(shuffle).min().map(|due| self.start + due)
    }

    /// Makes a move of a bot, lands an attack, or shuffles a stuck board, if one of those is due.
    pub(super) async fn step(&mut self) -> Option<Moved> {
        let (time, has_begun) = (self.time(), Instant::now() >= self.start);
        has_begun.then_some(())?;
        if self.driver.step(&mut self.run, time).is_some() {
            return self.last_move();
        }
        let (_, seat) = self.next_shuffle().filter(|&(due, _)| due <= time)?;
        let shuffled = self.shuffle(seat).await.ok();
        if shuffled.is_none() {
            self.next_try = self.time() + LONGEST_SEARCH;
        }
        shuffled
    }

    pub(super) fn play(&mut self, seat: SeatId, made: Move) -> Result<Moved, Problem> {
        (Instant::now() >= self.start && !self.run.is_decided())
            .then_some(())
            .ok_or(Reason::NotNow)?;
        let round = self.run.round_of(seat);
        let why_not = match made {
            Move::Link([from, to]) => round.grid().route(from, to, round.rule()).err(),
            _ => None,
        };
        let played = self.run.apply(Timed(self.time(), made.by(seat)));
        let refusal = || why_not.map_or(Reason::Illegal.into(), |why| Reason::Illegal.because(why));
        played.and_then(|_| self.last_move()).ok_or_else(refusal)
    }

    /// The item is looked for first, since a shuffle is a lot of work to do for nothing.
    pub(super) async fn use_shuffle(&mut self, seat: SeatId) -> Result<Moved, Problem> {
        let race = self.run.rules().race().filter(|_| !self.run.is_decided());
        race.filter(|race| race.racer(seat).count(Item::Shuffle) > 0).ok_or(Reason::Illegal)?;
        self.shuffle(seat).await
    }

    async fn shuffle(&mut self, seat: SeatId) -> Result<Moved, Problem> {
        let deal = search(self.run.round_of(seat).shuffling()).await.ok_or(Reason::NoDeal)?;
        self.play(seat, Move::Shuffle(deal.position().grid().clone().into()))
    }

    fn last_move(&self) -> Option<Moved> {
        Moved::of(self.run.tape().moves.last()?)
    }
}
