//! Watching a record: its moves are made again, each at its time.

use std::time::Duration;

use super::{Record, Run, tape::Timed};
use crate::round::{Event, Moment, Move};

pub(crate) struct Playback {
    record: Record,
    /// The game's time at some moment, and that moment unless the playback is paused.
    mark: (Duration, Option<Moment>),
    speed: u32,
}

/// What a step of a playback has shown.
pub(crate) enum Seen {
    Event(Event),
    Stage,
    Nothing,
}

impl Playback {
    const FASTEST: u32 = 8;
    /// The first move is at zero, and the board should be seen before it.
    const LEAD_IN: Duration = Duration::from_millis(800);

    /// With the game that it will move.
    pub(crate) fn begin(record: Record, now: Moment) -> (Self, Run) {
        let run = Run::before(&record.tape);
        (Self { record, mark: (Duration::ZERO, Some(now + Self::LEAD_IN)), speed: 1 }, run)
    }

    pub(crate) fn record(&self) -> &Record {
        &self.record
    }

    pub(crate) fn time(&self, now: Moment) -> Duration {
        let (marked, since) = self.mark;
        let passed = since.map_or(Duration::ZERO, |since| now.saturating_sub(since));
        (marked + passed * self.speed).min(self.record.tape.time)
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.mark.1.is_none()
    }

    pub(crate) fn toggle_pause(&mut self, now: Moment) {
        self.mark = (self.time(now), self.is_paused().then_some(now));
    }

    pub(crate) fn speed(&self) -> u32 {
        self.speed
    }

    /// Doubles it, or goes back to the real speed.
    pub(crate) fn change_speed(&mut self, now: Moment) {
        self.mark = (self.time(now), self.mark.1.map(|_| now));
        self.speed = if self.speed < Self::FASTEST { 2 * self.speed } else { 1 };
    }

    fn next(&self, run: &Run) -> Option<&Timed> {
        self.record.tape.moves.get(run.moves_made())
    }

    /// When the next move is to be made, or after the last, when the game ends.
    pub(crate) fn due(&self, run: &Run) -> Option<Moment> {
        self.moment_of(self.next(run).map_or(self.record.tape.time, |next| next.0))
    }

    /// When the game's clock will show this time, if it will.
    pub(crate) fn moment_of(&self, time: Duration) -> Option<Moment> {
        self.mark
            .1
            .filter(|_| time <= self.record.tape.time)?
            .checked_add(time.saturating_sub(self.mark.0) / self.speed)
    }

    pub(crate) fn is_over(&self, run: &Run, now: Moment) -> bool {
        self.next(run).is_none() && self.due(run).is_some_and(|end| end <= now)
    }

    /// Makes the next move, if it is due.
    pub(crate) fn step(&mut self, run: &mut Run, now: Moment) -> Option<Seen> {
        self.due(run).filter(|&due| due <= now)?;
        let next @ &Timed(time, ref made) = self.next(run)?;
        let event = run.round().event_of(made);
        run.retrace(next)?;
        run.catch_up(time);
        if matches!(made, Move::Stage(_)) {
            self.mark = (time, Some(now + Self::LEAD_IN));
            return Some(Seen::Stage);
        }
        Some(event.map_or(Seen::Nothing, Seen::Event))
    }
}
