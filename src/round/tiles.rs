//! Which tile is which, so that a view can follow each one as it moves.

use std::collections::BTreeMap;

use super::AddedPair;
use crate::board::{Cell, Kind, Link, Position, Slide};

/// Identifies one tile for a whole round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct TileId(u16);

impl TileId {
    fn index(self) -> usize {
        self.0.into()
    }
}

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

/// A position in which each tile has an id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tiles {
    position: Position,
    index: Index,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Index {
    /// This is a list, because a view looks up every tile after each move.
    by_id: Vec<Option<Tile>>,
    by_cell: BTreeMap<Cell, TileId>,
}

impl Index {
    /// `ids` is how many the round has given out.
    fn of(tiles: impl Iterator<Item = Tile>, ids: usize) -> Self {
        let mut by_id = vec![None; ids];
        let listed = tiles.inspect(|&tile| by_id[tile.id.index()] = Some(tile));
        Self { by_cell: listed.map(|tile| (tile.cell, tile.id)).collect(), by_id }
    }

    fn follow(&mut self, Slide { from, to }: Slide) {
        if let Some(tile) =
            self.by_cell.remove(&from).and_then(|id| self.by_id[id.index()].as_mut())
        {
            tile.cell = to;
            self.by_cell.insert(to, tile.id);
        }
    }
}

impl Tiles {
    pub(crate) fn of(position: Position) -> Self {
        let numbered = (0..).zip(position.grid().tiles());
        let tiles = numbered.map(|(id, (cell, kind))| Tile { id: TileId(id), kind, cell });
        let index = Index::of(tiles, position.grid().tiles().count());
        Self { position, index }
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = Tile> {
        self.index.by_id.iter().flatten().copied()
    }

    pub(crate) fn count(&self) -> usize {
        self.index.by_cell.len()
    }

    pub(crate) fn get(&self, id: TileId) -> Option<Tile> {
        *self.index.by_id.get(id.index())?
    }

    pub(crate) fn on(&self, cell: Cell) -> Option<Tile> {
        self.get(*self.index.by_cell.get(&cell)?)
    }

    pub(super) fn remove(&mut self, pair: [Tile; 2]) {
        for tile in pair {
            self.index.by_id[tile.id.index()] = None;
            self.index.by_cell.remove(&tile.cell);
        }
        self.position.remove(Tile::cells(pair), |slide| self.index.follow(slide));
    }

    /// Takes back the last [`Tiles::remove`].
    pub(super) fn put_back(&mut self, pair: [Tile; 2]) {
        let link = Tile::cells(pair);
        self.position.put_back(link, pair[0].kind, |slide| self.index.follow(slide));
        for tile in pair {
            self.index.by_id[tile.id.index()] = Some(tile);
            self.index.by_cell.insert(tile.cell, tile.id);
        }
    }

    /// The position must be this one with the pair in it. Its tiles get ids that no other has had.
    pub(super) fn add(&mut self, AddedPair(kind, cells): AddedPair, position: Position) {
        for cell in cells {
            let id = TileId(self.index.by_id.len() as u16);
            self.index.by_id.push(Some(Tile { id, kind, cell }));
            self.index.by_cell.insert(cell, id);
        }
        self.position = position;
    }

    pub(super) fn mirrored(&self) -> Self {
        let moved = self.iter().map(|tile| Tile { cell: self.position.reflect(tile.cell), ..tile });
        Self { position: self.position.mirrored(), index: Index::of(moved, self.index.by_id.len()) }
    }

    /// Returns the same tiles, each on a cell that has its kind in the shuffled position.
    pub(super) fn shuffled_to(&self, position: Position) -> Self {
        let mut places: Vec<_> = position.grid().tiles().collect();
        let mut tiles: Vec<_> = self.iter().collect();
        places.sort_by_key(|&(_, kind)| kind);
        tiles.sort_by_key(|tile| tile.kind);
        let moved = tiles.into_iter().zip(places).map(|(tile, (cell, _))| Tile { cell, ..tile });
        Self { position, index: Index::of(moved, self.index.by_id.len()) }
    }
}
