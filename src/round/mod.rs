//! One game in progress: its start board, the board now, the selection and the clock.

mod clock;
#[cfg(test)]
mod tests;
mod tiles;

pub(crate) use clock::{Clock, Moment};
pub(crate) use tiles::{Tile, TileId, Tiles};

use crate::{
    board::{Cell, Grid, Refusal, Route, Rule, Space},
    deal::{self, Seed},
};

/// What came of picking a tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Pick {
    Selected,
    Deselected,
    Linked {
        route: Route,
        tiles: [Tile; 2],
    },
    /// Two equal tiles do not link. The second is now the selected one.
    Refused {
        why: Refusal,
        tiles: [Tile; 2],
    },
}

/// No arrangement of the tiles that are left has a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Unshufflable;

#[derive(Clone, Debug)]
pub(crate) struct Round {
    start: Grid,
    rule: Rule,
    grid: Grid,
    tiles: Tiles,
    selected: Option<TileId>,
    open_links: usize,
    shuffles: usize,
    clock: Clock,
    has_begun: bool,
}

impl Round {
    pub(crate) fn new(start: Grid, rule: Rule) -> Self {
        Self {
            tiles: Tiles::on(&start),
            open_links: start.count_links(rule),
            grid: start.clone(),
            start,
            rule,
            selected: None,
            shuffles: 0,
            clock: Clock::default(),
            has_begun: false,
        }
    }

    pub(crate) fn restart(&mut self) {
        *self = Self::new(self.start.clone(), self.rule);
    }

    /// Picks the tile on a cell. Where there is none, nothing happens.
    pub(crate) fn pick(&mut self, cell: Cell, now: Moment) -> Option<Pick> {
        let second = self.tiles.at(cell)?;
        self.has_begun = true;
        self.clock.run(now);
        let Some(first) = self.selected.replace(second.id).and_then(|id| self.tiles.get(id)) else {
            return Some(Pick::Selected);
        };
        if first == second {
            self.deselect();
            return Some(Pick::Deselected);
        }
        let tiles = [first, second];
        Some(match self.grid.route(first.cell, second.cell, self.rule) {
            Ok(route) => {
                self.remove(tiles, now);
                Pick::Linked { route, tiles }
            }
            Err(Refusal::NoPair) => Pick::Selected,
            Err(why) => Pick::Refused { why, tiles },
        })
    }

    fn remove(&mut self, pair: [Tile; 2], now: Moment) {
        for tile in pair {
            self.grid.set(tile.cell, Space::Empty);
            self.tiles.remove(tile.id);
        }
        self.after_change();
        if self.is_won() {
            self.clock.stop(now);
        }
    }

    pub(crate) fn shuffle(&mut self, seed: Seed) -> Result<(), Unshufflable> {
        self.grid = deal::shuffle(&self.grid, self.rule, &mut seed.rng()).ok_or(Unshufflable)?;
        self.tiles.follow_shuffle(&self.grid);
        self.shuffles += 1;
        self.after_change();
        Ok(())
    }

    fn after_change(&mut self) {
        self.deselect();
        self.open_links = self.grid.count_links(self.rule);
    }

    pub(crate) fn deselect(&mut self) {
        self.selected = None;
    }

    pub(crate) fn pause(&mut self, now: Moment) {
        self.deselect();
        self.clock.stop(now);
    }

    pub(crate) fn resume(&mut self, now: Moment) {
        if self.has_begun && !self.is_won() {
            self.clock.run(now);
        }
    }

    pub(crate) fn start(&self) -> &Grid {
        &self.start
    }

    pub(crate) fn grid(&self) -> &Grid {
        &self.grid
    }

    pub(crate) fn rule(&self) -> Rule {
        self.rule
    }

    pub(crate) fn tiles(&self) -> &Tiles {
        &self.tiles
    }

    pub(crate) fn tiles_left(&self) -> usize {
        self.tiles.iter().len()
    }

    pub(crate) fn selected(&self) -> Option<TileId> {
        self.selected
    }

    pub(crate) fn open_links(&self) -> usize {
        self.open_links
    }

    pub(crate) fn shuffles(&self) -> usize {
        self.shuffles
    }

    pub(crate) fn clock(&self) -> &Clock {
        &self.clock
    }

    pub(crate) fn is_won(&self) -> bool {
        self.tiles_left() == 0
    }

    pub(crate) fn is_stuck(&self) -> bool {
        self.open_links == 0 && !self.is_won()
    }
}
