//! What the player may use.

use super::Run;
use crate::{
    modes::{Allowance, Stock},
    round::Move,
};

impl Run {
    pub(crate) fn allows(&self, allowance: Allowance) -> bool {
        self.is_in_stock(allowance) || self.is_free(allowance)
    }

    pub(super) fn is_in_stock(&self, allowance: Allowance) -> bool {
        matches!(self.rules.stock(allowance), Stock::Unlimited | Stock::Left(1..))
    }

    /// Repeating a hint is free, and so is a shuffle when no link is left.
    fn is_free(&self, allowance: Allowance) -> bool {
        match allowance {
            Allowance::Hint => self.round.is_hinted(),
            Allowance::Shuffle => self.round.is_stuck(),
            Allowance::Study => false,
        }
    }

    /// Returns the allowance that a move spends. A free hint is not a move, so a hint on a tape is
    /// always paid for. A race charges for its items itself.
    pub(super) fn cost_of(&self, made: &Move) -> Option<Allowance> {
        match made {
            Move::Link(_) | Move::Stage(_) | Move::Choose(_) | Move::By(..) => None,
            Move::Bomb(_) | Move::Shield | Move::Attack(_) | Move::Hit(..) => None,
            Move::Hint => Some(Allowance::Hint),
            Move::Shuffle(_) => Some(Allowance::Shuffle).filter(|&shuffle| !self.is_free(shuffle)),
            Move::Shown(_) | Move::Undo(_) | Move::Redo => Some(Allowance::Study),
        }
    }
}
