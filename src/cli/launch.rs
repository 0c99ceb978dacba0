//! Starting the game. Bad flags and puzzles are refused here, before a window opens.

use std::{path::PathBuf, process};

use super::{Failure, REFUSED, args::BoardFlags, report};
use crate::{
    board::Position,
    deal::Deal,
    files::{Config, Start},
    game::{self, Launch, Opening},
    round::Round,
    store::{ConfigSource, DataDir, Input, ReadError},
};

pub(super) fn run(
    flags: &BoardFlags,
    config: Option<Input>,
    data: Option<PathBuf>,
) -> Result<(), Failure> {
    let is_named = config.is_some();
    let source = ConfigSource::find(config);
    let (config, config_fault) = match source.read() {
        Ok(config) => (config, None),
        Err(error @ ReadError::Unreadable(..)) if is_named => return Err(error.into()),
        Err(error) => {
            report(&error);
            (Config::default(), Some(error.to_string()))
        }
    };
    let opening = (*flags != BoardFlags::default()).then(|| opening(flags, config)).transpose()?;
    let launch = Launch {
        config: flags.over(config),
        source,
        config_fault,
        opening,
        seed: flags.seed(),
        data: DataDir::find(data),
    };
    let give_up = |trouble| {
        report(&trouble);
        process::exit(REFUSED.into())
    };
    game::run(launch, give_up).map_err(|error| Failure::Request(error.to_string()))
}

fn opening(flags: &BoardFlags, config: Config) -> Result<Opening, Failure> {
    let puzzle = flags.puzzle(config)?;
    let position = match &puzzle.start {
        Start::Undealt(shape) => {
            let dealer = flags.dealer(shape, &puzzle, config);
            return Ok(Opening { round: Round::dealt(flags.deal(&dealer)?), dealer: Some(dealer) });
        }
        Start::Dealt(grid) => Position::new(grid.clone(), puzzle.rule, puzzle.gravity),
    };
    if let Some(kind) = position.unpaired_kind() {
        return Err(flags.about_puzzle(format!(
            "there is an odd number of tiles of kind {kind}, so the board cannot be cleared"
        )));
    }
    if position.grid().tiles().next().is_none() {
        return Err(flags.about_puzzle("the grid has no tiles to play"));
    }
    let round = match Deal::checked(&position, puzzle.solution) {
        Some(deal) => Round::dealt(deal),
        None => Round::new(position),
    };
    Ok(Opening { round, dealer: None })
}
