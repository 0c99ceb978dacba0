//! The real window and its event loop: all that the headless tests leave out.

use std::{
    io::{self, IsTerminal},
    panic,
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use bevy::{
    audio::AddAudioSource,
    log::{BoxedFmtLayer, Level, LogPlugin, tracing_subscriber::fmt},
    prelude::*,
    render::{
        MainWorld, RenderApp, RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin,
        render_resource::PipelineCache,
    },
    window::RequestRedraw,
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

use super::{Launch, absence, add_game, assets, clipboard, input, pace::NextFrame, window};
use crate::store::data::Memory;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Trouble {
    #[error(
        "there is no display to open a window on; start the game from a desktop session, or see --help for the commands that need none"
    )]
    NoDisplay,
    #[error(
        "no usable graphics adapter was found; install a Vulkan driver (on Debian or Ubuntu, mesa-vulkan-drivers)"
    )]
    NoAdapter,
    #[error("{0} could not be loaded; install it and try again")]
    NoLibrary(String),
    #[error("the game stopped on the error above")]
    Stopped,
}

/// `give_up` must end the process: it gets the troubles that Bevy cannot return from.
pub(crate) fn run(
    launch: Launch,
    memory: Memory,
    give_up: fn(Trouble) -> !,
) -> Result<(), Trouble> {
    explain_missing_devices(give_up);

    let mut app = App::new();
    app.add_plugins((assets::source, engine(window::shaped(launch.window)), sleep_between_frames));
    app.add_audio_source::<assets::Chime>();
    add_game(&mut app, launch, memory);
    app.add_plugins((absence::desktop_plugin, clipboard::desktop_plugin, input::desktop_plugin));
    if app.run().is_success() { Ok(()) } else { Err(Trouble::Stopped) }
}

fn engine(window: Window) -> impl PluginGroup {
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin {
            level: Level::ERROR,
            filter: String::new(),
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

/// Bevy reports these only by panicking, so they are known by the panic's words.
fn explain_missing_devices(give_up: fn(Trouble) -> !) {
    let report_bug = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let words = panic.payload_as_str().unwrap_or_default();
        let trouble = if ["could not be loaded", "LibraryOpenError", "NoWaylandLib"]
            .iter()
            .any(|sign| words.contains(sign))
        {
            let mut names =
                words.split(|letter: char| !letter.is_alphanumeric() && !"-_.".contains(letter));
            let library = names.find(|name| name.starts_with("lib") && name.contains(".so"));
            Trouble::NoLibrary(library.unwrap_or("a library of the window system").to_owned())
        } else if words.contains("Failed to build event loop") {
            Trouble::NoDisplay
        } else if words.contains("Unable to find a GPU")
            || words.contains("Failed to create wgpu surface")
        {
            Trouble::NoAdapter
        } else {
            return report_bug(panic);
        };
        give_up(trouble)
    }));
}

fn sleep_between_frames(app: &mut App) {
    let until_woken = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    app.insert_resource(WinitSettings { focused_mode: until_woken, unfocused_mode: until_woken });
    app.add_systems(Startup, Alarm::start);
    app.add_systems(Last, Alarm::set);
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.add_systems(ExtractSchedule, wait_for_shaders);
    }
}

/// What needs a shader that is still loading is left out of the frame, so another must follow.
fn wait_for_shaders(pipelines: Res<PipelineCache>, mut world: ResMut<MainWorld>) {
    if pipelines.waiting_pipelines().next().is_some() {
        world.write_message(RequestRedraw);
    }
}

/// A thread that wakes the event loop. Changing the loop's own timeout would cost a frame each time.
#[derive(Resource)]
struct Alarm(mpsc::Sender<Duration>);

impl Alarm {
    fn start(mut commands: Commands, event_loop: Res<EventLoopProxyWrapper>) {
        let (sender, delays) = mpsc::channel();
        let event_loop = (**event_loop).clone();
        thread::spawn(move || {
            let mut delay = Duration::MAX;
            loop {
                delay = match delays.recv_timeout(delay) {
                    Ok(delay) => delay,
                    Err(RecvTimeoutError::Timeout)
                        if event_loop.send_event(WinitUserEvent::WakeUp).is_ok() =>
                    {
                        Duration::MAX
                    }
                    Err(_) => return,
                };
            }
        });
        commands.insert_resource(Self(sender));
    }

    fn set(alarm: Res<Self>, next: Res<NextFrame>, time: Res<Time<Real>>) {
        let delay = next.delay(&time).filter(|delay| !delay.is_zero());
        // The thread ends only with the event loop.
        let _ = alarm.0.send(delay.unwrap_or(Duration::MAX));
    }
}
