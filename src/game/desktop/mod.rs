//! The real window and its event loop: all that the headless tests leave out.

mod absence;
mod frame_log;
mod icon;
mod sleep;
mod trouble;

use std::io::{self, IsTerminal};

use bevy::{
    audio::AddAudioSource,
    log::{BoxedFmtLayer, Level, LogPlugin, tracing_subscriber::fmt},
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
};

use super::{Launch, add_game, assets, clipboard, input, window};
use crate::store::data::Memory;
use trouble::Trouble;

/// `give_up` must end the process: it gets the troubles that Bevy cannot return from.
pub(crate) fn run(
    launch: Launch,
    memory: Memory,
    give_up: fn(Trouble) -> !,
) -> Result<(), Trouble> {
    trouble::explain_missing_devices(give_up);

    let mut app = App::new();
    app.add_plugins((assets::source, engine(window::shaped(launch.window))));
    app.add_audio_source::<assets::Chime>();
    add_game(&mut app, launch, memory);
    app.add_plugins((absence::plugin, frame_log::plugin, icon::plugin, sleep::plugin));
    app.add_plugins((clipboard::desktop_plugin, input::desktop_plugin));
    if app.run().is_success() { Ok(()) } else { Err(Trouble::Stopped) }
}

fn engine(window: Window) -> impl PluginGroup {
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin {
            level: Level::ERROR,
            // The Vulkan loader reports each driver that it passes over as an error.
            filter: "wgpu_hal=off".to_owned(),
            fmt_layer: log_format,
            ..default()
        })
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        // It would show every click a frame late.
        .disable::<PipelinedRenderingPlugin>()
}

/// Without colours when another program reads it.
fn log_format(_: &mut App) -> Option<BoxedFmtLayer> {
    Some(Box::new(fmt::layer().with_writer(io::stderr).with_ansi(io::stderr().is_terminal())))
}
