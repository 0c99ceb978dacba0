//! A position that a game can begin with.

use serde::{Deserialize, Serialize};

use crate::{
    board::{Grid, Kind, Position, Variant, written},
    language::{Phrase, say},
};

/// A position with at least one tile, and a partner for every tile.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked", into = "Unchecked")]
pub(crate) struct Opening(pub(super) Position);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.phrase())]
pub(crate) enum Unplayable {
    Unpaired(Kind),
    Empty,
}

impl Unplayable {
    pub(crate) fn phrase(&self) -> Phrase {
        match self {
            Self::Unpaired(kind) => say!("board-unpaired", kind = Phrase::verbatim(kind)),
            Self::Empty => say!("board-empty"),
        }
    }
}

impl Opening {
    pub(crate) fn new(position: Position) -> Result<Self, Unplayable> {
        match position.unpaired_kind() {
            Some(kind) => Err(Unplayable::Unpaired(kind)),
            None if position.is_clear() => Err(Unplayable::Empty),
            None => Ok(Self(position)),
        }
    }

    pub(crate) fn position(&self) -> &Position {
        &self.0
    }
}

#[derive(Clone)]
struct Unchecked {
    variant: Variant,
    grid: Grid,
}

written::with_variant! {
    #[serde(deny_unknown_fields)]
    Unchecked {
        ..variant,
        #[serde(with = "written::grid")]
        grid: Grid,
    }
}

impl TryFrom<Unchecked> for Opening {
    type Error = Unplayable;

    fn try_from(Unchecked { variant, grid }: Unchecked) -> Result<Self, Unplayable> {
        Self::new(Position::of(grid, variant))
    }
}

impl From<Opening> for Unchecked {
    fn from(Opening(position): Opening) -> Self {
        Self { variant: position.variant(), grid: position.grid().clone() }
    }
}
