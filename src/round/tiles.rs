//! Which tile is which, so that a view can follow each one as it moves.

use super::{AddedPair, Change};
use crate::board::{Cell, Kind, Link, Position, Size, Slide, Space};

/// Identifies one tile for a whole round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct TileId(u16);

impl TileId {
    /// Numbers the starting tiles from 0, in reading order.
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

/// Distinguishes the tiles of one kind, for a tile set or a pair list that shows them differently.
/// The rules and the solver ignore it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Face(u8);

impl Face {
    pub(crate) const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    /// Returns the face to show for a kind that has only `count` faces.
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

/// Finds a tile by id or by cell. Uses vectors, since every slide of every link updates both.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Index {
    size: Size,
    count: usize,
    by_id: Vec<Option<Tile>>,
    /// Indexed by cell, in reading order.
    by_cell: Vec<Option<TileId>>,
}

impl Index {
    /// `ids` is how many ids the round has given out.
    fn of(tiles: impl Iterator<Item = Tile>, ids: usize, size: Size) -> Self {
        let mut index =
            Self { size, count: 0, by_id: vec![None; ids], by_cell: vec![None; size.area()] };
        tiles.for_each(|tile| index.insert(tile));
        index
    }

    fn insert(&mut self, tile: Tile) {
        self.by_id[tile.id.index()] = Some(tile);
        self.by_cell[self.size.index_of(tile.cell)] = Some(tile.id);
        self.count += 1;
    }

    fn take(&mut self, cell: Cell) -> Tile {
        let id = self.by_cell[self.size.index_of(cell)].take();
        self.count -= 1;
        id.and_then(|id| self.by_id[id.index()].take()).expect("a tile stands on the cell")
    }

    fn slide(&mut self, Slide { from, to }: Slide) -> Tile {
        let tile = Tile { cell: to, ..self.take(from) };
        self.insert(tile);
        tile
    }
}

impl Tiles {
    pub(crate) fn of(position: Position) -> Self {
        let numbered = (0..).zip(position.grid().tiles());
        let tile = |(id, (cell, kind))| Tile { id: TileId(id), kind, face: Face::default(), cell };
        let mut tiles = Vec::from_iter(numbered.map(tile));
        // Faces come from a checksum of the start, so every save, code and replay has the same
        // ones. Assigned in reading order, a word would always stand above its translation.
        let sum = |tile: &Tile| {
            crc32fast::hash(&[tile.cell.row(), tile.cell.column(), tile.kind.number() as u8])
        };
        tiles.sort_by_cached_key(|tile| (tile.kind, sum(tile).wrapping_mul(0x9e37_79b1)));
        for twins in tiles.chunk_by_mut(|a, b| a.kind == b.kind) {
            for (tile, face) in twins.iter_mut().zip(Face::ALL.into_iter().cycle()) {
                tile.face = face;
            }
        }
        let ids = tiles.len();
        Self { index: Index::of(tiles.into_iter(), ids, position.grid().size()), position }
    }

    /// Pairs a new position with the given tiles, which keep their ids from this round.
    fn rearranged(&self, position: Position, tiles: impl Iterator<Item = Tile>) -> Self {
        Self { position, index: Index::of(tiles, self.index.by_id.len(), self.index.size) }
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = Tile> {
        self.index.by_id.iter().flatten().copied()
    }

    pub(crate) fn count(&self) -> usize {
        self.index.count
    }

    pub(crate) fn get(&self, id: TileId) -> Option<Tile> {
        *self.index.by_id.get(id.index())?
    }

    pub(crate) fn on(&self, cell: Cell) -> Option<Tile> {
        let size = self.index.size;
        self.get(size.contains(cell).then(|| self.index.by_cell[size.index_of(cell)])??)
    }

    /// Removes two tiles unchecked, and appends the resulting slides to `slides`.
    pub(super) fn remove(&mut self, pair: [Tile; 2], slides: &mut Vec<Slide>) -> Change {
        let (removed, mut moved) = (pair.map(|tile| self.index.take(tile.cell)).into(), Vec::new());
        self.position.remove(Tile::cells(pair), |slide| {
            moved.push(self.index.slide(slide));
            slides.push(slide);
        });
        // A tile may slide twice, and is listed only where it comes to rest.
        moved.retain(|&tile| self.get(tile.id) == Some(tile));
        Change { removed, moved, ..Change::default() }
    }

    /// Takes back the last [`Tiles::remove`], which made these slides.
    pub(super) fn put_back(&mut self, pair: [Tile; 2], slides: &[Slide]) {
        for &Slide { from, to } in slides.iter().rev() {
            let tile = self.index.slide(Slide { from: to, to: from });
            self.position.set(to, Space::Empty);
            self.position.set(from, Space::Tile(tile.kind));
        }
        for tile in pair {
            self.position.set(tile.cell, Space::Tile(tile.kind));
            self.index.insert(tile);
        }
    }

    /// Adds a pair with fresh ids. `position` must be the current one plus that pair.
    pub(super) fn add(&mut self, AddedPair(kind, cells): AddedPair, position: Position) {
        for (cell, face) in cells.into_iter().zip(Face::ALL) {
            let id = TileId(self.index.by_id.len() as u16);
            self.index.by_id.push(None);
            self.index.insert(Tile { id, kind, face, cell });
        }
        self.position = position;
    }

    pub(super) fn mirrored(&self) -> Self {
        let moved = self.iter().map(|tile| Tile { cell: self.position.reflect(tile.cell), ..tile });
        self.rearranged(self.position.mirrored(), moved)
    }

    /// Returns the same tiles, each on a cell that has its kind in the shuffled position.
    pub(super) fn shuffled_to(&self, position: Position) -> Self {
        let mut places: Vec<_> = position.grid().tiles().collect();
        let mut tiles: Vec<_> = self.iter().collect();
        places.sort_by_key(|&(_, kind)| kind);
        tiles.sort_by_key(|tile| tile.kind);
        let moved = tiles.into_iter().zip(places).map(|(tile, (cell, _))| Tile { cell, ..tile });
        self.rearranged(position, moved)
    }
}
