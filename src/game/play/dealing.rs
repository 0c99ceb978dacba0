//! Deals and shuffles are made in the background.

use bevy::{prelude::*, tasks::AsyncComputeTaskPool};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use crate::{
    deal::{Deal, Dealer, Seed},
    game::{
        input::{Action, Actions},
        shell::{Job, Launch, Step, Waker},
    },
    modes::{Mode, Moment},
    round::Round,
    solver::Stop,
};

pub(super) fn plugin(app: &mut App) {
    let seeds = app.world().resource::<Launch>().seed.rng();
    let waker = app.world().resource::<Waker>().clone();
    app.insert_resource(Dealing { seeds, waker, job: None });
    app.add_systems(Update, call_off.after(Step::Intent).before(Step::Resolve));
}

fn call_off(mut actions: Actions, mut dealing: ResMut<Dealing>) {
    for action in actions.read() {
        if matches!(action, Action::Back | Action::OpenMenu | Action::OpenRecords)
            && dealing.can_be_called_off()
        {
            dealing.cancel();
        }
    }
}

/// The deal or shuffle that is being made. Asking for another drops it.
#[derive(Resource)]
pub(crate) struct Dealing {
    seeds: ChaCha8Rng,
    waker: Waker,
    job: Option<(Work, Moment, Job<Option<Deal>>)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Work {
    Game(Mode),
    /// This is the next board of the game that is being played.
    Stage,
    Shuffle,
}

impl Dealing {
    /// Returns what is being made, and since when.
    pub(crate) fn under_way(&self) -> Option<(&Work, Moment)> {
        self.job.as_ref().map(|(work, since, _)| (work, *since))
    }

    pub(super) fn work(&self) -> Option<&Work> {
        self.under_way().map(|(work, _)| work)
    }

    /// A stage cannot be called off, since the game would only ask for it again.
    pub(crate) fn can_be_called_off(&self) -> bool {
        self.work().is_some_and(|work| *work != Work::Stage)
    }

    #[cfg(test)]
    pub(crate) fn is_computing(&self) -> bool {
        self.job.as_ref().is_some_and(|(.., job)| job.is_computing())
    }

    pub(super) fn deal(&mut self, dealer: Dealer, work: Work, now: Moment) {
        let fixed = if let Work::Game(mode) = &work { mode.seed() } else { None };
        self.start(work, now, move |seed, stop| {
            dealer.deal_until(fixed.unwrap_or(seed), stop).ok()
        });
    }

    pub(super) fn shuffle(&mut self, round: &Round, now: Moment) {
        self.start(Work::Shuffle, now, round.shuffling());
    }

    fn start(
        &mut self,
        work: Work,
        since: Moment,
        make: impl FnOnce(Seed, &Stop) -> Option<Deal> + Send + 'static,
    ) {
        let seed = self.next_seed();
        self.job = Some((
            work,
            since,
            Job::start(AsyncComputeTaskPool::get(), &self.waker, move |stop| make(seed, stop)),
        ));
    }

    pub(super) fn next_seed(&mut self) -> Seed {
        Seed(self.seeds.random())
    }

    pub(super) fn cancel(&mut self) {
        self.job = None;
    }

    /// Takes finished work of the wanted kind. The deal is `None` if none could be found.
    pub(super) fn take_done(
        &mut self,
        is_wanted: fn(&Work) -> bool,
    ) -> Option<(Work, Option<Deal>)> {
        let deal = self.job.as_ref().filter(|(work, ..)| is_wanted(work))?.2.take_result()?;
        self.job.take().map(|(work, ..)| (work, deal))
    }
}
