//! The window's state as the system reports it, and remembering that for the next start.

use std::time::Duration;

use bevy::{
    math::U16Vec2,
    prelude::*,
    window::{PrimaryWindow, WindowEvent},
};

use super::{LastChanges, Launch, Pace, Saver, Step, may_end};
use crate::{formats::WindowShape, modes::Moment, store::data::Request};

pub(super) fn plugin(app: &mut App) {
    let shape = app.world().resource::<Launch>().window.clone().unwrap_or(USUAL);
    app.init_resource::<WindowState>().add_message::<SetFullScreen>();
    app.insert_resource(PendingShape { saved: shape.clone(), latest: shape, due: None });
    app.add_systems(Update, (note_occlusion.before(Step::Input), notice.in_set(Step::Show)));
    app.add_systems(Last, may_end.pipe(remember).in_set(LastChanges));
}

const SMALLEST: Vec2 = Vec2::new(640.0, 480.0);
const USUAL: WindowShape = WindowShape {
    width: 1280,
    height: 800,
    is_full_screen: false,
    is_maximised: false,
    monitor: None,
};

/// What the system says of the window. Bevy's `Window` knows only what the game has asked for.
#[derive(Resource, Default)]
pub(crate) struct WindowState {
    pub(crate) is_full_screen: bool,
    pub(crate) is_maximised: bool,
    pub(crate) monitor: Option<String>,
    /// `false` also where the system does not say.
    pub(crate) prefers_dark: bool,
    /// The window is minimised, on another workspace, or no longer shown by the compositor.
    pub(crate) is_put_away: bool,
    /// Other windows cover the whole window.
    is_occluded: bool,
}

impl WindowState {
    pub(crate) fn is_hidden(&self) -> bool {
        self.is_put_away || self.is_occluded
    }
}

/// A request to the system, which may refuse it.
#[derive(Message)]
pub(crate) struct SetFullScreen(pub(crate) bool);

/// Returns a plain window of the size that was remembered, or else of the usual size.
pub(crate) fn shaped(shape: Option<&WindowShape>) -> Window {
    /// The size of an 8K screen. Many graphics adapters cannot handle a larger surface.
    const LARGEST: Vec2 = Vec2::new(7680.0, 4320.0);
    let size = size_of(shape.unwrap_or(&USUAL)).as_vec2().clamp(SMALLEST, LARGEST);
    Window {
        title: "Lianliankan".to_owned(),
        name: Some("lianliankan".to_owned()),
        resolution: size.as_uvec2().into(),
        resize_constraints: WindowResizeConstraints {
            min_width: SMALLEST.x,
            min_height: SMALLEST.y,
            ..default()
        },
        ..default()
    }
}

fn size_of(shape: &WindowShape) -> U16Vec2 {
    U16Vec2::new(shape.width, shape.height)
}

fn note_occlusion(mut events: MessageReader<WindowEvent>, mut state: ResMut<WindowState>) {
    for event in events.read() {
        if let WindowEvent::WindowOccluded(window) = event {
            state.is_occluded = window.occluded;
        }
    }
}

#[derive(Resource)]
struct PendingShape {
    saved: WindowShape,
    latest: WindowShape,
    /// When to save the shape. Delayed, so that dragging an edge does not write on every frame.
    due: Option<Moment>,
}

fn notice(
    mut pace: Pace,
    window: Single<&Window, With<PrimaryWindow>>,
    state: Res<WindowState>,
    mut pending: ResMut<PendingShape>,
) {
    const REST: Duration = Duration::from_millis(500);
    let (size, earlier) = (window.size().round().as_u16vec2(), size_of(&pending.latest));
    let plain_size = match state.is_full_screen || state.is_maximised {
        false => size,
        // Some systems resize the window first, and only then say that it is maximised.
        true if size == earlier => size_of(&pending.saved),
        true => earlier,
    };
    let shape = WindowShape {
        width: plain_size.x,
        height: plain_size.y,
        is_full_screen: state.is_full_screen,
        is_maximised: state.is_maximised,
        monitor: state.monitor.clone().or_else(|| pending.latest.monitor.clone()),
    };
    // A minimised window may have no size, and may not count as maximised.
    if size.min_element() > 0 && !state.is_put_away && shape != pending.latest {
        (pending.latest, pending.due) = (shape, Some(pace.now() + REST));
    }
    pace.wake_at_any(pending.due.filter(|&due| due > pace.now()));
}

fn remember(
    In(may_end): In<bool>,
    time: Res<Time<Real>>,
    mut pending: ResMut<PendingShape>,
    saver: Res<Saver>,
) {
    let is_due = pending.due.take_if(|due| *due <= time.elapsed() || may_end).is_some();
    if is_due && pending.saved != pending.latest {
        pending.saved = pending.latest.clone();
        let shape = Some(pending.saved.clone());
        saver.send(Request::settings(move |file| file.window.clone_from(&shape)));
    }
}
