//! The result of a game that has ended.

use std::time::Duration;

use jiff::civil::DateTime;

use super::Feat;
use crate::{
    modes::{Mode, Moment, Past, Run, Score, Stars, Timed},
    round::{HelpCounts, Move},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    /// When the game ended, by the player's own clock.
    pub(crate) when: DateTime,
    pub(crate) mode: Mode,
    pub(crate) score: Score,
    pub(crate) time: Duration,
    pub(crate) pairs: usize,
    pub(crate) is_won: bool,
    pub(crate) helps: HelpCounts,
    pub(crate) past: Past,
    /// The feats that only the game's moves show.
    pub(crate) feats: Vec<Feat>,
}

impl Record {
    /// Returns `None` until the game has ended.
    pub(crate) fn of(run: &Run, when: DateTime) -> Option<Self> {
        run.ending()?;
        let later_stages = run.tape().moves.iter().map(|Timed(_, made)| match made {
            Move::Stage(grid) => grid.tiles().count(),
            _ => 0,
        });
        let dealt =
            run.tape().start.position().grid().tiles().count() + later_stages.sum::<usize>();
        Some(Self {
            when,
            mode: run.mode().clone(),
            score: run.score(Moment::ZERO),
            time: run.time(Moment::ZERO),
            pairs: (dealt - run.round().tiles_left()) / 2,
            is_won: run.is_won(),
            helps: run.helps(),
            past: run.past(),
            feats: Feat::all_in(run),
        })
    }

    pub(crate) fn is_helped(&self) -> bool {
        self.helps.any() || self.past.was_helped
    }

    /// A game in which "show me" made a link earns no record, star or streak.
    pub(crate) fn is_demonstration(&self) -> bool {
        self.helps.shown > 0
    }

    /// Returns `None` except for a level of the journey that is not a demonstration.
    pub(crate) fn stars(&self) -> Option<Stars> {
        let (_, par) = self.mode.level()?;
        (!self.is_demonstration())
            .then(|| Stars::earned(self.is_helped(), self.time, self.pairs, par))
    }
}
