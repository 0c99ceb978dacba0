//! The executable: flags, commands, and starting the game.

mod args;
mod commands;
#[cfg(feature = "game")]
mod crash;
mod flags;
#[cfg(feature = "game")]
pub(crate) mod launch;
mod pairs;
#[cfg(feature = "server")]
mod serve;
#[cfg(test)]
mod tests;
#[cfg(all(windows, feature = "game"))]
mod windows;

use std::{
    fmt::Display,
    io::{self, BufWriter, Write},
    process::ExitCode,
};

use clap::{CommandFactory, Parser, error::ErrorKind};

use crate::{
    deal::DealError,
    formats::{Puzzle, PuzzleFile},
    store::{Input, ReadError},
};
use args::{Arguments, BoardFlags};

/// The exit status for bad input and for a request that cannot be met.
const REFUSED: u8 = 2;

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Deal(#[from] DealError),
    #[error("{0}")]
    Request(String),
    #[error("cannot write the result: {0}")]
    Write(#[from] io::Error),
}

/// Returns the command line's definition, from which the man pages and completions are made.
#[cfg(feature = "packaging")]
pub fn command() -> clap::Command {
    Arguments::command()
}

/// Does what the process's arguments ask for.
pub fn main() -> ExitCode {
    #[cfg(all(windows, feature = "game"))]
    match windows::game_to_watch() {
        Some(game) => return windows::watch(game),
        None => windows::join_the_console(),
    }
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has all that it wants, as `head` does.
        Err(Failure::Write(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(failure) => {
            report(&failure);
            ExitCode::from(REFUSED)
        }
    }
}

fn run(arguments: Arguments) -> Result<(), Failure> {
    let Some(command) = &arguments.command else {
        #[cfg(feature = "game")]
        return launch::run(arguments).inspect_err(launch::alert);
        #[cfg(not(feature = "game"))]
        return Ok(Arguments::command().print_help()?);
    };
    if let Some(advice) = misplaced_flag(&arguments) {
        Arguments::command().error(ErrorKind::ArgumentConflict, advice).exit();
    }
    let mut out = BufWriter::new(io::stdout().lock());
    commands::run(command, arguments.config, arguments.data_dir, &mut out)?;
    Ok(out.flush()?)
}

/// Returns the advice for the first flag that cannot stand before a command.
fn misplaced_flag(arguments: &Arguments) -> Option<&'static str> {
    if arguments.file.is_some() {
        Some("a file to play goes with no command, and a command's file after it")
    } else if !arguments.rival.is_empty() {
        Some("--rival starts a race, and goes with no command")
    } else if arguments.pairs.is_some() {
        Some("--pairs plays a list, and goes with no command; `pairs FILE` prints one")
    } else if arguments.server.is_some() || arguments.listen.is_some() {
        Some("--server goes with no command, and --listen with none or after `serve`")
    } else if arguments.board != BoardFlags::default() || arguments.code.is_some() {
        Some("a flag that describes a board goes after `deal`, or with no command to play it")
    } else {
        None
    }
}

fn read_puzzle(file: &Input) -> Result<Puzzle, ReadError> {
    let PuzzleFile { puzzle, warning } = file.read(PuzzleFile::parse)?;
    warning.inspect(|warning| report(&format_args!("warning: {file}: {warning}")));
    Ok(puzzle)
}

fn report(problem: &impl Display) {
    // With stderr closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "lianliankan: {problem}");
}
