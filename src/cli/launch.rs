//! Starting the game. Bad flags and puzzles are refused here, before a window opens.

use std::{collections::BTreeSet, process};

use super::{Failure, REFUSED, args::BoardFlags, report};
use crate::{
    board::{Grid, Kind},
    files::{Config, Start},
    game::{self, Launch, Opening},
    round::Round,
    store::{ConfigSource, Input, ReadError},
};

pub(super) fn run(flags: &BoardFlags, config: Option<Input>) -> Result<(), Failure> {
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
    let launch =
        Launch { config: flags.over(config), source, config_fault, opening, seed: flags.seed() };
    let give_up = |trouble| {
        report(&trouble);
        process::exit(REFUSED.into())
    };
    game::run(launch, give_up).map_err(|error| Failure::Request(error.to_string()))
}

fn opening(flags: &BoardFlags, config: Config) -> Result<Opening, Failure> {
    let puzzle = flags.puzzle(config)?;
    let (grid, dealer) = match puzzle.start {
        Start::Undealt(shape) => {
            let dealer = flags.dealer(shape, puzzle.rule, config);
            (flags.deal(&dealer)?, Some(dealer))
        }
        Start::Position(grid) => {
            if let Some(kind) = unpaired_kind(&grid) {
                return Err(flags.about_puzzle(format!(
                    "there is an odd number of tiles of kind {kind}, so the board cannot be cleared"
                )));
            }
            if grid.tiles().next().is_none() {
                return Err(flags.about_puzzle("the grid has no tiles to play"));
            }
            (grid, None)
        }
    };
    Ok(Opening { round: Round::new(grid, puzzle.rule), dealer })
}

fn unpaired_kind(grid: &Grid) -> Option<Kind> {
    let mut unpaired = BTreeSet::new();
    for (_, kind) in grid.tiles() {
        if !unpaired.remove(&kind) {
            unpaired.insert(kind);
        }
    }
    unpaired.pop_first()
}
