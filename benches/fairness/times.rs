//! The times of many runs.

use std::time::{Duration, Instant};

#[derive(Clone, Default)]
pub struct Times(Vec<Duration>);

impl Times {
    pub fn add<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = work();
        self.0.push(start.elapsed());
        result
    }

    /// The time within which this many of a hundred runs ended.
    pub fn percentile(&mut self, percent: usize) -> Duration {
        self.0.sort_unstable();
        self.0[(self.0.len() * percent).div_ceil(100) - 1]
    }
}
