//! Which pairs link, found for the whole board at once and without routes.
//!
//! Each channel holds a bit mask of the tiles that reach it, so one pass over the crossings takes a
//! whole batch of tiles round one more corner.

use std::ops::Range;

use super::{
    Cell, Grid, Kind, Link, Rule, Space,
    cell::Axis,
    channels::{ChannelId, Channels, NO_CHANNEL},
    gaps::{bit, bits},
};

/// One bit for each tile of a batch.
type Mask = u128;
const BATCH: usize = Mask::BITS as usize;

impl Grid {
    /// Every pair that links, the earlier cell first.
    pub fn links(&self, rule: Rule) -> impl Iterator<Item = Link> {
        let (mut finder, mut first, mut partners) = (Finder::new(self, rule), Cell::new(0, 0), 0);
        std::iter::from_fn(move || {
            while partners == 0 {
                (first, partners) = finder.next()?;
            }
            let second = finder.tiles[finder.batch.start + partners.trailing_zeros() as usize];
            partners &= partners - 1;
            Some([first, second.cell])
        })
    }

    /// How many pairs link. Much quicker than counting [`Grid::links`] when there are millions.
    pub fn count_links(&self, rule: Rule) -> usize {
        Finder::new(self, rule).map(|(_, partners)| partners.count_ones() as usize).sum()
    }
}

#[derive(Clone, Copy)]
struct Tile {
    kind: Kind,
    cell: Cell,
    /// The channels that its four sides open on.
    exits: [ChannelId; 4],
}

/// Gives tiles, each with its later partners in the present batch.
struct Finder<'a> {
    grid: &'a Grid,
    channels: Channels,
    turns: u8,
    /// The tiles that are not walled in, by kind and then in reading order.
    tiles: Vec<Tile>,
    /// For each kind's number, where its tiles end.
    ends: Vec<u16>,
    batch: Range<usize>,
    /// For each channel, the tiles of the batch that reach it within the rule.
    reached: Vec<Mask>,
    next_tile: usize,
}

impl<'a> Finder<'a> {
    fn new(grid: &'a Grid, rule: Rule) -> Self {
        let channels = Channels::of(grid, rule);
        let (tiles, ends) = sorted_by_kind(&open_tiles(grid, &channels));
        let turns = rule.max_turns().unwrap_or(0);
        Self { grid, channels, turns, tiles, ends, batch: 0..0, reached: Vec::new(), next_tile: 0 }
    }

    fn start_next_batch(&mut self) -> Option<()> {
        let kind = self.tiles.get(self.batch.end)?.kind;
        self.batch = self.batch.end..self.tiles.len().min(self.batch.end + BATCH);
        self.next_tile = self.ends[usize::from(kind.number()) - 1].into();

        self.reached.clear();
        self.reached.resize(self.channels.count, 0);
        let mut member: Mask = 1;
        for tile in &self.tiles[self.batch.clone()] {
            tile.exits.iter().for_each(|&exit| self.reached[usize::from(exit)] |= member);
            member <<= 1;
        }
        self.reached[usize::from(NO_CHANNEL)] = 0;
        for _ in 0..self.turns {
            let before = self.reached.clone();
            for &[a, b] in self.channels.crossings() {
                self.reached[usize::from(a)] |= before[usize::from(b)];
                self.reached[usize::from(b)] |= before[usize::from(a)];
            }
        }
        Some(())
    }

    /// The batch's tiles before this index.
    fn members_before(&self, index: usize) -> Mask {
        let count = index.saturating_sub(self.batch.start) as u32;
        !Mask::MAX.unbounded_shl(count)
    }

    /// The batch's later tiles of the same kind that touch the tile, and so need no channel.
    fn twins_beside(&self, tile: &Tile) -> Mask {
        let (members, slot) = (&self.tiles[self.batch.clone()], self.grid.slot(tile.cell));
        let mut twins = 0;
        for next in Axis::BOTH.map(|axis| slot + self.grid.stride(axis)) {
            if self.grid.spaces()[next] == Space::Tile(tile.kind) {
                let twin = (tile.kind, self.grid.cell(next));
                let found = members.binary_search_by_key(&twin, |tile| (tile.kind, tile.cell));
                twins |= found.map_or(0, |index| 1 << index);
            }
        }
        twins
    }
}

impl Iterator for Finder<'_> {
    type Item = (Cell, Mask);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if self.next_tile == self.batch.end {
            self.start_next_batch()?;
        }
        let tile = &self.tiles[self.next_tile];
        self.next_tile += 1;
        let end = self.ends[usize::from(tile.kind.number())].into();
        let later_twins = self.members_before(end) & !self.members_before(self.next_tile);
        let reached =
            tile.exits.iter().fold(0, |mask, &exit| mask | self.reached[usize::from(exit)]);
        Some((tile.cell, (reached | self.twins_beside(tile)) & later_twins))
    }
}

/// The tiles with an empty cell or a twin beside them, in reading order.
fn open_tiles(grid: &Grid, channels: &Channels) -> Vec<Tile> {
    let (size, stride, spaces) = (grid.size(), grid.stride(Axis::Vertical), grid.spaces());
    let mut tiles = Vec::with_capacity(size.area());
    for row in 1..=size.rows() {
        for column in bits(!grid.gaps().rows[usize::from(row)] & (bit(size.columns() + 1) - 1)) {
            let (cell, slot) = (Cell::new(row, column), grid.slot(Cell::new(row, column)));
            let Some(kind) = spaces[slot].kind() else { continue };
            let exits = channels.around(slot, stride);
            let has_twin_beside =
                || grid.steps_from(slot).iter().any(|&(at, _)| spaces[at] == spaces[slot]);
            if exits != [NO_CHANNEL; 4] || has_twin_beside() {
                tiles.push(Tile { kind, cell, exits });
            }
        }
    }
    tiles
}

/// A counting sort. It also gives, for each kind's number, where that kind ends.
fn sorted_by_kind(tiles: &[Tile]) -> (Vec<Tile>, Vec<u16>) {
    let number = |tile: &Tile| usize::from(tile.kind.number());
    let mut places = vec![0; tiles.iter().map(number).max().unwrap_or(0) + 1];
    tiles.iter().for_each(|tile| places[number(tile)] += 1);
    let mut start = 0;
    for place in &mut places {
        start += std::mem::replace(place, start);
    }
    let mut sorted = tiles.to_vec();
    for tile in tiles {
        sorted[usize::from(places[number(tile)])] = *tile;
        places[number(tile)] += 1;
    }
    (sorted, places)
}
