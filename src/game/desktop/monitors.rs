//! The monitors that are there now, and the room that the panels leave on each.

use bevy::prelude::*;
use winit::{
    dpi::{PhysicalPosition, PhysicalSize},
    monitor::MonitorHandle,
    window::Window as WinitWindow,
};

use super::{SystemWindow, x11::X11};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Monitors>();
}

#[derive(Resource, Default, PartialEq)]
pub(super) struct Monitors(pub(super) Vec<Monitor>);

/// The rectangles are in the physical pixels of the whole desktop.
#[derive(Clone, PartialEq)]
pub(super) struct Monitor {
    pub(super) name: Option<String>,
    bounds: IRect,
    /// Under Wayland and on macOS this is the whole monitor, and the system keeps a new window
    /// clear of the panels.
    pub(super) work_area: IRect,
}

impl Monitor {
    /// `work_areas` may reach over other monitors too.
    pub(super) fn new(name: Option<String>, bounds: IRect, work_areas: &[IRect]) -> Self {
        let parts = work_areas.iter().map(|area| area.intersect(bounds));
        let largest = parts.filter(|part| !part.is_empty()).max_by_key(|&part| surface(part));
        Self { name, bounds, work_area: largest.unwrap_or(bounds) }
    }
}

impl Monitors {
    pub(super) fn named(&self, name: &str) -> Option<&Monitor> {
        self.0.iter().find(|monitor| monitor.name.as_deref() == Some(name))
    }

    /// Returns the one that has most of the window.
    pub(super) fn under(&self, window: &WinitWindow) -> Option<&Monitor> {
        match frame_of(window) {
            Some(frame) => {
                self.0.iter().max_by_key(|monitor| surface(monitor.bounds.intersect(frame)))
            }
            None => self.named(&window.current_monitor()?.name()?),
        }
    }
}

/// Under X11, winit does not notice a monitor that comes or goes.
pub(super) fn list(window: SystemWindow, x11: Option<Res<X11>>, mut monitors: ResMut<Monitors>) {
    let from_winit = |monitor: MonitorHandle| {
        let bounds = rectangle(monitor.position(), monitor.size());
        Monitor::new(monitor.name(), bounds, without_the_taskbar(bounds).as_slice())
    };
    let listed = match x11 {
        Some(x11) => Some(x11.report.monitors.clone()),
        None => window.with(|window| window.available_monitors().map(from_winit).collect()),
    };
    monitors.set_if_neq(Monitors(listed.unwrap_or_default()));
}

/// Wayland does not tell where a window is.
pub(super) fn frame_of(window: &WinitWindow) -> Option<IRect> {
    Some(rectangle(window.outer_position().ok()?, window.outer_size()))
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

fn rectangle(corner: PhysicalPosition<i32>, size: PhysicalSize<u32>) -> IRect {
    let corner = IVec2::new(corner.x, corner.y);
    IRect::from_corners(corner, corner + size_of(size))
}

pub(super) fn size_of(size: PhysicalSize<u32>) -> IVec2 {
    UVec2::new(size.width, size.height).as_ivec2()
}

fn surface(rectangle: IRect) -> i64 {
    rectangle.size().as_i64vec2().element_product()
}
