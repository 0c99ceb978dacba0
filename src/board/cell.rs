//! Places on a board, and the steps between them.

use std::{fmt, str::FromStr};

use super::Expected;

/// A place on the board, counted from 1 at the top left. Row and column 0 belong to the ring.
///
/// Cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// The cell written `row,column`.
    pub const fn new(row: u8, column: u8) -> Self {
        Self { row, column }
    }

    /// The row, counted from the top.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// The column, counted from the left.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// The next cell that way. There is none above or to the left of the ring.
    pub(crate) fn step(self, way: Way) -> Option<Self> {
        let Self { row, column } = self;
        Some(match way {
            Way::Up => Self::new(row.checked_sub(1)?, column),
            Way::Down => Self::new(row.checked_add(1)?, column),
            Way::Left => Self::new(row, column.checked_sub(1)?),
            Way::Right => Self::new(row, column.checked_add(1)?),
        })
    }

    /// The cell so many steps that way, which must exist.
    pub(crate) fn ahead(self, way: Way, steps: u8) -> Self {
        let Self { row, column } = self;
        match way {
            Way::Up => Self::new(row - steps, column),
            Way::Down => Self::new(row + steps, column),
            Way::Left => Self::new(row, column - steps),
            Way::Right => Self::new(row, column + steps),
        }
    }

    /// The way to another cell of the same row or column.
    pub(crate) fn way_to(self, other: Self) -> Way {
        match (self.row == other.row, self < other) {
            (true, true) => Way::Right,
            (true, false) => Way::Left,
            (false, true) => Way::Down,
            (false, false) => Way::Up,
        }
    }

    pub(crate) fn neighbours(self) -> impl Iterator<Item = Self> {
        Way::ALL.into_iter().filter_map(move |way| self.step(way))
    }

    /// Counts the steps to the other cell on an empty board.
    pub(crate) fn distance(self, other: Self) -> u16 {
        u16::from(self.row.abs_diff(other.row)) + u16::from(self.column.abs_diff(other.column))
    }

    /// Returns every cell on the way through these points, each in line with the one before.
    pub(crate) fn walk(points: &[Self]) -> Vec<Self> {
        let towards = |from: u8, to: u8| from + u8::from(from < to) - u8::from(from > to);
        let mut here = points[0];
        let mut cells = vec![here];
        for &point in points {
            while here != point {
                here = Self::new(towards(here.row, point.row), towards(here.column, point.column));
                cells.push(here);
            }
        }
        cells
    }

    pub(crate) fn is_beside(self, other: Self) -> bool {
        self.distance(other) == 1
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.column)
    }
}

impl FromStr for Cell {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        text.split_once(',')
            .and_then(|(row, column)| Some(Self::new(row.parse().ok()?, column.parse().ok()?)))
            .ok_or(Expected("expected-cell"))
    }
}

/// The direction of a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Way {
    Up,
    Down,
    Left,
    Right,
}

impl Way {
    pub(super) const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub(super) fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    pub(super) fn across(self) -> [Self; 2] {
        match self {
            Self::Up | Self::Down => [Self::Left, Self::Right],
            Self::Left | Self::Right => [Self::Up, Self::Down],
        }
    }

    /// Whether it leads to later cells in reading order.
    pub(super) fn is_onwards(self) -> bool {
        matches!(self, Self::Down | Self::Right)
    }
}

/// The line along which a step is taken. A turn is a change of axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Axis {
    Vertical,
    Horizontal,
}

impl Axis {
    pub(super) const BOTH: [Self; 2] = [Self::Vertical, Self::Horizontal];
}
