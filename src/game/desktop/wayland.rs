//! Under Wayland the game draws only when the compositor has asked for a picture.
//!
//! A compositor asks by a frame callback, and sends none for a window that it does not show. The
//! graphics driver would wait for that callback on the main thread, and so stall the game.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use bevy::{
    prelude::*,
    render::{
        RenderApp,
        renderer::{RenderGraph, RenderGraphSystems},
    },
    window::PrimaryWindow,
    winit::{DisplayHandleWrapper, RawWinitWindowEvent},
};
use winit::{
    event::WindowEvent,
    raw_window_handle::{HasDisplayHandle, RawDisplayHandle},
};

use super::{SystemWindow, drawing::Canvas};

pub(super) fn plugin(app: &mut App) {
    let callback = FrameCallback::default();
    app.insert_resource(callback.clone()).sub_app_mut(RenderApp).insert_resource(callback);
    let display = app.world().resource::<DisplayHandleWrapper>().0.display_handle();
    if display.is_ok_and(|display| matches!(display.as_raw(), RawDisplayHandle::Wayland(_))) {
        app.add_systems(Startup, run_frames_without_callbacks).add_systems(PreUpdate, receive);
        app.sub_app_mut(RenderApp)
            .add_systems(RenderGraph, request.in_set(RenderGraphSystems::Finish));
    }
}

/// When the callback was requested that has not come yet. Both worlds hold the same one.
#[derive(Resource, Clone, Default)]
pub(super) struct FrameCallback(Arc<Mutex<Option<Instant>>>);

impl FrameCallback {
    pub(super) fn is_awaited(&self) -> bool {
        self.requested().is_some()
    }

    /// Tells whether the compositor has stopped showing the window.
    pub(super) fn is_overdue(&self) -> bool {
        self.requested().is_some_and(|since| since.elapsed() > Duration::from_secs(2))
    }

    fn requested(&self) -> MutexGuard<'_, Option<Instant>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// winit holds back its redraw event until the callback comes, and Bevy waits for that event unless
/// it takes the window for invisible. Wayland has no invisible windows, so nothing else changes.
fn run_frames_without_callbacks(mut window: Single<&mut Window, With<PrimaryWindow>>) {
    window.visible = false;
}

/// Runs just before the picture is presented.
fn request(window: SystemWindow, canvas: Res<Canvas>, callback: Res<FrameCallback>) {
    if canvas.drawn.is_some() {
        *callback.requested() = window.with(|window| {
            window.pre_present_notify();
            window.request_redraw();
            Instant::now()
        });
    }
}

fn receive(mut events: MessageReader<RawWinitWindowEvent>, callback: Res<FrameCallback>) {
    if events.read().filter(|raw| raw.event == WindowEvent::RedrawRequested).count() > 0 {
        *callback.requested() = None;
    }
}
