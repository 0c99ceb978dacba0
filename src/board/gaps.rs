//! The empty cells as bit masks, so that a whole row or column is tested in one step.

use super::{Cell, Size};

/// One bit for each cell of a row or a column, ring included.
pub(super) type Line = u128;

pub(super) const fn bit(index: u8) -> Line {
    1 << index
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Gaps {
    /// By row, with a bit for each column.
    pub(super) rows: Vec<Line>,
    /// By column, with a bit for each row.
    pub(super) columns: Vec<Line>,
}

impl Gaps {
    /// Of a board with nothing on it.
    pub(super) fn everywhere(size: Size) -> Self {
        let lines = |count: u8, length: u8| vec![bit(length + 2) - 1; usize::from(count) + 2];
        Self {
            rows: lines(size.rows(), size.columns()),
            columns: lines(size.columns(), size.rows()),
        }
    }

    pub(super) fn toggle(&mut self, cell: Cell) {
        self.rows[usize::from(cell.row())] ^= bit(cell.column());
        self.columns[usize::from(cell.column())] ^= bit(cell.row());
    }
}

/// The indices of a line's bits, from the lowest.
pub(super) fn bits(mut line: Line) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (line != 0).then(|| line.trailing_zeros() as u8)?;
        line &= line - 1;
        Some(lowest)
    })
}

/// The cells that have a bit in these rows, which begin with row 0. In reading order.
pub(super) fn cells(rows: impl Iterator<Item = Line>) -> impl Iterator<Item = Cell> {
    (0..).zip(rows).flat_map(|(row, line)| bits(line).map(move |column| Cell::new(row, column)))
}
