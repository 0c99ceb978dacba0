//! Time spent playing.

use std::time::Duration;

/// A point in time, as the time since an arbitrary fixed origin.
pub(crate) type Moment = Duration;

/// A stopwatch that is given the current time, so it stays exact however rarely it is read.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Clock {
    accrued: Duration,
    running_since: Option<Moment>,
    /// Each board's clock waits for the first pick; resuming after a pause does not start it.
    has_begun: bool,
}

impl Clock {
    pub(super) fn waiting_at(time: Duration) -> Self {
        Self { accrued: time, running_since: None, has_begun: false }
    }

    pub(super) fn start(&mut self, now: Moment) {
        self.has_begun = true;
        self.resume(now);
    }

    pub(super) fn resume(&mut self, now: Moment) {
        self.running_since = self.running_since.or(self.has_begun.then_some(now));
    }

    pub(super) fn stop_at(&mut self, time: Duration) {
        self.has_begun |= time > self.accrued;
        (self.accrued, self.running_since) = (time, None);
    }

    pub(super) fn mark_begun(&mut self) {
        self.has_begun = true;
    }

    pub(super) fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    /// Returns the moment at which the clock reaches `time`, or `None` if it is stopped.
    pub(super) fn moment_of(&self, time: Duration) -> Option<Moment> {
        self.running_since?.checked_add(time.saturating_sub(self.accrued))
    }

    pub(super) fn elapsed(&self, now: Moment) -> Duration {
        self.accrued + self.running_since.map_or(Duration::ZERO, |since| now.saturating_sub(since))
    }
}
