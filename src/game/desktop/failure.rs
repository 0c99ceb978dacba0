//! What a system may lack, told in one sentence that gives the advice for this system.

use std::{
    env::consts::OS,
    panic::{self, PanicHookInfo},
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering},
    },
};

use bevy::{
    prelude::*,
    render::error_handler::{ErrorType, RenderError, RenderErrorHandler, RenderErrorPolicy},
};

use super::restart::{self, Restart};
use crate::game::input::Action;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(end_on_render_error));
    // From then on a restart would be a surprise, and with flags it would replace the game.
    let keep_backend = |stop: Res<Stop>| stop.allow_opengl(false);
    app.add_systems(Last, keep_backend.run_if(has_been_played));
}

fn has_been_played(mut actions: MessageReader<Action>) -> bool {
    actions.read().filter(|action| !matches!(action, Action::Hide | Action::Suspended)).count() > 0
}

#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error(
        "there is no display to open a window on; start the game from a desktop session, or see --help for the commands that need none"
    )]
    NoDisplay,
    #[error("{0} could not be loaded; install it and try again")]
    NoLibrary(String),
    #[error("{0}; {advice}", advice = driver_advice(OS))]
    Graphics(GraphicsFault),
    #[error("the game stopped on the error above")]
    Stopped,
}

#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum GraphicsFault {
    #[error("no usable graphics adapter was found")]
    NoAdapter,
    #[error("the graphics adapter could not be opened ({0})")]
    Refused(String),
    #[error("the graphics adapter cannot draw in a window on this display")]
    NoSurface,
    #[error(
        "the graphics adapter stopped working or was unplugged, and your game can be continued at the next start"
    )]
    Lost,
    #[error("the graphics adapter could not draw the game ({0})")]
    Failed(String),
}

/// `system` is a value of `std::env::consts::OS`.
fn driver_advice(system: &str) -> &'static str {
    match system {
        "windows" => {
            "update the graphics driver, through Windows Update or from the adapter's maker"
        }
        "macos" => "restart the Mac, and update macOS, which brings the Metal driver",
        _ => {
            "install a Vulkan driver or an OpenGL driver (on Debian or Ubuntu, mesa-vulkan-drivers or libegl1)"
        }
    }
}

/// Ends the program on a failure, or starts it again with OpenGL where that may help.
#[derive(Resource, Clone)]
pub(super) struct Stop {
    restart: Restart,
    give_up: fn(Failure) -> !,
    can_try_opengl: Arc<AtomicBool>,
    render_fault: Arc<OnceLock<GraphicsFault>>,
}

impl Stop {
    pub(super) fn new(restart: Restart, give_up: fn(Failure) -> !) -> Self {
        Self { restart, give_up, can_try_opengl: default(), render_fault: default() }
    }

    pub(super) fn allow_opengl(&self, is_allowed: bool) {
        self.can_try_opengl
            .store(is_allowed && self.restart == Restart::Possible, Ordering::Relaxed);
    }

    pub(super) fn now(&self, failure: Failure) -> ! {
        // Whatever fails after a fault of the renderer follows from that.
        let failure = self.render_fault.get().cloned().map_or(failure, Failure::Graphics);
        // Bevy keeps its first device for good, and tries it on the window only after the start.
        if matches!(failure, Failure::Graphics(_)) && self.can_try_opengl.load(Ordering::Relaxed) {
            debug!("starting again with OpenGL: {failure}");
            restart::with_opengl();
        }
        (self.give_up)(failure)
    }

    pub(super) fn explain_panics(&self) {
        let (stop, report_bug) = (self.clone(), panic::take_hook());
        panic::set_hook(Box::new(move |panic| match failure_behind(panic) {
            Some(failure) => stop.now(failure),
            None => report_bug(panic),
        }));
    }
}

/// Bevy and its libraries report these only by panicking, so they are known by the panic's words.
fn failure_behind(panic: &PanicHookInfo) -> Option<Failure> {
    let words = panic.payload_as_str().unwrap_or_default();
    let has_any = |signs: &[&str]| signs.iter().any(|sign| words.contains(sign));
    Some(if has_any(&["could not be loaded", "LibraryOpenError", "NoWaylandLib"]) {
        let mut names =
            words.split(|letter: char| !letter.is_alphanumeric() && !"-_.".contains(letter));
        let library = names.find(|name| name.starts_with("lib") && name.contains(".so"));
        Failure::NoLibrary(library.unwrap_or("a library of the window system").to_owned())
    } else if has_any(&["Failed to build event loop"]) {
        Failure::NoDisplay
    } else if has_any(&[
        "Failed to create wgpu surface",
        "No supported formats",
        "Fallback system failed",
    ]) {
        Failure::Graphics(GraphicsFault::NoSurface)
    } else if has_any(&["device is lost"]) {
        Failure::Graphics(GraphicsFault::Lost)
    } else if panic.location()?.file().contains("wgpu") {
        Failure::Graphics(GraphicsFault::Failed(on_one_line(words)))
    } else {
        return None;
    })
}

fn end_on_render_error(error: &RenderError, world: &mut World, _: &mut World) -> RenderErrorPolicy {
    let fault = match error.ty {
        ErrorType::DeviceLost => GraphicsFault::Lost,
        ErrorType::OutOfMemory => GraphicsFault::Failed("it is out of memory".to_owned()),
        _ => GraphicsFault::Failed(on_one_line(&error.description)),
    };
    world.resource::<Stop>().render_fault.get_or_init(|| fault);
    // This frame's saving is past, and no other frame will follow.
    world.write_message(AppExit::error());
    world.run_schedule(Last);
    RenderErrorPolicy::StopRendering
}

fn on_one_line(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

#[test]
fn only_linux_and_its_kin_are_told_to_install_mesa() {
    let names =
        |word| ["linux", "windows", "macos"].map(|system| driver_advice(system).contains(word));
    assert_eq!(names("mesa"), [true, false, false]);
    assert_eq!(names("Windows Update"), [false, true, false]);
    assert_eq!(names("macOS"), [false, false, true]);
}
