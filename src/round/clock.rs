//! Time spent playing.

use std::time::Duration;

/// A moment, as the time since any fixed one.
pub(crate) type Moment = Duration;

/// A stopwatch that is told the time, so it loses none however rarely it is looked at.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Clock {
    banked: Duration,
    running_since: Option<Moment>,
}

impl Clock {
    pub(super) fn stopped_at(time: Duration) -> Self {
        Self { banked: time, running_since: None }
    }

    pub(super) fn run(&mut self, now: Moment) {
        self.running_since.get_or_insert(now);
    }

    pub(super) fn stop(&mut self, now: Moment) {
        *self = Self { banked: self.elapsed(now), running_since: None };
    }

    pub(crate) fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub(crate) fn elapsed(&self, now: Moment) -> Duration {
        self.banked + self.running_since.map_or(Duration::ZERO, |since| now.saturating_sub(since))
    }
}
