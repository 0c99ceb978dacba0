//! What the board flags ask for, once the config and the puzzle file have filled their gaps.

use super::{Failure, args::BoardFlags, read_puzzle};
use crate::{
    board::Variant,
    deal::{Deal, Dealer, Seed, Shape},
    formats::{Config, OnOff, Puzzle, Side, Start},
};

impl BoardFlags {
    /// Returns the config with the flags laid over it.
    pub(super) fn over(&self, config: Config) -> Config {
        Config {
            size: Side::resize(config.size, self.rows, self.columns),
            kinds: self.kinds.or(config.kinds),
            rule: self.rule.unwrap_or(config.rule),
            gravity: self.gravity.unwrap_or(config.gravity),
            sliding: OnOff(self.sliding || config.sliding.0),
            marks: self.marks.unwrap_or(config.marks),
            difficulty: self.difficulty.unwrap_or(config.difficulty),
            ..config
        }
    }

    /// Returns the puzzle file, or else a full rectangle, with the flags laid over it.
    pub(super) fn puzzle(&self, config: Config) -> Result<Puzzle, Failure> {
        let Some(file) = &self.puzzle else {
            let config = self.over(config);
            let start = Start::Undealt(Shape::rectangle(config.size)?);
            return Ok(Puzzle { variant: config.variant(), start, solution: Vec::new() });
        };
        let mut puzzle = read_puzzle(file)?;
        let Variant { rule, gravity, has_sliding } = &mut puzzle.variant;
        *has_sliding |= self.sliding;
        (*rule, *gravity) = (self.rule.unwrap_or(*rule), self.gravity.unwrap_or(*gravity));
        Ok(puzzle)
    }

    pub(super) fn seed(&self) -> Seed {
        Seed(self.seed.unwrap_or_else(rand::random))
    }

    pub(super) fn deal(&self, dealer: &Dealer) -> Result<Deal, Failure> {
        dealer.deal(self.seed()).map_err(|error| self.about_puzzle(error))
    }

    /// Returns a failure that names the puzzle file, if there is one.
    pub(super) fn about_puzzle(&self, cause: impl std::fmt::Display) -> Failure {
        Failure::Request(match &self.puzzle {
            Some(file) => format!("{file}: {cause}"),
            None => cause.to_string(),
        })
    }
}
