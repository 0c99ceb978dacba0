//! Reads the window's state back from the system on every frame, and passes requests on to it.

use bevy::{
    prelude::*,
    window::{Monitor, OnMonitor},
};
use winit::window::Fullscreen;

use super::{
    SystemWindow,
    monitors::{self, Monitors},
    wayland::FrameCallback,
    x11::X11,
};
use crate::game::{
    input::Action,
    shell::{SetFullScreen, Waker, WindowState},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (monitors::list, read, pause_if_hidden).chain());
    app.add_systems(PostUpdate, set_full_screen);
    // Bevy despawns a window together with the monitor that this component names.
    app.add_observer(|inserted: On<Insert, OnMonitor>, mut commands: Commands| {
        commands.entity(inserted.entity).remove::<OnMonitor>();
    });
    // Bevy lists the monitors between frames, and runs no frame for a change.
    app.add_observer(|_: On<Add, Monitor>, waker: Res<Waker>| _ = waker.wake());
    app.add_observer(|_: On<Remove, Monitor>, waker: Res<Waker>| _ = waker.wake());
}

fn read(
    window: SystemWindow,
    x11: Option<Res<X11>>,
    (callback, monitors): (Res<FrameCallback>, Res<Monitors>),
    mut state: ResMut<WindowState>,
) {
    window.with(|window| {
        state.monitor = monitors.under(window).and_then(|monitor| monitor.name.clone());
        (state.is_full_screen, state.is_maximised, state.is_put_away) = match &x11 {
            Some(x11) => {
                let report = &x11.report;
                // With several monitors, some window managers show more than one workspace.
                let is_elsewhere = report.is_on_another_workspace && !window.has_focus();
                (report.is_full_screen, report.is_maximised, !report.is_shown || is_elsewhere)
            }
            None => (
                window.fullscreen().is_some(),
                window.is_maximized(),
                window.is_minimized() == Some(true) || callback.is_overdue(),
            ),
        };
    });
}

/// Only a loss counts, since a window starts unmapped and unfocused, and a remote desktop may never
/// list a monitor.
fn pause_if_hidden(
    window: SystemWindow,
    state: Res<WindowState>,
    x11: Option<Res<X11>>,
    monitors: Res<Monitors>,
    mut had: Local<[bool; 3]>,
    mut actions: MessageWriter<Action>,
) {
    // Where the system does not tell that the window is covered, the loss of focus must do.
    let tells_of_covering = x11.map_or(cfg!(target_os = "macos"), |x11| !x11.report.is_composited);
    let has = [
        !state.is_put_away,
        !monitors.0.is_empty(),
        window.with(|window| window.has_focus()) == Some(true),
    ];
    let [lost_place, lost_monitors, lost_focus] =
        std::array::from_fn(|index| had[index] && !has[index]);
    *had = has;
    if lost_place || lost_monitors || lost_focus && !tells_of_covering {
        actions.write(Action::Hide);
    }
}

fn set_full_screen(
    window: SystemWindow,
    x11: Option<Res<X11>>,
    mut requests: MessageReader<SetFullScreen>,
) {
    let Some(&SetFullScreen(is_on)) = requests.read().last() else { return };
    let mode = is_on.then_some(Fullscreen::Borderless(None));
    match x11 {
        Some(x11) => x11.set_full_screen(is_on),
        None => _ = window.with(|window| window.set_fullscreen(mode)),
    }
}
