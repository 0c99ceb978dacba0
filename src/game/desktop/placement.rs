//! Opens the window as it was left, and keeps it within the work area of its monitor.

use std::time::Duration;

use bevy::{prelude::*, window::PrimaryWindow};
use winit::{
    dpi::{PhysicalPosition, PhysicalSize},
    monitor::MonitorHandle,
    window::{Fullscreen, Window as WinitWindow},
};

use super::{SystemWindow, x11::X11};
use crate::{
    game::{Launch, pace::Pace, window::WindowState},
    round::Moment,
};

pub(super) fn plugin(app: &mut App) {
    // An X11 window manager takes requests only for a window that it has put on the screen.
    let is_on_screen = |x11: Option<Res<X11>>| x11.is_none_or(|x11| x11.report.is_shown);
    app.add_systems(
        Update,
        (restore.run_if(run_once), follow_the_screens).chain().run_if(is_on_screen),
    );
}

/// The window opens plain, so that the system has a size to go back to.
fn restore(
    system_window: SystemWindow,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    x11: Option<Res<X11>>,
    launch: Res<Launch>,
) {
    let shape = launch.window.as_ref();
    system_window.with(|winit| {
        let name = shape.and_then(|shape| shape.monitor.clone());
        let remembered =
            winit.available_monitors().find(|monitor| name.is_some() && monitor.name() == name);
        let monitor =
            remembered.or_else(|| monitor_of(winit)).or_else(|| winit.available_monitors().next());
        if let Some(monitor) = &monitor {
            fit(winit, &mut window, monitor, x11.as_deref());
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
                None => winit.set_fullscreen(Some(Fullscreen::Borderless(monitor))),
            }
        }
    });
}

/// Fits the window again when a monitor comes or goes, or a scale or a panel changes. Where the
/// player has dragged the window is otherwise left alone.
fn follow_the_screens(
    mut pace: Pace,
    system_window: SystemWindow,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    (x11, state): (Option<Res<X11>>, Res<WindowState>),
    mut screens: Local<Option<Vec<(IRect, f64)>>>,
    mut due: Local<Option<Moment>>,
) {
    /// The system is given this long to move and resize the window itself.
    const SETTLING: Duration = Duration::from_millis(300);
    system_window.with(|winit| {
        let screen =
            |monitor: MonitorHandle| (work_area(&monitor, x11.as_deref()), monitor.scale_factor());
        let now = Vec::from_iter(winit.available_monitors().map(screen));
        if screens.replace(now.clone()).is_some_and(|before| before != now) {
            *due = Some(pace.now() + SETTLING);
        }
        if due.take_if(|due| *due <= pace.now()).is_some()
            && !(state.is_full_screen || state.is_maximised || state.is_put_away)
            && let Some(monitor) = monitor_of(winit)
        {
            fit(winit, &mut window, &monitor, x11.as_deref());
        }
    });
    pace.wake_at_any(*due);
}

fn fit(winit: &WinitWindow, window: &mut Mut<Window>, monitor: &MonitorHandle, x11: Option<&X11>) {
    let area = work_area(monitor, x11);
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

/// Returns the monitor that has most of the window. Under X11, winit's own answer may name one that
/// is gone.
pub(super) fn monitor_of(winit: &WinitWindow) -> Option<MonitorHandle> {
    let Some(frame) = frame_of(winit) else { return winit.current_monitor() };
    winit.available_monitors().max_by_key(|monitor| surface(bounds(monitor).intersect(frame)))
}

/// Wayland does not tell where a window is.
fn frame_of(winit: &WinitWindow) -> Option<IRect> {
    Some(rectangle(winit.outer_position().ok()?, winit.outer_size()))
}

/// Under Wayland and on macOS this is the whole monitor, and the system keeps a new window clear of
/// the panels.
fn work_area(monitor: &MonitorHandle, x11: Option<&X11>) -> IRect {
    let whole = bounds(monitor);
    let areas = x11.map_or_else(
        || Vec::from_iter(without_the_taskbar(whole)),
        |x11| x11.report.work_areas.clone(),
    );
    let parts = areas.into_iter().map(|area| area.intersect(whole));
    parts.filter(|part| !part.is_empty()).max_by_key(|&part| surface(part)).unwrap_or(whole)
}

#[cfg(windows)]
fn without_the_taskbar(monitor: IRect) -> Option<IRect> {
    use winsafe::{HMONITOR, POINT, co::MONITOR};
    let middle = POINT::with(monitor.center().x, monitor.center().y);
    let area =
        HMONITOR::MonitorFromPoint(middle, MONITOR::DEFAULTTONEAREST).GetMonitorInfo().ok()?.rcWork;
    Some(IRect::new(area.left, area.top, area.right, area.bottom))
}

#[cfg(not(windows))]
fn without_the_taskbar(_: IRect) -> Option<IRect> {
    None
}

fn bounds(monitor: &MonitorHandle) -> IRect {
    rectangle(monitor.position(), monitor.size())
}

fn rectangle(corner: PhysicalPosition<i32>, size: PhysicalSize<u32>) -> IRect {
    let corner = IVec2::new(corner.x, corner.y);
    IRect::from_corners(corner, corner + size_of(size))
}

fn size_of(size: PhysicalSize<u32>) -> IVec2 {
    UVec2::new(size.width, size.height).as_ivec2()
}

fn surface(rectangle: IRect) -> i64 {
    rectangle.size().as_i64vec2().element_product()
}
