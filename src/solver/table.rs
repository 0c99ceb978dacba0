//! A position for searches to play on: its tiles are numbered, and links can be taken back.

use std::ops::Range;

use super::{Budget, Spent};
use crate::board::{Cell, CellChange, Link, Mark, Position, Size, Slide};

/// A tile's index in a [`SearchBoard`]. Twins have consecutive indices.
pub(crate) type TileIndex = usize;
pub(crate) type Pair = [TileIndex; 2];

#[derive(Clone)]
struct TileState {
    /// The tile's current cell, or its last one if it is gone.
    cell: Cell,
    twins: Range<u16>,
}

#[derive(Clone)]
struct UndoEntry {
    pair: Pair,
    link: Link,
    first_change: usize,
}

#[derive(Clone)]
pub(crate) struct SearchBoard {
    position: Position,
    tiles: Vec<TileState>,
    max_twins: usize,
    /// The tile on each cell, in reading order. Meaningless for a cell without a tile.
    on_cell: Vec<u16>,
    /// One bit per tile. Unless the dynamics are general, these bits identify the position.
    gone: Vec<u64>,
    moves: Vec<UndoEntry>,
    changes: Vec<CellChange>,
}

impl SearchBoard {
    pub(crate) fn new(position: &Position) -> Self {
        let size = position.grid().size();
        let mut sorted: Vec<_> = position.grid().tiles().collect();
        sorted.sort_by_key(|&(_, kind)| kind);
        let (mut tiles, mut on_cell) = (Vec::with_capacity(sorted.len()), vec![0; size.area()]);
        for twins in sorted.chunk_by(|a, b| a.1 == b.1) {
            let range = tiles.len() as u16..(tiles.len() + twins.len()) as u16;
            for (index, &(cell, _)) in range.clone().zip(twins) {
                on_cell[size.index_of(cell)] = index;
                tiles.push(TileState { cell, twins: range.clone() });
            }
        }
        let gone = vec![0; tiles.len().div_ceil(64)];
        let max_twins = tiles.iter().map(|tile| tile.twins.len()).max().unwrap_or(0);
        let position = position.clone();
        Self { position, tiles, max_twins, on_cell, gone, moves: Vec::new(), changes: Vec::new() }
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    fn size(&self) -> Size {
        self.position.grid().size()
    }

    /// All tiles, including removed ones.
    pub(crate) fn all(&self) -> Range<TileIndex> {
        0..self.tiles.len()
    }

    /// All tiles of this tile's kind, including itself and removed ones.
    pub(crate) fn twins(&self, tile: TileIndex) -> Range<TileIndex> {
        let twins = &self.tiles[tile].twins;
        twins.start.into()..twins.end.into()
    }

    /// The number of tiles in the largest kind.
    pub(crate) fn max_twins(&self) -> usize {
        self.max_twins
    }

    pub(crate) fn cell(&self, tile: TileIndex) -> Cell {
        self.tiles[tile].cell
    }

    pub(crate) fn tile_on(&self, cell: Cell) -> Option<TileIndex> {
        let kind = self.position.grid().get(cell).kind();
        kind.map(|_| self.on_cell[self.size().index_of(cell)].into())
    }

    /// The tiles on these cells, if they are two of one kind.
    pub(crate) fn twins_on(&self, link: Link) -> Option<Pair> {
        let pair = [self.tile_on(link[0])?, self.tile_on(link[1])?];
        self.position.grid().is_pair(link).then_some(pair)
    }

    pub(crate) fn has(&self, tile: TileIndex) -> bool {
        self.gone[tile / 64] >> (tile % 64) & 1 == 0
    }

    /// Equal for two states of one board exactly when the same tiles are gone.
    pub(super) fn key(&self) -> &[u64] {
        &self.gone
    }

    /// Passes `look` the key that a link would give, which is much quicker than making the link.
    pub(super) fn with_key_after<T>(&mut self, pair: Pair, look: impl FnOnce(&[u64]) -> T) -> T {
        self.toggle_gone(pair);
        let seen = look(&self.gone);
        self.toggle_gone(pair);
        seen
    }

    fn toggle_gone(&mut self, pair: Pair) {
        pair.into_iter().for_each(|tile| self.gone[tile / 64] ^= 1 << (tile % 64));
    }

    pub(crate) fn moves(&self) -> usize {
        self.moves.len()
    }

    pub(super) fn tiles_left(&self) -> usize {
        self.tiles.len() - 2 * self.moves.len()
    }

    pub(crate) fn is_clear(&self) -> bool {
        self.tiles_left() == 0
    }

    pub(crate) fn is_won(&self) -> bool {
        if self.position.is_rescue() { self.position.is_won() } else { self.is_clear() }
    }

    /// Returns the mark of a tile that is still present.
    pub(crate) fn mark(&self, tile: TileIndex) -> Option<Mark> {
        self.position.grid().mark(self.cell(tile)).filter(|_| self.has(tile))
    }

    /// Whether two present twins link, by a path or else by a push of the first.
    pub(crate) fn can_link(&self, pair: Pair, budget: &mut Budget) -> Result<bool, Spent> {
        let link = pair.map(|tile| self.cell(tile));
        Ok(self.first_reached(pair[0], [pair[1]], budget)?.is_some()
            || self.position.push(link).is_some() && self.position.check_tiles(link).is_ok())
    }

    /// The first of the candidates that a path from the tile reaches, if neither is held.
    pub(crate) fn first_reached(
        &self,
        tile: TileIndex,
        candidates: impl IntoIterator<Item = TileIndex>,
        budget: &mut Budget,
    ) -> Result<Option<TileIndex>, Spent> {
        let mut candidates = candidates.into_iter();
        let (mut found, from) = (candidates.next(), self.cell(tile));
        if found.is_none() || self.position.is_held(from) {
            return budget.spend_looks(1).map(|()| None);
        }
        let (grid, mut looks) = (self.position.grid(), 1);
        // Most tiles of a crowded board are walled in, and those need no line of sight.
        let (is_open, mut sight) = (!grid.is_walled_in(from), None);
        // The searches spend most of their time here, and `find` is not inlined.
        while let Some(to) = found.map(|other| self.cell(other)) {
            looks += 1;
            let is_reached = from.is_beside(to)
                || is_open
                    && !grid.is_walled_in(to)
                    && sight.get_or_insert_with(|| self.position.sight(from)).reaches(to);
            if is_reached && !self.position.is_held(to) {
                break;
            }
            found = candidates.next();
        }
        budget.spend_looks(looks + sight.map_or(0, |sight| sight.rows_flooded()))?;
        Ok(found)
    }

    /// The first tile in `twins` that is still present, is wanted, and links with `tile`.
    pub(super) fn first_linked(
        &self,
        tile: TileIndex,
        twins: Range<TileIndex>,
        is_wanted: impl Fn(TileIndex) -> bool,
        budget: &mut Budget,
    ) -> Result<Option<TileIndex>, Spent> {
        const FEW: usize = 4;
        let cell = self.cell(tile);
        if twins.len() > FEW && self.position.grid().is_walled_in(cell) {
            budget.spend_looks(1)?;
            let free = cell.neighbours().filter(|&next| !self.position.is_held(next));
            let beside = free.filter_map(|next| self.tile_on(next));
            let is_wanted = |twin| is_wanted(twin) && !self.position.is_held(cell);
            return Ok(beside.filter(|&twin| twins.contains(&twin) && is_wanted(twin)).min());
        }
        budget.spend_looks(twins.len() / 8)?;
        self.first_reached(tile, twins.filter(|&twin| self.has(twin) && is_wanted(twin)), budget)
    }

    /// Every tile that a path from this one reaches, whatever its kind.
    pub(crate) fn in_sight(
        &self,
        tile: TileIndex,
        budget: &mut Budget,
    ) -> Result<Vec<TileIndex>, Spent> {
        let (grid, cell) = (self.position.grid(), self.cell(tile));
        if grid.is_walled_in(cell) {
            budget.spend_looks(4)?;
            return Ok(cell.neighbours().filter_map(|next| self.tile_on(next)).collect());
        }
        let sight = self.position.sight(cell);
        let tiles: Vec<_> = sight.obstacles().filter_map(|cell| self.tile_on(cell)).collect();
        budget.spend_looks(tiles.len() / 2 + sight.rows_flooded())?;
        Ok(tiles)
    }

    /// Removes one tile irreversibly. Only for boards without gravity.
    pub(super) fn discard(&mut self, tile: TileIndex) {
        self.position.remove_in_place([self.cell(tile); 2], |_| {});
        self.gone[tile / 64] |= 1 << (tile % 64);
    }

    /// Links two tiles, unchecked.
    pub(crate) fn play(&mut self, pair: Pair) {
        let (size, link) = (self.size(), pair.map(|tile| self.cell(tile)));
        self.moves.push(UndoEntry { pair, link, first_change: self.changes.len() });
        self.position.remove(link, |change| {
            if let CellChange::Slid(slide) = change {
                let tile = self.on_cell[size.index_of(slide.from)];
                self.on_cell[size.index_of(slide.to)] = tile;
                self.tiles[usize::from(tile)].cell = slide.to;
            }
            self.changes.push(change);
        });
        self.toggle_gone(pair);
    }

    /// Returns the looks that the latest link has cost beyond a node. Outside lanes, each tile that
    /// moves has its row and column settled again.
    pub(crate) fn cost_of_last_link(&self) -> usize {
        let last = self.moves.last().filter(|_| !self.position.variant().keeps_lanes());
        let (changes, size) =
            (last.map_or(0, |it| self.changes.len() - it.first_change), self.size());
        2 * changes + (changes * usize::from(size.rows() + size.columns())).min(2 * size.area())
    }

    pub(crate) fn cost_of_listing_pushes(&self) -> usize {
        self.tiles_left() * usize::from(self.size().rows() + self.size().columns())
    }

    /// Undoes links until only `moves` of them remain.
    pub(crate) fn rewind_to(&mut self, moves: usize) {
        let size = self.size();
        while self.moves.len() > moves
            && let Some(UndoEntry { pair, first_change, .. }) = self.moves.pop()
        {
            self.position.take_back(&self.changes[first_change..]);
            for change in self.changes.drain(first_change..).rev() {
                let (tile, cell) = match change {
                    CellChange::Slid(Slide { from, to }) => (self.on_cell[size.index_of(to)], from),
                    CellChange::Removed(cell, _) => {
                        (pair[usize::from(self.tiles[pair[0]].cell != cell)] as u16, cell)
                    }
                    CellChange::Thawed(_) => continue,
                };
                self.on_cell[size.index_of(cell)] = tile;
                self.tiles[usize::from(tile)].cell = cell;
            }
            self.toggle_gone(pair);
        }
    }

    /// The links made so far.
    pub(crate) fn pairs(&self) -> impl Iterator<Item = Pair> {
        self.moves.iter().map(|made| made.pair)
    }

    pub(super) fn last_pair(&self) -> Option<Pair> {
        self.moves.last().map(|made| made.pair)
    }

    /// The cells of each link made so far, as they stood when it was made.
    pub(crate) fn order(&self) -> Vec<Link> {
        self.moves.iter().map(|made| made.link).collect()
    }
}
