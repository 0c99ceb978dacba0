//! Which pairs link, found for the whole board at once and without routes.
//!
//! Each channel holds a bit mask of the tiles that reach it, so one pass over the crossings takes a
//! whole batch of tiles round one more corner.

use std::{mem::replace, ops::Range};

use super::{
    Cell, Grid, Kind, Link, Rule,
    cell::Axis,
    channels::{ChannelId, Channels, NO_CHANNEL},
    gaps::{Line, bit, bits},
};

/// One bit for each tile of a batch.
type Mask = u128;
const BATCH: usize = Mask::BITS as usize;

/// A mask in the form that the compiler joins with one vector instruction.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Halves([u64; 2]);

impl Halves {
    fn or(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }

    fn mask(self) -> Mask {
        Mask::from(self.0[1]) << 64 | Mask::from(self.0[0])
    }
}

impl Grid {
    /// Every pair that links, the earlier cell first.
    pub fn links(&self, rule: Rule) -> impl Iterator<Item = Link> + use<> {
        Links { finder: Box::new(Finder::new(self, rule)), first: Cell::new(0, 0), partners: 0 }
    }

    /// How many pairs link. Much quicker than counting [`Grid::links`] when there are millions.
    pub fn count_links(&self, rule: Rule) -> usize {
        Finder::new(self, rule).map(|(_, partners)| partners.count_ones() as usize).sum()
    }
}

struct Links {
    /// Boxed, which lets the other fields stay in registers.
    finder: Box<Finder>,
    first: Cell,
    partners: Mask,
}

impl Iterator for Links {
    type Item = Link;

    #[inline(always)]
    fn next(&mut self) -> Option<Link> {
        while self.partners == 0 {
            (self.first, self.partners) = self.finder.next()?;
        }
        let second = self.finder.members[self.partners.trailing_zeros() as usize % BATCH];
        self.partners &= self.partners - 1;
        Some([self.first, second])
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
struct Finder {
    channels: Channels,
    turns: u8,
    /// The tiles that are not walled in, by kind and then in reading order.
    tiles: Vec<Tile>,
    /// For each kind's number, where its tiles end.
    ends: Vec<u16>,
    batch: Range<usize>,
    /// The cells of the batch.
    members: [Cell; BATCH],
    /// For each channel, the tiles of the batch that reach it within the rule.
    reached: Vec<Halves>,
    next_tile: usize,
}

impl Finder {
    fn new(grid: &Grid, rule: Rule) -> Self {
        let mut channels = Channels::of(grid, rule);
        let (tiles, ends) = sorted_by_kind(&open_tiles(grid, &mut channels));
        let turns = rule.max_turns().unwrap_or(0);
        Self {
            channels,
            turns,
            tiles,
            ends,
            batch: 0..0,
            members: [Cell::new(0, 0); BATCH],
            reached: Vec::new(),
            next_tile: 0,
        }
    }

    fn start_next_batch(&mut self) -> Option<()> {
        let kind = self.tiles.get(self.batch.end)?.kind;
        self.batch = self.batch.end..self.tiles.len().min(self.batch.end + BATCH);
        self.next_tile = self.ends[usize::from(kind.number()) - 1].into();

        self.reached.clear();
        self.reached.resize(self.channels.count(), Halves::default());
        let reached = self.reached.as_mut_slice();
        for (index, tile) in self.tiles[self.batch.clone()].iter().enumerate() {
            self.members[index] = tile.cell;
            for exit in tile.exits {
                reached[usize::from(exit)].0[index / 64 % 2] |= 1 << (index % 64);
            }
        }
        reached[usize::from(NO_CHANNEL)] = Halves::default();
        for _ in 0..self.turns {
            let before = reached.to_vec();
            for &[a, b] in self.channels.crossings() {
                let (a, b) = (usize::from(a), usize::from(b));
                (reached[a], reached[b]) = (reached[a].or(before[b]), reached[b].or(before[a]));
            }
        }
        Some(())
    }

    /// The batch's tiles before this index.
    fn members_before(&self, index: usize) -> Mask {
        let count = index.saturating_sub(self.batch.start) as u32;
        !Mask::MAX.unbounded_shl(count)
    }
}

impl Iterator for Finder {
    type Item = (Cell, Mask);

    fn next(&mut self) -> Option<Self::Item> {
        if self.next_tile == self.batch.end {
            self.start_next_batch()?;
        }
        let tile = &self.tiles[self.next_tile];
        self.next_tile += 1;
        let end = self.ends[usize::from(tile.kind.number())].into();
        let later_twins = self.members_before(end) & !self.members_before(self.next_tile);
        let reached = tile.exits.iter().map(|&exit| self.reached[usize::from(exit)]);
        let reached = reached.fold(Halves::default(), Halves::or).mask();
        Some((tile.cell, reached & later_twins))
    }
}

/// The tiles with an empty cell or a twin beside them, in reading order.
///
/// Two twins that touch are given a channel of no length between them.
fn open_tiles(grid: &Grid, channels: &mut Channels) -> Vec<Tile> {
    let (size, stride, spaces) = (grid.size(), grid.stride(Axis::Vertical), grid.spaces());
    let mut tiles = Vec::with_capacity(size.area());
    let (mut from_above, mut from_left) = ([NO_CHANNEL; Line::BITS as usize], NO_CHANNEL);
    for row in 1..=size.rows() {
        let row_start = grid.slot(Cell::new(row, 0));
        for column in bits(!grid.gaps().rows[usize::from(row)] & (bit(size.columns() + 1) - 1)) {
            let slot = row_start + usize::from(column);
            let Some(kind) = spaces[slot].kind() else { continue };
            let is_twin = |other: usize| spaces[other].unmarked() == spaces[slot].unmarked();
            let down = channels.add_if(is_twin(slot + stride));
            let right = channels.add_if(is_twin(slot + 1));
            let up = replace(&mut from_above[usize::from(column)], down);
            let left = replace(&mut from_left, right);
            let open = channels.around(slot, stride);
            let exits = [open[0] | up, open[1] | down, open[2] | left, open[3] | right];
            // Written always and kept sometimes, as a branch here would often be guessed wrong.
            tiles.push(Tile { kind, cell: Cell::new(row, column), exits });
            tiles.truncate(tiles.len() - usize::from(exits == [NO_CHANNEL; 4]));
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
        start += replace(place, start);
    }
    let mut sorted = tiles.to_vec();
    for tile in tiles {
        sorted[usize::from(places[number(tile)])] = *tile;
        places[number(tile)] += 1;
    }
    (sorted, places)
}
