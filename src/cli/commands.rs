//! The commands that print and need no display.

use std::io::Write;

use super::{
    Failure,
    args::{BoardFlags, Command},
};
use crate::{
    files::{Config, Puzzle, Start},
    store::{ConfigSource, Input},
};

pub(super) fn run(
    command: &Command,
    config: Option<Input>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    match command {
        Command::Deal(flags) => deal(flags, ConfigSource::find(config).read()?, out),
        Command::Links { file } => {
            // No setting changes the answer, but a file that was asked for must be sound.
            config.map(|named| named.read(Config::parse)).transpose()?;
            links(file, out)
        }
        Command::Config => print_config(&ConfigSource::find(config), out),
    }
}

fn deal(flags: &BoardFlags, config: Config, out: &mut impl Write) -> Result<(), Failure> {
    let Puzzle { rule, gravity, start, .. } = flags.puzzle(config)?;
    let Start::Undealt(shape) = start else {
        return Err(flags.about_puzzle("the grid has no `?` to deal on"));
    };
    let grid = flags.deal(&flags.dealer(shape, rule, config))?;
    Ok(write!(
        out,
        "{}",
        Puzzle { rule, gravity, start: Start::Position(grid), solution: Vec::new() }
    )?)
}

fn links(file: &Input, out: &mut impl Write) -> Result<(), Failure> {
    let puzzle = file.read(Puzzle::parse)?;
    let Start::Position(grid) = &puzzle.start else {
        return Err(Failure::Request(format!(
            "{file}: the grid has `?` cells; deal them first with `deal --puzzle`"
        )));
    };
    Ok(grid.routes(puzzle.rule).try_for_each(|route| writeln!(out, "{route}"))?)
}

fn print_config(source: &ConfigSource, out: &mut impl Write) -> Result<(), Failure> {
    let config = source.read()?;
    // A path may hold line breaks, and all of it must stay a comment.
    for line in source.to_string().split(['\n', '\r']) {
        writeln!(out, "// {line}")?;
    }
    Ok(write!(out, "{config}")?)
}
