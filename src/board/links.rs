//! Which pairs link, found for the whole board at once and without routes.
//!
//! A *channel* is a set of empty cells that a path can cross without spending a turn: a straight
//! run under a turn limit, a whole connected region under `Free`. A path with n turns is a chain of
//! n + 1 crossing channels. Each channel holds a bit mask of the tiles that reach it, so one pass
//! over the crossings takes 128 tiles round one more corner.

use super::{Cell, Grid, Kind, Rule, Space, cell::Axis, grid::Slot};

/// One bit for each tile of a batch.
type Mask = u128;
const BATCH: usize = Mask::BITS as usize;

/// A board has at most 2 × 102 × 102 channels.
type ChannelId = u16;
const NO_CHANNEL: ChannelId = 0;

impl Grid {
    /// Every pair that links, the earlier cell first. Pairs with one first cell come together.
    pub fn links(&self, rule: Rule) -> impl Iterator<Item = [Cell; 2]> {
        let finder = Finder::new(self, rule);
        finder.batches().flat_map(move |batch| {
            let mut links = Vec::new();
            finder.partners(batch, |tile, mut partners| {
                while partners != 0 {
                    let partner = &finder.tiles[batch + partners.trailing_zeros() as usize];
                    links.push([partner.cell, tile.cell]);
                    partners &= partners - 1;
                }
            });
            links.sort_unstable();
            links
        })
    }

    /// How many pairs link. Much quicker than counting [`Grid::links`] when there are millions.
    pub fn count_links(&self, rule: Rule) -> usize {
        let finder = Finder::new(self, rule);
        let mut count = 0;
        for batch in finder.batches() {
            finder.partners(batch, |_, partners| count += partners.count_ones() as usize);
        }
        count
    }
}

struct Tile {
    kind: Kind,
    cell: Cell,
    /// The channels that its four sides open on.
    exits: [ChannelId; 4],
}

struct Finder<'a> {
    grid: &'a Grid,
    /// The tiles that are not walled in, by kind and then in reading order.
    tiles: Vec<Tile>,
    channels: Channels,
    turns: u8,
}

impl<'a> Finder<'a> {
    fn new(grid: &'a Grid, rule: Rule) -> Self {
        let channels = match rule.max_turns() {
            Some(_) => Channels::runs(grid),
            None => Channels::regions(grid),
        };
        let mut tiles: Vec<Tile> = grid
            .tiles()
            .filter_map(|(cell, kind)| {
                let steps = grid.steps_from(grid.slot(cell));
                let exits = steps.map(|(slot, axis)| channels.by_slot[slot][axis as usize]);
                let has_twin_beside =
                    steps.iter().any(|&(slot, _)| grid.spaces()[slot] == Space::Tile(kind));
                (has_twin_beside || exits != [NO_CHANNEL; 4]).then_some(Tile { kind, cell, exits })
            })
            .collect();
        tiles.sort_by_key(|tile| tile.kind);
        Self { grid, tiles, channels, turns: rule.max_turns().unwrap_or(0) }
    }

    /// The index of each batch's first tile.
    fn batches(&self) -> impl Iterator<Item = usize> + use<> {
        (0..self.tiles.len()).step_by(BATCH)
    }

    /// Reports tiles, each with the earlier tiles of the batch that it links with.
    fn partners(&self, batch: usize, mut report: impl FnMut(&Tile, Mask)) {
        let members = &self.tiles[batch..self.tiles.len().min(batch + BATCH)];
        let reached = self.reach_of(members);
        let mut earlier_twins: Mask = 0;
        for (index, tile) in self.tiles[batch..].iter().enumerate() {
            if index > 0 && tile.kind != self.tiles[batch + index - 1].kind {
                if index >= BATCH {
                    break;
                }
                earlier_twins = 0;
            }
            let through_channels =
                tile.exits.iter().fold(0, |mask, &exit| mask | reached[usize::from(exit)]);
            report(tile, (through_channels | self.twins_beside(tile, members)) & earlier_twins);
            if index < BATCH {
                earlier_twins |= 1 << index;
            }
        }
    }

    /// For each channel, the members that reach it within the rule.
    fn reach_of(&self, members: &[Tile]) -> Vec<Mask> {
        let mut reached = vec![0; usize::from(self.channels.last) + 1];
        for (index, tile) in members.iter().enumerate() {
            for exit in tile.exits {
                reached[usize::from(exit)] |= 1 << index;
            }
        }
        reached[usize::from(NO_CHANNEL)] = 0;
        for _ in 0..self.turns {
            let before = reached.clone();
            for &[a, b] in &self.channels.crossings {
                reached[usize::from(a)] |= before[usize::from(b)];
                reached[usize::from(b)] |= before[usize::from(a)];
            }
        }
        reached
    }

    /// The members of the tile's kind that touch it, and so need no channel.
    fn twins_beside(&self, tile: &Tile, members: &[Tile]) -> Mask {
        self.grid
            .steps_from(self.grid.slot(tile.cell))
            .into_iter()
            .filter(|&(slot, _)| self.grid.spaces()[slot] == Space::Tile(tile.kind))
            .filter_map(|(slot, _)| {
                let twin = (tile.kind, self.grid.cell(slot));
                members.binary_search_by_key(&twin, |member| (member.kind, member.cell)).ok()
            })
            .fold(0, |mask, index| mask | 1 << index)
    }
}

struct Channels {
    /// The channel that a step into each slot enters, by the step's axis.
    by_slot: Vec<[ChannelId; 2]>,
    crossings: Vec<[ChannelId; 2]>,
    last: ChannelId,
}

impl Channels {
    fn none(grid: &Grid) -> Self {
        Self {
            by_slot: vec![[NO_CHANNEL; 2]; grid.spaces().len()],
            crossings: Vec::new(),
            last: NO_CHANNEL,
        }
    }

    fn runs(grid: &Grid) -> Self {
        let mut channels = Self::none(grid);
        for slot in empty_slots(grid) {
            let crossing = Axis::BOTH.map(|axis| {
                match channels.by_slot[slot - grid.stride(axis)][axis as usize] {
                    NO_CHANNEL => channels.open(),
                    continued => continued,
                }
            });
            channels.by_slot[slot] = crossing;
            channels.crossings.push(crossing);
        }
        channels
    }

    fn regions(grid: &Grid) -> Self {
        let mut channels = Self::none(grid);
        let mut pending = Vec::new();
        for seed in empty_slots(grid) {
            if channels.by_slot[seed] != [NO_CHANNEL; 2] {
                continue;
            }
            let region = [channels.open(); 2];
            channels.by_slot[seed] = region;
            pending.push(seed);
            while let Some(slot) = pending.pop() {
                for (next, _) in grid.steps_from(slot) {
                    if grid.spaces()[next] == Space::Empty && channels.by_slot[next] != region {
                        channels.by_slot[next] = region;
                        pending.push(next);
                    }
                }
            }
        }
        channels
    }

    fn open(&mut self) -> ChannelId {
        self.last += 1;
        self.last
    }
}

fn empty_slots(grid: &Grid) -> impl Iterator<Item = Slot> {
    (0..grid.spaces().len()).filter(|&slot| grid.spaces()[slot] == Space::Empty)
}
