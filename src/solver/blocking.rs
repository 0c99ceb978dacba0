//! Which tiles block which pairs, on a board where no tile ever moves.
//!
//! A tile is *free* if one of its allowed pairs has a path on which all tiles are free, whatever
//! becomes of the twin. Tiles that are not free block each other in a *knot*, and can never go.

use std::ops::Range;

use super::{Budget, Pair, SearchBoard, Spent, TileIndex};
use crate::board::{Cell, Link, Space};

/// An index into [`Paths::pairs`], which lists the twins that some path could join.
pub(super) type PairIndex = usize;
type PathIndex = usize;

struct Path {
    pair: PairIndex,
    tiles: Box<[TileIndex]>,
}

/// Every path between every two twins.
pub(super) struct Paths {
    pub(super) pairs: Vec<Pair>,
    /// For each tile, the pairs that it belongs to.
    pub(super) pairs_of: Vec<Vec<PairIndex>>,
    all: Vec<Path>,
    of_pair: Vec<Range<PathIndex>>,
    through_tile: Vec<Vec<PathIndex>>,
}

impl Paths {
    /// The rule must allow one turn at most.
    pub(super) fn of(board: &SearchBoard, budget: &mut Budget) -> Result<Self, Spent> {
        let may_turn = board.position().rule().max_turns() == Some(1);
        let ((pairs, all, of_pair), lists) =
            (Default::default(), vec![Vec::new(); board.all().len()]);
        let mut paths = Self { pairs, pairs_of: lists.clone(), all, of_pair, through_tile: lists };
        for tile in board.all() {
            for twin in tile + 1..board.twins(tile).end {
                budget.spend_looks(paths.add([tile, twin], board, may_turn))?;
                budget.spend_node()?;
            }
        }
        Ok(paths)
    }

    /// Adds the pair's paths, and returns the cost in looks.
    fn add(&mut self, pair: Pair, board: &SearchBoard, may_turn: bool) -> usize {
        let (grid, link) = (board.position().grid(), pair.map(|tile| board.cell(tile)));
        let (index, first, mut looks) = (self.pairs.len(), self.all.len(), 0);
        for cells in paths_between(link, may_turn) {
            looks += 20 + 4 * cells.len();
            if cells.iter().all(|&cell| grid.get(cell) != Space::Stone) {
                let tiles =
                    Box::from_iter(cells.into_iter().filter_map(|cell| board.tile_on(cell)));
                tiles.iter().for_each(|&tile| self.through_tile[tile].push(self.all.len()));
                self.all.push(Path { pair: index, tiles });
            }
        }
        if self.all.len() > first {
            self.pairs.push(pair);
            self.of_pair.push(first..self.all.len());
            pair.into_iter().for_each(|tile| self.pairs_of[tile].push(index));
        }
        looks
    }

    fn of_tile(
        &self,
        tile: TileIndex,
        is_allowed: impl Fn(PairIndex) -> bool,
    ) -> impl Iterator<Item = PathIndex> {
        let allowed = self.pairs_of[tile].iter().filter(move |&&pair| is_allowed(pair));
        allowed.flat_map(|&pair| self.of_pair[pair].clone())
    }
}

/// Returns the cells between the ends of the straight path, or else of each path with one turn.
fn paths_between([from, to]: Link, may_turn: bool) -> impl Iterator<Item = Vec<Cell>> {
    let corners = [Cell::new(from.row(), to.column()), Cell::new(to.row(), from.column())];
    let count = if corners.contains(&to) { 1 } else { 2 * usize::from(may_turn) };
    corners.into_iter().take(count).map(move |corner| {
        let cells = Cell::walk(&[from, corner, to]);
        cells[1..cells.len() - 1].to_vec()
    })
}

/// Tracks which tiles are free as pairs are forbidden and allowed again.
pub(super) struct Blocking<'a> {
    paths: &'a Paths,
    /// For each free tile, the path that has freed it.
    freed_by: Vec<Option<PathIndex>>,
    /// For each path, how many of its tiles are not free.
    blockers: Vec<usize>,
    blocked: Vec<TileIndex>,
    /// The work that the caller has not yet charged to the budget.
    pub(super) looks: usize,
}

impl<'a> Blocking<'a> {
    pub(super) fn new(paths: &'a Paths) -> Self {
        let (tiles, blockers) =
            (paths.pairs_of.len(), paths.all.iter().map(|path| path.tiles.len()));
        let (freed_by, blocked) = (vec![None; tiles], (0..tiles).collect());
        Self { paths, freed_by, blockers: blockers.collect(), blocked, looks: 0 }
    }

    /// Returns `None` if all tiles are free. Otherwise returns forbidden pairs, at least one of
    /// which is in every clearing order.
    pub(super) fn missing_pairs(
        &mut self,
        is_allowed: impl Fn(PairIndex) -> bool + Copy,
    ) -> Option<Vec<PairIndex>> {
        self.block(is_allowed);
        self.free(is_allowed);
        let paths = self.paths;
        let knot = self.knot(is_allowed)?;
        let mut is_in_knot = vec![false; self.freed_by.len()];
        let knot = self.tightened(knot, is_allowed);
        knot.iter().for_each(|&tile| is_in_knot[tile] = true);
        let forbidden = knot.iter().flat_map(|&tile| paths.of_tile(tile, |pair| !is_allowed(pair)));
        let forbidden = forbidden.map(|path| &paths.all[path]).inspect(|_| self.looks += 2);
        let ways_out = forbidden.filter(|path| path.tiles.iter().all(|&tile| !is_in_knot[tile]));
        Some(ways_out.map(|path| path.pair).collect())
    }

