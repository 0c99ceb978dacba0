//! The line between two tiles, or the reason why there is none.

use std::fmt;

use num_traits::PrimInt;

use super::{Cell, Grid, Link, Push, Rule, Size, TurnRecord, search::Search, wave::Wave};

/// A path between two tiles, held as its two ends and its corners. A push has one corner, which is
/// where its first tile goes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    points: Vec<Cell>,
    push: Option<Push>,
}

/// Why two cells do not link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The cells do not hold two tiles of one kind.
    #[error("these are not two tiles of one kind")]
    NoPair,
    /// Nothing joins them, however often it turns.
    #[error("no path joins these tiles")]
    NoPath,
    /// Paths join them, but each turns more often than the rule allows.
    #[error("every path between these tiles has too many turns")]
    TooManyTurns,
    /// One of the tiles is iced, locked or on a later step.
    #[error("one of these tiles is held by its mark")]
    Held,
}

impl Route {
    /// Merges the cells that lie on one row or column into segments.
    pub(super) fn from_path_back(path: Vec<Cell>) -> Self {
        let in_line = |a: Cell, b: Cell| a.row() == b.row() || a.column() == b.column();
        let mut points = Vec::new();
        for cell in path.into_iter().rev() {
            match points.as_mut_slice() {
                [.., from, to] if in_line(*from, cell) => *to = cell,
                _ => points.push(cell),
            }
        }
        Self { points, push: None }
    }

    pub(super) fn of_push(push: Push) -> Self {
        Self { points: vec![push.link[0], push.corner, push.link[1]], push: Some(push) }
    }

    pub(crate) fn push(&self) -> Option<Push> {
        self.push
    }

    /// Whether the first tile pushes others, since no path joins the two.
    pub fn is_push(&self) -> bool {
        self.push.is_some()
    }

    /// The first tile, each corner, and the second tile.
    pub fn points(&self) -> &[Cell] {
        &self.points
    }

    /// The first tile and the second.
    pub fn ends(&self) -> Link {
        [self.points[0], self.points[self.points.len() - 1]]
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.points[0])?;
        self.points[1..].iter().try_for_each(|point| write!(f, " {point}"))
    }
}

impl Grid {
    /// Among the paths that the rule allows, one with the fewest steps and then the fewest turns.
    pub fn route(&self, from: Cell, to: Cell, rule: Rule) -> Result<Route, Refusal> {
        if !self.is_pair([from, to]) {
            return Err(Refusal::NoPair);
        }
        router(self, from, rule).route_to(to).ok_or_else(|| self.refusal_of([from, to]))
    }

    pub(crate) fn is_pair(&self, [from, to]: Link) -> bool {
        from != to && self.get(from).kind().is_some() && self.get(from) == self.get(to)
    }

    /// For two equal tiles that do not link.
    pub(super) fn refusal_of(&self, [from, to]: Link) -> Refusal {
        if self.sight(from, Rule::FREE).reaches(to) {
            Refusal::TooManyTurns
        } else {
            Refusal::NoPath
        }
    }

    /// The route of each link. Pairs that start at one tile share its search.
    pub(super) fn routes(
        &self,
        links: impl Iterator<Item = Link>,
        rule: Rule,
    ) -> impl Iterator<Item = Route> {
        let mut current: Option<(Cell, Box<dyn Router>)> = None;
        links.filter_map(move |[from, to]| {
            current.take_if(|(start, _)| *start != from);
            let (_, router) = current.get_or_insert_with(|| (from, router(self, from, rule)));
            router.route_to(to)
        })
    }
}

/// A breadth-first search from one tile, which can be asked for one route after another.
pub(super) trait Router {
    fn route_to(&mut self, target: Cell) -> Option<Route>;

    /// For each step number given out so far, the start or the empty cells that have no lower one.
    fn fronts(&self) -> Vec<Vec<Cell>>;

    /// Without a limit on turns, none are counted.
    fn turns(&self, _target: Cell) -> TurnRecord {
        TurnRecord::default()
    }
}

impl Router for Search<'_> {
    fn route_to(&mut self, target: Cell) -> Option<Route> {
        self.path_back_from(target).map(Route::from_path_back)
    }

    fn fronts(&self) -> Vec<Vec<Cell>> {
        self.cells_by_step()
    }

    fn turns(&self, target: Cell) -> TurnRecord {
        self.turn_record(target)
    }
}

impl<Row: PrimInt, const HEIGHT: usize> Router for Wave<Row, HEIGHT> {
    fn route_to(&mut self, target: Cell) -> Option<Route> {
        self.points_to(target).map(|points| Route { points, push: None })
    }

    fn fronts(&self) -> Vec<Vec<Cell>> {
        self.cells_by_step()
    }
}

pub(super) fn router(grid: &Grid, start: Cell, rule: Rule) -> Box<dyn Router + '_> {
    type Small = Wave<u32, 18>;
    type Large = Wave<u64, 36>;
    type Any = Wave<u128, { Size::MAX_SIDE + 4 }>;
    match rule.max_turns() {
        Some(limit) => Box::new(Search::from(grid, start, limit)),
        None if Small::fits(grid) => Box::new(Small::from(grid, start)),
        None if Large::fits(grid) => Box::new(Large::from(grid, start)),
        None => Box::new(Any::from(grid, start)),
    }
}
