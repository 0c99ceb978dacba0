//! A position that a game can begin with.

use serde::{Deserialize, Serialize};

use crate::{
    board::{Gravity, Grid, Kind, Position, Rule, written},
    language::{Phrase, say},
};

/// It has tiles, and each of them has a partner.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Fields", into = "Fields")]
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
            None if position.grid().tiles().next().is_none() => Err(Unplayable::Empty),
            None => Ok(Self(position)),
        }
    }

    pub(crate) fn position(&self) -> &Position {
        &self.0
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields {
    #[serde(with = "written::text")]
    rule: Rule,
    #[serde(with = "written::text")]
    gravity: Gravity,
    #[serde(with = "written::grid")]
    grid: Grid,
}

impl TryFrom<Fields> for Opening {
    type Error = Unplayable;

    fn try_from(Fields { rule, gravity, grid }: Fields) -> Result<Self, Unplayable> {
        Self::new(Position::new(grid, rule, gravity))
    }
}

impl From<Opening> for Fields {
    fn from(Opening(position): Opening) -> Self {
        Self { rule: position.rule(), gravity: position.gravity(), grid: position.grid().clone() }
    }
}
