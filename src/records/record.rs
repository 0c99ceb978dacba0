//! A game that has ended, with its tape.

use jiff::civil::{Date, DateTime};
use serde::{Deserialize, Serialize};

use super::{Category, Name};
use crate::{
    modes::{Allowance, Ending, Mode, Moment, Run, Score, Stars, Stock, Tape},
    round::HelpCounts,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Record {
    pub(crate) name: Name,
    /// When it ended, by the player's own clock. It is exact enough to tell one game from another.
    pub(crate) when: DateTime,
    pub(crate) score: Score,
    pub(crate) is_won: bool,
    pub(crate) helps: HelpCounts,
    pub(crate) tape: Tape,
}

impl Record {
    /// Returns `None` until the game has ended.
    pub(crate) fn of(run: &Run, name: Name, when: DateTime) -> Option<Self> {
        let is_won = run.ending()? == Ending::Won;
        // Where hints are rationed, using them is part of the game.
        let is_rationed = run.rules().stock(Allowance::Hint) != Stock::Unlimited;
        let helps = if is_rationed { HelpCounts::default() } else { run.round().helps() };
        let (score, tape) = (run.score(Moment::ZERO), run.tape_at(Moment::ZERO));
        Some(Self { name, when, score, is_won, helps, tape })
    }

    /// Returns a new game on the same boards, with this score to beat.
    pub(crate) fn rematch(&self, today: Date) -> Run {
        Run::against(&self.tape, self.score, today)
    }

    pub(crate) fn is_helped(&self) -> bool {
        self.helps != HelpCounts::default()
    }

    pub(crate) fn category(&self) -> Category {
        Category::of(&self.tape)
    }

    /// Only a level of the journey has any.
    pub(crate) fn stars(&self) -> Option<Stars> {
        let Mode::Journey { par, .. } = self.tape.mode else { return None };
        Some(Stars::earned(self.is_helped(), self.tape.time, par))
    }
}
