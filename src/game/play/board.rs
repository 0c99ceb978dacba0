//! The board that is on screen.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::Session;
use crate::{
    game::shell::{Settings, Switch},
    modes::{Allowance, DuelStyle, Moment, Run},
    records::Replay,
    review::{Finding, StepIndex, Timeline},
    round::{Round, SeatId},
    seat::{DeadEnd, Seat},
};

/// The resource exists on every screen that has a board, and on no other. Only `Step::Resolve` and a
/// change of state change its game.
#[derive(Resource)]
pub(crate) struct Board {
    pub(super) run: Run,
    pub(super) session: Session,
    pub(super) seat: Seat,
    /// The second seat is used only in a duel in which both play at once.
    pub(super) second_seat: Seat,
}

impl Board {
    pub(super) fn new(run: Run, session: Session) -> Self {
        let second_seat = Seat::second(run.round().grid().size());
        Self { run, session, seat: Seat::default(), second_seat }
    }

    pub(super) fn seat_mut(&mut self, seat: SeatId) -> &mut Seat {
        if seat == SeatId::FIRST { &mut self.seat } else { &mut self.second_seat }
    }

    pub(super) fn has_two_cursors(&self) -> bool {
        self.run.rules().sharing() == Some(DuelStyle::AtOnce)
    }

    pub(crate) fn run(&self) -> &Run {
        &self.run
    }

    pub(crate) fn session(&self) -> &Session {
        &self.session
    }

    pub(crate) fn round(&self) -> &Round {
        self.run.round()
    }

    /// The second is used only by two players who each have a cursor.
    pub(crate) fn seats(&self) -> [&Seat; 2] {
        [&self.seat, &self.second_seat]
    }

    pub(crate) fn seat(&self) -> &Seat {
        &self.seat
    }

    pub(crate) fn can_deal(&self) -> bool {
        self.run.dealer().is_some()
    }

    pub(crate) fn replay(&self) -> Option<&Replay> {
        self.session.playback().map(|playback| &playback.replay)
    }

    /// Returns the timeline of the tape on the board, and the step that the board shows.
    pub(crate) fn timeline(&self) -> Option<(&Timeline, StepIndex)> {
        let timeline = self.session.playback()?.timeline.get()?;
        Some((timeline, timeline.step_of(&self.run)))
    }

    /// Returns what the review has found in the position that the board shows.
    pub(crate) fn finding(&self) -> Option<&Finding> {
        self.session.reviewing()?.review()?.finding_at(self.timeline()?.1)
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

    /// Whether the player may take moves back, and be shown what the solver knows.
    pub(crate) fn can_study(&self) -> bool {
        matches!(self.session, Session::Local(_) | Session::Practice(_))
            && self.run.allows(Allowance::Study)
    }
}

/// Reads the board, and answers the questions about it that depend on the settings.
#[derive(SystemParam, Deref)]
pub(crate) struct Playing<'w> {
    #[deref]
    board: Res<'w, Board>,
    settings: Res<'w, Settings>,
}

impl Playing<'_> {
    /// A game can be reviewed once it has ended or come to a dead end.
    pub(crate) fn can_review(&self) -> bool {
        matches!(self.session, Session::Local(_) | Session::Online)
            && (self.run.ending().is_some() || self.dead_end().is_some())
    }

    fn warns_early(&self) -> bool {
        self.settings.is_on(Switch::EarlyWarning) && self.can_study()
    }

    pub(crate) fn dead_end(&self) -> Option<DeadEnd> {
        self.seat.dead_end(self.round(), self.warns_early()).filter(|_| self.can_study())
    }

    /// Whether Esc has a selection, some help or a warning to dismiss.
    pub(crate) fn can_cancel(&self) -> bool {
        self.seat.can_cancel(self.round(), self.warns_early())
            || self.second_seat.selected().is_some()
    }

    pub(crate) fn shows_searches(&self) -> bool {
        self.settings.is_on(Switch::Search) && self.can_study()
    }
}
