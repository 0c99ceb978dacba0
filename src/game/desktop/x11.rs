//! What winit does not tell under X11: full screen, workspaces, monitors, lost pixels and drags. A
//! second connection to the server reads them from RandR and from standard properties.

use std::{
    error::Error,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

use bevy::prelude::*;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use x11rb::{
    connection::Connection,
    errors::ReplyError,
    protocol::{
        Event,
        randr::{ConnectionExt as _, MonitorInfo, NotifyMask},
        xproto::{
            self, Atom, AtomEnum, ChangeWindowAttributesAux, ClientMessageEvent, ConnectionExt,
            EventMask, MapState,
        },
    },
    rust_connection::RustConnection,
};

use super::{SystemWindow, drawing::Exposed, monitors::Monitor};
use crate::game::shell::Waker;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, connect);
    app.add_systems(First, take_news.run_if(resource_exists::<X11>));
}

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        _NET_CURRENT_DESKTOP,
        _NET_WORKAREA,
        _NET_WM_DESKTOP,
        _NET_WM_STATE,
        _NET_WM_STATE_FULLSCREEN,
        _NET_WM_STATE_HIDDEN,
        _NET_WM_STATE_MAXIMIZED_HORZ,
        _NET_WM_STATE_MAXIMIZED_VERT,
        _NET_WM_STATE_SHADED,
    }
}

/// Exists only under X11.
#[derive(Resource)]
pub(super) struct X11 {
    server: Arc<Server>,
    pub(super) report: Report,
}

/// What the server last said of the window and its desktop.
#[derive(Default)]
pub(super) struct Report {
    pub(super) is_full_screen: bool,
    pub(super) is_maximised: bool,
    /// The window is mapped, and neither minimised nor rolled up.
    pub(super) is_shown: bool,
    pub(super) is_on_another_workspace: bool,
    /// Under a compositor, X11 no longer tells when other windows cover this one.
    pub(super) is_composited: bool,
    pub(super) monitors: Vec<Monitor>,
}

struct Server {
    connection: RustConnection,
    screen: usize,
    root: xproto::Window,
    window: xproto::Window,
    atoms: Atoms,
    has_changed: AtomicBool,
    was_exposed: AtomicBool,
}

fn connect(mut commands: Commands, window: SystemWindow, waker: Res<Waker>) {
    let handle = window.with(|window| window.window_handle().ok().map(|handle| handle.as_raw()));
    let Some(RawWindowHandle::Xlib(handle)) = handle.flatten() else { return };
    match Server::connect(handle.window as xproto::Window) {
        Ok(server) => {
            let (server, waker) = (Arc::new(server), waker.clone());
            commands.insert_resource(X11 { server: server.clone(), report: default() });
            thread::spawn(move || server.watch(&waker));
        }
        Err(error) => warn!("cannot follow the window's state: {error}"),
    }
}

fn take_news(mut x11: ResMut<X11>, mut exposed: MessageWriter<Exposed>) {
    if x11.server.was_exposed.swap(false, Ordering::Relaxed) {
        exposed.write(Exposed);
    }
    // Asking fails once the window is closed.
    if x11.server.has_changed.swap(false, Ordering::Relaxed)
        && let Ok(report) = x11.server.report()
    {
        x11.report = report;
    }
}

impl X11 {
    /// winit would skip this request whenever its own record of full screen is out of date.
    pub(super) fn set_full_screen(&self, is_on: bool) {
        const FROM_AN_APPLICATION: u32 = 1;
        let Server { connection, root, window, atoms, .. } = &*self.server;
        let request = [is_on.into(), atoms._NET_WM_STATE_FULLSCREEN, 0, FROM_AN_APPLICATION, 0];
        let event = ClientMessageEvent::new(32, *window, atoms._NET_WM_STATE, request);
        let receivers = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        let sent = connection.send_event(false, *root, receivers, event);
        if let Err(error) = sent.and_then(|_| connection.flush()) {
            warn!("cannot ask for full screen: {error}");
        }
    }
}

impl Server {
    fn connect(window: xproto::Window) -> Result<Self, Box<dyn Error>> {
        let (connection, screen) = RustConnection::connect(None)?;
        let root = connection.setup().roots[screen].root;
        let atoms = Atoms::new(&connection)?.reply()?;
        let of_the_window = EventMask::EXPOSURE
            | EventMask::STRUCTURE_NOTIFY
            | EventMask::FOCUS_CHANGE
            | EventMask::VISIBILITY_CHANGE;
        for (watched, events) in [(root, EventMask::NO_EVENT), (window, of_the_window)] {
            let events =
                ChangeWindowAttributesAux::new().event_mask(events | EventMask::PROPERTY_CHANGE);
            connection.change_window_attributes(watched, &events)?.check()?;
        }
        connection
            .randr_select_input(root, NotifyMask::SCREEN_CHANGE | NotifyMask::CRTC_CHANGE)?
            .check()?;
        let [has_changed, was_exposed] = [true, false].map(AtomicBool::new);
        Ok(Self { connection, screen, root, window, atoms, has_changed, was_exposed })
    }

