//! Which tile is which, so that a view can follow each one as it moves.

use std::collections::BTreeMap;

use crate::board::{Cell, Grid, Kind, Slide};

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
pub(crate) struct Tiles {
    by_id: BTreeMap<TileId, Tile>,
    by_cell: BTreeMap<Cell, TileId>,
}

impl FromIterator<Tile> for Tiles {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Self {
        let (by_id, by_cell) =
            tiles.into_iter().map(|tile| ((tile.id, tile), (tile.cell, tile.id))).unzip();
        Self { by_id, by_cell }
    }
}

impl Tiles {
    pub(super) fn on(grid: &Grid) -> Self {
        (0..)
            .zip(grid.tiles())
            .map(|(id, (cell, kind))| Tile { id: TileId(id), kind, cell })
            .collect()
    }

    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = Tile> {
        self.by_id.values().copied()
    }

    pub(crate) fn get(&self, id: TileId) -> Option<Tile> {
        self.by_id.get(&id).copied()
    }

    pub(super) fn remove(&mut self, tile: Tile) {
        self.by_id.remove(&tile.id);
        self.by_cell.remove(&tile.cell);
    }

    pub(super) fn follow_slide(&mut self, Slide { from, to }: Slide) {
        if let Some(tile) = self.by_cell.remove(&from).and_then(|id| self.by_id.get_mut(&id)) {
            tile.cell = to;
            self.by_cell.insert(to, tile.id);
        }
    }

    /// Moves each tile to a cell that has its kind in the shuffled grid.
    pub(super) fn follow_shuffle(&mut self, shuffled: &Grid) {
        let mut places: Vec<_> = shuffled.tiles().collect();
        let mut tiles: Vec<_> = self.iter().collect();
        places.sort_by_key(|&(_, kind)| kind);
        tiles.sort_by_key(|tile| tile.kind);
        *self =
            tiles.into_iter().zip(places).map(|(tile, (cell, _))| Tile { cell, ..tile }).collect();
    }
}
