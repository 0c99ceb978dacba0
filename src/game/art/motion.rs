//! Values that move with time. They know when they began, so a late frame finds them in place.

use std::time::Duration;

use bevy::{math::VectorSpace, prelude::*};

use crate::modes::Moment;

/// Returns how far `now` is through a span of time, from 0 to 1.
pub(crate) fn progress(now: Moment, start: Moment, length: Duration) -> f32 {
    match now.checked_sub(start) {
        None => 0.0,
        Some(passed) if passed >= length => 1.0,
        Some(passed) => passed.div_duration_f32(length),
    }
}

/// A value that eases towards wherever it was last aimed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Eased<T> {
    from: T,
    to: T,
    since: Moment,
    takes: Duration,
    curve: EaseFunction,
}

impl<T: VectorSpace<Scalar = f32> + PartialEq> Eased<T> {
    pub(crate) fn resting_at(value: T, takes: Duration) -> Self {
        Self { from: value, to: value, since: Moment::ZERO, takes, curve: EaseFunction::CubicOut }
    }

    pub(crate) fn along(self, curve: EaseFunction) -> Self {
        Self { curve, ..self }
    }

    pub(crate) fn aim(&mut self, to: T, now: Moment) {
        if to != self.to {
            *self = Self { from: self.value(now), to, since: now, ..*self };
        }
    }

    pub(crate) fn target(&self) -> T {
        self.to
    }

    /// Skips the rest of the way.
    pub(crate) fn arrive(&mut self) {
        self.from = self.to;
    }

    pub(crate) fn value(&self, now: Moment) -> T {
        if self.is_moving(now) {
            self.from
                .lerp(self.to, self.curve.sample_clamped(progress(now, self.since, self.takes)))
        } else {
            self.to
        }
    }

    pub(crate) fn is_moving(&self, now: Moment) -> bool {
        self.from != self.to && now < self.since + self.takes
    }
}
