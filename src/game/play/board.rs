//! The one truth about the game in progress, and the games that wait for their turn on the table.

use std::{mem, time::Duration};

use bevy::prelude::*;

use crate::{
    board::{Gravity, Grid, Position, Rule, Size, Space},
    game::settings::{Settings, Switch},
    modes::{Aid, Family, Mode, Playback, Run},
    round::{DeadEnd, Lesson, Moment, Round},
};

/// Only [`matching`](super::matching) changes it.
#[derive(Resource)]
pub(in crate::game) struct Board {
    pub(super) run: Run,
    pub(super) role: Role,
    /// The unfinished games that are off the table, one of a family, the latest last.
    shelf: Vec<Run>,
    pub(super) revision: Revision,
    /// The revision at which this game was laid on the table.
    pub(super) laid_at: Revision,
}

/// What the board on the table is there for.
pub(super) enum Role {
    Nothing,
    Game,
    Lesson(Lesson),
    Watch(Box<Playback>),
}

/// Differs after every change to the tiles, so that a late answer about them can be told.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Revision(u64);

impl Revision {
    pub(super) fn advance(&mut self) {
        self.0 += 1;
    }
}

fn no_game() -> Run {
    let empty = Grid::filled(Size::of::<1, 1>(), Space::Empty);
    Run::new(Mode::Given, Round::new(Position::new(empty, Rule::FREE, Gravity::Off)))
}

impl Board {
    pub(in crate::game) fn new(shelf: Vec<Run>, opening: Option<Run>) -> Self {
        let (revision, laid_at) = default();
        let mut board = Self { run: no_game(), role: Role::Nothing, shelf, revision, laid_at };
        if let Some(run) = opening {
            board.lay(run, Role::Game, Moment::ZERO);
        }
        board
    }

    /// A game takes the place of the last one of its family.
    pub(super) fn lay(&mut self, run: Run, role: Role, now: Moment) {
        let mut last = mem::replace(&mut self.run, run);
        last.pause(now);
        if matches!(mem::replace(&mut self.role, role), Role::Game) && last.ending().is_none() {
            self.shelf.push(last);
        }
        let family = self.game().map(|game| game.mode().family());
        self.shelf.retain(|other| Some(other.mode().family()) != family);
        self.revision.advance();
        self.laid_at = self.revision;
    }

    pub(super) fn clear(&mut self, now: Moment) {
        self.lay(no_game(), Role::Nothing, now);
    }

    /// Lays the game that [`Board::to_continue`] gives.
    pub(super) fn take_up(&mut self, family: Family, now: Moment) -> Option<()> {
        let run = self.to_continue(family)?.clone();
        self.lay(run, Role::Game, now);
        Some(())
    }

    /// This family's unfinished game, or else the latest of any.
    pub(in crate::game) fn to_continue(&self, family: Family) -> Option<&Run> {
        self.unfinished().find(|run| run.mode().family() == family).or(self.unfinished().last())
    }

    /// The latest last.
    pub(in crate::game) fn unfinished(&self) -> impl Iterator<Item = &Run> {
        self.shelf.iter().chain(self.game().filter(|game| game.ending().is_none()))
    }

    pub(in crate::game) fn run(&self) -> &Run {
        &self.run
    }

    pub(in crate::game) fn round(&self) -> &Round {
        self.run.round()
    }

    /// The run, if it is the player's own game.
    pub(in crate::game) fn game(&self) -> Option<&Run> {
        matches!(self.role, Role::Game).then_some(&self.run)
    }

    pub(in crate::game) fn lesson(&self) -> Option<Lesson> {
        if let Role::Lesson(lesson) = self.role { Some(lesson) } else { None }
    }

    pub(in crate::game) fn playback(&self) -> Option<&Playback> {
        if let Role::Watch(playback) = &self.role { Some(playback) } else { None }
    }

    /// What the clock shows.
    pub(in crate::game) fn time(&self, now: Moment) -> Duration {
        self.playback().map_or_else(|| self.run.time(now), |playback| playback.time(now))
    }

    /// When the clock will show this time, if it is running.
    pub(in crate::game) fn moment_of(&self, time: Duration, now: Moment) -> Option<Moment> {
        match self.playback() {
            Some(playback) => playback.moment_of(time),
            None => (self.round().clock().is_running())
                .then(|| now + time.saturating_sub(self.time(now))),
        }
    }

    pub(in crate::game) fn can_deal(&self) -> bool {
        self.run.dealer().is_some()
    }

    /// Whether the player may take moves back, and be told and shown what the solver knows.
    pub(in crate::game) fn can_study(&self) -> bool {
        self.game().is_some_and(|game| game.allows(Aid::Study))
    }

    pub(in crate::game) fn warns_early(&self, settings: &Settings) -> bool {
        settings.is_on(Switch::EarlyWarning) && self.can_study()
    }

    pub(in crate::game) fn dead_end(&self, settings: &Settings) -> Option<DeadEnd> {
        self.round().dead_end(self.warns_early(settings)).filter(|_| self.can_study())
    }

    pub(in crate::game) fn replays_searches(&self, settings: &Settings) -> bool {
        settings.is_on(Switch::Search) && self.can_study()
    }

    /// Whether a link must cut short what is still being shown of the last, as the tiles move on.
    pub(super) fn has_gravity(&self) -> bool {
        self.round().position().gravity() != Gravity::Off
    }
}
