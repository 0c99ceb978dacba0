//! The marks that tiles can carry, and which of them hold a tile.

use std::{fmt, str::FromStr};

use super::{Expected, one_of};

/// Tells apart the locks, or orders the steps. It is from 1 to 9, and to 4 for a key or a lock.
pub(crate) type MarkNumber = u8;

/// A mark moves with its tile. A *held* tile cannot be picked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Mark {
    /// Holds its tile until a link removes one beside it.
    Ice,
    /// The tile is drawn face down, which the rules ignore.
    Hidden,
    /// The board is won when the last such tile goes.
    Rescue,
    Key(MarkNumber),
    /// Holds its tile while a key of this number is on the board.
    Lock(MarkNumber),
    /// Holds its tile while a lower step is on the board.
    Step(MarkNumber),
}

impl Mark {
    pub(crate) const LAST_LOCK: MarkNumber = 4;
    pub(crate) const LAST_STEP: MarkNumber = 9;

    /// Codes store a mark as its index here.
    #[rustfmt::skip]
    pub(crate) const ALL: [Self; 20] = {
        use Mark::*;
        [
            Ice, Hidden, Rescue,
            Key(1), Key(2), Key(3), Key(4),
            Lock(1), Lock(2), Lock(3), Lock(4),
            Step(1), Step(2), Step(3), Step(4), Step(5), Step(6), Step(7), Step(8), Step(9),
        ]
    };

    /// Returns one mark of each sort, with this number or the highest that it can have.
    pub(crate) fn each_with(number: MarkNumber) -> [Self; 6] {
        let lock = number.min(Self::LAST_LOCK);
        [
            Self::Ice,
            Self::Key(lock),
            Self::Lock(lock),
            Self::Step(number),
            Self::Hidden,
            Self::Rescue,
        ]
    }

    pub(crate) const fn index(self) -> usize {
        match self {
            Self::Ice => 0,
            Self::Hidden => 1,
            Self::Rescue => 2,
            Self::Key(number) => 2 + number as usize,
            Self::Lock(number) => 6 + number as usize,
            Self::Step(number) => 10 + number as usize,
        }
    }

    /// Returns the mark as files write it, without its number.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Ice => "ice",
            Self::Hidden => "hidden",
            Self::Rescue => "rescue",
            Self::Key(_) => "key",
            Self::Lock(_) => "lock",
            Self::Step(_) => "step",
        }
    }

    pub(crate) fn number(self) -> Option<MarkNumber> {
        match self {
            Self::Key(number) | Self::Lock(number) | Self::Step(number) => Some(number),
            Self::Ice | Self::Hidden | Self::Rescue => None,
        }
    }

    /// A rescue has no family, since it is never dealt.
    pub(crate) fn family(self) -> Option<MarkFamily> {
        match self {
            Self::Ice => Some(MarkFamily::Ice),
            Self::Hidden => Some(MarkFamily::Hidden),
            Self::Key(_) | Self::Lock(_) => Some(MarkFamily::Locks),
            Self::Step(_) => Some(MarkFamily::Steps),
            Self::Rescue => None,
        }
    }

    /// Returns the marks that must all have left the board before this one's tile is free.
    pub(crate) const fn awaited(self) -> MarkSet {
        match self {
            Self::Lock(number) => MarkSet::of(Self::Key(number)),
            Self::Step(_) => MarkSet(MarkSet::of(self).0 - MarkSet::of(Self::Step(1)).0),
            Self::Ice | Self::Hidden | Self::Rescue | Self::Key(_) => MarkSet(0),
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())?;
        self.number().map_or(Ok(()), |number| number.fmt(f))
    }
}

/// Ignores letter case.
impl FromStr for Mark {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        one_of(&Self::ALL, text).ok_or(Expected("expected-mark"))
    }
}

/// One bit for each of [`Mark::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct MarkSet(u32);

impl MarkSet {
    const fn of(mark: Mark) -> Self {
        Self(1 << mark.index())
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn has(self, mark: Mark) -> bool {
        self.meets(Self::of(mark))
    }

    pub(crate) fn includes(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Mark> {
        let count = (u32::BITS - self.0.leading_zeros()) as usize;
        Mark::ALL.into_iter().take(count).filter(move |&mark| self.has(mark))
    }
}

/// How many tiles have each mark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct MarkCounts {
    counts: [u16; Mark::ALL.len()],
    present: MarkSet,
}

impl MarkCounts {
    pub(crate) fn of(&self, mark: Mark) -> usize {
        self.counts[mark.index()].into()
    }

    pub(crate) fn set(&mut self, mark: Mark, count: usize) {
        let bit = MarkSet::of(mark).0;
        self.counts[mark.index()] = count as u16;
        self.present = MarkSet(self.present.0 & !bit | if count > 0 { bit } else { 0 });
    }

    pub(crate) fn present(&self) -> MarkSet {
        self.present
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.present.is_empty()
    }

    /// Whether a tile with this mark is held on a board with these.
    pub(crate) fn hold(&self, mark: Mark) -> bool {
        mark == Mark::Ice || self.present.meets(mark.awaited())
    }

    pub(crate) fn hold_any(&self) -> bool {
        self.present.iter().any(|mark| self.hold(mark))
    }

    pub(crate) fn families(&self) -> MarkFamilies {
        self.present.iter().filter_map(Mark::family).collect()
    }
}

/// A sort of mark that the dealer can put on tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[cfg_attr(test, derive(Default))]
#[non_exhaustive]
pub enum MarkFamily {
    /// An iced tile waits until a link removes one beside it.
    #[cfg_attr(test, default)]
    Ice,
    /// A locked tile waits until its keys have gone.
    Locks,
    /// A numbered tile waits until all lower numbers have gone.
    Steps,
    /// A hidden tile is drawn face down.
    Hidden,
}

impl MarkFamily {
    /// Every family.
    pub const ALL: &[Self] = &[Self::Ice, Self::Locks, Self::Steps, Self::Hidden];
}

/// A set of [`MarkFamily`]s, written `[Ice, Locks]` or `ice,locks`. The default is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct MarkFamilies(u8);

impl MarkFamilies {
    pub(crate) fn is_empty(&self) -> bool {
        self.0 == 0
    }

    pub(crate) fn has(self, family: MarkFamily) -> bool {
        self.0 >> family as u8 & 1 == 1
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = MarkFamily> {
        MarkFamily::ALL.iter().copied().filter(move |&family| self.has(family))
    }
}

impl FromIterator<MarkFamily> for MarkFamilies {
    fn from_iter<I: IntoIterator<Item = MarkFamily>>(families: I) -> Self {
        Self(families.into_iter().fold(0, |all, family| all | 1 << family as u8))
    }
}

impl fmt::Display for MarkFamilies {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}]", Vec::from_iter(self.iter().map(|family| family.to_string())).join(", "))
    }
}

/// Reads a list in any letter case, with or without its brackets and quotes. `none` is empty.
impl FromStr for MarkFamilies {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        (text.split(|letter: char| letter.is_whitespace() || "[]\",，、".contains(letter)))
            .filter(|word| !word.is_empty() && !word.eq_ignore_ascii_case("none"))
            .map(|word| one_of(MarkFamily::ALL, word).ok_or(Expected("expected-marks")))
            .collect()
    }
}
