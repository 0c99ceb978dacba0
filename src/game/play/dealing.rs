//! The deals and shuffles that the player waits for are made in the background.

use bevy::prelude::*;
use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use crate::{
    deal::{Deal, Dealer, Seed},
    game::{
        input::{Action, Actions},
        shell::{Job, Jobs, Launch, Step},
    },
    modes::{Mode, Moment, Run, Shuffle},
    round::SeatId,
};

pub(super) fn plugin(app: &mut App) {
    let seeds = app.world().resource::<Launch>().seed.rng();
    app.insert_resource(Dealing { seeds, job: None });
    app.add_systems(Update, call_off.after(Step::Intent).before(Step::Resolve));
}

fn call_off(mut actions: Actions, mut dealing: ResMut<Dealing>) {
    for action in actions.read() {
        if matches!(action, Action::CancelDeal | Action::Open(_)) && dealing.can_be_called_off() {
            dealing.cancel();
        }
    }
}

/// The deal or shuffle in progress. Asking for another drops it.
#[derive(Resource)]
pub(crate) struct Dealing {
    seeds: ChaCha8Rng,
    job: Option<(Work, Moment, Job<Dealt>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Work {
    Game,
    /// The next board of the game that is being played.
    Stage,
    Shuffle,
}

/// The result of each kind of [`Work`]. A deal is `None` if none could be found.
pub(super) enum Dealt {
    Game(Mode, Option<Deal>),
    Stage(Option<Deal>),
    Shuffle(Shuffle),
}

impl Dealing {
    /// Returns what is being made, and since when.
    pub(crate) fn under_way(&self) -> Option<(Work, Moment)> {
        self.job.as_ref().map(|&(work, since, _)| (work, since))
    }

    pub(super) fn work(&self) -> Option<Work> {
        self.under_way().map(|(work, _)| work)
    }

    /// A stage cannot be cancelled, since the game would only ask for it again.
    pub(crate) fn can_be_called_off(&self) -> bool {
        self.work().is_some_and(|work| work != Work::Stage)
    }

    pub(super) fn deal(&mut self, dealer: Dealer, mode: Mode, jobs: &Jobs, now: Moment) {
        let seed = mode.seed().unwrap_or(self.next_seed());
        let job = jobs.compute(move |stop| Dealt::Game(mode, dealer.deal_until(seed, stop).ok()));
        self.job = Some((Work::Game, now, job));
    }

    pub(super) fn deal_stage(
        &mut self,
        dealer: Dealer,
        seed: Option<Seed>,
        jobs: &Jobs,
        now: Moment,
    ) {
        let seed = seed.unwrap_or_else(|| self.next_seed());
        let job = jobs.compute(move |stop| Dealt::Stage(dealer.deal_until(seed, stop).ok()));
        self.job = Some((Work::Stage, now, job));
    }

    pub(super) fn shuffle(&mut self, run: &Run, jobs: &Jobs, now: Moment) {
        let (search, seed) = (run.shuffle_search(SeatId::FIRST), self.next_seed());
        let job = jobs.compute(move |stop| Dealt::Shuffle(search(seed, stop)));
        self.job = Some((Work::Shuffle, now, job));
    }

    pub(crate) fn next_seed(&mut self) -> Seed {
        Seed(self.seeds.random())
    }

    pub(super) fn cancel(&mut self) {
        self.job = None;
    }

    /// Takes the result, if work of this kind has finished.
    pub(super) fn take_done(&mut self, wanted: Work) -> Option<Dealt> {
        let dealt = self.job.as_ref().filter(|(work, ..)| *work == wanted)?.2.take_result()?;
        self.cancel();
        Some(dealt)
    }
}
