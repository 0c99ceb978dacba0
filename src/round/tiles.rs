//! Which tile is which, so that a view can follow each one as it moves.

use std::collections::BTreeMap;

use crate::board::{Cell, Kind, Link, Position, Slide};

/// Names one tile for a whole round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct TileId(u16);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tile {
    pub(crate) id: TileId,
    pub(crate) kind: Kind,
    pub(crate) cell: Cell,
}

impl Tile {
    pub(crate) fn cells(pair: [Self; 2]) -> Link {
        pair.map(|tile| tile.cell)
    }
}

/// A position whose tiles have names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tiles {
    position: Position,
    names: Names,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Names {
    by_id: BTreeMap<TileId, Tile>,
    by_cell: BTreeMap<Cell, TileId>,
}

impl Names {
    fn of(tiles: impl Iterator<Item = Tile>) -> Self {
        let (by_id, by_cell) = tiles.map(|tile| ((tile.id, tile), (tile.cell, tile.id))).unzip();
        Self { by_id, by_cell }
    }

    fn follow(&mut self, Slide { from, to }: Slide) {
        if let Some(tile) = self.by_cell.remove(&from).and_then(|id| self.by_id.get_mut(&id)) {
            tile.cell = to;
            self.by_cell.insert(to, tile.id);
        }
    }
}

impl Tiles {
    pub(super) fn of(position: Position) -> Self {
        let numbered = (0..).zip(position.grid().tiles());
        let names =
            Names::of(numbered.map(|(id, (cell, kind))| Tile { id: TileId(id), kind, cell }));
        Self { position, names }
    }

    pub(super) fn position(&self) -> &Position {
        &self.position
    }

    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = Tile> {
        self.names.by_id.values().copied()
    }

    pub(crate) fn get(&self, id: TileId) -> Option<Tile> {
        self.names.by_id.get(&id).copied()
    }

    pub(crate) fn on(&self, cell: Cell) -> Option<Tile> {
        self.get(*self.names.by_cell.get(&cell)?)
    }

    pub(super) fn remove(&mut self, pair: [Tile; 2]) {
        for tile in pair {
            self.names.by_id.remove(&tile.id);
            self.names.by_cell.remove(&tile.cell);
        }
        self.position.remove(Tile::cells(pair), |slide| self.names.follow(slide));
    }

    /// Takes back the last [`Tiles::remove`].
    pub(super) fn put_back(&mut self, pair: [Tile; 2]) {
        let link = Tile::cells(pair);
        self.position.put_back(link, pair[0].kind, |slide| self.names.follow(slide));
        self.names.by_id.extend(pair.map(|tile| (tile.id, tile)));
        self.names.by_cell.extend(pair.map(|tile| (tile.cell, tile.id)));
    }

    /// The same tiles, each on a cell that has its kind in the shuffled position.
    pub(super) fn shuffled_to(&self, position: Position) -> Self {
        let mut places: Vec<_> = position.grid().tiles().collect();
        let mut tiles: Vec<_> = self.iter().collect();
        places.sort_by_key(|&(_, kind)| kind);
        tiles.sort_by_key(|tile| tile.kind);
        let moved = tiles.into_iter().zip(places).map(|(tile, (cell, _))| Tile { cell, ..tile });
        Self { position, names: Names::of(moved) }
    }
}
