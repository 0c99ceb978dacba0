//! The `lianliankan` executable.

#![cfg_attr(feature = "game", windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    lianliankan::main()
}
