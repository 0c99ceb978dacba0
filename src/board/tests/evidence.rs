//! The reasons for refusals and the records of searches, against a plain search of every state.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::{naive, random};
use crate::board::{
    Beat, Cell, Gravity, Grid, Link, Position, Rule, Size, Space, TurnRecord, Way, WhyNot,
};

/// Each cell that a path from the start can end on, with the steps and turns of each way to it.
fn arrivals(grid: &Grid, start: Cell) -> BTreeMap<Cell, BTreeSet<naive::Cost>> {
    let is_in_ring = |cell: Cell| {
        cell.row() <= grid.size().rows() + 1 && cell.column() <= grid.size().columns() + 1
    };
    let (mut arrivals, mut seen) = (BTreeMap::<_, BTreeSet<_>>::new(), HashSet::new());
    let mut queue = BTreeSet::from([((0, 0), start, None)]);
    while let Some(((steps, turns), here, heading)) = queue.pop_first() {
        arrivals.entry(here).or_default().insert((steps, turns));
        for way in Way::ALL.into_iter().filter(|_| steps == 0 || grid.get(here) == Space::Empty) {
            let turns = turns + usize::from(heading.is_some_and(|last| last != way as u8));
            if let Some(next) = here.step(way).filter(|&next| is_in_ring(next))
                && turns < 20
                && seen.insert((next, way as u8, turns, steps % 2))
            {
                queue.insert(((steps + 1, turns), next, Some(way as u8)));
            }
        }
    }
    arrivals
}

fn cases() -> impl Iterator<Item = (Grid, Link, Rule)> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    random::every_rule().cycle().take(330).flat_map(move |rule| {
        let size = random::size(&mut rng, Size::of::<7, 8>());
        let grid = random::grid(&mut rng, size);
        let pairs: Vec<_> = naive::pairs_of_twins(&grid).step_by(5).take(4).collect();
        pairs.into_iter().map(move |link| (grid.clone(), link, rule))
    })
}

#[test]
fn a_refusal_shows_the_route_that_turns_least_or_all_that_each_tile_reaches() {
    let (mut winding, mut apart) = (0, 0);
    for (grid, link, rule) in cases() {
        let result = Position::new(grid.clone(), rule, Gravity::Off).try_link(link).unwrap();
        assert_eq!(result.clone().ok(), grid.route(link[0], link[1], rule).ok());
        let reach = link.map(|tile| arrivals(&grid, tile));
        match result {
            Ok(_) => {}
            Err(WhyNot::OtherWayRound(_)) => panic!("nothing is pushed without sliding"),
            Err(WhyNot::TooManyTurns { route, allowed }) => {
                let least = reach[0][&link[1]].iter().min_by_key(|&&(steps, turns)| (turns, steps));
                assert_eq!((Some(&naive::walk(&grid, &route)), route.ends()), (least, link));
                assert_eq!(Some(allowed), rule.max_turns().map(usize::from));
                assert!(route.corners().len() > allowed);
                winding += 1;
            }
            Err(WhyNot::NoPath(cells)) => {
                assert!(!reach[0].contains_key(&link[1]));
                let is_empty = |cell: &Cell| grid.get(*cell) == Space::Empty;
                assert_eq!(
                    cells,
                    reach.map(|reach| reach.into_keys().filter(is_empty).collect::<Vec<_>>())
                );
                apart += 1;
            }
        }
    }
    assert!(winding > 50 && apart > 50, "{winding} {apart}");
}

#[test]
fn a_trace_gives_each_cell_its_lowest_step_number_within_the_rule() {
    for (grid, link, rule) in cases() {
        let (result, trace) = (grid.route(link[0], link[1], rule), grid.trace(link, rule));
        let limit = rule.max_turns().map_or(usize::MAX, usize::from);
        let lowest = |(cell, costs): (Cell, BTreeSet<naive::Cost>)| {
            let is_shown = link.contains(&cell) || grid.get(cell) == Space::Empty;
            Some((costs.into_iter().find(|&(_, turns)| is_shown && turns <= limit)?.0, cell))
        };
        let all: BTreeSet<_> = arrivals(&grid, link[0]).into_iter().filter_map(lowest).collect();
        let fronts = trace.fronts().iter().enumerate();
        let recorded: BTreeSet<_> =
            fronts.flat_map(|(step, front)| front.iter().map(move |&cell| (step, cell))).collect();
        // The search ends as it meets the second tile, so its last front may be short.
        let steps = result.map_or(usize::MAX, |route| naive::walk(&grid, &route).0);
        let owed = all.iter().filter(|&&(step, cell)| step < steps || cell == link[1]);
        assert!(recorded.is_subset(&all) && owed.copied().all(|owed| recorded.contains(&owed)));
    }
}

#[test]
fn a_failed_search_gives_each_cell_its_fewest_turns_and_stops_where_one_more_was_needed() {
    let mut stops = 0;
    for (grid, link, rule) in cases() {
        let Err(_) = grid.route(link[0], link[1], rule) else { continue };
        let trace = grid.trace(link, rule);
        let Some(limit) = rule.max_turns() else {
            assert_eq!(trace.turns(), &Default::default());
            continue;
        };
        let is_free = |cell: &Cell| link.contains(cell) || grid.get(*cell) == Space::Empty;
        let costs = arrivals(&grid, link[0]).into_iter().filter(|(cell, _)| is_free(cell));
        let fewest: BTreeMap<_, _> = costs
            .map(|(cell, costs)| (cell, costs.iter().map(|&(_, turns)| turns).min().unwrap()))
            .collect();
        let reached = BTreeMap::from_iter(
            fewest
                .iter()
                .filter(|&(_, &turns)| turns <= limit.into())
                .map(|(&cell, &turns)| (cell, turns)),
        );
        let TurnRecord { spent, stops: walls } = trace.turns();
        assert_eq!(
            BTreeMap::from_iter(spent.iter().map(|&(_, cell, turns)| (cell, turns.into()))),
            reached
        );
        let edges =
            reached.keys().flat_map(|&cell| cell.neighbours().map(move |next| [cell, next]));
        let beyond =
            edges.filter(|[_, next]| fewest.contains_key(next) && !reached.contains_key(next));
        assert_eq!(BTreeSet::from_iter(walls.iter().map(|&(_, wall)| wall)), beyond.collect());
        stops += walls.len();
    }
    assert!(stops > 100, "{stops}");
}

#[test]
fn the_beats_spread_then_walk_back_then_merge() {
    use Beat::{Ebb, Merge, Spread, WalkBack};
    let grid = Grid::from_rows(["1 .", "2 1"]).unwrap();
    let trace = |rule| grid.trace([Cell::new(1, 1), Cell::new(2, 2)], rule);
    assert_eq!(
        trace(Rule::FREE).beats(),
        [
            Spread(0),
            Spread(1),
            Spread(2),
            WalkBack(2),
            WalkBack(1),
            WalkBack(0),
            Merge(1),
            Merge(2)
        ]
    );
    assert_eq!(
        trace(Rule::FREE).route().unwrap().cells(),
        [(1, 1), (1, 2), (2, 2)].map(|(row, column)| Cell::new(row, column))
    );
    assert_eq!(trace(Rule::turns(0).unwrap()).beats(), [Spread(0), Spread(1), Spread(2), Ebb]);
}