    /// Blocks the tiles whose pair is now forbidden, and all that were freed through them.
    fn block(&mut self, is_allowed: impl Fn(PairIndex) -> bool) {
        let (paths, mut next) = (self.paths, self.blocked.len());
        for (tile, path) in self.freed_by.iter_mut().enumerate() {
            self.blocked
                .extend(path.take_if(|path| !is_allowed(paths.all[*path].pair)).map(|_| tile));
        }
        self.looks += self.freed_by.len() / 4;
        while let Some(&blocker) = self.blocked.get(next) {
            next += 1;
            self.looks += paths.through_tile[blocker].len() / 8;
            for &path in &paths.through_tile[blocker] {
                self.blockers[path] += 1;
                if self.blockers[path] == 1 {
                    for tile in paths.pairs[paths.all[path].pair] {
                        self.blocked
                            .extend(self.freed_by[tile].take_if(|own| *own == path).map(|_| tile));
                    }
                }
            }
        }
    }

    fn free(&mut self, is_allowed: impl Fn(PairIndex) -> bool + Copy) {
        let (paths, mut freed, mut next) = (self.paths, Vec::new(), 0);
        for &tile in &self.blocked {
            let mut own = paths.of_tile(tile, is_allowed).inspect(|_| self.looks += 1);
            self.freed_by[tile] = own.find(|&path| self.blockers[path] == 0);
            freed.extend(self.freed_by[tile].map(|_| tile));
        }
        while let Some(&gone) = freed.get(next) {
            next += 1;
            self.looks += paths.through_tile[gone].len() / 8;
            for &path in &paths.through_tile[gone] {
                self.blockers[path] -= 1;
                if self.blockers[path] == 0 && is_allowed(paths.all[path].pair) {
                    for tile in paths.pairs[paths.all[path].pair] {
                        if self.freed_by[tile].is_none() {
                            self.freed_by[tile] = Some(path);
                            freed.push(tile);
                        }
                    }
                }
            }
        }
        self.blocked.retain(|&tile| self.freed_by[tile].is_none());
    }

    /// Returns some blocked tiles that are enough to block each other.
    fn knot(&mut self, is_allowed: impl Fn(PairIndex) -> bool + Copy) -> Option<Vec<TileIndex>> {
        let paths = self.paths;
        let choices = |&tile: &TileIndex| {
            paths.pairs_of[tile].iter().filter(|&&pair| is_allowed(pair)).count()
        };
        let mut knot = vec![self.blocked.iter().copied().min_by_key(choices)?];
        let (mut is_in_knot, mut next) = (vec![false; self.freed_by.len()], 0);
        is_in_knot[knot[0]] = true;
        while let Some(&tile) = knot.get(next) {
            next += 1;
            for path in paths.of_tile(tile, is_allowed) {
                let on_path = || paths.all[path].tiles.iter().copied();
                self.looks += 4;
                if !on_path().any(|tile| is_in_knot[tile]) {
                    let blockers = on_path().filter(|&tile| self.freed_by[tile].is_none());
                    let added =
                        blockers.min_by_key(choices).expect("a blocked tile has no open path");
                    is_in_knot[added] = true;
                    knot.push(added);
                }
            }
        }
        Some(knot)
    }

    /// Drops every tile that the knot does not need, since a smaller knot gives a stronger clause.
    fn tightened(
        &mut self,
        knot: Vec<TileIndex>,
        is_allowed: impl Fn(PairIndex) -> bool + Copy,
    ) -> Vec<TileIndex> {
        type Members = u128;
        let Some(unused) = (Members::BITS as usize).checked_sub(knot.len()) else { return knot };
        let mut bit_of: Vec<Members> = vec![0; self.freed_by.len()];
        knot.iter().enumerate().for_each(|(place, &tile)| bit_of[tile] = 1 << place);
        let members_on = |path: PathIndex| {
            self.paths.all[path].tiles.iter().fold(0, |all, &tile| all | bit_of[tile])
        };
        let ways_of = |&tile| Vec::from_iter(self.paths.of_tile(tile, is_allowed).map(members_on));
        let ways: Vec<Vec<Members>> = knot.iter().map(ways_of).collect();
        let (mut members, mut needed) = (Members::MAX >> unused, 0);
        for left_out in (0..knot.len()).map(|place| 1 << place) {
            let (mut before, mut rest) = (members, members & !left_out);
            while rest != before && rest & needed == needed {
                before = rest;
                for (place, ways) in
                    ways.iter().enumerate().filter(|(place, _)| before >> place & 1 == 1)
                {
                    self.looks += 1 + ways.len() / 16;
                    if ways.iter().any(|way| way & rest == 0) {
                        rest &= !(1 << place);
                    }
                }
            }
            if rest != 0 && rest & needed == needed {
                members = rest;
            } else {
                needed |= left_out;
            }
        }
        knot.into_iter().filter(|&tile| bit_of[tile] & members != 0).collect()
    }
}
