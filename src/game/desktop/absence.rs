//! Noticing that the player cannot be playing: the window is minimised, or the game was suspended.

use std::time::{Duration, Instant, SystemTime};

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    time::{TimeSystems, TimeUpdateStrategy},
    window::{PrimaryWindow, WindowFocused},
    winit::WINIT_WINDOWS,
};

use crate::game::{
    Step,
    input::Action,
    pace::{FallAsleep, NextFrame},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Vigil {
        frame: Instant::now(),
        wall: SystemTime::now(),
        delay: None,
        lost: Duration::ZERO,
    });
    app.add_systems(First, read_the_time.before(TimeSystems));
    app.add_systems(Update, hide_when_minimised.before(Step::Input));
    app.add_systems(Last, note_the_delay.in_set(FallAsleep));
}

#[derive(Resource)]
struct Vigil {
    /// When the last frame began, by both clocks: on some systems only the second counts a sleep.
    frame: Instant,
    wall: SystemTime,
    /// When the next frame was asked for.
    delay: Option<Duration>,
    /// All the time that is left out of the game's own.
    lost: Duration,
}

impl Vigil {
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

fn note_the_delay(mut vigil: ResMut<Vigil>, next: Res<NextFrame>, time: Res<Time<Real>>) {
    vigil.delay = next.delay(&time);
}

/// Left alone, Bevy dates a frame to the end of the one before, which is before the sleep.
fn read_the_time(
    mut vigil: ResMut<Vigil>,
    mut strategy: ResMut<TimeUpdateStrategy>,
    mut actions: MessageWriter<Action>,
) {
    let (now, was_suspended) = vigil.wake(Instant::now(), SystemTime::now());
    *strategy = TimeUpdateStrategy::ManualInstant(now);
    actions.write_batch(was_suspended.then_some(Action::Suspended));
}

/// X11 sends no event for it. Wayland does not even tell, so there the loss of focus must do.
fn hide_when_minimised(
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    mut focus: MessageReader<WindowFocused>,
    mut actions: MessageWriter<Action>,
    mut was_hidden: Local<bool>,
    _on_the_main_thread: NonSendMarker,
) {
    let (entity, window) = *window;
    let has_lost_focus = focus.read().last().is_some_and(|change| !change.focused);
    let is_minimised =
        || WINIT_WINDOWS.with_borrow(|windows| windows.get_window(entity)?.is_minimized());
    let is_hidden = !window.focused && is_minimised().unwrap_or(has_lost_focus);
    if !std::mem::replace(&mut *was_hidden, is_hidden) && is_hidden {
        actions.write(Action::Hide);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_sleep_that_was_not_asked_for_is_left_out_of_the_time() {
        let (start, wall, seconds) = (Instant::now(), SystemTime::now(), Duration::from_secs);
        let mut vigil = Vigil { frame: start, wall, delay: None, lost: Duration::ZERO };
        let mut wake = |delay: Option<u64>, steady, by_the_wall| {
            vigil.delay = delay.map(seconds);
            let (now, was_suspended) =
                vigil.wake(start + seconds(steady), wall + seconds(by_the_wall));
            ((now - start).as_secs(), was_suspended)
        };
        assert_eq!(wake(None, 100, 100), (100, false), "nothing was running");
        assert_eq!(wake(Some(1), 103, 103), (103, false), "a slow frame");
        assert_eq!(wake(Some(1), 163, 163), (103, true), "the process was stopped");
        assert_eq!(wake(Some(1), 164, 900), (103, true), "the machine slept");
        assert_eq!(wake(Some(1), 165, 0), (104, false), "the date was put back");
    }
}
