//! Where a deal's tiles go.

use super::DealError;
use crate::board::{Grid, Kind, Size, Space};

/// Holes, stones, and an even number of cells that wait for a tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    blank: Grid,
}

impl Shape {
    /// A tile on every cell.
    pub fn rectangle(size: Size) -> Result<Self, DealError> {
        Self::of(&Grid::filled(size, Space::Tile(Kind::FIRST)))
            .map_err(|_| DealError::OddSize(size))
    }

    /// The holes and stones of a grid, and a tile wherever it has one.
    pub fn of(grid: &Grid) -> Result<Self, DealError> {
        match grid.tiles().count() {
            tiles if tiles % 2 == 1 => Err(DealError::OddShape(tiles)),
            _ => Ok(Self { blank: blanked(grid, |space| space.kind().is_some()) }),
        }
    }

    pub(crate) fn blank(&self) -> &Grid {
        &self.blank
    }
}

/// The grid with tiles of one kind on the chosen spaces. Its links show where a pair could link.
pub(super) fn blanked(grid: &Grid, chosen: impl Fn(Space) -> bool) -> Grid {
    let mut blank = grid.clone();
    for cell in grid.size().cells().filter(|&cell| chosen(grid.get(cell))) {
        blank.set(cell, Space::Tile(Kind::FIRST));
    }
    blank
}
