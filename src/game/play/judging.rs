//! After each move the position is judged in the background.

use bevy::{prelude::*, tasks::AsyncComputeTaskPool};

use super::{Board, Dealing, Rivals};
use crate::{
    game::shell::{Job, Screen, Step, Waker},
    modes::{Allowance, Stock},
    round::Answer,
    solver::{Budget, Stop},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Judging>();
    app.add_systems(Update, ask.in_set(Step::Show));
}

/// The verdict that is being worked out. Whatever changes the tiles must cancel it.
#[derive(Resource, Default)]
pub(crate) struct Judging(Option<Job<Answer>>);

impl Judging {
    #[cfg(test)]
    pub(crate) fn is_computing(&self) -> bool {
        self.0.as_ref().is_some_and(Job::is_computing)
    }

    pub(super) fn cancel(&mut self) {
        self.0 = None;
    }

    pub(super) fn take_answer(&mut self) -> Option<Answer> {
        self.0.as_ref()?.take_result().inspect(|_| self.cancel())
    }
}

fn ask(
    board: Option<Res<Board>>,
    (dealing, waker, screen): (Res<Dealing>, Res<Waker>, Res<State<Screen>>),
    rivals: Option<Res<Rivals>>,
    mut judging: ResMut<Judging>,
) {
    // A small machine has one thread for jobs, and the player is waiting for the deal.
    let is_free = dealing.work().is_none() && !rivals.is_some_and(|rivals| rivals.is_shuffling());
    let has_hints = |board: &Board| board.run.rules().stock(Allowance::Hint) != Stock::NotOffered;
    let is_wanted = is_free && *screen.get() == Screen::Play;
    let Some(board) = board.filter(|board| is_wanted && has_hints(board)) else {
        return judging.cancel();
    };
    if judging.0.is_none()
        && let Some(question) = board.round().question()
    {
        let judge = move |stop: &Stop| question.answer(&mut Budget::default().until(stop));
        judging.0 = Some(Job::start(AsyncComputeTaskPool::get(), &waker, judge));
    }
}
