//! What a room's host chooses.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Reason, SEATS};
use crate::{
    board::{Grid, Kind, MarkFamilies, Variant, written},
    deal::{Dealer, Difficulty, Shape},
    modes::Bot,
};

/// Which boards a client can play. It says so as it connects, and 0 stands for saying nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Edition(u32);

impl Edition {
    /// Marks, sliding, the shears and the whirls.
    pub(crate) const TWISTS: Self = Self(1);
}

/// The query of the WebSocket's address.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct PlayQuery {
    #[serde(default)]
    pub(crate) edition: Edition,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RoomSetup {
    /// A tile of any kind marks a cell to deal on.
    pub(crate) shape: Grid,
    pub(crate) variant: Variant,
    pub(crate) marks: MarkFamilies,
    pub(crate) difficulty: Difficulty,
    pub(crate) kinds: Option<u16>,
    pub(crate) has_items: bool,
    pub(crate) bots: BTreeSet<Bot>,
}

written::with_variant! {
    RoomSetup {
        #[serde(with = "written::grid")]
        shape: Grid,
        ..variant,
        #[serde(default, with = "written::families", skip_serializing_if = "MarkFamilies::is_empty")]
        marks: MarkFamilies,
        #[serde(default, with = "written::text")]
        difficulty: Difficulty,
        #[serde(default)]
        kinds: Option<u16>,
        #[serde(default, rename = "items")]
        has_items: bool,
        #[serde(default)]
        bots: BTreeSet<Bot>,
    }
}

impl RoomSetup {
    /// A larger board would keep the server dealing and shuffling for too long.
    pub(crate) const MAX_CELLS: usize = 400;

    pub(crate) fn new(dealer: &Dealer, has_items: bool, bots: BTreeSet<Bot>) -> Self {
        let &Dealer { ref shape, variant, difficulty, kinds, marks, .. } = dealer;
        let (shape, kinds) = (shape.blank().clone(), kinds.map(Kind::number));
        Self { shape, variant, marks, difficulty, kinds, has_items, bots }
    }

    /// Returns the first edition whose clients can play this board.
    pub(crate) fn edition(&self) -> Edition {
        let has_twists = self.variant.has_twists() || !self.marks.is_empty();
        if has_twists { Edition::TWISTS } else { Edition::default() }
    }

    /// Checks that a room with this many people can race with this setup.
    pub(crate) fn check(&self, people: usize) -> Result<(), Reason> {
        self.dealer()?;
        if people + self.bots.len() <= SEATS { Ok(()) } else { Err(Reason::RoomFull) }
    }

    pub(crate) fn dealer(&self) -> Result<Dealer, Reason> {
        let fits = self.shape.size().area() <= Self::MAX_CELLS
            && self.shape.last_kind().is_some()
            && self.shape.marks().is_empty();
        let shape = Shape::of(&self.shape).ok().filter(|_| fits).ok_or(Reason::BadBoard)?;
        let kinds = self.kinds.map(|last| Kind::new(last).ok_or(Reason::BadBoard)).transpose()?;
        let Self { variant, difficulty, marks, .. } = *self;
        Ok(Dealer { shape, variant, difficulty, kinds, marks, is_open: false })
    }
}
