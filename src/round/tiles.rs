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

/// Tells apart the tiles of one kind, for a set or a pair list that shows them differently. The
/// rules and the solver never look at it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Face(u8);

impl Face {
    pub(crate) const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    /// Returns the face that is shown for this one by a kind with only so many.
    pub(crate) fn among(self, count: usize) -> Self {
        Self::ALL[self.index() % count.max(1)]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tile {
    pub(crate) id: TileId,
    pub(crate) kind: Kind,
    pub(crate) face: Face,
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
        let tile = |(id, (cell, kind))| Tile { id: TileId(id), kind, face: Face::default(), cell };
        let mut tiles = Vec::from_iter(numbered.map(tile));
        // Faces follow from the start by a check sum, so every save, code and replay has the same
        // ones. In reading order, a word would always stand above its translation.
        let sum = |tile: &Tile| {
            crc32fast::hash(&[tile.cell.row(), tile.cell.column(), tile.kind.number() as u8])
        };
        tiles.sort_by_cached_key(|tile| (tile.kind, sum(tile).wrapping_mul(0x9e37_79b1)));
        for twins in tiles.chunk_by_mut(|a, b| a.kind == b.kind) {
            twins
                .iter_mut()
                .zip(Face::ALL.into_iter().cycle())
                .for_each(|(tile, face)| tile.face = face);
        }
        let count = tiles.len();
        Self { position, index: Index::of(tiles.into_iter(), count) }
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
        for (cell, face) in cells.into_iter().zip(Face::ALL) {
            let id = TileId(self.index.by_id.len() as u16);
            self.index.by_id.push(Some(Tile { id, kind, face, cell }));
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
