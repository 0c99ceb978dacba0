//! Which way tiles slide.

use std::str::FromStr;

use super::{Cell, Expected, Size, cell::Way, one_of};

/// How tiles slide after a link: as far as they can, keeping their order.
///
/// The left or top half of a board has the odd column or row, and no tile leaves its half.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display)]
#[non_exhaustive]
pub enum Gravity {
    /// Tiles stay where they are.
    #[default]
    Off,
    /// To the bottom.
    Down,
    /// To the top.
    Up,
    /// To the left.
    Left,
    /// To the right.
    Right,
    /// The left half to the left, and the right half to the right.
    SplitLeftRight,
    /// The left and right halves towards each other.
    MeetLeftRight,
    /// The top half up, and the bottom half down.
    SplitUpDown,
    /// The top and bottom halves towards each other.
    MeetUpDown,
    /// The top half to the left, and the bottom half to the right.
    ShearLeftRight,
    /// The left half down, and the right half up.
    ShearUpDown,
    /// To the four corners: as `SplitLeftRight` and then as `SplitUpDown`, until nothing moves.
    Outward,
    /// To the middle: as `MeetLeftRight` and then as `MeetUpDown`, until nothing moves.
    Inward,
}

impl Gravity {
    /// Every gravity, `Off` first.
    pub const ALL: &[Self] = &[
        Self::Off,
        Self::Down,
        Self::Up,
        Self::Left,
        Self::Right,
        Self::SplitLeftRight,
        Self::MeetLeftRight,
        Self::SplitUpDown,
        Self::MeetUpDown,
        Self::ShearLeftRight,
        Self::ShearUpDown,
        Self::Outward,
        Self::Inward,
    ];

    /// Whether it counts as a twist, which version 1 of the codes and of the rooms cannot carry.
    pub(crate) fn is_twist(self) -> bool {
        self as u8 > Self::MeetUpDown as u8
    }

    /// Returns what acts along the rows, and what then acts along the columns.
    pub(super) fn passes(self) -> [Self; 2] {
        use Gravity::*;
        match self {
            Off | Left | Right | SplitLeftRight | MeetLeftRight | ShearLeftRight => [self, Off],
            Down | Up | SplitUpDown | MeetUpDown | ShearUpDown => [Off, self],
            Outward => [SplitLeftRight, SplitUpDown],
            Inward => [MeetLeftRight, MeetUpDown],
        }
    }

    /// Whether tiles slide both ways, and so have no lanes.
    pub(crate) fn is_whirl(self) -> bool {
        !self.passes().contains(&Self::Off)
    }

    /// The way that a tile on this cell is pulled. A whirl has one only in each of its passes.
    pub(crate) fn pull(self, cell: Cell, size: Size) -> Option<Way> {
        let is_left = cell.column() <= size.columns().div_ceil(2);
        let is_top = cell.row() <= size.rows().div_ceil(2);
        Some(match self {
            Self::Off | Self::Outward | Self::Inward => return None,
            Self::Down => Way::Down,
            Self::Up => Way::Up,
            Self::Left => Way::Left,
            Self::Right => Way::Right,
            Self::SplitLeftRight if is_left => Way::Left,
            Self::SplitLeftRight => Way::Right,
            Self::MeetLeftRight if is_left => Way::Right,
            Self::MeetLeftRight => Way::Left,
            Self::SplitUpDown if is_top => Way::Up,
            Self::SplitUpDown => Way::Down,
            Self::MeetUpDown if is_top => Way::Down,
            Self::MeetUpDown => Way::Up,
            Self::ShearLeftRight if is_top => Way::Left,
            Self::ShearLeftRight => Way::Right,
            Self::ShearUpDown if is_left => Way::Down,
            Self::ShearUpDown => Way::Up,
        })
    }

    /// The cell from which a tile would slide on to this one.
    #[inline]
    pub(super) fn source(self, cell: Cell, size: Size) -> Option<Cell> {
        let pull = self.pull(cell, size)?;
        cell.step(pull.opposite())
            .filter(|&source| size.contains(source) && self.pull(source, size) == Some(pull))
    }

    /// The cell on to which a tile would slide from this one.
    pub(super) fn destination(self, cell: Cell, size: Size) -> Option<Cell> {
        let pull = self.pull(cell, size)?;
        cell.step(pull).filter(|&next| size.contains(next) && self.pull(next, size) == Some(pull))
    }
}

/// Reads the files' `SplitUpDown` and the flag's `split-up-down`, in any letter case.
impl FromStr for Gravity {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        one_of(Self::ALL, text).ok_or(Expected("expected-gravity"))
    }
}
