//! A position's mirror image.

use super::{Cell, Position, Way};

impl Position {
    /// Returns where the mirror puts a cell. It never turns the way that tiles slide, so the image
    /// plays exactly as the position does.
    pub(crate) fn reflect(&self, cell: Cell) -> Cell {
        let size = self.grid().size();
        match self.gravity().pull(cell, size) {
            Some(Way::Left | Way::Right) => Cell::new(size.rows() + 1 - cell.row(), cell.column()),
            _ => Cell::new(cell.row(), size.columns() + 1 - cell.column()),
        }
    }

    pub(crate) fn mirrored(&self) -> Self {
        let mut image = self.clone();
        for cell in self.grid().size().cells() {
            image.set(self.reflect(cell), self.grid().get(cell));
        }
        image
    }
}
