use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::naive;
use crate::board::{Cell, Grid, Kind, Refusal, Rule, Size, Space};

fn random_position(rng: &mut ChaCha8Rng, most: Size) -> (Grid, Rule) {
    let mut side = |most: u8| usize::from(rng.random_range(1..=most));
    let size = Size::new(side(most.rows()), side(most.columns())).unwrap();
    let (empty, kinds) =
        (rng.random_range(0.0..0.6), rng.random_range(1..=2 + size.area() as u16 / 8));
    let mut grid = Grid::filled(size, Space::Empty);
    for cell in size.cells() {
        if !rng.random_bool(empty) {
            let tile = Space::Tile(Kind::new(rng.random_range(1..=kinds)).unwrap());
            grid.set(cell, if rng.random_bool(0.15) { Space::Stone } else { tile });
        }
    }
    let rules = ["free", "free", "classic", "classic", "0", "1", "3", "4", "9"];
    (grid, rules.choose(rng).unwrap().parse().unwrap())
}

fn pairs_of_twins(grid: &Grid) -> impl Iterator<Item = [Cell; 2]> {
    grid.tiles().flat_map(|(a, kind)| {
        grid.tiles().filter(move |&(b, other)| a < b && kind == other).map(move |(b, _)| [a, b])
    })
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
            let expected: Vec<_> =
                pairs_of_twins(&grid).filter_map(|[a, b]| grid.route(a, b, rule).ok()).collect();
            let mut found: Vec<_> = grid.routes(rule).collect();
            found.sort_by_key(|route| route.ends());
            assert_eq!(found, expected, "under {rule} in {grid:#?}");
            assert_eq!(grid.links(rule).count(), expected.len());
            assert_eq!(grid.count_links(rule), expected.len());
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
