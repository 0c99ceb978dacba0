use rand::{
    SeedableRng,
    seq::{IndexedRandom, IteratorRandom},
};
use rand_chacha::ChaCha8Rng;

use super::{
    naive::{self, pairs_of_twins},
    random,
};
use crate::board::{Cell, Grid, Kind, Position, Refusal, Rule, Size, Space};

fn random_position(rng: &mut ChaCha8Rng, most: Size) -> (Grid, Rule) {
    let size = random::size(rng, most);
    let rules = ["free", "free", "classic", "classic", "0", "1", "3", "4", "9"];
    (random::grid(rng, size), rules.choose(rng).unwrap().parse().unwrap())
}

fn assert_the_finder_agrees_with_the_search(grid: &Grid, rule: Rule) -> usize {
    let expected: Vec<_> =
        pairs_of_twins(grid).filter_map(|[a, b]| grid.route(a, b, rule).ok()).collect();
    let mut found: Vec<_> = grid.routes(grid.links(rule), rule).collect();
    found.sort_by_key(|route| route.ends());
    assert_eq!(found, expected, "under {rule} in {grid:#?}");
    assert_eq!(grid.links(rule).count(), expected.len());
    assert_eq!(grid.count_links(rule), expected.len());
    expected.len()
}

#[test]
fn the_search_finds_the_best_of_all_paths() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let (mut linked, mut walled_off, mut too_winding) = (0, 0, 0);
    for _ in 0..1500 {
        let (grid, rule) = random_position(&mut rng, Size::of::<5, 6>());
        for [a, b] in pairs_of_twins(&grid) {
            let best = naive::best_cost(&grid, a, b, rule);
            for (from, to) in [(a, b), (b, a)] {
                let route = grid.route(from, to, rule);
                let cost = route.as_ref().ok().map(|route| naive::walk(&grid, route));
                assert_eq!(cost, best, "{from} to {to} under {rule} in {grid:#?}");
                match route {
                    Ok(route) => {
                        assert_eq!(route.ends(), [from, to]);
                        linked += 1;
                    }
                    Err(Refusal::TooManyTurns) => {
                        assert!(naive::best_cost(&grid, a, b, Rule::FREE).is_some());
                        too_winding += 1;
                    }
                    Err(refusal) => {
                        assert_eq!(refusal, Refusal::NoPath);
                        assert_eq!(naive::best_cost(&grid, a, b, Rule::FREE), None);
                        walled_off += 1;
                    }
                }
            }
        }
    }
    assert!(linked.min(walled_off).min(too_winding) > 1000, "a verdict was hardly tried");
}

#[test]
fn the_link_finder_agrees_with_the_search() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    // The larger boards hold several of the finder's batches.
    for (most, boards) in
        [(Size::of::<6, 8>(), 400), (Size::of::<12, 100>(), 20), (Size::of::<100, 6>(), 10)]
    {
        for _ in 0..boards {
            let (grid, rule) = random_position(&mut rng, most);
            assert_the_finder_agrees_with_the_search(&grid, rule);
        }
    }
}

#[test]
fn the_link_finder_agrees_with_the_search_along_games_under_every_rule_and_gravity() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    for (rule, gravity) in random::every_rule_and_gravity() {
        let mut links = 0;
        for _ in 0..6 {
            let grid = random::paired_grid(&mut rng, Size::of::<6, 7>(), 16);
            let mut position = Position::new(grid, rule, gravity);
            while let Some(link) = position.grid().links(rule).choose(&mut rng) {
                position.link(link).unwrap();
                links += assert_the_finder_agrees_with_the_search(position.grid(), rule);
            }
        }
        assert!(links > 0, "nothing linked under {rule} and {gravity}");
    }
}

#[test]
fn free_routes_are_the_best_at_each_size_where_the_wave_changes_its_masks() {
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    for (rows, columns) in [(14, 30), (15, 30), (14, 31), (32, 62), (33, 62), (32, 63), (100, 100)]
    {
        let mut grid = random::grid(&mut rng, Size::new(rows, columns).unwrap());
        // The corners put the last row and column of the ring to use.
        let tile = Space::Tile(Kind::new(999).unwrap());
        for (row, column) in [(1, 1), (1, columns), (rows, 1), (rows, columns)] {
            grid.set(Cell::new(row as u8, column as u8), tile);
        }
        let links: Vec<_> = grid.links(Rule::FREE).collect();
        let corners = links.iter().filter(|link| grid.get(link[0]) == tile);
        for &[a, b] in links.sample(&mut rng, 8).chain(corners) {
            let cost = naive::walk(&grid, &grid.route(a, b, Rule::FREE).unwrap());
            assert_eq!(Some(cost), naive::best_free_cost(&grid, a, b), "{a} {b} in {grid:#?}");
        }
    }
}

#[test]
fn sight_agrees_with_the_search() {
    let mut rng = ChaCha8Rng::seed_from_u64(5);
    for rule in random::every_rule() {
        for (most, boards) in [(Size::of::<8, 9>(), 40), (Size::of::<4, 100>(), 2)] {
            for _ in 0..boards {
                let size = random::size(&mut rng, most);
                let mut grid = random::grid(&mut rng, size);
                let tiles: Vec<_> = grid.tiles().map(|(cell, _)| cell).collect();
                tiles.iter().for_each(|&cell| grid.set(cell, Space::Tile(Kind::FIRST)));
                for &from in tiles.sample(&mut rng, 4) {
                    let others = || tiles.iter().copied().filter(|&to| to != from);
                    let expected: Vec<_> =
                        others().filter(|&to| grid.route(from, to, rule).is_ok()).collect();
                    let sight = grid.sight(from, rule);
                    let reached: Vec<_> = others().filter(|&to| sight.reaches(to)).collect();
                    let listed: Vec<_> =
                        sight.obstacles().filter(|to| tiles.contains(to)).collect();
                    assert_eq!([&reached, &listed], [&expected; 2], "{from}, {rule}, {grid:#?}");
                }
            }
        }
    }
}

#[test]
fn sight_goes_from_end_to_end_of_lines_that_just_fit_a_register_or_just_do_not() {
    for length in 60..=66 {
        for (rows, columns) in [(1, length), (length, 1)] {
            let mut grid = Grid::filled(Size::new(rows, columns).unwrap(), Space::Empty);
            let ends = [Cell::new(1, 1), Cell::new(rows as u8, columns as u8)];
            ends.into_iter().for_each(|end| grid.set(end, Space::Tile(Kind::FIRST)));
            let sees = |grid: &Grid| {
                [0, 1].map(|end| {
                    grid.sight(ends[end], Rule::turns(0).unwrap()).reaches(ends[1 - end])
                })
            };
            assert_eq!(sees(&grid), [true; 2], "{rows}×{columns}");
            grid.set(Cell::new(rows.div_ceil(2) as u8, columns.div_ceil(2) as u8), Space::Stone);
            assert_eq!(sees(&grid), [false; 2], "{rows}×{columns}");
        }
    }
}

#[test]
fn one_kind_may_fill_many_batches() {
    let grid = Grid::filled(Size::of::<100, 100>(), Space::Tile(Kind::FIRST));
    let neighbours = 2 * 100 * 99;
    assert_eq!(grid.count_links(Rule::turns(0).unwrap()), neighbours);
    // Any two of the 396 edge tiles link through the ring; 396 such pairs are neighbours too.
    assert_eq!(grid.count_links(Rule::FREE), neighbours + 396 * 395 / 2 - 396);
}
