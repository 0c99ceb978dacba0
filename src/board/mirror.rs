//! A position's mirror image.

use super::{Cell, Gravity, Position, Size};

/// A reflection of the board, or with both sides swapped, half a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mirror {
    size: Size,
    swaps_rows: bool,
    swaps_columns: bool,
}

impl Mirror {
    pub(crate) fn reflect(self, cell: Cell) -> Cell {
        let flip = |swaps, at, last: u8| if swaps { last + 1 - at } else { at };
        Cell::new(
            flip(self.swaps_rows, cell.row(), self.size.rows()),
            flip(self.swaps_columns, cell.column(), self.size.columns()),
        )
    }
}

impl Position {
    /// Returns a mirror whose image plays exactly as the position does. There is none if each would
    /// turn the way that tiles slide, or move the odd line to the other half.
    pub(crate) fn mirror(&self) -> Option<Mirror> {
        use Gravity::*;
        let size = self.grid().size();
        let [even_rows, even_columns] = [size.rows(), size.columns()].map(|side| side % 2 == 0);
        let (swaps_rows, swaps_columns) = match self.gravity() {
            Off | Down | Up | SplitUpDown | MeetUpDown => (false, true),
            Left | Right | SplitLeftRight | MeetLeftRight => (true, false),
            ShearLeftRight => even_rows.then_some((true, true))?,
            ShearUpDown => even_columns.then_some((true, true))?,
            Outward | Inward if even_columns => (false, true),
            Outward | Inward => even_rows.then_some((true, false))?,
        };
        Some(Mirror { size, swaps_rows, swaps_columns })
    }

    pub(crate) fn mirrored(&self, mirror: Mirror) -> Self {
        let mut image = self.clone();
        for cell in self.grid().size().cells() {
            image.put(mirror.reflect(cell), self.grid().packed(cell));
        }
        image
    }
}
