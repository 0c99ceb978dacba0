//! The editor's board. Unlike a puzzle it may be unfinished, and have an odd number of tiles.

use serde::{Deserialize, Serialize};

use crate::{
    board::{Gravity, Grid, Kind, Position, Size, Space, Variant, written},
    deal::{Dealer, Shape},
    modes::Name,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Draft {
    pub(crate) name: Name,
    /// The tiles have not fallen yet. Those that are to be dealt are all of the first kind.
    pub(crate) grid: Grid,
    pub(crate) tiling: Tiling,
    pub(crate) variant: Variant,
}

written::with_variant! {
    #[serde(deny_unknown_fields)]
    Draft {
        name: Name,
        #[serde(with = "written::grid")]
        grid: Grid,
        tiling: Tiling,
        ..variant,
    }
}

/// Tells apart the drafts that the editor has had open in this run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct DraftId(usize);

impl DraftId {
    /// The draft that the game starts with.
    pub(crate) const FIRST: Self = Self(0);

    pub(super) fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

/// Where the tiles get their pictures from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Tiling {
    Dealt,
    ByHand,
}

impl Default for Draft {
    fn default() -> Self {
        Self::of_shape(Grid::filled(Size::of::<8, 12>(), Space::Tile(Kind::FIRST)), Name::default())
    }
}

impl Draft {
    pub(crate) fn of_shape(grid: Grid, name: Name) -> Self {
        Self { name, grid, tiling: Tiling::Dealt, variant: Variant::classic(Gravity::Off) }
    }

    /// Tells whether the two differ in nothing but their names.
    pub(crate) fn plays_like(&self, other: &Self) -> bool {
        (&self.grid, self.tiling, self.variant) == (&other.grid, other.tiling, other.variant)
    }

    pub(crate) fn position(&self) -> Position {
        Position::of(self.grid.clone(), self.variant)
    }

    /// Returns `None` if the pictures are placed by hand, or the tiles are an odd number.
    pub(crate) fn dealer(&self) -> Option<Dealer> {
        let shape = Shape::of(&self.grid).ok().filter(|_| self.tiling == Tiling::Dealt)?;
        Some(Dealer::of(shape, self.variant))
    }

    /// Cells are added and cut at the bottom and the right. A full shape stays full.
    pub(crate) fn resize(&mut self, size: Size) {
        let is_full =
            self.tiling == Tiling::Dealt && self.grid.tiles().count() == self.grid.size().area();
        let mut grid =
            Grid::filled(size, if is_full { Space::Tile(Kind::FIRST) } else { Space::Empty });
        for cell in self.grid.size().cells().filter(|&cell| size.contains(cell)) {
            grid.put(cell, self.grid.packed(cell));
        }
        self.grid = grid;
    }

    /// Placing by hand begins with pairs side by side, so that every tile has a partner.
    pub(crate) fn set_tiling(&mut self, tiling: Tiling) {
        if std::mem::replace(&mut self.tiling, tiling) == tiling {
            return;
        }
        let cells = Vec::from_iter(self.grid.tiles().map(|(cell, _)| cell));
        let last =
            if tiling == Tiling::Dealt { Kind::FIRST } else { Dealer::default_kinds(cells.len()) };
        for (pair, kind) in cells.chunks(2).zip(last.and_below().cycle()) {
            pair.iter().for_each(|&cell| self.grid.set(cell, Space::Tile(kind)));
        }
    }
}
