//! After each move the position is judged in the background.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    Board, Dealing, Revision,
    job::{Collect, Job},
};
use crate::{
    game::{Step, pace::Pace, states::Screen},
    round::Answer,
    solver::Budget,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Judging>();
    app.add_systems(Update, (collect.in_set(Collect), ask.in_set(Step::Show)));
}

/// A job that finishes does not wake the event loop.
const LOOK_AGAIN: Duration = Duration::from_millis(25);

/// The verdict that is being worked out, and the board that it is about.
#[derive(Resource, Default)]
pub(in crate::game) struct Judging(Option<(Revision, Job<Answer>)>);

impl Judging {
    #[cfg(test)]
    pub(in crate::game) fn is_computing(&self) -> bool {
        self.0.as_ref().is_some_and(|(_, job)| job.is_computing())
    }

    /// An answer about an older board is dropped.
    pub(super) fn take_answer(&mut self, revision: Revision) -> Option<Answer> {
        let (about, mut job) = self.0.take_if(|(_, job)| job.result.is_some())?;
        job.result.take().filter(|_| about == revision)
    }
}

fn collect(mut judging: ResMut<Judging>) {
    judging.0.iter_mut().for_each(|(_, job)| job.collect());
}

fn ask(
    mut pace: Pace,
    board: Res<Board>,
    dealing: Res<Dealing>,
    screen: Res<State<Screen>>,
    mut judging: ResMut<Judging>,
) {
    // A small machine has one thread for jobs, and the player is waiting for the deal.
    let is_wanted = *screen.get() == Screen::Play && dealing.under_way().is_none();
    judging.0.take_if(|(about, _)| !is_wanted || *about != board.revision);
    if is_wanted
        && judging.0.is_none()
        && let Some(question) = board.round().question()
    {
        let job = Job::start(move |stop| question.answer(&mut Budget::default().until(stop)));
        judging.0 = Some((board.revision, job));
    }
    if judging.0.is_some() {
        pace.wake_at(pace.now() + LOOK_AGAIN);
    }
}
