//! What a room's host chooses.

use std::collections::BTreeSet;

use super::{MAX_SEATS, Reason, USUAL_SEATS};
use crate::{
    board::{Grid, Kind, MarkFamilies, Size, Variant, written},
    deal::{Dealer, Difficulty, Shape},
    modes::Bot,
};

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
    pub(crate) seats: usize,
    /// The room deals the words that its host has sent, under this rule and gravity.
    pub(crate) has_words: bool,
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
        #[serde(default = "usual_seats")]
        seats: usize,
        #[serde(default, rename = "words", skip_serializing_if = "std::ops::Not::not")]
        has_words: bool,
    }
}

fn usual_seats() -> usize {
    USUAL_SEATS
}

impl RoomSetup {
    /// A larger board would keep the server dealing and shuffling for too long.
    pub(crate) const MAX_CELLS: usize = 400;

    /// The largest board whose tiles are 40 px on an upright phone, with no scrolling.
    pub(crate) const PHONE: Size = Size::of::<8, 12>();

    pub(crate) fn new(dealer: &Dealer, has_items: bool, bots: BTreeSet<Bot>) -> Self {
        let &Dealer { ref shape, variant, difficulty, kinds, marks, .. } = dealer;
        let (shape, kinds) = (shape.blank().clone(), kinds.map(Kind::number));
        Self {
            shape,
            variant,
            marks,
            difficulty,
            kinds,
            has_items,
            bots,
            seats: MAX_SEATS,
            has_words: false,
        }
    }

    /// Whether only a client that names an edition can play this.
    pub(crate) fn needs_an_edition(&self) -> bool {
        self.has_words || self.variant.has_twists() || !self.marks.is_empty()
    }

    pub(crate) fn fits_a_phone(&self) -> bool {
        let (rows, columns) = (self.shape.size().rows(), self.shape.size().columns());
        self.has_words
            || rows.min(columns) <= Self::PHONE.rows() && rows.max(columns) <= Self::PHONE.columns()
    }

    /// Checks that a room with this many people can race with this setup.
    pub(crate) fn check(&self, people: usize) -> Result<(), Reason> {
        self.dealer()?;
        if !(2..=MAX_SEATS).contains(&self.seats) {
            return Err(Reason::BadBoard);
        }
        if people + self.bots.len() <= self.seats { Ok(()) } else { Err(Reason::RoomFull) }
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
