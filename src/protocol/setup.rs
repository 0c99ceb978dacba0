//! What a room's host chooses.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Reason, SEATS};
use crate::{
    board::{Gravity, Grid, Kind, Rule, written},
    deal::{Dealer, Difficulty, Shape},
    modes::Bot,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Setup {
    /// A tile of any kind marks a cell to deal on.
    #[serde(with = "written::grid")]
    pub(crate) shape: Grid,
    #[serde(with = "written::text")]
    pub(crate) rule: Rule,
    #[serde(default, with = "written::text")]
    pub(crate) gravity: Gravity,
    #[serde(default, with = "written::text")]
    pub(crate) difficulty: Difficulty,
    #[serde(default)]
    pub(crate) kinds: Option<u16>,
    #[serde(default, rename = "items")]
    pub(crate) has_items: bool,
    #[serde(default)]
    pub(crate) bots: BTreeSet<Bot>,
}

impl Setup {
    /// A larger board would keep the server dealing and shuffling for too long.
    pub(crate) const MOST_CELLS: usize = 400;

    pub(crate) fn new(dealer: &Dealer, has_items: bool, bots: BTreeSet<Bot>) -> Self {
        let &Dealer { ref shape, rule, gravity, difficulty, kinds } = dealer;
        let (shape, kinds) = (shape.blank().clone(), kinds.map(Kind::number));
        Self { shape, rule, gravity, difficulty, kinds, has_items, bots }
    }

    /// Tells whether a room of so many people can race like this.
    pub(crate) fn check(&self, people: usize) -> Result<(), Reason> {
        self.dealer()?;
        (people + self.bots.len() <= SEATS).then_some(()).ok_or(Reason::RoomFull)
    }

    pub(crate) fn dealer(&self) -> Result<Dealer, Reason> {
        let fits = self.shape.size().area() <= Self::MOST_CELLS && self.shape.last_kind().is_some();
        let shape = Shape::of(&self.shape).ok().filter(|_| fits).ok_or(Reason::BadBoard)?;
        let kinds = self.kinds.map(|last| Kind::new(last).ok_or(Reason::BadBoard)).transpose()?;
        let Self { rule, gravity, difficulty, .. } = *self;
        Ok(Dealer { shape, rule, gravity, difficulty, kinds })
    }
}
