//! The items of a race, and what they do to a board.
//!
//! No attack makes a clearable board dead. A mirror image plays like the original, and an added
//! pair can be linked at once, which restores the board, at most with less ice.

use std::str::FromStr;

use rand::{
    Rng,
    seq::{IndexedRandom, SliceRandom},
};
use serde::{Deserialize, Serialize};

use super::{Change, Round, Tile};
use crate::{
    board::{Cell, Kind, Link, Position, Space, written},
    language::{Phrase, say},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Item {
    #[default]
    Hint,
    Shuffle,
    Bomb,
    Shield,
    #[strum(to_string = "{0}")]
    Attack(Attack),
}

/// An item that is aimed at a rival.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, strum::Display,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Attack {
    Mirror,
    Fog,
    Freeze,
    Pairs,
}

impl Item {
    /// Stored races rely on this order, since it decides which tile carries what.
    pub(crate) const ALL: [Self; 8] = [
        Self::Hint,
        Self::Shuffle,
        Self::Bomb,
        Self::Shield,
        Self::Attack(Attack::Mirror),
        Self::Attack(Attack::Fog),
        Self::Attack(Attack::Freeze),
        Self::Attack(Attack::Pairs),
    ];

    pub(crate) fn name(self) -> Phrase {
        Phrase::of_family("item", self)
    }

    /// Returns the item's name with what it does.
    pub(crate) fn help(self) -> Phrase {
        say!("named-effect", name = self.name(), effect = Phrase::of_family("effect", self))
    }
}

impl Attack {
    pub(crate) fn name(self) -> Phrase {
        Item::Attack(self).name()
    }
}

impl FromStr for Item {
    type Err = strum::ParseError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let item = Self::ALL.into_iter().find(|item| item.to_string() == name);
        item.ok_or(strum::ParseError::VariantNotFound)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct AddedPair(
    #[serde(with = "written::text")] pub(crate) Kind,
    #[serde(with = "written::link")] pub(crate) Link,
);

impl AddedPair {
    /// Returns `None` unless the pair stays where it is put, and a path joins it there.
    fn added_to(self, position: &Position) -> Option<Position> {
        let (Self(kind, [from, to]), mut with_pair) = (self, position.clone());
        for cell in [from, to] {
            if !position.grid().size().contains(cell) || !with_pair.can_land_on(cell) {
                return None;
            }
            with_pair.set(cell, Space::Tile(kind));
        }
        let has_a_path =
            with_pair.check([from, to]).is_ok() && with_pair.push([from, to]).is_none();
        has_a_path.then_some(with_pair)
    }
}

impl Round {
    /// Removes two equal tiles, whether or not they link.
    pub(crate) fn bomb(&mut self, [from, to]: Link) -> Option<Change> {
        let pair = [self.tiles().on(from)?, self.tiles().on(to)?];
        if !self.grid().is_pair([from, to]) {
            return None;
        }
        let mut tiles = self.tiles().clone();
        tiles.remove_in_place(pair);
        Some(self.rearrange(tiles, None))
    }

    /// Returns the chosen tile and its nearest twin. With no tile chosen, returns a safe link if
    /// one is known, or else any pair.
    pub(crate) fn pair_to_bomb(&self, chosen: Option<Tile>) -> Option<Link> {
        if let (None, Some(safe)) = (chosen, self.safe_link()) {
            return Some(safe);
        }
        let first = chosen.or_else(|| self.tiles().iter().next())?;
        let twins = self.tiles().iter().filter(|tile| tile.kind == first.kind && *tile != first);
        Some([first.cell, twins.min_by_key(|twin| twin.cell.distance(first.cell))?.cell])
    }

    /// Returns `None`, and changes nothing, if the board has no fair mirror image.
    pub(crate) fn mirror(&mut self) -> Option<Change> {
        let mirror = self.position().mirror()?;
        let reflect = |link: &Link| link.map(|cell| mirror.reflect(cell));
        let order = self.order_from_here().map(|order| order.iter().map(reflect).collect());
        Some(self.rearrange(self.tiles().mirrored(mirror), order))
    }

    /// Returns `None`, and changes nothing, unless each pair is fair and there is room for all.
    pub(crate) fn add(&mut self, pairs: &[AddedPair]) -> Option<Change> {
        if pairs.len() > self.pairs_taken() {
            return None;
        }
        let mut tiles = self.tiles().clone();
        for &pair in pairs {
            self.start().grid().tiles().find(|&(_, kind)| kind == pair.0)?;
            tiles.add(pair, pair.added_to(tiles.position())?);
        }
        let way_back = pairs.iter().rev().map(|pair| pair.1);
        let order =
            self.order_from_here().map(|order| way_back.chain(order.iter().copied()).collect());
        Some(self.rearrange(tiles, order))
    }

    /// Returns up to `max` pairs that [`Round::add`] accepts.
    pub(crate) fn pairs_to_add(&self, max: usize, rng: &mut impl Rng) -> Vec<AddedPair> {
        /// Among this many free cells some pair nearly always links; a large board has thousands.
        const CELLS_TRIED: usize = 24;
        let kinds = Vec::from_iter(self.grid().tiles().map(|(_, kind)| kind));
        let mut position = self.position().clone();
        let next_pair = || {
            let cells = position.grid().size().cells();
            let mut free = Vec::from_iter(cells.filter(|&cell| position.can_land_on(cell)));
            free.shuffle(rng);
            free.truncate(CELLS_TRIED);
            let kind = *kinds.choose(rng)?;
            // Under gravity the second tile can also rest on the first.
            let partners = |from: Cell| free.iter().copied().chain(from.neighbours());
            let links = free.iter().flat_map(|&from| partners(from).map(move |to| [from, to]));
            let (pair, with_pair) = (links.map(|link| AddedPair(kind, link)))
                .find_map(|pair| Some((pair, pair.added_to(&position)?)))?;
            position = with_pair;
            Some(pair)
        };
        std::iter::from_fn(next_pair).take(max.min(self.pairs_taken())).collect()
    }
}
