//! After each move the position is judged in the background.

use bevy::prelude::*;

use super::{Board, Dealing, Rivals};
use crate::{
    game::shell::{Job, Jobs, Screen, Step},
    modes::{Allowance, Stock},
    round::Judgement,
    solver::{Budget, Stop},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Judging>();
    app.add_systems(Update, ask.in_set(Step::Show));
}

/// The verdict in progress. Whatever changes the tiles must cancel it.
#[derive(Resource, Default)]
pub(super) struct Judging(Option<Job<Judgement>>);

impl Judging {
    pub(super) fn cancel(&mut self) {
        self.0 = None;
    }

    pub(super) fn take_answer(&mut self) -> Option<Judgement> {
        Job::take_finished(&mut self.0)
    }
}

fn ask(
    board: Option<Res<Board>>,
    (dealing, jobs, screen): (Res<Dealing>, Res<Jobs>, Res<State<Screen>>),
    mut judging: ResMut<Judging>,
) {
    let is_wanted = |board: &Board| {
        // A small machine has one thread for jobs, so an awaited deal or shuffle goes first.
        let is_busy =
            dealing.work().is_some() || board.session.rivals().is_some_and(Rivals::is_shuffling);
        let has_hints = board.run.rules().stock(Allowance::Hint) != Stock::NotOffered;
        *screen.get() == Screen::Play && has_hints && !is_busy
    };
    let Some(board) = board.filter(|board| is_wanted(board)) else { return judging.cancel() };
    if judging.0.is_none()
        && let Some(question) = board.round().question()
    {
        let judge = move |stop: &Stop| question.answer(&mut Budget::default().until(stop));
        judging.0 = Some(jobs.compute(judge));
    }
}
