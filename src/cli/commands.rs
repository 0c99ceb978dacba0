//! The commands that print and need no display.

use std::{io::Write, path::PathBuf};

use super::{
    Failure,
    args::{BoardFlags, Command},
    read_puzzle, report,
};
use crate::{
    board::{Link, Position},
    formats::{Config, Puzzle, Start},
    solver::{self, Budget, Verdict},
    store::{
        ConfigSource, Input,
        data::{DataDir, ResultLine, for_each_result},
    },
};

pub(super) fn run(
    command: &Command,
    config: Option<Input>,
    data_dir: Option<PathBuf>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    match command {
        Command::Deal { board, with_solution } => {
            deal(board, *with_solution, ConfigSource::find(config).read()?.config(), out)
        }
        Command::Links { file } => links(&read_position(file, config)?.0, out),
        Command::Solve { file } => {
            let (position, solution) = read_position(file, config)?;
            solve(position, solution, out)
        }
        Command::Pairs { file } => {
            check_config(config)?;
            let list = file.read_pairs()?;
            Ok(list.rows().iter().try_for_each(|[left, right]| writeln!(out, "{left}\t{right}"))?)
        }
        Command::Records => {
            check_config(config)?;
            records(DataDir::find(data_dir), out)
        }
        Command::Config => print_config(&ConfigSource::find(config), out),
        #[cfg(feature = "server")]
        Command::Serve(flags) => {
            check_config(config).and_then(|()| super::serve::serve(flags, data_dir, out))
        }
        #[cfg(feature = "server")]
        Command::Remove(flags) => {
            check_config(config).and_then(|()| super::serve::remove(flags, data_dir, out))
        }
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
    let deal = flags.deal(&flags.dealer(shape, &puzzle, config))?;
    let start = Start::Dealt(deal.position().grid().clone());
    let solution = if with_solution { deal.order().to_vec() } else { Vec::new() };
    Ok(write!(out, "{}", Puzzle { start, solution, ..puzzle })?)
}

/// No setting changes the command's answer, but a file that was asked for must be valid.
fn check_config(config: Option<Input>) -> Result<(), Failure> {
    config.map(|named| named.read(Config::parse)).transpose()?;
    Ok(())
}

fn records(folder: Option<DataDir>, out: &mut impl Write) -> Result<(), Failure> {
    let print = |line: ResultLine| {
        serde_json::to_writer(&mut *out, &line)?;
        writeln!(out)
    };
    Ok(for_each_result(folder, report, print)
        .map_err(|notice| Failure::Request(notice.to_string()))??)
}

/// Returns the file's position, and the solution that it claims.
fn read_position(file: &Input, config: Option<Input>) -> Result<(Position, Vec<Link>), Failure> {
    check_config(config)?;
    let Puzzle { rule, gravity, start, solution } = read_puzzle(file)?;
    match start {
        Start::Dealt(grid) => Ok((Position::new(grid, rule, gravity), solution)),
        Start::Undealt(_) => Err(Failure::Request(format!(
            "{file}: the grid has `?` cells; deal them first with `deal --puzzle`"
        ))),
    }
}

fn links(position: &Position, out: &mut impl Write) -> Result<(), Failure> {
    Ok(position.grid().routes(position.rule()).try_for_each(|route| writeln!(out, "{route}"))?)
}

fn solve(mut position: Position, claimed: Vec<Link>, out: &mut impl Write) -> Result<(), Failure> {
    let verdict = if position.is_cleared_by(&claimed) {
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
        writeln!(out, "{}", position.link(link).expect("a clearing order holds only links"))?;
    }
    Ok(())
}

fn print_config(source: &ConfigSource, out: &mut impl Write) -> Result<(), Failure> {
    let config = source.read()?;
    // A path may hold line breaks, and all of it must stay a comment.
    for line in source.phrase().to_string().split(['\n', '\r']) {
        writeln!(out, "// {line}")?;
    }
    Ok(write!(out, "{config}")?)
}
