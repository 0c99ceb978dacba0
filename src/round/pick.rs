//! What a pick comes to, and the words for one that is refused. The window and the web page share it.

use super::{Attempt, Round, Tile};
use crate::{
    board::{Mark, Position, WhyNot},
    language::{Phrase, say},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Pick {
    Held,
    Selected,
    Deselected,
    /// A word has been given the wrong partner.
    Mistaken([Tile; 2]),
    /// Two equal tiles are picked, which may or may not link.
    Tried(Attempt),
}

impl Round {
    /// Judges a pick of `second` while `first` is selected. `in_order` may swap the two.
    pub(crate) fn judge_pick(
        &self,
        first: Option<Tile>,
        second: Tile,
        is_words: bool,
        in_order: impl FnOnce([Tile; 2]) -> [Tile; 2],
    ) -> Pick {
        match first {
            _ if self.position().is_held(second.cell) => Pick::Held,
            None => Pick::Selected,
            Some(first) if first == second => Pick::Deselected,
            Some(first) if is_words && Tile::is_a_mistake([first, second]) => {
                Pick::Mistaken([first, second])
            }
            Some(first) => {
                self.attempt(in_order([first, second])).map_or(Pick::Selected, Pick::Tried)
            }
        }
    }
}

impl Pick {
    /// Returns the tile that is selected after this pick.
    pub(crate) fn selection(
        &self,
        first: Option<Tile>,
        second: Tile,
        is_words: bool,
    ) -> Option<Tile> {
        match self {
            Self::Held => first,
            Self::Deselected | Self::Mistaken(_) => None,
            // A word that stayed selected would make the next pick a wrong answer.
            Self::Tried(Attempt { result: Err(why), .. })
                if is_words && !matches!(why, WhyNot::OtherWayRound(_)) =>
            {
                None
            }
            Self::Selected | Self::Tried(_) => Some(second),
        }
    }
}

impl Tile {
    /// Two words from one column are a change of mind, and no answer.
    pub(crate) fn is_a_mistake([first, second]: [Self; 2]) -> bool {
        first.kind != second.kind && first.face.among(2) != second.face.among(2)
    }

    /// Says what a held tile waits for.
    pub(crate) fn why_held(self, position: &Position) -> Phrase {
        let awaited = position.awaited_by(self.cell);
        let lowest = awaited.iter().filter_map(|&cell| position.grid().mark(cell)?.number()).min();
        let number = usize::from(lowest.unwrap_or_default());
        match self.mark {
            Some(Mark::Lock(_)) => say!("held-by-key", number = number),
            Some(Mark::Step(_)) => say!("held-by-step", number = number),
            _ if awaited.is_empty() => say!("held-by-ice-alone"),
            _ => say!("held-by-ice"),
        }
    }
}

impl WhyNot {
    /// Two words are also told that they belong together.
    pub(crate) fn phrase(&self, has_sliding: bool, is_words: bool) -> Phrase {
        let reason = match self {
            Self::OtherWayRound(_) => return say!("why-other-way"),
            _ if is_words => return say!("right-but"),
            Self::TooManyTurns { route, allowed } => {
                say!("why-turns", needed = route.corners().len(), allowed = *allowed)
            }
            Self::NoPath([first, second]) if first.is_empty() && second.is_empty() => {
                say!("why-both-walled-in")
            }
            Self::NoPath(reach) if reach.iter().any(Vec::is_empty) => say!("why-one-walled-in"),
            Self::NoPath(_) => say!("why-apart"),
        };
        if has_sliding { say!("why-no-push", reason = reason) } else { reason }
    }
}
