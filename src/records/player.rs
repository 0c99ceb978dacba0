//! The people who share a computer.

use serde::{Deserialize, Serialize};

use super::Name;
use crate::language::{Phrase, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PlayerId(pub(crate) i64);

impl PlayerId {
    /// The player who always exists, and owns everything stored before there were players.
    pub(crate) const FIRST: Self = Self(1);

    /// An id is random, so that two copies of the game need not agree on the next one.
    pub(crate) fn random() -> Self {
        Self(rand::random_range(2..i64::MAX))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Player {
    pub(crate) id: PlayerId,
    /// Players are numbered from 1 as they are added, which tells apart those with no name.
    pub(crate) number: usize,
    /// `None` until the player has been asked.
    pub(crate) name: Option<Name>,
}

impl Player {
    pub(crate) const MAX_COUNT: usize = 12;

    /// Returns the player's name, or else their number.
    pub(crate) fn title(&self) -> Phrase {
        let name = self.name.as_ref().filter(|name| !name.is_empty());
        name.map_or_else(|| say!("player-number", number = self.number), Phrase::verbatim)
    }
}

impl Default for Player {
    fn default() -> Self {
        Self { id: PlayerId::FIRST, number: 1, name: None }
    }
}
