//! The rules in their plainest form: try every path.

use crate::board::{Cell, Grid, Route, Rule, Space};

/// Steps, then turns: the order in which routes are ranked.
pub(super) type Cost = (usize, usize);

type Point = (i32, i32);

fn point(cell: Cell) -> Point {
    (cell.row().into(), cell.column().into())
}

fn is_passable(grid: &Grid, (row, column): Point) -> bool {
    let within = |value: i32, side: u8| (0..=i32::from(side) + 1).contains(&value);
    within(row, grid.size().rows())
        && within(column, grid.size().columns())
        && grid.get(Cell::new(row as u8, column as u8)) == Space::Empty
}

fn cost(path: &[Point]) -> Cost {
    let turns =
        path.windows(3).filter(|three| three[0].0 != three[2].0 && three[0].1 != three[2].1);
    (path.len() - 1, turns.count())
}

/// The cost of the best path, by walking every path that does not cross itself. It drops a path
/// only when it has broken the rule or is already longer than one that arrived.
pub(super) fn best_cost(grid: &Grid, from: Cell, to: Cell, rule: Rule) -> Option<Cost> {
    fn extend(
        grid: &Grid,
        path: &mut Vec<Point>,
        to: Point,
        limit: usize,
        best: &mut Option<Cost>,
    ) {
        let (here, so_far) = (path[path.len() - 1], cost(path));
        if so_far.1 > limit || best.is_some_and(|best| best <= so_far) {
            return;
        }
        if here == to {
            *best = Some(so_far);
            return;
        }
        for (down, right) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
            let next = (here.0 + down, here.1 + right);
            if next == to || (is_passable(grid, next) && !path.contains(&next)) {
                path.push(next);
                extend(grid, path, to, limit, best);
                path.pop();
            }
        }
    }
    let mut best = None;
    let limit = rule.max_turns().map_or(usize::MAX, usize::from);
    extend(grid, &mut vec![point(from)], point(to), limit, &mut best);
    best
}

/// Walks a route cell by cell, and panics unless it is a clear path given by its corners alone.
pub(super) fn walk(grid: &Grid, route: &Route) -> Cost {
    let mut here = point(route.points()[0]);
    let mut path = vec![here];
    for corner in route.points()[1..].iter().copied().map(point) {
        assert!(
            (corner.0 == here.0) != (corner.1 == here.1),
            "{route} is not along rows and columns"
        );
        while here != corner {
            here = (here.0 + (corner.0 - here.0).signum(), here.1 + (corner.1 - here.1).signum());
            path.push(here);
        }
    }
    assert!(
        path[1..path.len() - 1].iter().all(|&step| is_passable(grid, step)),
        "{route} is blocked in {grid:#?}"
    );
    assert_eq!(cost(&path).1, route.points().len() - 2, "{route} has a point that is no corner");
    cost(&path)
}
