//! Sliding: a tile pushes its row or column along until it stands in line with its twin.

use std::iter::successors;

use super::{Cell, Link, Position, Slide, Space, Way};

/// A tile and the run of tiles ahead of it, which move until the first is on `corner`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Push {
    pub(crate) link: Link,
    pub(crate) corner: Cell,
    pub(crate) way: Way,
    tiles: u8,
}

impl Push {
    /// Returns the front tile's slide first, so that each ends on a cell that is empty by then.
    pub(crate) fn slides(self) -> impl Iterator<Item = Slide> {
        let ahead = move |cell: Cell, cells: u8| cell.ahead(self.way, cells);
        let slide = move |at| Slide { from: ahead(self.link[0], at), to: ahead(self.corner, at) };
        (0..self.tiles).rev().map(slide)
    }
}

impl Position {
    /// Returns the push that joins two cells, if the variant has sliding and no path joins them.
    /// Like a path, it depends on neither their kinds nor their marks.
    pub(crate) fn push(&self, link @ [from, to]: Link) -> Option<Push> {
        if !self.variant().has_sliding || from.row() == to.row() || from.column() == to.column() {
            return None;
        }
        let corners = [Cell::new(from.row(), to.column()), Cell::new(to.row(), from.column())];
        let push = corners.into_iter().find_map(|corner| self.push_to(link, corner))?;
        (!self.sight(from).reaches(to)).then_some(push)
    }

    fn push_to(&self, link @ [from, to]: Link, corner: Cell) -> Option<Push> {
        let way = from.way_to(corner);
        let (tiles, room) = self.room(from, way);
        let is_in_sight = || self.first_obstacle(corner, corner.way_to(to)) == Some(to);
        (from.distance(corner) <= room.into() && is_in_sight()).then_some(Push {
            link,
            corner,
            way,
            tiles,
        })
    }

    /// Counts the tiles of the run from `from` onwards, and the empty cells after it.
    pub(crate) fn room(&self, from: Cell, way: Way) -> (u8, u8) {
        let mut spaces = self.onwards(from, way).map(|cell| self.grid.get(cell)).peekable();
        let tiles = std::iter::from_fn(|| spaces.next_if(|space| space.kind().is_some())).count();
        (tiles as u8, spaces.take_while(|&space| space == Space::Empty).count() as u8)
    }

    /// Returns the first cell beyond `from` that is not empty.
    fn first_obstacle(&self, from: Cell, way: Way) -> Option<Cell> {
        self.onwards(from, way).skip(1).find(|&cell| self.grid.get(cell) != Space::Empty)
    }

    /// Returns the cells from this one to the board's edge.
    pub(crate) fn onwards(&self, from: Cell, way: Way) -> impl Iterator<Item = Cell> {
        successors(Some(from), move |cell| cell.step(way))
            .take_while(|&cell| self.grid.size().contains(cell))
    }

    /// Returns the free twins that would be in line with this tile, if it stood on `corner`.
    pub(crate) fn twins_across(&self, from: Cell, corner: Cell) -> impl Iterator<Item = Cell> {
        let seen = from.way_to(corner).across().map(|way| self.first_obstacle(corner, way));
        seen.into_iter().flatten().filter(move |&to| self.check_tiles([from, to]).is_ok())
    }

    /// Returns the legal pushes of one tile.
    pub(crate) fn pushes_from(&self, from: Cell) -> impl Iterator<Item = Push> {
        let corners = Way::ALL.into_iter().flat_map(move |way| {
            (1..=self.room(from, way).1).map(move |cells| from.ahead(way, cells))
        });
        corners.flat_map(move |corner| {
            let pushes =
                self.twins_across(from, corner).filter_map(move |to| self.push([from, to]));
            pushes.filter(move |push| push.corner == corner)
        })
    }

    /// Returns every legal push.
    pub(crate) fn pushes(&self) -> impl Iterator<Item = Push> {
        let tiles = self.variant().has_sliding.then(|| self.grid.tiles()).into_iter().flatten();
        tiles.flat_map(|(cell, _)| self.pushes_from(cell))
    }
}
