//! A grid with the rule and the gravity that it is played by.

use std::collections::BTreeSet;

use super::{Cell, Gravity, Grid, Kind, Link, Refusal, Route, Rule, Space};

/// All that decides how a game can go on. Its tiles are always settled.
///
/// ```
/// use lianliankan::board::{Cell, Gravity, Grid, Position, Rule};
///
/// let mut position = Position::new(Grid::from_rows(["2 . .", "1 1 2"])?, Rule::FREE, Gravity::Down);
/// position.link([Cell::new(2, 1), Cell::new(2, 2)])?;
/// assert_eq!(position.grid(), &Grid::from_rows([". . .", "2 . 2"])?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    grid: Grid,
    rule: Rule,
    gravity: Gravity,
}

/// A tile's move by one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slide {
    pub(crate) from: Cell,
    pub(crate) to: Cell,
}

impl Position {
    /// Lets the grid's tiles slide as far as they can.
    pub fn new(grid: Grid, rule: Rule, gravity: Gravity) -> Self {
        let size = grid.size();
        let mut position = Self { grid, rule, gravity };
        for floor in size.cells().filter(|&cell| gravity.destination(cell, size).is_none()) {
            position.settle_on(floor);
        }
        position
    }

    fn settle_on(&mut self, floor: Cell) {
        let (gravity, size) = (self.gravity, self.grid.size());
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

    /// What stands where.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// How often a link may turn.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// How tiles slide after a link.
    pub fn gravity(&self) -> Gravity {
        self.gravity
    }

    /// Removes two tiles if they link, and lets the others slide.
    pub fn link(&mut self, link: Link) -> Result<Route, Refusal> {
        let route = self.grid.route(link[0], link[1], self.rule)?;
        self.remove(link, |_| {});
        Ok(route)
    }

    /// Whether these links are all legal in this order, and leave no tile.
    pub fn is_cleared_by(&self, order: &[Link]) -> bool {
        let mut position = self.clone();
        order.iter().all(|&link| position.link(link).is_ok())
            && position.grid.tiles().next().is_none()
    }

    /// Removes two tiles unchecked, and reports each slide. A slide always ends on a free cell.
    pub(crate) fn remove(&mut self, link: Link, mut report: impl FnMut(Slide)) {
        let size = self.grid.size();
        for mut hole in self.upper_first(link) {
            while let Some(from) = self.gravity.source(hole, size) {
                let tile @ Space::Tile(_) = self.grid.get(from) else { break };
                self.grid.set(hole, tile);
                report(Slide { from, to: hole });
                hole = from;
            }
            self.grid.set(hole, Space::Empty);
        }
    }

    /// Takes back the last [`Position::remove`], and reports each slide in the same way.
    pub(crate) fn put_back(&mut self, link: Link, kind: Kind, mut report: impl FnMut(Slide)) {
        let (gravity, size) = (self.gravity, self.grid.size());
        for hole in self.upper_first(link).into_iter().rev() {
            // The pile that stands on the hole is just the tiles that slid.
            let pile: Vec<Cell> = self.pile_from(hole).collect();
            for from in pile.into_iter().rev() {
                let to = gravity.source(from, size).expect("the tile has slid from there");
                self.grid.swap(from, to);
                report(Slide { from, to });
            }
            self.grid.set(hole, Space::Tile(kind));
        }
    }

    /// Of two tiles in one lane the upper goes first, so that the lower is still in its place.
    fn upper_first(&self, [first, second]: Link) -> Link {
        let pull = self.gravity.pull(first, self.grid.size());
        if pull.is_some_and(|pull| pull.is_onwards() == (first > second)) {
            [second, first]
        } else {
            [first, second]
        }
    }

    /// Whether no tile rests on this cell.
    pub(crate) fn is_on_top(&self, cell: Cell) -> bool {
        self.gravity
            .source(cell, self.grid.size())
            .is_none_or(|above| self.grid.get(above).kind().is_none())
    }

    /// Returns each run of tiles that rest on each other, from the bottom up.
    pub(crate) fn piles(&self) -> impl Iterator<Item = impl Iterator<Item = Cell>> {
        let (gravity, size) = (self.gravity, self.grid.size());
        let is_tile = |cell: Cell| self.grid.get(cell).kind().is_some();
        let is_bottom = move |&cell: &Cell| {
            is_tile(cell) && !gravity.destination(cell, size).is_some_and(is_tile)
        };
        size.cells().filter(is_bottom).map(|bottom| self.pile_from(bottom))
    }

    /// Returns this cell, if it holds a tile, and those of all the tiles that rest on it.
    pub(crate) fn pile_from(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let lane =
            std::iter::successors(Some(cell), |&cell| self.gravity.source(cell, self.grid.size()));
        lane.take_while(|&cell| self.grid.get(cell).kind().is_some())
    }

    /// The same rule and gravity on another grid.
    pub(crate) fn with_grid(&self, grid: Grid) -> Self {
        Self::new(grid, self.rule, self.gravity)
    }

    /// Changes one cell. The caller sees to it that the tiles are settled when it has finished.
    pub(crate) fn set(&mut self, cell: Cell, space: Space) {
        self.grid.set(cell, space);
    }

    /// Whether a tile that is put on this cell stays there.
    pub(crate) fn can_land_on(&self, cell: Cell) -> bool {
        let below = self.gravity.destination(cell, self.grid.size());
        self.grid.get(cell) == Space::Empty
            && below.is_none_or(|below| self.grid.get(below) != Space::Empty)
    }

    /// The first kind of which there is an odd number.
    pub(crate) fn unpaired_kind(&self) -> Option<Kind> {
        let mut unpaired = BTreeSet::new();
        for (_, kind) in self.grid.tiles() {
            if !unpaired.remove(&kind) {
                unpaired.insert(kind);
            }
        }
        unpaired.pop_first()
    }
}
