//! A game's clock: when it starts and stops, and what it shows.

use std::time::Duration;

use super::Run;
use crate::modes::{Moment, Timekeeper, tape::whole_millis};

impl Run {
    pub(crate) fn time(&self, now: Moment) -> Duration {
        let time = whole_millis(self.clock.elapsed(now));
        self.rules.time_limit().map_or(time, |limit| time.min(limit.runs_out_at))
    }

    pub(crate) fn time_of_last_move(&self) -> Duration {
        self.tape.moves.last().map_or(Duration::ZERO, |last| last.0)
    }

    pub(crate) fn is_clock_running(&self) -> bool {
        self.clock.is_running()
    }

    /// Returns when the clock will show this time, if it is running.
    pub(crate) fn moment_of(&self, time: Duration) -> Option<Moment> {
        self.clock.moment_of(time)
    }

    /// Returns what is left of the countdown, while that is running.
    pub(crate) fn starts_in(&self, now: Moment) -> Option<Duration> {
        self.rules.countdown()?;
        self.moment_of(Duration::ZERO)?.checked_sub(now).filter(|left| !left.is_zero())
    }

    /// Returns `None` unless a time limit is running.
    pub(crate) fn runs_out_in(&self, now: Moment) -> Option<Duration> {
        Some(self.rules.time_limit().filter(|_| self.clock.is_running())?.left(self.time(now)))
    }

    /// Ends the game at its time limit, if that has passed. Returns whether it did.
    pub(crate) fn expire(&mut self, now: Moment) -> bool {
        let has_run_out = self.runs_out_in(now) == Some(Duration::ZERO);
        if has_run_out {
            self.pause(now);
        }
        has_run_out
    }

    /// Called on a pick, since each board's clock starts with the first one.
    pub(crate) fn start_clock(&mut self, now: Moment) {
        self.clock.start(now);
    }

    fn keeps_own_time(&self) -> bool {
        self.mode().parts().timekeeper == Timekeeper::Local
    }

    /// Stops the clock, unless a server keeps it.
    pub(crate) fn pause(&mut self, now: Moment) {
        if self.keeps_own_time() {
            self.stop_at(self.time(now));
        }
    }

    /// Makes the clock show `time` until `moment`, and run on from there.
    pub(crate) fn set_clock(&mut self, time: Duration, moment: Moment) {
        if !self.is_decided() {
            self.clock.stop_at(time);
            self.clock.start(moment);
        }
    }

    /// Restarts the clock. A countdown that was interrupted by a pause begins again.
    pub(crate) fn resume(&mut self, now: Moment) {
        match self.rules.countdown() {
            _ if self.ending().is_some() || self.is_decided() || !self.keeps_own_time() => {}
            Some(countdown) if self.time(now).is_zero() => self.clock.start(now + countdown),
            _ => self.clock.resume(now),
        }
    }

    pub(crate) fn stop_at(&mut self, time: Duration) {
        self.clock.stop_at(time);
    }
}
