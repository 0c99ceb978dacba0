//! Where a deal's tiles go.

use super::DealError;
use crate::board::{Grid, Kind, Size, Space};

/// A layout of holes, stones, and an even number of cells to deal on.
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
            _ => Ok(Self { blank: blanked(grid) }),
        }
    }

    pub(crate) fn blank(&self) -> &Grid {
        &self.blank
    }
}

/// Gives every tile the same kind, so that any two link if a path joins them.
pub(super) fn blanked(grid: &Grid) -> Grid {
    let mut blank = grid.clone();
    grid.tiles().for_each(|(cell, _)| blank.set(cell, Space::Tile(Kind::FIRST)));
    blank
}
