//! Deals and shuffles, made on the task pool so that no frame waits for the solver.

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::{Board, Revision};
use crate::{
    deal::{self, Deal, DealError, Dealer, Seed},
    game::{Launch, Step, pace::Pace},
    round::Moment,
    solver::Stop,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Dealing { seeds: app.world().resource::<Launch>().seed.rng(), job: None });
    app.add_systems(Update, collect.in_set(Collect).after(Step::Intent).before(Step::Resolve));
    app.add_systems(Update, keep_awake.in_set(Step::Show));
}

/// Where a finished task's result is taken in.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::game) struct Collect;

/// The deal or shuffle that is being made. Asking for another drops it.
#[derive(Resource)]
pub(in crate::game) struct Dealing {
    seeds: ChaCha8Rng,
    job: Option<Job>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::game) enum Work {
    Deal,
    Shuffle,
}

pub(super) enum Done {
    Dealt(Dealer, Result<Deal, DealError>),
    /// For the board as it was at this revision.
    Shuffled(Revision, Option<Deal>),
}

struct Job {
    work: Work,
    since: Moment,
    task: Task<Done>,
    stop: Stop,
    done: Option<Done>,
}

/// Dropping a task does not interrupt its thread, and the next job may need that thread.
impl Drop for Job {
    fn drop(&mut self) {
        self.stop.now();
    }
}

impl Dealing {
    /// What is being made, and since when.
    pub(in crate::game) fn under_way(&self) -> Option<(Work, Moment)> {
        self.job.as_ref().map(|job| (job.work, job.since))
    }

    #[cfg(test)]
    pub(in crate::game) fn is_computing(&self) -> bool {
        self.job.as_ref().is_some_and(|job| !job.task.is_finished())
    }

    pub(super) fn deal(&mut self, dealer: Dealer, now: Moment) {
        self.start(Work::Deal, now, move |seed, stop| {
            let deal = dealer.deal_until(seed, stop);
            Done::Dealt(dealer, deal)
        });
    }

    pub(super) fn shuffle(&mut self, board: &Board, now: Moment) {
        let (position, revision) = (board.round.position().clone(), board.revision);
        let earlier = board.round.latest_deal().cloned();
        self.start(Work::Shuffle, now, move |seed, stop| {
            Done::Shuffled(revision, deal::shuffle(&position, earlier.as_ref(), seed, stop))
        });
    }

    fn start(
        &mut self,
        work: Work,
        since: Moment,
        make: impl FnOnce(Seed, &Stop) -> Done + Send + 'static,
    ) {
        let (seed, stop) = (Seed(self.seeds.random()), Stop::default());
        let its_stop = stop.clone();
        let task = AsyncComputeTaskPool::get().spawn(async move { make(seed, &its_stop) });
        self.job = Some(Job { work, since, task, stop, done: None });
    }

    pub(super) fn cancel(&mut self) {
        self.job = None;
    }

    pub(super) fn take_done(&mut self) -> Option<Done> {
        self.job.take_if(|job| job.done.is_some())?.done.take()
    }
}

fn collect(mut dealing: ResMut<Dealing>) {
    if let Some(job) = dealing.job.as_mut().filter(|job| job.done.is_none()) {
        job.done = check_ready(&mut job.task);
    }
}

/// A task that finishes does not wake the event loop.
fn keep_awake(mut pace: Pace, dealing: Res<Dealing>) {
    if dealing.job.is_some() {
        pace.stay_awake();
    }
}
