//! The commands that print and need no display.

use std::{io::Write, path::PathBuf};

use super::{
    Failure,
    args::{BoardFlags, Command},
    read_puzzle, report,
};
use crate::{
    board::{Link, Position, Route},
    formats::{Config, Patch, Puzzle, Start},
    solver::{self, Budget, Verdict},
    store::{
        ConfigSource, Input,
        data::{DataDir, read_results},
    },
};

pub(super) fn run(
    command: &Command,
    config: Option<Input>,
    data_dir: Option<PathBuf>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    // Only two commands use the settings, but a file that was asked for must be valid for any.
    if !matches!(command, Command::Deal { .. } | Command::Config)
        && let Some(named) = &config
    {
        named.read(Config::parse)?;
    }
    match command {
        Command::Deal { board, with_solution } => {
            deal(board, *with_solution, read_config(config)?.1.config(), out)
        }
        Command::Links { file } => links(file, out),
        Command::Solve { file } => solve(file, out),
        Command::Pairs(flags) => super::pairs::print(flags, out),
        Command::Records => records(DataDir::find(data_dir), out),
        Command::Config => print_config(config, out),
        #[cfg(feature = "server")]
        Command::Serve(flags) => super::serve::serve(flags, data_dir, out),
        #[cfg(feature = "server")]
        Command::Remove(flags) => super::serve::remove(flags, data_dir, out),
    }
}

fn deal(
    flags: &BoardFlags,
    with_solution: bool,
    config: Config,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let puzzle = flags.puzzle(config)?;
    let Start::Undealt(shape) = &puzzle.start else {
        return Err(flags.about_puzzle("the grid has no `?` to deal on"));
    };
    let deal = flags.deal(&flags.over(config).dealer(shape.clone(), puzzle.variant))?;
    let start = Start::Dealt(deal.position().grid().clone());
    let solution = if with_solution { deal.order().to_vec() } else { Vec::new() };
    Ok(write!(out, "{}", Puzzle { start, solution, ..puzzle })?)
}

fn records(folder: Option<DataDir>, out: &mut impl Write) -> Result<(), Failure> {
    for line in read_results(folder, report).map_err(|it| Failure::Request(it.to_string()))? {
        serde_json::to_writer(&mut *out, &line).map_err(std::io::Error::from)?;
        writeln!(out)?;
    }
    Ok(())
}

/// Returns the file's position, and the solution that it claims.
fn read_position(file: &Input) -> Result<(Position, Vec<Link>), Failure> {
    let Puzzle { variant, start, solution } = read_puzzle(file)?;
    match start {
        Start::Dealt(grid) => Ok((Position::of(grid, variant), solution)),
        Start::Undealt(_) => Err(Failure::Request(format!(
            "{file}: the grid has `?` cells; deal them first with `deal --puzzle`"
        ))),
    }
}

fn links(file: &Input, out: &mut impl Write) -> Result<(), Failure> {
    let (position, _) = read_position(file)?;
    Ok(position.routes().try_for_each(|route| print_route(&route, out))?)
}

fn print_route(route: &Route, out: &mut impl Write) -> std::io::Result<()> {
    writeln!(out, "{}{route}", if route.is_push() { "push " } else { "" })
}

fn solve(file: &Input, out: &mut impl Write) -> Result<(), Failure> {
    let (mut position, claimed) = read_position(file)?;
    // A rescue that is claimed may not be the shortest.
    let verdict = if !position.is_rescue() && position.is_cleared_by(&claimed) {
        Verdict::Clearable(claimed)
    } else {
        solver::solve(&position, &mut Budget::default())
    };
    let (word, order) = match verdict {
        Verdict::Clearable(order) => ("clearable", order),
        Verdict::Dead => ("dead", Vec::new()),
        Verdict::Unknown => ("unknown", Vec::new()),
    };
    writeln!(out, "{word}")?;
    for link in order {
        print_route(&position.link(link).expect("a clearing order holds only links"), out)?;
    }
    Ok(())
}

/// A file that was not asked for may be another project's, so its fault comes with a way around it.
fn read_config(named: Option<Input>) -> Result<(ConfigSource, Patch), Failure> {
    let is_named = named.is_some();
    let source = ConfigSource::find(named);
    match source.read() {
        Ok(config) => Ok((source, config)),
        Err(error) if is_named => Err(error.into()),
        Err(error) => Err(Failure::Request(format!(
            "{error}\nThis file was found by its name. If it is not meant for this game, run the \
            command in another folder, or name a config with --config FILE; an empty file gives the defaults."
        ))),
    }
}

fn print_config(named: Option<Input>, out: &mut impl Write) -> Result<(), Failure> {
    let (source, config) = read_config(named)?;
    // A path may hold line breaks, and all of it must stay a comment.
    for line in source.phrase().to_string().split(['\n', '\r']) {
        writeln!(out, "// {line}")?;
    }
    Ok(write!(out, "{config}")?)
}
