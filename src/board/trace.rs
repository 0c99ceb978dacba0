//! A route search together with what it wrote down on the way, so that it can be shown again.

use super::{Cell, Grid, Link, Route, Rule, route::router};

/// What one search recorded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Trace {
    /// For each step number, the cells whose lowest number it is. The two tiles are among them.
    fronts: Vec<Vec<Cell>>,
    route: Option<Route>,
    turns: TurnRecord,
}

/// How a search under a limit has spent its turns. Each entry begins with its step number.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct TurnRecord {
    /// The wave has reached this cell with fewer turns than before.
    pub(crate) spent: Vec<(usize, Cell, u8)>,
    /// The search could not go on from the first cell to the second, as no turn was left.
    pub(crate) stops: Vec<(usize, Link)>,
}

/// A moment of a search. Each beat adds to those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Beat {
    /// The wave has given out this step number.
    Spread(usize),
    /// The walk back has come down to this step number.
    WalkBack(usize),
    /// The number of segments merged so far.
    Merge(usize),
    /// The wave can go no further, and has not met the second tile.
    Ebb,
}

impl Grid {
    /// Runs the same search as [`Grid::route`], and keeps its steps.
    pub(super) fn trace(&self, link: Link, rule: Rule) -> Trace {
        let mut router = router(self, link[0], rule);
        let (route, mut fronts) = (router.route_to(link[1]), router.fronts());
        while fronts.pop_if(|front| front.is_empty()).is_some() {}
        if let Some(steps) = route.as_ref().map(|route| route.cells().len() - 1) {
            fronts.resize(steps + 1, Vec::new());
            fronts[steps].push(link[1]);
        }
        Trace { fronts, route, turns: router.turns(link[1]) }
    }
}

impl Trace {
    pub(crate) fn fronts(&self) -> &[Vec<Cell>] {
        &self.fronts
    }

    pub(crate) fn route(&self) -> Option<&Route> {
        self.route.as_ref()
    }

    pub(crate) fn turns(&self) -> &TurnRecord {
        &self.turns
    }

    /// In the order in which they happened.
    pub(crate) fn beats(&self) -> Vec<Beat> {
        let spread = (0..self.fronts.len()).map(Beat::Spread);
        match &self.route {
            None => spread.chain([Beat::Ebb]).collect(),
            Some(route) => spread
                .chain((0..self.fronts.len()).rev().map(Beat::WalkBack))
                .chain((1..route.points().len()).map(Beat::Merge))
                .collect(),
        }
    }
}

impl Route {
    /// Every cell on the way, from the first tile to the second. A cell's index is its step number.
    pub(crate) fn cells(&self) -> Vec<Cell> {
        Cell::walk(self.points())
    }

    pub(crate) fn corners(&self) -> &[Cell] {
        &self.points()[1..self.points().len() - 1]
    }
}
