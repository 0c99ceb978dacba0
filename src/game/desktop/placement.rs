//! Opens the window as it was left, and keeps it within the work area of its monitor.

use std::time::Duration;

use bevy::{prelude::*, window::PrimaryWindow};
use winit::{
    dpi::{PhysicalPosition, PhysicalSize},
    window::{Fullscreen, Window as WinitWindow},
};

use super::{
    SystemWindow,
    monitors::{Monitors, frame_of, size_of},
    x11::X11,
};
use crate::{
    game::shell::{Launch, Pace, WindowState},
    modes::Moment,
};

pub(super) fn plugin(app: &mut App) {
    // An X11 window manager takes requests only for a window that it has put on the screen.
    let is_on_screen = |x11: Option<Res<X11>>| x11.is_none_or(|x11| x11.report.is_shown);
    let systems = (restore.run_if(run_once), follow_the_monitors).chain();
    app.add_systems(Update, systems.run_if(is_on_screen));
}

/// The window opens plain, so that the system has a size to go back to.
fn restore(
    system_window: SystemWindow,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    x11: Option<Res<X11>>,
    (launch, monitors): (Res<Launch>, Res<Monitors>),
) {
    let shape = launch.window.as_ref();
    system_window.with(|winit| {
        let remembered = shape.and_then(|shape| monitors.named(shape.monitor.as_ref()?));
        let monitor = remembered.or_else(|| monitors.under(winit)).or(monitors.0.first());
        if let Some(monitor) = monitor {
            fit(winit, &mut window, monitor.work_area);
        }
        if shape.is_some_and(|shape| shape.is_maximised) {
            winit.set_maximized(true);
        }
        if shape.is_some_and(|shape| shape.is_full_screen) {
            match &x11 {
                Some(x11) => {
                    // Waiting for an answer makes winit's requests reach the server before ours.
                    winit.is_maximized();
                    x11.set_full_screen(true);
                }
                None => {
                    let name = remembered.and_then(|monitor| monitor.name.clone());
                    let handle = winit
                        .available_monitors()
                        .find(|handle| name.is_some() && handle.name() == name);
                    winit.set_fullscreen(Some(Fullscreen::Borderless(handle)));
                }
            }
        }
    });
}

/// Fits the window again when a monitor comes or goes, or a scale or a panel changes. Where the
/// player has dragged the window is otherwise left alone.
fn follow_the_monitors(
    mut pace: Pace,
    system_window: SystemWindow,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    (monitors, state): (Res<Monitors>, Res<WindowState>),
    mut scale: Local<Option<f32>>,
    mut due: Local<Option<Moment>>,
) {
    /// The system is given this long to move and resize the window itself.
    const SETTLING: Duration = Duration::from_millis(300);
    let scale_now = window.scale_factor();
    if scale.replace(scale_now).is_some_and(|before| before != scale_now || monitors.is_changed()) {
        *due = Some(pace.now() + SETTLING);
    }
    if due.take_if(|due| *due <= pace.now()).is_some()
        && !(state.is_full_screen || state.is_maximised || state.is_put_away)
    {
        system_window.with(|winit| {
            if let Some(monitor) = monitors.under(winit) {
                fit(winit, &mut window, monitor.work_area);
            }
        });
    }
    pace.wake_at_any(*due);
}

fn fit(winit: &WinitWindow, window: &mut Mut<Window>, area: IRect) {
    if area.is_empty() {
        return;
    }
    let (inner, outer) = (size_of(winit.inner_size()), size_of(winit.outer_size()));
    let limits = window.resize_constraints;
    let smallest =
        (Vec2::new(limits.min_width, limits.min_height) * window.scale_factor()).as_ivec2();
    let border = outer - inner;
    let size = inner.min((area.size() - border).max(smallest));
    if size != inner
        && let Some(size) = winit.request_inner_size(PhysicalSize::new(size.x, size.y))
    {
        // No event follows a request that is granted at once.
        window.resolution.set_physical_resolution(size.width, size.height);
    }
    if let Some(frame) = frame_of(winit) {
        let corner = corner_within(area, frame, size + border);
        if corner != frame.min {
            winit.set_outer_position(PhysicalPosition::new(corner.x, corner.y));
        }
    }
}

/// A window that is mostly in the area moves as little as it can, and any other goes to its middle.
/// If it is too large, its title bar stays in the area.
fn corner_within(area: IRect, frame: IRect, size: IVec2) -> IVec2 {
    let corner = if area.contains(frame.center()) { frame.min } else { area.center() - size / 2 };
    corner.min(area.max - size).max(area.min)
}
