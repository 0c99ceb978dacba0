//! How gravity moves the tiles of a position.

use super::{Cell, Link, Position, Space};

/// A tile's move by one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slide {
    pub(crate) from: Cell,
    pub(crate) to: Cell,
}

impl Position {
    /// Lets every tile slide as far as it can.
    pub(super) fn settle(&mut self) {
        let (gravity, size) = (self.gravity(), self.grid.size());
        for floor in size.cells().filter(|&cell| gravity.destination(cell, size).is_none()) {
            self.settle_on(floor);
        }
    }

    fn settle_on(&mut self, floor: Cell) {
        let (gravity, size) = (self.gravity(), self.grid.size());
        let lane: Vec<Cell> =
            std::iter::successors(Some(floor), |&cell| gravity.source(cell, size)).collect();
        let mut landing = 0;
        for (height, &cell) in lane.iter().enumerate() {
            match self.grid.get(cell) {
                Space::Empty => {}
                Space::Stone => landing = height + 1,
                Space::Tile(_) => {
                    self.grid.swap(cell, lane[landing]);
                    landing += 1;
                }
            }
        }
    }

    /// Removes two tiles unchecked, and reports each slide. A slide always ends on a free cell.
    pub(crate) fn remove(&mut self, link: Link, mut report: impl FnMut(Slide)) {
        let size = self.grid.size();
        for mut hole in self.upper_first(link) {
            while let Some(from) = self.gravity().source(hole, size) {
                let tile @ Space::Tile(_) = self.grid.get(from) else { break };
                self.grid.set(hole, tile);
                report(Slide { from, to: hole });
                hole = from;
            }
            self.grid.set(hole, Space::Empty);
        }
    }

    /// Puts the upper of two tiles in one lane first, so that removing it does not move the other.
    fn upper_first(&self, [first, second]: Link) -> Link {
        let pull = self.gravity().pull(first, self.grid.size());
        if pull.is_some_and(|pull| pull.is_onwards() == (first > second)) {
            [second, first]
        } else {
            [first, second]
        }
    }

    /// Whether no tile rests on this cell.
    pub(crate) fn is_on_top(&self, cell: Cell) -> bool {
        self.gravity()
            .source(cell, self.grid.size())
            .is_none_or(|above| self.grid.get(above).kind().is_none())
    }

    /// Returns each run of tiles that rest on each other, from the bottom up.
    pub(crate) fn piles(&self) -> impl Iterator<Item = impl Iterator<Item = Cell>> {
        let (gravity, size) = (self.gravity(), self.grid.size());
        let is_tile = |cell: Cell| self.grid.get(cell).kind().is_some();
        let is_bottom = move |&cell: &Cell| {
            is_tile(cell) && !gravity.destination(cell, size).is_some_and(is_tile)
        };
        size.cells().filter(is_bottom).map(|bottom| self.pile_from(bottom))
    }

    /// Returns `cell`, if it holds a tile, and the cells of all the tiles that rest on it.
    pub(crate) fn pile_from(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let lane = std::iter::successors(Some(cell), |&cell| {
            self.gravity().source(cell, self.grid.size())
        });
        lane.take_while(|&cell| self.grid.get(cell).kind().is_some())
    }

    /// Whether a tile that is put on this cell stays there.
    pub(crate) fn can_land_on(&self, cell: Cell) -> bool {
        let below = self.gravity().destination(cell, self.grid.size());
        self.grid.get(cell) == Space::Empty
            && below.is_none_or(|below| self.grid.get(below) != Space::Empty)
    }
}
