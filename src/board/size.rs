//! The extent of a board.

use std::fmt;

use super::Cell;

/// A board's rows and columns, not counting the ring. Each is from 1 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    rows: u8,
    columns: u8,
}

/// A number of rows or columns outside 1 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board has 1 to {max} rows and 1 to {max} columns, not {rows}×{columns}", max = Size::MAX_SIDE)]
pub struct SizeError {
    rows: usize,
    columns: usize,
}

impl Size {
    pub(crate) const MAX_SIDE: usize = 100;

    /// Checks that both sides are from 1 to 100.
    pub const fn new(rows: usize, columns: usize) -> Result<Self, SizeError> {
        if rows == 0 || columns == 0 || rows > Self::MAX_SIDE || columns > Self::MAX_SIDE {
            return Err(SizeError { rows, columns });
        }
        Ok(Self { rows: rows as u8, columns: columns as u8 })
    }

    /// A size written in the source, checked when it is compiled.
    pub(crate) const fn of<const ROWS: usize, const COLUMNS: usize>() -> Self {
        const {
            match Self::new(ROWS, COLUMNS) {
                Ok(size) => size,
                Err(_) => panic!("a side is out of range"),
            }
        }
    }

    /// How many rows.
    pub const fn rows(self) -> u8 {
        self.rows
    }

    /// How many columns.
    pub const fn columns(self) -> u8 {
        self.columns
    }

    pub(crate) const fn area(self) -> usize {
        self.rows as usize * self.columns as usize
    }

    /// Whether the cell lies inside the ring.
    pub(crate) fn contains(self, cell: Cell) -> bool {
        (1..=self.rows).contains(&cell.row()) && (1..=self.columns).contains(&cell.column())
    }

    /// Where a cell inside the ring comes in reading order.
    pub(crate) fn index_of(self, cell: Cell) -> usize {
        usize::from(cell.row() - 1) * usize::from(self.columns) + usize::from(cell.column() - 1)
    }

    /// The cells inside the ring, in reading order.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        (1..=self.rows)
            .flat_map(move |row| (1..=self.columns).map(move |column| Cell::new(row, column)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.columns)
    }
}
