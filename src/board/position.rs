//! A grid with its rules. The position alone decides which links are legal.

use std::collections::BTreeSet;

use super::{
    Cell, Dynamics, Gravity, Grid, Kind, Link, Refusal, Route, Rule, Space, Trace, Variant, WhyNot,
    sight::Sight,
};

/// The complete state of a board: its grid and its rules. The tiles are always settled.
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
    pub(super) grid: Grid,
    variant: Variant,
}

impl Position {
    /// Creates a position, sliding the grid's tiles as far as they can go.
    pub fn new(grid: Grid, rule: Rule, gravity: Gravity) -> Self {
        Self::of(grid, Variant { rule, gravity })
    }

    pub(crate) fn of(grid: Grid, variant: Variant) -> Self {
        let mut position = Self { grid, variant };
        position.settle();
        position
    }

    /// The tiles, stones and holes.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// How often a link may turn.
    pub fn rule(&self) -> Rule {
        self.variant.rule
    }

    /// How tiles slide after a link.
    pub fn gravity(&self) -> Gravity {
        self.variant.gravity
    }

    pub(crate) fn variant(&self) -> Variant {
        self.variant
    }

    /// Lists every field and gravity, so that a new one does not compile until it is classified.
    pub(crate) fn dynamics(&self) -> Dynamics {
        use Gravity::*;
        let Self { grid: _, variant: Variant { rule: _, gravity } } = self;
        match gravity {
            Off => Dynamics::Fixed,
            Down | Up | Left | Right => Dynamics::Lanes,
            SplitLeftRight | MeetLeftRight | SplitUpDown | MeetUpDown => Dynamics::Lanes,
        }
    }

    /// Every legal link, the earlier cell first.
    pub fn links(&self) -> impl Iterator<Item = Link> {
        self.grid.links(self.rule())
    }

    /// How many links are legal.
    pub fn count_links(&self) -> usize {
        self.grid.count_links(self.rule())
    }

    /// Counts the legal links with at most two turns, which a player sees easily.
    pub(crate) fn count_easy_links(&self) -> usize {
        let is_strict = self.rule().max_turns().is_some_and(|turns| turns < 2);
        self.grid.count_links(if is_strict { self.rule() } else { Rule::CLASSIC })
    }

    /// The shortest route of a legal link.
    pub fn route(&self, [from, to]: Link) -> Result<Route, Refusal> {
        self.grid.route(from, to, self.rule())
    }

    /// The route of each of [`Position::links`].
    pub(crate) fn routes(&self) -> impl Iterator<Item = Route> {
        self.grid.routes(self.rule())
    }

    /// Gives the same answer as [`Position::route`], more quickly and without the route.
    pub(crate) fn check(&self, link: Link) -> Result<(), Refusal> {
        if !self.grid.is_pair(link) {
            Err(Refusal::NoPair)
        } else if self.sight(link[0]).reaches(link[1]) {
            Ok(())
        } else {
            Err(self.grid.refusal_of(link))
        }
    }

    /// Returns the route, or the evidence that there is none. `None` unless the tiles are twins.
    pub(crate) fn try_link(&self, link: Link) -> Option<Result<Route, WhyNot>> {
        match self.route(link) {
            Err(Refusal::NoPair) => None,
            route => Some(route.map_err(|_| self.grid.why_not(link, self.rule()))),
        }
    }

    /// Returns the steps of the search for a route between two twins.
    pub(crate) fn trace(&self, link: Link) -> Trace {
        self.grid.trace(link, self.rule())
    }

    /// The cells that a path from `from` can reach, whatever stands on its two ends.
    pub(crate) fn sight(&self, from: Cell) -> Sight<'_> {
        self.grid.sight(from, self.rule())
    }

    /// Removes two tiles if they link, and lets the others slide.
    pub fn link(&mut self, link: Link) -> Result<Route, Refusal> {
        let route = self.route(link)?;
        self.remove(link, |_| {});
        Ok(route)
    }

    /// Whether the links are all legal in the given order, and leave no tile.
    pub fn is_cleared_by(&self, order: &[Link]) -> bool {
        let mut position = self.clone();
        for &link in order {
            if position.check(link).is_err() {
                return false;
            }
            position.remove(link, |_| {});
        }
        position.is_clear()
    }

    pub(crate) fn is_clear(&self) -> bool {
        self.grid.tiles().next().is_none()
    }

    /// The same variant on another grid.
    pub(crate) fn with_grid(&self, grid: Grid) -> Self {
        Self::of(grid, self.variant)
    }

    /// Changes one cell. The caller must leave the tiles settled after its last change.
    pub(crate) fn set(&mut self, cell: Cell, space: Space) {
        self.grid.set(cell, space);
    }

    /// The first kind that has an odd number of tiles.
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
