//! A grid with its rules. The position alone decides which links are legal.

use std::{borrow::Cow, collections::BTreeSet};

use super::{
    Cell, Dynamics, Gravity, Grid, Kind, Link, Mark, Packed, Refusal, Route, Rule, Space, Trace,
    Variant, WhyNot, settling::Lines, sight::Sight,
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
    /// Whether it began with tiles to rescue, and so is won when those have gone.
    is_rescue: bool,
}

impl Position {
    /// Creates a position, sliding the grid's tiles as far as they can go.
    pub fn new(grid: Grid, rule: Rule, gravity: Gravity) -> Self {
        Self::of(grid, Variant::new(rule, gravity))
    }

    /// Lets a tile push its row or column along, to get in line with a twin that no path reaches.
    #[must_use]
    pub fn with_sliding(self, has_sliding: bool) -> Self {
        Self { variant: Variant { has_sliding, ..self.variant }, ..self }
    }

    pub(crate) fn of(grid: Grid, variant: Variant) -> Self {
        let (lines, is_rescue) = (Lines::all(grid.size()), grid.marks().of(Mark::Rescue) > 0);
        let mut position = Self { grid, variant, is_rescue };
        position.settle(lines, |_| {});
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

    pub(crate) fn is_rescue(&self) -> bool {
        self.is_rescue
    }

    /// Whether it has marks, sliding or a gravity that counts as a twist.
    pub(crate) fn has_twists(&self) -> bool {
        self.variant.has_twists() || !self.grid.marks().is_empty()
    }

    /// Lists every field, gravity and mark, so that a new one does not compile until it is classed.
    pub(crate) fn dynamics(&self) -> Dynamics {
        use Gravity::*;
        let Self { grid, variant: Variant { rule: _, gravity, has_sliding }, is_rescue } = self;
        let depends_on_order = |mark| match mark {
            // Which ice goes depends on where its tile stands at the time.
            Mark::Ice => *gravity != Off,
            Mark::Hidden | Mark::Rescue | Mark::Key(_) | Mark::Lock(_) | Mark::Step(_) => false,
        };
        if *has_sliding || *is_rescue || grid.marks().present().iter().any(depends_on_order) {
            return Dynamics::General;
        }
        match gravity {
            Off => Dynamics::Fixed,
            Down | Up | Left | Right | ShearLeftRight | ShearUpDown => Dynamics::Lanes,
            SplitLeftRight | MeetLeftRight | SplitUpDown | MeetUpDown => Dynamics::Lanes,
            Outward | Inward => Dynamics::General,
        }
    }

    /// Whether the tile on this cell cannot be picked for its mark.
    #[inline]
    pub(crate) fn is_held(&self, cell: Cell) -> bool {
        let marks = self.grid.marks();
        !marks.is_empty() && self.grid.mark(cell).is_some_and(|mark| marks.hold(mark))
    }

    /// Returns the tiles that a held tile waits for: any one of them for ice, and otherwise all.
    pub(crate) fn awaited_by(&self, cell: Cell) -> Vec<Cell> {
        match self.grid.mark(cell) {
            None => Vec::new(),
            Some(Mark::Ice) => {
                cell.neighbours().filter(|&next| self.grid.get(next).kind().is_some()).collect()
            }
            Some(own) => {
                let awaited = self.grid.marked().filter(|&(_, mark)| own.awaited().has(mark));
                awaited.map(|(cell, _)| cell).collect()
            }
        }
    }

    /// Returns the grid with a stone for each held tile, which blocks paths just as well.
    fn free_tiles(&self) -> Cow<'_, Grid> {
        let mut grid = Cow::Borrowed(&self.grid);
        for (cell, _) in self.grid.marked().filter(|&(cell, _)| self.is_held(cell)) {
            grid.to_mut().set(cell, Space::Stone);
        }
        grid
    }

    /// Every legal link. One with a path has the earlier cell first, and a push the pushing tile.
    pub fn links(&self) -> impl Iterator<Item = Link> {
        self.paths().chain(self.pushes().map(|push| push.link))
    }

    /// The legal links that need no push.
    pub(crate) fn paths(&self) -> impl Iterator<Item = Link> + use<> {
        self.free_tiles().links(self.rule())
    }

    /// How many links are legal.
    pub fn count_links(&self) -> usize {
        self.free_tiles().count_links(self.rule()) + self.pushes().count()
    }

    /// Counts the legal paths with at most two turns, which a player sees easily.
    pub(crate) fn count_easy_links(&self) -> usize {
        let is_strict = self.rule().max_turns().is_some_and(|turns| turns < 2);
        self.free_tiles().count_links(if is_strict { self.rule() } else { Rule::CLASSIC })
    }

    /// The shortest route of a legal link.
    pub fn route(&self, link @ [from, to]: Link) -> Result<Route, Refusal> {
        self.check_tiles(link)?;
        let push = self.push(link).map(Route::of_push);
        push.map_or_else(|| self.grid.route(from, to, self.rule()), Ok)
    }

    /// The route of each of [`Position::links`].
    pub(crate) fn routes(&self) -> impl Iterator<Item = Route> {
        self.grid.routes(self.paths(), self.rule()).chain(self.pushes().map(Route::of_push))
    }

    /// Checks that these are two free tiles of one kind.
    pub(crate) fn check_tiles(&self, link: Link) -> Result<(), Refusal> {
        if !self.grid.is_pair(link) {
            Err(Refusal::NoPair)
        } else if link.into_iter().any(|cell| self.is_held(cell)) {
            Err(Refusal::Held)
        } else {
            Ok(())
        }
    }

    /// Gives the same answer as [`Position::route`], more quickly and without the route.
    pub(crate) fn check(&self, link: Link) -> Result<(), Refusal> {
        self.check_tiles(link)?;
        let is_joined = self.sight(link[0]).reaches(link[1]) || self.push(link).is_some();
        if is_joined { Ok(()) } else { Err(self.grid.refusal_of(link)) }
    }

    /// Returns the route, or the evidence that there is none. `None` unless they are free twins.
    pub(crate) fn try_link(&self, link @ [from, to]: Link) -> Option<Result<Route, WhyNot>> {
        self.check_tiles(link).ok()?;
        Some(self.route(link).map_err(|_| match self.push([to, from]) {
            Some(push) => WhyNot::OtherWayRound(Route::of_push(push)),
            None => self.grid.why_not(link, self.rule()),
        }))
    }

    /// Whether the two are one move. With sliding it can matter which tile is picked first.
    #[cfg(any(feature = "game", fuzzing, test))]
    pub(crate) fn is_same_link(&self, link @ [from, to]: Link, other: Link) -> bool {
        other == link || other == [to, from] && [link, other].map(|it| self.push(it)) == [None; 2]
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

    /// Whether the links are all legal in the given order, and leave no tile, or none to rescue.
    pub fn is_cleared_by(&self, order: &[Link]) -> bool {
        let mut position = self.clone();
        for &link in order {
            if position.check(link).is_err() {
                return false;
            }
            position.remove(link, |_| {});
        }
        position.is_won()
    }

    pub(crate) fn is_won(&self) -> bool {
        if self.is_rescue { self.grid.marks().of(Mark::Rescue) == 0 } else { self.is_clear() }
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

    /// Like [`Position::set`], with the mark.
    pub(crate) fn put(&mut self, cell: Cell, packed: Packed) {
        self.grid.put(cell, packed);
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
