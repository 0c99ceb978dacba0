//! Deals and shuffles, made in the background.

use bevy::prelude::*;
use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::{
    Board, Revision,
    job::{Collect, Job},
};
use crate::{
    deal::{self, Deal, DealError, Dealer, Seed},
    game::{Launch, Step, pace::Pace},
    modes::Mode,
    round::Moment,
    solver::Stop,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Dealing { seeds: app.world().resource::<Launch>().seed.rng(), job: None });
    app.add_systems(Update, collect.in_set(Collect));
    app.add_systems(Update, keep_awake.in_set(Step::Show));
}

/// The deal or shuffle that is being made. Asking for another drops it.
#[derive(Resource)]
pub(in crate::game) struct Dealing {
    seeds: ChaCha8Rng,
    job: Option<(Work, Moment, Job<Done>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::game) enum Work {
    Deal,
    Stage,
    Shuffle,
}

pub(super) enum Purpose {
    Game(Mode),
    /// The next board of the game on the table.
    Stage,
}

pub(super) enum Done {
    Dealt(Purpose, Result<Deal, DealError>),
    /// For the board as it was at this revision.
    Shuffled(Revision, Option<Deal>),
}

impl Dealing {
    /// What is being made, and since when.
    pub(in crate::game) fn under_way(&self) -> Option<(Work, Moment)> {
        self.job.as_ref().map(|&(work, since, _)| (work, since))
    }

    /// A stage is not the player's to call off: the game would only ask for it again.
    pub(in crate::game) fn can_be_called_off(&self) -> bool {
        self.job.is_some() && !self.is_making(Work::Stage)
    }

    pub(super) fn is_making(&self, wanted: Work) -> bool {
        self.under_way().is_some_and(|(work, _)| work == wanted)
    }

    #[cfg(test)]
    pub(in crate::game) fn is_computing(&self) -> bool {
        self.job.as_ref().is_some_and(|(.., job)| job.is_computing())
    }

    pub(super) fn deal(&mut self, dealer: Dealer, purpose: Purpose, now: Moment) {
        let (work, fixed) = match &purpose {
            Purpose::Game(mode) => (Work::Deal, mode.seed()),
            Purpose::Stage => (Work::Stage, None),
        };
        self.start(work, now, move |seed, stop| {
            Done::Dealt(purpose, dealer.deal_until(fixed.unwrap_or(seed), stop))
        });
    }

    pub(super) fn shuffle(&mut self, board: &Board, now: Moment) {
        let (position, revision) = (board.round().position().clone(), board.revision);
        let earlier = board.round().latest_deal();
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
        let seed = Seed(self.seeds.random());
        self.job = Some((work, since, Job::start(move |stop| make(seed, stop))));
    }

    pub(super) fn cancel(&mut self) {
        self.job = None;
    }

    pub(super) fn take_done(&mut self) -> Option<Done> {
        self.job.take_if(|(.., job)| job.result.is_some())?.2.result.take()
    }
}

fn collect(mut dealing: ResMut<Dealing>) {
    dealing.job.iter_mut().for_each(|(.., job)| job.collect());
}

/// A task that finishes does not wake the event loop.
fn keep_awake(mut pace: Pace, dealing: Res<Dealing>) {
    if dealing.job.is_some() {
        pace.stay_awake();
    }
}
