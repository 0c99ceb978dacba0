//! On Windows the game is a windowed program, so it has no console unless it joins one.

use std::{fmt::Display, io, os::windows::io::AsRawHandle};

use winsafe::{AttachConsole, HWND, PidParent, co::MB, prelude::Handle};

/// Lets the commands print where they were typed. Output that is redirected stays so.
pub(super) fn join_the_console() {
    // There is none when the game is started from the desktop.
    let _ = AttachConsole(PidParent::Parent);
}

pub(super) fn show_without_a_console(problem: &impl Display) {
    if io::stderr().as_raw_handle().is_null() {
        let _ = HWND::NULL.MessageBox(&problem.to_string(), "Lianliankan", MB::ICONERROR);
    }
}
