//! The event loop sleeps until there is input, or a frame that was asked for is due.

use std::{
    ops::ControlFlow,
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::{Duration, Instant},
};

use bevy::{
    prelude::*,
    render::{Extract, Render, RenderApp, RenderSystems, render_resource::PipelineCache},
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

use super::{
    drawing::{Canvas, lacks_a_shader},
    wayland::FrameCallback,
};
use crate::game::shell::{NextFrame, Screen, Waker};

pub(super) fn plugin(app: &mut App) {
    let until_woken = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    app.insert_resource(WinitSettings { focused_mode: until_woken, unfocused_mode: until_woken });

    let (waker, (thread, times)) = (waker(app), mpsc::channel());
    thread::spawn(move || ring(&times, &waker));
    app.sub_app_mut(RenderApp)
        .insert_resource(Alarm { thread, asked_for: None, undrawn_frames: 0 })
        .add_systems(ExtractSchedule, note_request)
        .add_systems(Render, set_alarm.in_set(RenderSystems::Cleanup));
}

pub(super) fn waker(app: &App) -> Waker {
    let proxy = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    Waker::new(move || {
        let sent = proxy.send_event(WinitUserEvent::WakeUp);
        sent.map_or(ControlFlow::Break(()), ControlFlow::Continue)
    })
}

/// A thread wakes the event loop, because changing the loop's own timeout would cost a frame each
/// time.
#[derive(Resource)]
struct Alarm {
    thread: Sender<Option<Instant>>,
    asked_for: Option<Instant>,
    /// How many frames in a row have drawn nothing, and yet asked for the next one at once.
    undrawn_frames: u32,
}

/// Each time that is received replaces the one before.
fn ring(times: &Receiver<Option<Instant>>, waker: &Waker) {
    let mut due: Option<Instant> = None;
    loop {
        let delay = due.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
        due = match times.recv_timeout(delay) {
            Ok(due) => due,
            Err(RecvTimeoutError::Timeout) if waker.wake().is_continue() => None,
            Err(_) => return,
        };
    }
}

fn note_request(
    next: Extract<Res<NextFrame>>,
    time: Extract<Res<Time<Real>>>,
    screen: Extract<Res<State<Screen>>>,
    mut alarm: ResMut<Alarm>,
) {
    // Loading takes several frames, and a pause between them would only put off the start.
    if *screen.get() == Screen::Loading {
        alarm.undrawn_frames = 0;
    }
    alarm.asked_for = next.delay(&time).map(|delay| Instant::now() + delay);
}

fn set_alarm(
    mut alarm: ResMut<Alarm>,
    canvas: Res<Canvas>,
    callback: Res<FrameCallback>,
    pipelines: Res<PipelineCache>,
) {
    /// A change of screen takes up to this many frames to reach the picture.
    const FREE_FRAMES: u32 = 3;
    /// Only drawing waits for the monitor, so frames that draw nothing need a pace of their own.
    const UNDRAWN_FRAME: Duration = Duration::from_millis(8);
    /// The compositor's callback wakes the game sooner, unless the window is hidden.
    const UNSEEN_FRAME: Duration = Duration::from_millis(250);
    const CLOCK_TICK: Duration = Duration::from_secs(1);

    let now = Instant::now();
    let asked_for = lacks_a_shader(&pipelines).then_some(now).or(alarm.asked_for);
    let is_spinning = canvas.drawn.is_none() && asked_for.is_some_and(|time| time <= now);
    alarm.undrawn_frames = if is_spinning { alarm.undrawn_frames + 1 } else { 0 };
    let earliest = match alarm.undrawn_frames {
        _ if callback.is_awaited() => now + UNSEEN_FRAME,
        ..=FREE_FRAMES => now,
        _ => now + UNDRAWN_FRAME,
    };
    // A running clock sends a new picture soon enough. A repeat that is overdue has had no window.
    let ticks = asked_for.is_some_and(|time| time <= now + CLOCK_TICK);
    let repeat = canvas.repeat_at.filter(|&due| now < due && !ticks && !callback.is_awaited());
    // The thread ends only with the event loop.
    let _ = alarm.thread.send(repeat.or(asked_for.map(|time| time.max(earliest))));
}
