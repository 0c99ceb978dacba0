//! Which helps a game's mode offers, and how many of them are left.

use super::{Act, Run};
use crate::round::Wish;

/// A help that a mode may limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aid {
    Hint,
    Shuffle,
    /// Undo, the rewind, "show me" and the search view.
    Study,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stock {
    Unlimited,
    Left(usize),
    NotOffered,
}

impl Aid {
    pub(crate) fn for_wish(wish: Wish) -> Self {
        match wish {
            Wish::Hint | Wish::QuickHint => Self::Hint,
            Wish::Rewind | Wish::ShowMe => Self::Study,
        }
    }
}

impl Act {
    pub(super) fn aid(&self) -> Option<Aid> {
        match self {
            Self::Pick(_) | Self::Learn(_) => None,
            Self::Wish(wish) => Some(Aid::for_wish(*wish)),
            Self::Shuffle(_) => Some(Aid::Shuffle),
            Self::Undo | Self::Redo | Self::ShowNext => Some(Aid::Study),
        }
    }
}

impl Run {
    pub(crate) fn stock(&self, aid: Aid) -> Stock {
        match (&self.rush, aid) {
            (None, _) => Stock::Unlimited,
            (Some(rush), Aid::Hint) => Stock::Left(rush.hints),
            (Some(rush), Aid::Shuffle) => Stock::Left(rush.shuffles),
            (Some(_), Aid::Study) => Stock::NotOffered,
        }
    }

    /// The same hint again costs nothing, and nor does a shuffle when no link is left.
    pub(crate) fn allows(&self, aid: Aid) -> bool {
        match (self.stock(aid), aid) {
            (Stock::Unlimited | Stock::Left(1..), _) => true,
            (_, Aid::Hint) => self.round.has_hinted(),
            (_, Aid::Shuffle) => self.round.is_stuck(),
            (_, Aid::Study) => false,
        }
    }
}
