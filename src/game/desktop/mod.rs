//! The real window and its event loop: all that the headless tests leave out.

mod appearance;
mod audio;
mod dialog;
mod drawing;
mod failure;
#[cfg(target_os = "macos")]
mod finder;
mod frame_log;
mod gamepad;
mod graphics;
mod icon;
mod modifiers;
mod monitors;
mod opener;
mod placement;
mod restart;
mod sleep;
mod suspension;
mod wayland;
mod window_state;
mod x11;

use std::io::{self, IsTerminal};

use bevy::{
    ecs::system::{NonSendMarker, SystemParam},
    log::{BoxedFmtLayer, Level, LogPlugin, tracing_subscriber::fmt},
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
    winit::{WINIT_WINDOWS, WinitPlugin},
};

use crate::{
    game::{
        add_game,
        art::assets,
        shell::{Launch, clipboard, window},
    },
    store::data::Loaded,
};
use failure::Failure;
pub(crate) use restart::{Restart, pass_over_dead_wayland};

/// `give_up` must end the process: it gets the failures that Bevy cannot return from.
pub(crate) fn run(launch: Launch, loaded: Loaded, restart: Restart, give_up: fn(Failure) -> !) {
    let stop = failure::Stop::new(restart, give_up);
    stop.explain_panics();

    let mut app = App::new();
    app.insert_resource(stop.clone());
    app.add_plugins((assets::source, engine(window::shaped(launch.window.as_ref()))));
    app.add_plugins((sleep::plugin, suspension::plugin, drawing::plugin, frame_log::plugin));
    app.add_plugins((monitors::plugin, window_state::plugin, placement::plugin));
    app.add_plugins((x11::plugin, wayland::plugin, appearance::plugin, opener::plugin));
    app.add_plugins((icon::plugin, modifiers::plugin, gamepad::plugin, audio::plugin));
    app.add_plugins((clipboard::desktop_plugin, dialog::plugin, failure::plugin));
    let waker = sleep::waker(&app);
    #[cfg(target_os = "macos")]
    finder::take_files(launch.to_open.clone(), waker.clone());
    add_game(&mut app, launch, loaded, waker);
    if app.run().is_error() {
        stop.now(Failure::Stopped);
    }
}

fn engine(window: Window) -> impl PluginGroup {
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin {
            level: Level::ERROR,
            // The Vulkan loader reports each driver that it passes over as an error, and the
            // Wayland title bar a desktop with no portal. The game words a fault of the renderer
            // itself.
            filter: "wgpu_hal=off,sctk_adwaita=off,bevy_render::error_handler=off".to_owned(),
            fmt_layer: log_format,
            ..default()
        })
        .disable::<RenderPlugin>()
        .add_after::<WinitPlugin>(graphics::plugin)
        // Pipelined rendering would show every click a frame late.
        .disable::<PipelinedRenderingPlugin>()
}

/// Without colours when another program reads it.
fn log_format(_: &mut App) -> Option<BoxedFmtLayer> {
    Some(Box::new(fmt::layer().with_writer(io::stderr).with_ansi(io::stderr().is_terminal())))
}

/// The game's one window as winit has it, which only the main thread can reach.
#[derive(SystemParam)]
struct SystemWindow(NonSendMarker);

impl SystemWindow {
    /// Returns `None` once the window is closed.
    fn with<T>(&self, work: impl FnOnce(&winit::window::Window) -> T) -> Option<T> {
        WINIT_WINDOWS.with_borrow(|all| all.windows.values().next().map(|window| work(window)))
    }
}
