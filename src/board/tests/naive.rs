//! The rules in their plainest form: try every path, and slide one cell at a time.

use std::collections::{BTreeSet, HashSet};

use crate::board::{Cell, Gravity, Grid, Link, Route, Rule, Space};

/// Steps, then turns: the order in which routes are ranked.
pub(super) type Cost = (usize, usize);

type Point = (i32, i32);

const WAYS: [Point; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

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
        for (down, right) in WAYS {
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

/// The same cost by Dijkstra's method over cell and direction, for boards with too many paths.
pub(super) fn best_free_cost(grid: &Grid, from: Cell, to: Cell) -> Option<Cost> {
    let (mut queue, mut seen) = (BTreeSet::from([((0, 0), point(from), None)]), HashSet::new());
    while let Some(((steps, turns), here, heading)) = queue.pop_first() {
        if here == point(to) {
            return Some((steps, turns));
        }
        for way in WAYS {
            let next = (here.0 + way.0, here.1 + way.1);
            let cost = (steps + 1, turns + usize::from(heading.is_some_and(|last| last != way)));
            if (next == point(to) || is_passable(grid, next)) && seen.insert((next, way, heading)) {
                queue.insert((cost, next, Some(way)));
            }
        }
    }
    None
}

pub(crate) fn pairs_of_twins(grid: &Grid) -> impl Iterator<Item = Link> {
    grid.tiles().flat_map(|(a, kind)| {
        grid.tiles().filter(move |&(b, other)| a < b && kind == other).map(move |(b, _)| [a, b])
    })
}

/// Moves any tile that can move by one cell, until none can.
pub(super) fn settled(mut grid: Grid, gravity: Gravity) -> Grid {
    let passes = match gravity {
        Gravity::Outward => Some([Gravity::SplitLeftRight, Gravity::SplitUpDown]),
        Gravity::Inward => Some([Gravity::MeetLeftRight, Gravity::MeetUpDown]),
        _ => None,
    };
    if let Some(passes) = passes {
        let after = passes.into_iter().fold(grid.clone(), settled);
        return if after == grid { grid } else { settled(after, gravity) };
    }
    let size = grid.size();
    let in_first_halves = |(row, column): Point| {
        [2 * row <= i32::from(size.rows()) + 1, 2 * column <= i32::from(size.columns()) + 1]
    };
    let next_cell = |cell: Cell| {
        let (here, [is_top, is_left]) = (point(cell), in_first_halves(point(cell)));
        let back_if = |condition| if condition { -1 } else { 1 };
        let (way, has_halves) = match gravity {
            Gravity::Off | Gravity::Outward | Gravity::Inward => return None,
            Gravity::Down => ((1, 0), false),
            Gravity::Up => ((-1, 0), false),
            Gravity::Left => ((0, -1), false),
            Gravity::Right => ((0, 1), false),
            Gravity::SplitLeftRight => ((0, back_if(is_left)), true),
            Gravity::MeetLeftRight => ((0, back_if(!is_left)), true),
            Gravity::SplitUpDown => ((back_if(is_top), 0), true),
            Gravity::MeetUpDown => ((back_if(!is_top), 0), true),
            Gravity::ShearLeftRight => ((0, back_if(is_top)), false),
            Gravity::ShearUpDown => ((back_if(!is_left), 0), false),
        };
        let next = (here.0 + way.0, here.1 + way.1);
        let crosses = has_halves && in_first_halves(next) != in_first_halves(here);
        Some(Cell::new(next.0 as u8, next.1 as u8)).filter(|&next| size.contains(next) && !crosses)
    };
    loop {
        let slide = grid.tiles().find_map(|(cell, _)| {
            next_cell(cell).filter(|&next| grid.get(next) == Space::Empty).map(|next| (cell, next))
        });
        match slide {
            Some((from, to)) => grid.swap(from, to),
            None => return grid,
        }
    }
}

/// The grid after a link, unchecked.
pub(crate) fn without(link: Link, grid: &Grid, gravity: Gravity) -> Grid {
    let mut grid = grid.clone();
    link.into_iter().for_each(|cell| grid.set(cell, Space::Empty));
    settled(grid, gravity)
}
