//! A gamepad wakes the event loop.

use std::{
    cell::RefCell,
    ops::ControlFlow,
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;

use crate::game::shell::Waker;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, start_watching);
}

/// Bevy's reader may get an event a little later than ours, so a second frame follows after this.
const LAG: Duration = Duration::from_millis(20);
/// Keeps a wait that repeatedly fails at once from using a whole core.
const NAP: Duration = Duration::from_millis(4);

/// How often Windows is asked whether a pad has been plugged in.
const BETWEEN_LOOKS: Duration = Duration::from_secs(2);

/// Bevy looks at the pads only during a frame. A second reader that blocks spares the game from
/// polling, and notices a pad that is plugged in while it sleeps.
fn start_watching(waker: Res<Waker>) {
    let waker = waker.clone();
    thread::spawn(move || {
        let mut is_open = true;
        while is_open
            && let Ok(pads) = gilrs::GilrsBuilder::new().with_force_feedback(false).build()
        {
            let pads = RefCell::new(pads);
            // On Windows a reader polls 125 times a second, so it lives only while there is a pad.
            let is_idle = || cfg!(windows) && pads.borrow().gamepads().next().is_none();
            let wake = || {
                is_open = waker.wake().is_continue();
                if is_open && !is_idle() {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            };
            if !is_idle() {
                watch(
                    |limit| pads.borrow_mut().next_event_blocking(limit).is_some(),
                    wake,
                    thread::sleep,
                );
            }
            drop(pads);
            thread::sleep(BETWEEN_LOOKS);
        }
    });
}

/// `wait` tells whether an event came. On Linux it also returns early without one, whenever gilrs
/// has filtered an event out, such as the tremor of a stick.
fn watch(
    mut wait: impl FnMut(Option<Duration>) -> bool,
    mut wake: impl FnMut() -> ControlFlow<()>,
    mut sleep: impl FnMut(Duration),
) {
    let mut second_frame: Option<Instant> = None;
    loop {
        let has_event = wait(second_frame.map(|due| due.saturating_duration_since(Instant::now())));
        if !has_event && second_frame.is_none_or(|due| Instant::now() < due) {
            sleep(NAP);
            continue;
        }
        second_frame = has_event.then(|| Instant::now() + LAG);
        if wake().is_break() {
            return;
        }
    }
}

#[test]
fn a_press_after_a_filtered_event_is_held_up_by_less_than_a_frame() {
    let (mut waits, mut slept) = ([false, true].into_iter(), Duration::ZERO);
    watch(|_| waits.next().unwrap(), || ControlFlow::Break(()), |time| slept += time);
    assert_eq!(waits.next(), None, "only the press wakes the game");
    assert!(!slept.is_zero() && slept < Duration::from_millis(8), "{slept:?}");
}
