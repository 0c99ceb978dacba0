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

    /// Its row, from the top.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// Its column, from the left.
    pub const fn column(self) -> u8 {
        self.column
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
            .ok_or(Expected("a cell such as 2,5"))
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
