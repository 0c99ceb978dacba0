//! Practice from a position of an earlier game. Practice is never stored or recorded.

use super::{Allowance, Rules, Stock};
use crate::round::{Round, Standing};

/// What the player is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// Play on as in any game.
    Clear,
    FindALink,
    /// Make [`Goal::SAFE_LINKS`] links after which the board can still be cleared.
    StayClearable,
}

/// The player's progress towards a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grade {
    Open,
    Reached,
    /// The board is proved dead.
    Missed,
    /// The links are made, and the solver cannot tell whether they were safe.
    Undecided,
}

impl Goal {
    pub(crate) const SAFE_LINKS: usize = 5;

    pub(crate) fn grade(self, round: &Round) -> Grade {
        let links = round.pairs_taken();
        let safe_links = match round.standing() {
            Standing::Clearable => links,
            _ => round.way_back().map_or(0, |back| links.saturating_sub(back.links)),
        };
        match (self, round.standing()) {
            _ if round.is_won() => Grade::Reached,
            (Self::FindALink, _) if links > 0 => Grade::Reached,
            (Self::Clear | Self::FindALink, _) => Grade::Open,
            _ if safe_links >= Self::SAFE_LINKS => Grade::Reached,
            (_, Standing::Dead) if round.question().is_none() => Grade::Missed,
            (_, Standing::Undecided) if links >= Self::SAFE_LINKS => Grade::Undecided,
            _ => Grade::Open,
        }
    }
}

/// A failed puzzle is retried from its start, so it offers no shuffle.
impl Rules for Goal {
    fn stock(&self, allowance: Allowance) -> Stock {
        match (self, allowance) {
            (Self::Clear, _) | (_, Allowance::Hint) => Stock::Unlimited,
            _ => Stock::NotOffered,
        }
    }
}
