//! Sends news at most once in a while, so that a burst of changes costs one message to each member.

use std::time::Duration;

use tokio::time::Instant;

#[derive(Default)]
pub(super) struct Throttle {
    has_news: bool,
    quiet_until: Option<Instant>,
}

impl Throttle {
    pub(super) fn note_news(&mut self) {
        self.has_news = true;
    }

    pub(super) fn due(&self) -> Option<Instant> {
        self.quiet_until.filter(|_| self.has_news)
    }

    /// Returns whether there is news to send now. The next news then waits for `pause`.
    pub(super) fn take(&mut self, pause: Duration) -> bool {
        let is_due = self.has_news && self.quiet_until.is_none_or(|until| until <= Instant::now());
        if is_due {
            *self = Self { has_news: false, quiet_until: Some(Instant::now() + pause) };
        }
        is_due
    }
}
