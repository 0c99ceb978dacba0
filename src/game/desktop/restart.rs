//! Starting the program again with another environment, for choices that libraries read only there.

use std::{
    env,
    process::{self, Command},
};

/// Whether the same command line would start the same game again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Restart {
    Possible,
    /// An input came through a pipe, which cannot be read twice.
    Impossible,
}

/// winit takes Wayland whenever `WAYLAND_DISPLAY` is set, even if that is left over from another
/// session. Call this before any input is read.
pub(crate) fn pass_over_dead_wayland() {
    #[cfg(target_os = "linux")]
    {
        use std::{os::unix::net::UnixStream, path::PathBuf};
        let variable = |name| env::var_os(name).filter(|value| !value.is_empty());
        if let (Some(name), Some(_)) = (variable("WAYLAND_DISPLAY"), variable("DISPLAY")) {
            // A name that is an absolute path replaces the folder.
            let socket = PathBuf::from(variable("XDG_RUNTIME_DIR").unwrap_or_default()).join(name);
            if UnixStream::connect(socket).is_err() {
                start_again(|command| command.env_remove("WAYLAND_DISPLAY"));
            }
        }
    }
}

/// Returns only if that fails.
pub(super) fn with_opengl() {
    start_again(|command| command.env("WGPU_BACKEND", "gl"));
}

fn start_again(change: fn(&mut Command) -> &mut Command) {
    let Ok(program) = env::current_exe() else { return };
    let mut command = Command::new(program);
    change(command.args(env::args_os().skip(1)));
    // `exec` keeps the process, for whoever is waiting for it.
    #[cfg(unix)]
    let _ = std::os::unix::process::CommandExt::exec(&mut command);
    if command.spawn().is_ok() {
        process::exit(0);
    }
}
