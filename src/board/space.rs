//! What can stand on a cell.

use std::{fmt, num::NonZeroU16, str::FromStr};

use super::{Expected, Mark};

/// A tile's picture, by number. Two tiles match when their kinds are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind(NonZeroU16);

impl Kind {
    pub(crate) const FIRST: Self = Self(NonZeroU16::MIN);
    pub(crate) const MAX: u16 = 999;

    /// The kind with this number, if it is from 1 to 999.
    pub fn new(number: u16) -> Option<Self> {
        NonZeroU16::new(number).filter(|_| number <= Self::MAX).map(Self)
    }

    /// The kind's number, from 1 to 999.
    pub const fn number(self) -> u16 {
        self.0.get()
    }

    /// Every kind from the first to this one.
    pub(crate) fn and_below(self) -> impl Iterator<Item = Self> + Clone {
        (1..=self.number()).filter_map(Self::new)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Kind {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        text.parse().ok().and_then(Self::new).ok_or(Expected("expected-kind"))
    }
}

/// The content of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Space {
    /// Paths may cross it. Written `.`.
    Empty,
    /// A stone blocks paths and is never removed. Written `#`.
    Stone,
    /// A tile blocks paths until it is linked. Written as its kind's number.
    Tile(Kind),
}

impl Space {
    /// The kind of the tile here, if there is one.
    pub const fn kind(self) -> Option<Kind> {
        match self {
            Self::Tile(kind) => Some(kind),
            Self::Empty | Self::Stone => None,
        }
    }
}

impl fmt::Display for Space {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.pad("."),
            Self::Stone => f.pad("#"),
            Self::Tile(kind) => kind.fmt(f),
        }
    }
}

impl FromStr for Space {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        match text {
            "." => Ok(Self::Empty),
            "#" => Ok(Self::Stone),
            _ => text.parse().map(Self::Tile).map_err(|_| Expected("expected-space")),
        }
    }
}

/// A [`Space`] and its mark as one number, so that they move together and compare without a branch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Packed(u16);

impl Packed {
    /// The kind has the low bits, and the mark the rest.
    const KIND_BITS: u32 = 10;
    pub(super) const EMPTY: Self = Self(0);
    pub(super) const STONE: Self = Self((1 << Self::KIND_BITS) - 1);

    pub(super) fn of(space: Space) -> Self {
        match space {
            Space::Empty => Self::EMPTY,
            Space::Stone => Self::STONE,
            Space::Tile(kind) => Self(kind.number()),
        }
    }

    pub(super) fn with_mark(self, mark: Option<Mark>) -> Self {
        Self(self.unmarked().0 | mark.map_or(0, |mark| mark.index() as u16 + 1) << Self::KIND_BITS)
    }

    pub(super) fn unmarked(self) -> Self {
        Self(self.0 & Self::STONE.0)
    }

    pub(super) fn mark(self) -> Option<Mark> {
        Mark::ALL.get(usize::from(self.0 >> Self::KIND_BITS).wrapping_sub(1)).copied()
    }

    pub(super) fn kind(self) -> Option<Kind> {
        Kind::new(self.unmarked().0)
    }

    pub(super) fn space(self) -> Space {
        match self {
            Self::STONE => Space::Stone,
            _ => self.kind().map_or(Space::Empty, Space::Tile),
        }
    }
}
