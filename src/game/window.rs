//! The window: its size and full screen, which are remembered, and closing it.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::{Monitor, PrimaryWindow, WindowMode},
};

use super::{
    Launch, Step,
    input::Action,
    keeping::{Keeping, LastChanges},
    pace::Pace,
};
use crate::{files::WindowShape, round::Moment, store::data::Change};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Reshaping>();
    app.add_systems(
        Update,
        (
            stay_on_the_screen.run_if(any_with_component::<Monitor>.and_then(run_once)),
            obey.in_set(Step::Intent),
            notice.in_set(Step::Show),
        ),
    );
    app.add_systems(Last, remember.in_set(LastChanges));
}

const SMALLEST: Vec2 = Vec2::new(640.0, 480.0);
const USUAL: WindowShape = WindowShape { width: 1280, height: 800, is_full_screen: false };
const FULL_SCREEN: WindowMode = WindowMode::BorderlessFullscreen(MonitorSelection::Current);

/// The window as it was left, or else the usual one.
pub(super) fn shaped(shape: Option<WindowShape>) -> Window {
    /// An 8K screen's. A larger surface is beyond many graphics adapters.
    const LARGEST: Vec2 = Vec2::new(7680.0, 4320.0);
    let shape = shape.unwrap_or(USUAL);
    let size = Vec2::new(shape.width.into(), shape.height.into()).clamp(SMALLEST, LARGEST);
    Window {
        title: "Lianliankan".to_owned(),
        name: Some("lianliankan".to_owned()),
        resolution: size.as_uvec2().into(),
        mode: match shape.is_full_screen {
            // There is no current monitor before there is a window.
            true => WindowMode::BorderlessFullscreen(MonitorSelection::Primary),
            false => WindowMode::Windowed,
        },
        resize_constraints: WindowResizeConstraints {
            min_width: SMALLEST.x,
            min_height: SMALLEST.y,
            ..default()
        },
        ..default()
    }
}

/// The size may have been remembered on a larger screen.
fn stay_on_the_screen(
    monitors: Query<&Monitor>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    let largest = monitors.iter().map(Monitor::physical_size).fold(UVec2::ZERO, UVec2::max);
    let size =
        window.physical_size().min(largest.max((SMALLEST * window.scale_factor()).as_uvec2()));
    if size != window.physical_size() {
        window.resolution.set_physical_resolution(size.x, size.y);
    }
}

fn obey(
    mut actions: MessageReader<Action>,
    reshaping: Res<Reshaping>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut exit: MessageWriter<AppExit>,
) {
    for action in actions.read() {
        match (action, window.mode) {
            (Action::ToggleFullScreen, WindowMode::Windowed) => window.mode = FULL_SCREEN,
            (Action::ToggleFullScreen, _) => {
                // A window that opened full screen has no size of its own to go back to.
                let size = shaped(reshaping.shape).size();
                window.mode = WindowMode::Windowed;
                window.resolution.set(size.x, size.y);
            }
            (Action::Quit, _) => {
                exit.write(AppExit::Success);
            }
            _ => {}
        }
    }
}

#[derive(Resource, Default)]
struct Reshaping {
    shape: Option<WindowShape>,
    /// When it is to be saved: a drag of the window's edge would write a file on every frame.
    due: Option<Moment>,
}

fn notice(
    mut pace: Pace,
    window: Single<&Window, With<PrimaryWindow>>,
    launch: Res<Launch>,
    mut reshaping: ResMut<Reshaping>,
) {
    const REST: Duration = Duration::from_millis(500);
    let is_full_screen = window.mode != WindowMode::Windowed;
    let last = reshaping.shape.or(launch.window).unwrap_or(USUAL);
    // A minimised window may have no size.
    let shape = match window.size().round().as_u16vec2() {
        size if is_full_screen || size.min_element() == 0 => WindowShape { is_full_screen, ..last },
        size => WindowShape { width: size.x, height: size.y, is_full_screen },
    };
    if reshaping.shape.replace(shape).is_some_and(|last| last != shape) {
        reshaping.due = Some(pace.now() + REST);
    }
    pace.wake_at_any(reshaping.due.filter(|&due| due > pace.now()));
}

fn remember(
    time: Res<Time<Real>>,
    exits: MessageReader<AppExit>,
    mut reshaping: ResMut<Reshaping>,
    mut keeping: ResMut<Keeping>,
) {
    if reshaping.due.take_if(|due| *due <= time.elapsed() || !exits.is_empty()).is_some() {
        reshaping.shape.into_iter().for_each(|shape| keeping.send(Change::Window(shape)));
    }
}
