//! On Windows the game is a windowed program, so it has no console unless it joins one, and vanishes
//! without a word if a driver crashes.

use std::{
    env,
    fmt::Display,
    io,
    os::windows::io::AsRawHandle,
    path::Path,
    process::{self, Command, ExitCode, Stdio},
};

use winsafe::{
    AttachConsole, HPROCESS, HWND, PidParent,
    co::{MB, PROCESS},
    prelude::Handle,
};

use super::crash;
use crate::{language::Language, store::data::DataDir};

/// Lets the commands print where they were typed. Output that is redirected stays so.
pub(super) fn join_the_console() {
    // There is none when the game is started from the desktop.
    let _ = AttachConsole(PidParent::Parent);
}

pub(super) fn show_without_a_console(problem: &impl Display) {
    if io::stderr().as_raw_handle().is_null() {
        show(&problem.to_string());
    }
}

/// The variable that makes the executable watch the process with this id.
const WATCHED: &str = "LIANLIANKAN_WATCH";

/// A process cannot report its own access violation or stack overflow, so a second one waits for its end.
pub(super) fn start_a_watcher(data_dir: Option<&Path>) {
    let Ok(program) = env::current_exe() else { return };
    let mut watcher = Command::new(program);
    watcher.args(data_dir).env(WATCHED, process::id().to_string());
    _ = watcher.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn();
}

pub(super) fn game_to_watch() -> Option<u32> {
    env::var(WATCHED).ok()?.parse().ok()
}

/// The only argument, if there is one, is the data folder.
pub(super) fn watch(game: u32) -> ExitCode {
    /// The statuses of unhandled exceptions begin here.
    const ERRORS: u32 = 0xC000_0000;
    const CONTROL_C: u32 = 0xC000_013A;
    let status = HPROCESS::OpenProcess(
        PROCESS::SYNCHRONIZE | PROCESS::QUERY_LIMITED_INFORMATION,
        false,
        game,
    )
    .and_then(|game| game.WaitForSingleObject(None).and_then(|_| game.GetExitCodeProcess()));
    if let Some(status) = status.ok().filter(|&status| status >= ERRORS && status != CONTROL_C) {
        let folder = DataDir::find(env::args_os().nth(1).map(Into::into));
        show(
            &Language::of_the_system()
                .say(&crash::message_for(&format!("exception {status:#X}"), folder.as_ref())),
        );
    }
    ExitCode::SUCCESS
}

fn show(message: &str) {
    _ = HWND::NULL.MessageBox(message, "Lianliankan", MB::ICONERROR | MB::SETFOREGROUND);
}
