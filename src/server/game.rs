//! The server's authoritative copy of a game, which deals, shuffles and keeps the clock.

use std::{collections::BTreeMap, pin::pin, time::Duration};

use tokio::{
    task::{JoinSet, spawn_blocking},
    time::{Instant, timeout},
};

use crate::{
    deal::{Deal, Dealer, Seed},
    modes::{Driver, Mode, NoShuffle, Online, Run, Shuffle, Timed},
    protocol::{Moved, Problem, Reason, RequestId},
    round::{Item, Move, Played, Round, SeatId},
    solver::Stop,
};

pub(super) struct ServerGame {
    pub(super) online: Online,
    run: Run,
    driver: Driver,
    /// When the game's clock reads zero.
    start: Instant,
    /// The earliest time at which a failed shuffle is retried.
    retry_at: Duration,
    /// The seats with a shuffle search running. The game goes on meanwhile.
    shuffling: BTreeMap<SeatId, ShuffleCause>,
    searches: JoinSet<Option<Shuffle>>,
    /// Finding the next step visits every racer, so it is done once after each change.
    due: Option<Option<Instant>>,
}

/// A move of the game, as it is sent and as it is drawn.
pub(super) struct Made {
    pub(super) moved: Moved,
    pub(super) played: Played,
}

/// Why a board is shuffled.
#[derive(Clone, Copy)]
pub(super) enum ShuffleCause {
    Stuck,
    /// The player used an item, in the request with this id.
    Item(Option<RequestId>),
}

/// After this long, the search for a deal or a shuffle returns the best that it has found.
const SEARCH_TIMEOUT: Duration = Duration::from_secs(3);

pub(super) async fn deal(dealer: Dealer) -> Option<Deal> {
    search(move |seed, stop| dealer.deal_until(seed, stop).ok()).await?
}

/// Deals without a timeout, since a seed must give the same board even on a busy server.
pub(super) async fn deal_from(dealer: Dealer, seed: Seed) -> Option<Deal> {
    spawn_blocking(move || dealer.deal(seed).ok()).await.ok()?
}

/// Runs a search on its own thread, so that no room waits for it.
pub(super) async fn search<T: Send + 'static>(
    work: impl FnOnce(Seed, &Stop) -> T + Send + 'static,
) -> Option<T> {
    let stop = Stop::default();
    let worker_stop = stop.clone();
    let mut searching = pin!(spawn_blocking(move || work(Seed(rand::random()), &worker_stop)));
    let in_time = timeout(SEARCH_TIMEOUT, &mut searching).await;
    stop.now();
    if let Ok(found) = in_time { found.ok() } else { searching.await.ok() }
}

impl ServerGame {
    pub(super) fn begin(online: Online, deal: Deal) -> Self {
        let run = Run::new(Mode::Online(online.clone()), Round::dealt(deal));
        let start = Instant::now() + run.rules().countdown().unwrap_or_default();
        let driver = Driver::new(Seed(rand::random()), Duration::ZERO);
        let (retry_at, shuffling, searches) = Default::default();
        Self { online, run, driver, start, retry_at, shuffling, searches, due: None }
    }

    pub(super) fn run(&self) -> &Run {
        &self.run
    }

    pub(super) fn is_running(&self) -> bool {
        self.start <= Instant::now() && !self.run.is_over()
    }

    pub(super) fn call_off(&mut self) {
        self.run.call_off(self.time());
        self.due = None;
    }

    pub(super) fn time(&self) -> Duration {
        Duration::from_millis(self.start.elapsed().as_millis() as u64)
    }

    /// Negative during the countdown.
    pub(super) fn clock_millis(&self) -> i32 {
        let millis = |time: Duration| time.as_millis().try_into().unwrap_or(i32::MAX);
        millis(self.time()) - millis(self.start.duration_since(Instant::now()))
    }

    fn next_shuffle(&self) -> Option<(Duration, SeatId)> {
        let (due, seat) = self.run.next_shuffle(|seat| !self.shuffling.contains_key(&seat))?;
        Some((due.max(self.retry_at), seat))
    }

