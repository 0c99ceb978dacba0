//! What a link does to the cells of a position, and how that is taken back.

use super::{Cell, Link, Mark, Position, Space, settling::Lines, space::Packed};

/// A tile's move to an empty cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slide {
    pub(crate) from: Cell,
    pub(crate) to: Cell,
}

/// One of the things that happen, one after another, when two tiles go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CellChange {
    Slid(Slide),
    Removed(Cell, Packed),
    /// The tile here has lost its ice.
    Thawed(Cell),
}

impl Position {
    /// Makes a link unchecked, with its push if it needs one.
    pub(crate) fn remove(&mut self, mut link: Link, mut report: impl FnMut(CellChange)) {
        let mut disturbed = Lines::default();
        if let Some(push) = self.push(link) {
            for slide in push.slides() {
                self.slide(slide, &mut disturbed, &mut report);
            }
            link[0] = push.corner;
        }
        self.remove_pair(link, disturbed, report);
    }

    /// Removes any two tiles from where they stand.
    pub(crate) fn remove_in_place(&mut self, link: Link, report: impl FnMut(CellChange)) {
        self.remove_pair(link, Lines::default(), report);
    }

    fn remove_pair(
        &mut self,
        link: Link,
        mut disturbed: Lines,
        mut report: impl FnMut(CellChange),
    ) {
        if self.grid.marks().present().has(Mark::Ice) {
            for cell in link.into_iter().flat_map(Cell::neighbours) {
                if self.grid.mark(cell) == Some(Mark::Ice) {
                    self.grid.set_mark(cell, None);
                    report(CellChange::Thawed(cell));
                }
            }
        }
        if self.variant().keeps_lanes() {
            return self.remove_from_lanes(link, report);
        }
        for cell in link {
            report(CellChange::Removed(cell, self.grid.packed(cell)));
            self.grid.set(cell, Space::Empty);
            disturbed.add(cell);
        }
        self.settle(disturbed, report);
    }

    /// The searches spend much of their time here, so only the last cell of a lane is emptied.
    fn remove_from_lanes(&mut self, link: Link, mut report: impl FnMut(CellChange)) {
        let size = self.grid.size();
        for mut hole in self.upper_first(link) {
            report(CellChange::Removed(hole, self.grid.packed(hole)));
            while let Some(from) = self.gravity().source(hole, size) {
                let tile = self.grid.packed(from);
                if tile.kind().is_none() {
                    break;
                }
                self.grid.put(hole, tile);
                report(CellChange::Slid(Slide { from, to: hole }));
                hole = from;
            }
            self.grid.put(hole, Packed::EMPTY);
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

    /// Takes back the latest links, which have reported these changes.
    pub(crate) fn take_back(&mut self, changes: &[CellChange]) {
        // In a lane the next tile always fills the cell that one leaves.
        let leaves_holes = !self.variant().keeps_lanes();
        for &change in changes.iter().rev() {
            match change {
                CellChange::Slid(Slide { from, to }) => {
                    self.grid.put(from, self.grid.packed(to));
                    if leaves_holes {
                        self.grid.put(to, Packed::EMPTY);
                    }
                }
                CellChange::Removed(cell, tile) => self.grid.put(cell, tile),
                CellChange::Thawed(cell) => self.grid.set_mark(cell, Some(Mark::Ice)),
            }
        }
    }
}
