//! What stands on every cell.

use std::fmt;

use super::{Cell, Expected, Kind, Size, SizeError, Space, cell::Axis, gaps::Gaps, space::Packed};

/// Rows and columns of [`Space`]s inside a ring of empty cells.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    size: Size,
    /// Row by row, with the ring and a wall of stones around that, so that no step from a
    /// passable cell needs a bounds test.
    spaces: Vec<Packed>,
    gaps: Gaps,
}

/// Why some rows of text are no grid. Rows and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    /// There are too few or too many rows or columns.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// A row's length differs from the first row's.
    #[error("row {row} has {found} cells, but row 1 has {wanted}")]
    #[allow(missing_docs)]
    #[non_exhaustive]
    UnevenRow { row: usize, found: usize, wanted: usize },
    /// A cell's symbol means nothing.
    #[error("cell {cell} is `{symbol}`; {expected}")]
    #[allow(missing_docs)]
    #[non_exhaustive]
    Symbol { cell: Cell, symbol: String, expected: Expected },
}

/// A cell as an index into the grid's storage, which makes a step one addition.
pub(super) type Slot = usize;

impl Grid {
    /// The ring and the wall.
    const BORDER: usize = 2;

    /// A grid with the same thing on every cell.
    pub fn filled(size: Size, space: Space) -> Self {
        let padded = |side: u8| usize::from(side) + 2 * Self::BORDER;
        let spaces = vec![Packed::STONE; padded(size.rows()) * padded(size.columns())];
        let mut grid = Self { size, spaces, gaps: Gaps::everywhere(size) };
        for row in 0..=size.rows() + 1 {
            for column in 0..=size.columns() + 1 {
                let slot = grid.slot(Cell::new(row, column));
                grid.spaces[slot] = Packed::EMPTY;
            }
        }
        size.cells().for_each(|cell| grid.set(cell, space));
        grid
    }

    /// Reads one string a row, such as `"1 . # 1"`.
    pub fn from_rows(rows: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, GridError> {
        Self::from_rows_with(&rows.into_iter().collect::<Vec<_>>(), str::parse)
    }

    /// Like [`Grid::from_rows`], with the caller's own reading of each symbol.
    pub(crate) fn from_rows_with(
        rows: &[impl AsRef<str>],
        mut read: impl FnMut(&str) -> Result<Space, Expected>,
    ) -> Result<Self, GridError> {
        let symbols = |row: usize| rows[row].as_ref().split_whitespace();
        let wanted = if rows.is_empty() { 0 } else { symbols(0).count() };
        let mut grid = Self::filled(Size::new(rows.len(), wanted)?, Space::Empty);
        if let Some(row) = (0..rows.len()).find(|&row| symbols(row).count() != wanted) {
            return Err(GridError::UnevenRow { row: row + 1, found: symbols(row).count(), wanted });
        }
        for (cell, symbol) in grid.size.cells().zip((0..rows.len()).flat_map(symbols)) {
            let space = read(symbol).map_err(|expected| GridError::Symbol {
                cell,
                symbol: symbol.chars().take(20).collect(),
                expected,
            })?;
            grid.set(cell, space);
        }
        Ok(grid)
    }

    /// The numbers of rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// What stands on a cell. The ring, and all beyond it, is empty.
    pub fn get(&self, cell: Cell) -> Space {
        if self.size.contains(cell) { self.spaces[self.slot(cell)].space() } else { Space::Empty }
    }

    /// Puts something on a cell.
    ///
    /// # Panics
    /// If the cell is not inside the ring.
    pub fn set(&mut self, cell: Cell, space: Space) {
        assert!(self.size.contains(cell), "{cell} is not on a {} board", self.size);
        let slot = self.slot(cell);
        let before = std::mem::replace(&mut self.spaces[slot], Packed::of(space));
        if (before == Packed::EMPTY) != (space == Space::Empty) {
            self.gaps.toggle(cell);
        }
    }

    /// The tiles, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Kind)> {
        self.size.cells().filter_map(|cell| Some((cell, self.spaces[self.slot(cell)].kind()?)))
    }

    /// The highest that a tile has.
    pub(crate) fn last_kind(&self) -> Option<Kind> {
        self.tiles().map(|(_, kind)| kind).max()
    }

    /// Whether no empty cell lies beside this one, so that a tile there can link only with those.
    pub(crate) fn is_walled_in(&self, cell: Cell) -> bool {
        // All four are read, since a branch on each would be mispredicted.
        let beside = self.steps_from(self.slot(cell)).map(|(slot, _)| self.spaces[slot]);
        !beside.into_iter().fold(false, |is_open, space| is_open | (space == Packed::EMPTY))
    }

    pub(crate) fn swap(&mut self, a: Cell, b: Cell) {
        let (on_a, on_b) = (self.get(a), self.get(b));
        self.set(a, on_b);
        self.set(b, on_a);
    }

    /// The rows as strings, with the columns lined up.
    pub(crate) fn rows(&self) -> impl Iterator<Item = String> {
        let width = self.last_kind().map_or(1, |kind| kind.to_string().len());
        (1..=self.size.rows()).map(move |row| {
            (1..=self.size.columns())
                .map(|column| format!("{:>width$}", self.get(Cell::new(row, column))))
                .collect::<Vec<_>>()
                .join(" ")
        })
    }

    pub(super) fn gaps(&self) -> &Gaps {
        &self.gaps
    }

    pub(super) fn spaces(&self) -> &[Packed] {
        &self.spaces
    }

    /// How far apart two slots are that lie side by side along the axis.
    pub(super) fn stride(&self, axis: Axis) -> usize {
        match axis {
            Axis::Vertical => usize::from(self.size.columns()) + 2 * Self::BORDER,
            Axis::Horizontal => 1,
        }
    }

    /// The four steps from a slot: up, down, left, right.
    pub(super) fn steps_from(&self, slot: Slot) -> [(Slot, Axis); 4] {
        let row = self.stride(Axis::Vertical);
        [
            (slot - row, Axis::Vertical),
            (slot + row, Axis::Vertical),
            (slot - 1, Axis::Horizontal),
            (slot + 1, Axis::Horizontal),
        ]
    }

    pub(super) fn slot(&self, cell: Cell) -> Slot {
        (usize::from(cell.row()) + 1) * self.stride(Axis::Vertical) + usize::from(cell.column()) + 1
    }

    pub(super) fn cell(&self, slot: Slot) -> Cell {
        let row = self.stride(Axis::Vertical);
        Cell::new((slot / row - 1) as u8, (slot % row - 1) as u8)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.rows()).finish()
    }
}
