//! The `lianliankan` executable.

fn main() -> std::process::ExitCode {
    lianliankan::main()
}
