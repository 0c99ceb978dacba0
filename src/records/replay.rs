//! Watching a record: its moves are made again, each at its time.

use std::time::Duration;

use crate::{
    modes::{Moment, Run, Tape},
    round::{Act, Played},
};

pub(crate) struct Replay {
    tape: Tape,
    /// A reading of the game's clock, and the moment of that reading unless the replay is paused.
    mark: (Duration, Option<Moment>),
    speed: u32,
}

impl Replay {
    const FASTEST: u32 = 8;
    /// The first move is at zero, and the board should be seen before it.
    const LEAD_IN: Duration = Duration::from_millis(800);

    /// Returns the replay, and the game in which it will make its moves.
    pub(crate) fn begin(tape: Tape, now: Moment) -> (Self, Run) {
        let run = Run::at_start_of(&tape);
        (Self { tape, mark: (Duration::ZERO, Some(now + Self::LEAD_IN)), speed: 1 }, run)
    }

    pub(crate) fn time(&self, now: Moment) -> Duration {
        let (marked, since) = self.mark;
        let passed = since.map_or(Duration::ZERO, |since| now.saturating_sub(since));
        (marked + passed * self.speed).min(self.tape.time)
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.mark.1.is_none()
    }

    pub(crate) fn toggle_pause(&mut self, now: Moment) {
        self.mark = (self.time(now), self.is_paused().then_some(now));
    }

    /// The caller must bring the game's moves up to `time`.
    pub(crate) fn pause_at(&mut self, time: Duration) {
        self.mark = (time, None);
    }

    pub(crate) fn tape(&self) -> &Tape {
        &self.tape
    }

    pub(crate) fn speed(&self) -> u32 {
        self.speed
    }

    /// Doubles the speed, or goes back to the real speed.
    pub(crate) fn change_speed(&mut self, now: Moment) {
        self.mark = (self.time(now), self.mark.1.map(|_| now));
        self.speed = if self.speed < Self::FASTEST { 2 * self.speed } else { 1 };
    }

    /// Returns when the next move is to be made, or after the last move, when the game ends.
    pub(crate) fn due(&self, run: &Run) -> Option<Moment> {
        self.moment_of(run.next_on(&self.tape).map_or(self.tape.time, |next| next.0))
    }

    /// Returns when the game's clock will show this time, if it will.
    pub(crate) fn moment_of(&self, time: Duration) -> Option<Moment> {
        let (marked, since) = self.mark;
        let since = since.filter(|_| time <= self.tape.time)?;
        since.checked_add(time.saturating_sub(marked) / self.speed)
    }

    pub(crate) fn is_over(&self, run: &Run, now: Moment) -> bool {
        run.next_on(&self.tape).is_none() && self.due(run).is_some_and(|end| end <= now)
    }

    /// Makes the next move, if it is due.
    pub(crate) fn step(&mut self, run: &mut Run, now: Moment) -> Option<Played> {
        self.due(run).filter(|&due| due <= now)?;
        let played = run.advance(&self.tape)?;
        let time = run.time_of_last_move();
        run.stop_at(time);
        if played.act == Act::NextStage {
            self.mark = (time, Some(now + Self::LEAD_IN));
        }
        Some(played)
    }
}
