//! What stands on every cell.

use std::fmt;

use super::{
    Cell, Expected, Kind, Mark, MarkCounts, Size, SizeError, Space, cell::Axis, gaps::Gaps,
    space::Packed,
};

/// Rows and columns of [`Space`]s inside a ring of empty cells. A tile may also carry a mark, which
/// only a [`Position`](super::Position) heeds.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    size: Size,
    /// Row by row, with the ring and a wall of stones around that, so that no step from a
    /// passable cell needs a bounds test.
    spaces: Vec<Packed>,
    gaps: Gaps,
    marks: MarkCounts,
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
        let (gaps, marks) = (Gaps::everywhere(size), MarkCounts::default());
        let mut grid = Self { size, spaces, gaps, marks };
        for row in 0..=size.rows() + 1 {
            for column in 0..=size.columns() + 1 {
                let slot = grid.slot(Cell::new(row, column));
                grid.spaces[slot] = Packed::EMPTY;
            }
        }
        size.cells().for_each(|cell| grid.set(cell, space));
        grid
    }

    /// Reads one string a row, such as `"1 . # 1:ice"`.
    pub fn from_rows(rows: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, GridError> {
        Self::from_rows_with(&rows.into_iter().collect::<Vec<_>>(), str::parse)
    }

    /// Like [`Grid::from_rows`], with the caller's own reading of each symbol.
    pub(crate) fn from_rows_with(
        rows: &[impl AsRef<str>],
        mut read: impl FnMut(&str) -> Result<Space, Expected>,
    ) -> Result<Self, GridError> {
        // People type a space after a colon.
        let closed_up = |row: &str| Vec::from_iter(row.split(':').map(str::trim)).join(":");
        let rows = Vec::from_iter(rows.iter().map(|row| closed_up(row.as_ref())));
        let symbols = |row: usize| rows[row].split_whitespace();
        let wanted = if rows.is_empty() { 0 } else { symbols(0).count() };
        let mut grid = Self::filled(Size::new(rows.len(), wanted)?, Space::Empty);
        if let Some(row) = (0..rows.len()).find(|&row| symbols(row).count() != wanted) {
            return Err(GridError::UnevenRow { row: row + 1, found: symbols(row).count(), wanted });
        }
        for (cell, symbol) in grid.size.cells().zip((0..rows.len()).flat_map(symbols)) {
            let packed = match symbol.split_once(':') {
                None => read(symbol).map(Packed::of),
                Some((tile, mark)) => read(tile).and_then(|space| {
                    space.kind().ok_or(Expected("expected-marked-tile"))?;
                    Ok(Packed::of(space).with_mark(Some(mark.parse()?)))
                }),
            };
            let packed = packed.map_err(|expected| GridError::Symbol {
                cell,
                symbol: symbol.chars().take(20).collect(),
                expected,
            })?;
            grid.put(cell, packed);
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

    /// Puts something on a cell, with no mark.
    ///
    /// # Panics
    /// If the cell is not inside the ring.
    pub fn set(&mut self, cell: Cell, space: Space) {
        assert!(self.size.contains(cell), "{cell} is not on a {} board", self.size);
        self.put(cell, Packed::of(space));
    }

    pub(crate) fn packed(&self, cell: Cell) -> Packed {
        self.spaces[self.slot(cell)]
    }

    #[inline]
    pub(crate) fn put(&mut self, cell: Cell, packed: Packed) {
        let slot = self.slot(cell);
        let before = std::mem::replace(&mut self.spaces[slot], packed);
        if (before == Packed::EMPTY) != (packed == Packed::EMPTY) {
            self.gaps.toggle(cell);
        }
        if before != before.unmarked() || packed != packed.unmarked() {
            self.recount_marks(before, packed);
        }
    }

    #[cold]
    fn recount_marks(&mut self, before: Packed, after: Packed) {
        if let Some(mark) = before.mark() {
            self.marks.set(mark, self.marks.of(mark) - 1);
        }
        if let Some(mark) = after.mark() {
            self.marks.set(mark, self.marks.of(mark) + 1);
        }
    }

    pub(crate) fn mark(&self, cell: Cell) -> Option<Mark> {
        self.size.contains(cell).then(|| self.packed(cell).mark())?
    }

    /// Does nothing to a cell without a tile.
    pub(crate) fn set_mark(&mut self, cell: Cell, mark: Option<Mark>) {
        if self.get(cell).kind().is_some() {
            self.put(cell, self.packed(cell).with_mark(mark));
        }
    }

    pub(crate) fn marks(&self) -> &MarkCounts {
        &self.marks
    }

    /// The marked tiles, in reading order.
    pub(crate) fn marked(&self) -> impl Iterator<Item = (Cell, Mark)> {
        let cells = self.size.cells().take_while(|_| !self.marks.is_empty());
        cells.filter_map(|cell| Some((cell, self.packed(cell).mark()?)))
    }

    pub(crate) fn unmarked(&self) -> Self {
        let mut grid = self.clone();
        self.marked().for_each(|(cell, _)| grid.set_mark(cell, None));
        grid
    }

    /// Returns a cell as a puzzle file writes it.
    pub(crate) fn symbol(&self, cell: Cell) -> String {
        let space = self.get(cell);
        self.mark(cell).map_or_else(|| space.to_string(), |mark| format!("{space}:{mark}"))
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
        let (on_a, on_b) = (self.packed(a), self.packed(b));
        self.put(a, on_b);
        self.put(b, on_a);
    }

    /// The rows as strings, with the columns lined up.
    pub(crate) fn rows(&self) -> impl Iterator<Item = String> {
        let digits = self.last_kind().map_or(1, |kind| kind.to_string().len());
        let mut widths = vec![digits; self.size.columns().into()];
        for (cell, _) in self.marked() {
            let width = &mut widths[usize::from(cell.column()) - 1];
            *width = self.symbol(cell).len().max(*width);
        }
        (1..=self.size.rows()).map(move |row| {
            let symbols = (1..).map(|column| self.symbol(Cell::new(row, column)));
            let padded = widths.iter().zip(symbols).map(|(&width, it)| format!("{it:>width$}"));
            Vec::from_iter(padded).join(" ")
        })
    }

    pub(super) fn gaps(&self) -> &Gaps {
        &self.gaps
    }

    /// Equal for two grids of one size exactly when the grids are.
    pub(crate) fn cells(&self) -> &[Packed] {
        let [first, last] = [Cell::new(1, 1), Cell::new(self.size.rows(), self.size.columns())];
        &self.spaces[self.slot(first)..=self.slot(last)]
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