    /// Returns when [`ServerGame::step`] next has something to do.
    pub(super) fn due(&mut self) -> Option<Instant> {
        if self.due.is_none() {
            let shuffle = self.next_shuffle().map(|(due, _)| due);
            let due = self.driver.due(&self.run).into_iter().chain(shuffle).min();
            self.due = Some(due.map(|due| self.start + due));
        }
        self.due?
    }

    /// Makes a bot's move or lands an attack, if one is due. Otherwise starts any due shuffles.
    pub(super) fn step(&mut self) -> Option<Made> {
        self.due().filter(|&due| due <= Instant::now())?;
        let time = self.time();
        self.due = None;
        if let Some(played) = self.driver.step(&mut self.run, time) {
            return self.last_move(played);
        }
        while let Some((_, seat)) = self.next_shuffle().filter(|&(due, _)| due <= time) {
            self.begin_shuffle(seat, ShuffleCause::Stuck);
        }
        None
    }

    pub(super) fn play(&mut self, seat: SeatId, made: Move) -> Result<Made, Problem> {
        if !self.is_running() {
            return Err(Reason::NotNow.into());
        }
        let why_not = match made {
            Move::Link(link) => self.run.round_of(seat).position().check(link).err(),
            _ => None,
        };
        let played = self.run.apply(Timed(self.time(), made.by(seat)));
        self.due = None;
        let refusal = || why_not.map_or(Reason::Illegal.into(), |why| Reason::Illegal.because(why));
        played.and_then(|played| self.last_move(played)).ok_or_else(refusal)
    }

    /// `seen` is how many shuffles of their board the player knew of. If another has happened since
    /// or is under way, the player has what they wanted, and keeps the item.
    pub(super) fn use_shuffle(
        &mut self,
        seat: SeatId,
        seen: Option<usize>,
        id: Option<RequestId>,
    ) -> Result<(), Reason> {
        let has_item = !self.run.is_over() && self.run.rules().racer(seat).count(Item::Shuffle) > 0;
        let is_outdated = seen.is_some_and(|seen| seen != self.run.tape().shuffles_of(seat));
        if !has_item || is_outdated || self.shuffling.contains_key(&seat) {
            return Err(Reason::Illegal);
        }
        self.begin_shuffle(seat, ShuffleCause::Item(id));
        Ok(())
    }

    fn begin_shuffle(&mut self, seat: SeatId, cause: ShuffleCause) {
        self.shuffling.insert(seat, cause);
        self.due = None;
        self.searches.spawn(search(self.run.shuffle_search(seat)));
    }

    /// Waits for the next search to end. Returns `None` if no search is running.
    pub(super) async fn next_shuffled(&mut self) -> Option<Shuffle> {
        self.searches.join_next().await?.ok()?
    }

    /// Plays the shuffle. Returns `None` if the board has changed meanwhile.
    pub(super) fn finish_shuffle(
        &mut self,
        shuffle: Shuffle,
    ) -> Option<(ShuffleCause, Result<Made, Problem>)> {
        let (seat, time) = (shuffle.seat, self.time());
        let cause = self.shuffling.remove(&seat)?;
        self.due = None;
        let reason = match (self.run.play_shuffle(shuffle, time), cause) {
            (Ok(played), _) => return Some((cause, Ok(self.last_move(played)?))),
            // A board that is still stuck becomes due again automatically.
            (Err(NoShuffle::Outdated), ShuffleCause::Stuck) => return None,
            (Err(NoShuffle::Outdated), ShuffleCause::Item(id)) => {
                return Some((cause, Err(self.use_shuffle(seat, None, id).err()?.into())));
            }
            (Err(NoShuffle::NotFound), _) => Reason::NoDeal,
            (Err(NoShuffle::Refused), _) if self.run.is_over() => Reason::NotNow,
            (Err(NoShuffle::Refused), _) => Reason::Illegal,
        };
        self.retry_at = time + SEARCH_TIMEOUT;
        Some((cause, Err(reason.into())))
    }

    fn last_move(&self, played: Played) -> Option<Made> {
        Some(Made { moved: Moved::of(self.run.tape().moves.last()?)?, played })
    }
}
