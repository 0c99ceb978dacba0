//! The window's state as the system reports it, and remembering that for the next start.

use std::time::Duration;

use bevy::{
    math::U16Vec2,
    prelude::*,
    window::{PrimaryWindow, WindowEvent},
};

use super::{
    Launch, Step,
    input::Action,
    keeping::{Keeping, LastChanges, may_end},
    pace::Pace,
};
use crate::{files::WindowShape, round::Moment, store::data::Change};

pub(super) fn plugin(app: &mut App) {
    let shape = app.world().resource::<Launch>().window.clone().unwrap_or(USUAL);
    app.init_resource::<WindowState>().add_message::<SetFullScreen>();
    app.insert_resource(Reshaping { saved: shape.clone(), latest: shape, due: None });
    app.add_systems(
        Update,
        (note_occlusion.before(Step::Input), obey.in_set(Step::Intent), notice.in_set(Step::Show)),
    );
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
pub(super) struct WindowState {
    pub(super) is_full_screen: bool,
    pub(super) is_maximised: bool,
    pub(super) monitor: Option<String>,
    /// It is minimised, on another workspace, or no longer shown by the compositor.
    pub(super) is_put_away: bool,
    /// Other windows cover all of it.
    is_occluded: bool,
}

impl WindowState {
    pub(super) fn is_hidden(&self) -> bool {
        self.is_put_away || self.is_occluded
    }
}

/// A request to the system, which may refuse it.
#[derive(Message)]
pub(super) struct SetFullScreen(pub(super) bool);

/// Returns a plain window of the size that was remembered, or else of the usual size.
pub(super) fn shaped(shape: Option<&WindowShape>) -> Window {
    /// An 8K screen's. A larger surface is beyond many graphics adapters.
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

fn obey(
    mut actions: MessageReader<Action>,
    state: Res<WindowState>,
    mut full_screen: MessageWriter<SetFullScreen>,
    mut exit: MessageWriter<AppExit>,
) {
    for action in actions.read() {
        match action {
            Action::ToggleFullScreen => _ = full_screen.write(SetFullScreen(!state.is_full_screen)),
            Action::Quit => _ = exit.write(AppExit::Success),
            _ => {}
        }
    }
}

#[derive(Resource)]
struct Reshaping {
    saved: WindowShape,
    latest: WindowShape,
    /// When the latest is to be saved: a drag of the window's edge would write a file on every frame.
    due: Option<Moment>,
}

fn notice(
    mut pace: Pace,
    window: Single<&Window, With<PrimaryWindow>>,
    state: Res<WindowState>,
    mut reshaping: ResMut<Reshaping>,
) {
    const REST: Duration = Duration::from_millis(500);
    let (size, earlier) = (window.size().round().as_u16vec2(), size_of(&reshaping.latest));
    let plain_size = match state.is_full_screen || state.is_maximised {
        false => size,
        // Some systems resize the window first, and only then say that it is maximised.
        true if size == earlier => size_of(&reshaping.saved),
        true => earlier,
    };
    let shape = WindowShape {
        width: plain_size.x,
        height: plain_size.y,
        is_full_screen: state.is_full_screen,
        is_maximised: state.is_maximised,
        monitor: state.monitor.clone().or_else(|| reshaping.latest.monitor.clone()),
    };
    // A minimised window may have no size, and may not count as maximised.
    if size.min_element() > 0 && !state.is_put_away && shape != reshaping.latest {
        (reshaping.latest, reshaping.due) = (shape, Some(pace.now() + REST));
    }
    pace.wake_at_any(reshaping.due.filter(|&due| due > pace.now()));
}

fn remember(
    In(may_end): In<bool>,
    time: Res<Time<Real>>,
    mut reshaping: ResMut<Reshaping>,
    mut keeping: ResMut<Keeping>,
) {
    let is_due = reshaping.due.take_if(|due| *due <= time.elapsed() || may_end).is_some();
    if is_due && reshaping.saved != reshaping.latest {
        reshaping.saved = reshaping.latest.clone();
        keeping.send(Change::Window(reshaping.saved.clone()));
    }
}
