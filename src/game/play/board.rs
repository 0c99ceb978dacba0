//! The board that is being played.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    game::shell::{Settings, Switch},
    modes::{Allowance, DuelStyle, Moment, Run},
    records::Replay,
    round::{Round, SeatId},
    seat::{DeadEnd, Lesson, Seat},
};

/// It exists on every screen that has a board, and on no other. Only [`Step::Resolve`] and a change
/// of state change its game.
#[derive(Resource)]
pub(crate) struct Board {
    pub(super) run: Run,
    pub(super) seat: Seat,
    /// Only a duel in which both play at once has a use for it.
    pub(super) second_seat: Seat,
}

impl Board {
    pub(super) fn new(run: Run) -> Self {
        Self { seat: Seat::default(), second_seat: Seat::second(run.round().grid().size()), run }
    }

    pub(super) fn seat_and_run(&mut self, seat: SeatId) -> (&mut Seat, &mut Run) {
        (if seat == SeatId::FIRST { &mut self.seat } else { &mut self.second_seat }, &mut self.run)
    }

    pub(super) fn has_two_cursors(&self) -> bool {
        self.run.rules().duel().is_some_and(|duel| duel.style() == DuelStyle::AtOnce)
    }

    pub(crate) fn run(&self) -> &Run {
        &self.run
    }

    pub(crate) fn round(&self) -> &Round {
        self.run.round()
    }

    pub(crate) fn seat(&self) -> &Seat {
        &self.seat
    }

    pub(crate) fn can_deal(&self) -> bool {
        self.run.dealer().is_some()
    }
}

/// It exists while the board is one of the lesson's.
#[derive(Resource, Deref, DerefMut)]
pub(crate) struct CurrentLesson(pub(super) Lesson);

/// It exists while a record's moves are made on the board.
#[derive(Resource, Deref, DerefMut)]
pub(super) struct Watching(pub(super) Replay);

/// Reads the board, and answers the questions that depend on why it is there and on the settings.
#[derive(SystemParam, Deref)]
pub(crate) struct Playing<'w> {
    #[deref]
    board: Res<'w, Board>,
    lesson: Option<Res<'w, CurrentLesson>>,
    watching: Option<Res<'w, Watching>>,
    settings: Res<'w, Settings>,
}

impl Playing<'_> {
    pub(crate) fn lesson(&self) -> Option<Lesson> {
        self.lesson.as_ref().map(|lesson| lesson.0)
    }

    pub(crate) fn replay(&self) -> Option<&Replay> {
        self.watching.as_ref().map(|watching| &watching.0)
    }

    /// Returns what the clock shows.
    pub(crate) fn time(&self, now: Moment) -> Duration {
        self.replay().map_or_else(|| self.run.time(now), |replay| replay.time(now))
    }

    /// Returns when the clock will show this time, if it is running.
    pub(crate) fn moment_of(&self, time: Duration) -> Option<Moment> {
        match self.replay() {
            Some(replay) => replay.moment_of(time),
            None => self.run.moment_of(time),
        }
    }

    /// Tells whether the player may take moves back, and be shown what the solver knows.
    pub(crate) fn can_study(&self) -> bool {
        self.lesson.is_none() && self.watching.is_none() && self.run.allows(Allowance::Study)
    }

    /// Any game can be reviewed once it has ended or come to a dead end. Practice is no game.
    pub(crate) fn can_review(&self) -> bool {
        (self.run.ending().is_some() || self.dead_end().is_some())
            && self.run.mode().goal().is_none()
    }

    fn warns_early(&self) -> bool {
        self.settings.is_on(Switch::EarlyWarning) && self.can_study()
    }

    pub(crate) fn dead_end(&self) -> Option<DeadEnd> {
        self.seat.dead_end(self.round(), self.warns_early()).filter(|_| self.can_study())
    }

    /// Tells whether Esc has a selection, a help or a warning to put away.
    pub(crate) fn can_cancel(&self) -> bool {
        self.seat.can_cancel(self.round(), self.warns_early())
            || self.second_seat.selected().is_some()
    }

    pub(crate) fn shows_searches(&self) -> bool {
        self.settings.is_on(Switch::Search) && self.can_study()
    }
}
