//! The event loop sleeps until there is input, or a frame that was asked for is due.

use std::{
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use bevy::{
    prelude::*,
    render::{MainWorld, RenderApp, render_resource::PipelineCache},
    window::RequestRedraw,
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

use crate::game::pace::{FallAsleep, NextFrame};

pub(super) fn plugin(app: &mut App) {
    let until_woken = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    app.insert_resource(WinitSettings { focused_mode: until_woken, unfocused_mode: until_woken });
    app.add_systems(Startup, Alarm::start);
    app.add_systems(Last, Alarm::set.in_set(FallAsleep));
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.add_systems(ExtractSchedule, wait_for_shaders);
    }
}

/// What needs a shader that is still loading is left out of the frame, so another must follow.
fn wait_for_shaders(pipelines: Res<PipelineCache>, mut world: ResMut<MainWorld>) {
    if pipelines.waiting_pipelines().next().is_some() {
        world.write_message(RequestRedraw);
    }
}

/// A thread that wakes the event loop. Changing the loop's own timeout would cost a frame each time.
#[derive(Resource)]
struct Alarm(mpsc::Sender<Duration>);

impl Alarm {
    fn start(mut commands: Commands, event_loop: Res<EventLoopProxyWrapper>) {
        let (sender, delays) = mpsc::channel();
        let event_loop = (**event_loop).clone();
        thread::spawn(move || {
            let mut delay = Duration::MAX;
            loop {
                delay = match delays.recv_timeout(delay) {
                    Ok(delay) => delay,
                    Err(RecvTimeoutError::Timeout)
                        if event_loop.send_event(WinitUserEvent::WakeUp).is_ok() =>
                    {
                        Duration::MAX
                    }
                    Err(_) => return,
                };
            }
        });
        commands.insert_resource(Self(sender));
    }

    fn set(alarm: Res<Self>, next: Res<NextFrame>, time: Res<Time<Real>>) {
        let delay = next.delay(&time).filter(|delay| !delay.is_zero());
        // The thread ends only with the event loop.
        let _ = alarm.0.send(delay.unwrap_or(Duration::MAX));
    }
}
