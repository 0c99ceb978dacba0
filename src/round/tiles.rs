//! Which tile is which, so that a view can follow each one as it moves.

use serde::{Deserialize, Serialize};

use super::{AddedPair, Change};
use crate::board::{Cell, CellChange, Kind, Link, Mark, Mirror, Position, Size, Slide};

/// Identifies one tile for a whole round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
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
    pub(crate) mark: Option<Mark>,
    pub(crate) cell: Cell,
}

impl Tile {
    pub(crate) fn is_hidden(self) -> bool {
        self.mark == Some(Mark::Hidden)
    }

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

    fn set_mark(&mut self, cell: Cell, mark: Option<Mark>) -> Tile {
        let tile = Tile { mark, ..self.take(cell) };
        self.insert(tile);
        tile
    }
}

impl Tiles {
    pub(crate) fn of(position: Position) -> Self {
        let numbered = (0..).zip(position.grid().tiles());
        let tile = |(id, (cell, kind))| {
            let (face, mark) = (Face::default(), position.grid().mark(cell));
            Tile { id: TileId(id), kind, face, mark, cell }
        };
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

    pub(crate) fn is_won(&self) -> bool {
        if self.position.is_rescue() { self.position.is_won() } else { self.count() == 0 }
    }

    pub(crate) fn get(&self, id: TileId) -> Option<Tile> {
        *self.index.by_id.get(id.index())?
    }

    pub(crate) fn on(&self, cell: Cell) -> Option<Tile> {
        let size = self.index.size;
        self.get(size.contains(cell).then(|| self.index.by_cell[size.index_of(cell)])??)
    }

    /// Links two tiles unchecked, and appends what that does to `log`.
    pub(super) fn remove(&mut self, pair: [Tile; 2], log: &mut Vec<CellChange>) -> Change {
        let first = log.len();
        self.position.remove(Tile::cells(pair), |change| log.push(change));
        self.follow(pair, &log[first..])
    }

    /// Removes any two tiles from where they stand.
    pub(super) fn remove_in_place(&mut self, pair: [Tile; 2]) {
        let mut log = Vec::new();
        self.position.remove_in_place(Tile::cells(pair), |change| log.push(change));
        self.follow(pair, &log);
    }

    fn follow(&mut self, pair: [Tile; 2], changes: &[CellChange]) -> Change {
        let (mut slid, mut thawed) = (Vec::new(), Vec::new());
        for &change in changes {
            match change {
                CellChange::Slid(slide) => slid.push((self.index.slide(slide), slide.from)),
                CellChange::Removed(cell, _) => _ = self.index.take(cell),
                CellChange::Thawed(cell) => thawed.push(self.index.set_mark(cell, None).id),
            }
        }
        // A tile may slide several times. Outside lanes it may even come back to where it was.
        let moved = if self.position.variant().keeps_lanes() {
            let is_at_rest = |&tile: &Tile| self.get(tile.id) == Some(tile);
            Vec::from_iter(slid.into_iter().map(|(tile, _)| tile).filter(is_at_rest))
        } else {
            slid.sort_by_key(|(tile, _)| tile.id);
            slid.dedup_by_key(|(tile, _)| tile.id);
            let elsewhere =
                |(tile, from): (Tile, _)| self.get(tile.id).filter(|it| it.cell != from);
            slid.into_iter().filter_map(elsewhere).collect()
        };
        let mut change = Change { removed: pair.into(), moved, ..Change::default() };
        change.moved.retain(|tile| !thawed.contains(&tile.id));
        change.changed.extend(thawed.into_iter().filter_map(|id| self.get(id)));
        change
    }

    /// Takes back the last [`Tiles::remove`], which made these changes.
    pub(super) fn put_back(&mut self, [first, second]: [Tile; 2], changes: &[CellChange]) {
        self.position.take_back(changes);
        for &change in changes.iter().rev() {
            match change {
                CellChange::Slid(Slide { from, to }) => {
                    _ = self.index.slide(Slide { from: to, to: from })
                }
                // Only the first tile can have been pushed away from its cell.
                CellChange::Removed(cell, _) if cell == second.cell => self.index.insert(second),
                CellChange::Removed(cell, _) => self.index.insert(Tile { cell, ..first }),
                CellChange::Thawed(cell) => _ = self.index.set_mark(cell, Some(Mark::Ice)),
            }
        }
    }

    /// Adds a pair with fresh ids. `position` must be the current one plus that pair.
    pub(super) fn add(&mut self, AddedPair(kind, cells): AddedPair, position: Position) {
        for (cell, face) in cells.into_iter().zip(Face::ALL) {
            let id = TileId(self.index.by_id.len() as u16);
            self.index.by_id.push(None);
            self.index.insert(Tile { id, kind, face, mark: None, cell });
        }
        self.position = position;
    }

    pub(super) fn mirrored(&self, mirror: Mirror) -> Self {
        let moved = self.iter().map(|tile| Tile { cell: mirror.reflect(tile.cell), ..tile });
        self.rearranged(self.position.mirrored(mirror), moved)
    }

    /// Returns the same tiles, each on a cell that has its kind in the shuffled position, and its
    /// mark if the shuffle has kept that.
    pub(super) fn shuffled_to(&self, position: Position) -> Self {
        let grid = position.grid();
        let mut places =
            Vec::from_iter(grid.tiles().map(|(cell, kind)| (kind, grid.mark(cell), cell)));
        let mut tiles: Vec<_> = self.iter().collect();
        places.sort_unstable();
        tiles.sort_by_key(|tile| (tile.kind, tile.mark));
        let moved = tiles.into_iter().zip(places);
        self.rearranged(position, moved.map(|(tile, (_, mark, cell))| Tile { mark, cell, ..tile }))
    }
}
