//! Noticing that the game was suspended, and leaving that time off its clock.

use std::time::{Duration, Instant, SystemTime};

use bevy::{
    prelude::*,
    time::{TimeSystems, TimeUpdateStrategy},
};

use crate::game::{input::Action, shell::NextFrame};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(LastFrame {
        frame: Instant::now(),
        wall: SystemTime::now(),
        delay: None,
        lost: Duration::ZERO,
    });
    app.add_systems(First, read_the_time.before(TimeSystems));
}

#[derive(Resource)]
struct LastFrame {
    /// When the last frame began, by both clocks: on some systems only the second counts a sleep.
    frame: Instant,
    wall: SystemTime,
    /// When the next frame was asked for.
    delay: Option<Duration>,
    /// All the time that is left out of the game's own.
    lost: Duration,
}

impl LastFrame {
    /// Longer than any frame takes.
    const LATENESS: Duration = Duration::from_secs(3);

    /// Gives the game's time, and whether it was suspended since the last frame.
    fn wake(&mut self, frame: Instant, wall: SystemTime) -> (Instant, bool) {
        let passed = frame - self.frame;
        let away = passed.max(wall.duration_since(self.wall).unwrap_or_default());
        let was_suspended = self.delay.is_some_and(|delay| away > delay + Self::LATENESS);
        (self.frame, self.wall) = (frame, wall);
        self.lost += if was_suspended { passed } else { Duration::ZERO };
        (frame - self.lost, was_suspended)
    }
}

/// Left alone, Bevy dates a frame to the end of the one before, which is before the sleep.
fn read_the_time(
    mut last: ResMut<LastFrame>,
    (next, time): (Res<NextFrame>, Res<Time<Real>>),
    mut strategy: ResMut<TimeUpdateStrategy>,
    mut actions: MessageWriter<Action>,
) {
    // Both are still as the last frame left them.
    last.delay = next.delay(&time);
    let (now, was_suspended) = last.wake(Instant::now(), SystemTime::now());
    *strategy = TimeUpdateStrategy::ManualInstant(now);
    actions.write_batch(was_suspended.then_some(Action::Suspended));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_sleep_that_was_not_asked_for_is_left_out_of_the_time() {
        let (start, wall, seconds) = (Instant::now(), SystemTime::now(), Duration::from_secs);
        let mut last = LastFrame { frame: start, wall, delay: None, lost: Duration::ZERO };
        let mut wake = |delay: Option<u64>, steady, by_the_wall| {
            last.delay = delay.map(seconds);
            let (now, was_suspended) =
                last.wake(start + seconds(steady), wall + seconds(by_the_wall));
            ((now - start).as_secs(), was_suspended)
        };
        assert_eq!(wake(None, 100, 100), (100, false), "nothing was running");
        assert_eq!(wake(Some(1), 103, 103), (103, false), "a slow frame");
        assert_eq!(wake(Some(1), 163, 163), (103, true), "the process was stopped");
        assert_eq!(wake(Some(1), 164, 900), (103, true), "the machine slept");
        assert_eq!(wake(Some(1), 165, 0), (104, false), "the date was put back");
    }
}