    fn watch(&self, waker: &Waker) {
        let Atoms { _NET_CURRENT_DESKTOP, _NET_WORKAREA, _NET_WM_DESKTOP, _NET_WM_STATE, .. } =
            self.atoms;
        let properties = [_NET_CURRENT_DESKTOP, _NET_WORKAREA, _NET_WM_DESKTOP, _NET_WM_STATE];
        while let Ok(event) = self.connection.wait_for_event() {
            let news = match event {
                Event::Expose(_) => &self.was_exposed,
                Event::PropertyNotify(change) if !properties.contains(&change.atom) => continue,
                _ => &self.has_changed,
            };
            news.store(true, Ordering::Relaxed);
            if waker.wake().is_break() {
                return;
            }
        }
    }

    fn report(&self) -> Result<Report, ReplyError> {
        const ALL_WORKSPACES: u32 = u32::MAX;
        let (connection, atoms) = (&self.connection, &self.atoms);
        let states = self.numbers(self.window, atoms._NET_WM_STATE)?;
        let is = |state| states.contains(&state);
        let own = self.numbers(self.window, atoms._NET_WM_DESKTOP)?.first().copied();
        let current = self.numbers(self.root, atoms._NET_CURRENT_DESKTOP)?.first().copied();
        let map_state = connection.get_window_attributes(self.window)?.reply()?.map_state;
        let compositor = self.atom(&format!("_NET_WM_CM_S{}", self.screen))?;
        Ok(Report {
            is_full_screen: is(atoms._NET_WM_STATE_FULLSCREEN),
            is_maximised: is(atoms._NET_WM_STATE_MAXIMIZED_HORZ)
                && is(atoms._NET_WM_STATE_MAXIMIZED_VERT),
            is_shown: map_state == MapState::VIEWABLE
                && !is(atoms._NET_WM_STATE_HIDDEN)
                && !is(atoms._NET_WM_STATE_SHADED),
            is_on_another_workspace: own
                .zip(current)
                .is_some_and(|(own, current)| own != current && own != ALL_WORKSPACES),
            is_composited: connection.get_selection_owner(compositor)?.reply()?.owner
                != x11rb::NONE,
            // A server that is older than RandR 1.5 cannot list them.
            monitors: self.monitors(current.unwrap_or(0)).unwrap_or_default(),
        })
    }

    fn monitors(&self, workspace: u32) -> Result<Vec<Monitor>, ReplyError> {
        let work_areas = self.work_areas(workspace)?;
        let active = self.connection.randr_get_monitors(self.root, true)?.reply()?.monitors;
        let describe = |monitor: MonitorInfo| {
            let name = self.connection.get_atom_name(monitor.name)?.reply()?.name;
            let corner = IVec2::new(monitor.x.into(), monitor.y.into());
            let size = IVec2::new(monitor.width.into(), monitor.height.into());
            let bounds = IRect::from_corners(corner, corner + size);
            Ok(Monitor::new(String::from_utf8(name).ok(), bounds, &work_areas))
        };
        active.into_iter().map(describe).collect()
    }

    /// GNOME lists each monitor's. The standard property has one for each workspace.
    fn work_areas(&self, workspace: u32) -> Result<Vec<IRect>, ReplyError> {
        let rectangles = |property| -> Result<Vec<IRect>, ReplyError> {
            let numbers = self.numbers(self.root, property)?;
            let rectangle = |&[x, y, width, height]: &[u32; 4]| {
                let corner = UVec2::new(x, y).as_ivec2();
                let far_corner = corner.saturating_add_unsigned(UVec2::new(width, height));
                IRect::from_corners(corner, far_corner)
            };
            Ok(numbers.as_chunks().0.iter().map(rectangle).collect())
        };
        let by_monitor = rectangles(self.atom(&format!("_GTK_WORKAREAS_D{workspace}"))?)?;
        if !by_monitor.is_empty() {
            return Ok(by_monitor);
        }
        Ok(Vec::from_iter(rectangles(self.atoms._NET_WORKAREA)?.get(workspace as usize).copied()))
    }

    fn atom(&self, name: &str) -> Result<Atom, ReplyError> {
        Ok(self.connection.intern_atom(false, name.as_bytes())?.reply()?.atom)
    }

    /// A property that is not set has none.
    fn numbers(&self, window: xproto::Window, property: Atom) -> Result<Vec<u32>, ReplyError> {
        const MAX_WORDS: u32 = 1 << 20;
        let request =
            self.connection.get_property(false, window, property, AtomEnum::ANY, 0, MAX_WORDS)?;
        Ok(request.reply()?.value32().into_iter().flatten().collect())
    }
}
