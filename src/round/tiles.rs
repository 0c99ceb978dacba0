//! Which tile is which, so that a view can follow each one as it moves.

use std::collections::BTreeMap;

use crate::board::{Cell, Grid, Kind};

/// Names one tile for a whole round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct TileId(u16);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tile {
    pub(crate) id: TileId,
    pub(crate) kind: Kind,
    pub(crate) cell: Cell,
}

/// The tiles still on the board.
#[derive(Clone, Debug)]
pub(crate) struct Tiles(BTreeMap<TileId, Tile>);

impl Tiles {
    pub(super) fn on(grid: &Grid) -> Self {
        let ids = (0..).map(TileId);
        Self(
            ids.zip(grid.tiles()).map(|(id, (cell, kind))| (id, Tile { id, kind, cell })).collect(),
        )
    }

    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = Tile> {
        self.0.values().copied()
    }

    pub(crate) fn get(&self, id: TileId) -> Option<Tile> {
        self.0.get(&id).copied()
    }

    pub(crate) fn at(&self, cell: Cell) -> Option<Tile> {
        self.iter().find(|tile| tile.cell == cell)
    }

    pub(super) fn remove(&mut self, id: TileId) {
        self.0.remove(&id);
    }

    /// Moves each tile to a cell that has its kind in the shuffled grid.
    pub(super) fn follow_shuffle(&mut self, shuffled: &Grid) {
        let mut places: Vec<_> = shuffled.tiles().collect();
        let mut tiles: Vec<_> = self.0.values_mut().collect();
        places.sort_by_key(|&(_, kind)| kind);
        tiles.sort_by_key(|tile| tile.kind);
        for (tile, (cell, _)) in tiles.into_iter().zip(places) {
            tile.cell = cell;
        }
    }
}
