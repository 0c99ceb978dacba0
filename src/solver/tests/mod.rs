mod twists;

use std::collections::HashSet;

use rand::{
    RngExt,
    seq::{IteratorRandom, SliceRandom},
};

use super::*;
use crate::{
    board::{
        Cell, Gravity, Grid, Kind, Refusal, Rule, Size, Space,
        tests::{naive, random},
    },
    deal::{Dealer, Seed, Shape},
};

fn verdict(rows: &[&str], rule: &str, gravity: Gravity) -> Verdict {
    let position = Position::new(Grid::from_rows(rows).unwrap(), rule.parse().unwrap(), gravity);
    solve(&position, &mut Budget::default())
}

/// Tries every link in every position, by the route search and gravity in single steps.
pub(crate) fn can_be_cleared(
    grid: &Grid,
    rules: (Rule, Gravity),
    seen: &mut HashSet<Grid>,
) -> bool {
    grid.tiles().next().is_none()
        || seen.insert(grid.clone())
            && naive::pairs_of_twins(grid).any(|link| {
                grid.route(link[0], link[1], rules.0).is_ok()
                    && can_be_cleared(&naive::without(link, grid, rules.1), rules, seen)
            })
}

fn plain_shuffle(size: Size, rules: (Rule, Gravity), seed: u64) -> Position {
    let grid = Grid::filled(size, Space::Empty);
    shuffle_on(size.cells().collect(), grid, size.area() / 4, rules, seed)
}

/// Stones shut out the ring, which makes many small boards dead under any rule.
pub(crate) fn walled_shuffle(
    size: Size,
    kinds: usize,
    rules: (Rule, Gravity),
    seed: u64,
) -> Position {
    let inside = size.cells().map(|cell| Cell::new(cell.row() + 1, cell.column() + 1));
    let [rows, columns] = [size.rows(), size.columns()].map(|side| usize::from(side) + 2);
    let stones = Grid::filled(Size::new(rows, columns).unwrap(), Space::Stone);
    shuffle_on(inside.collect(), stones, kinds, rules, seed)
}

fn shuffle_on(
    mut cells: Vec<Cell>,
    mut grid: Grid,
    kinds: usize,
    rules: (Rule, Gravity),
    seed: u64,
) -> Position {
    cells.shuffle(&mut Seed(seed).rng());
    for (pair, kind) in cells.chunks(2).zip(Kind::new(kinds as u16).unwrap().and_below().cycle()) {
        pair.iter().for_each(|&cell| grid.set(cell, Space::Tile(kind)));
    }
    Position::new(grid, rules.0, rules.1)
}

#[test]
fn no_tiles_are_cleared_and_an_odd_kind_is_dead() {
    assert_eq!(verdict(&[". #"], "free", Gravity::Off), Verdict::Clearable(Vec::new()));
    assert_eq!(verdict(&["1 1 1 2"], "free", Gravity::Down), Verdict::Dead);
}

#[test]
fn gravity_can_save_a_board_or_lose_it() {
    let saved = ["1 . .", "2 2 1"];
    assert_eq!(verdict(&saved, "0", Gravity::Off), Verdict::Dead);
    assert!(matches!(verdict(&saved, "0", Gravity::Down), Verdict::Clearable(_)));
    // Only the 1s link at first, and the 2 that stands on one of them then drops out of line.
    let lost = ["2 3 2", "1 1 #", "# 3 #"];
    assert!(matches!(verdict(&lost, "0", Gravity::Off), Verdict::Clearable(_)));
    assert_eq!(verdict(&lost, "0", Gravity::Down), Verdict::Dead);
}

#[test]
fn each_search_agrees_with_trying_every_order() {
    let mut rng = Seed(1).rng();
    for rules @ (rule, gravity) in random::every_rule_and_gravity() {
        let (mut clearable, mut dead) = (0, 0);
        while clearable < 50 || dead < 5 {
            assert!(
                clearable + dead < 5000,
                "{rule} {gravity}: {clearable} clearable, {dead} dead"
            );
            let size = Size::new(rng.random_range(2..=5), rng.random_range(3..=5)).unwrap();
            let position = match rng.random_range(0..3) {
                0 => plain_shuffle(Size::of::<3, 4>(), rules, rng.random()),
                1 => {
                    walled_shuffle(Size::of::<4, 4>(), rng.random_range(3..=7), rules, rng.random())
                }
                _ => Position::new(random::paired_grid(&mut rng, size, 7), rule, gravity),
            };
            let expected = can_be_cleared(position.grid(), rules, &mut HashSet::new());
            let mut found = vec![general::search(&position, &mut Budget::default())];
            if !gravity.is_whirl() {
                found.push(ordering::search(&position, &mut Budget::default()));
            }
            if gravity == Gravity::Off {
                found.push(pairing::search(&position, &mut Budget::default()));
            }
            if position.dynamics() == Dynamics::Lanes {
                found.push(pruning::search(&position, &mut Budget::default()));
            } else if gravity == Gravity::Off && rule.max_turns().is_some_and(|turns| turns <= 1) {
                found.push(learning::search(&position, &[], &mut Budget::default()));
            }
            found.push(match solve(&position, &mut Budget::default()) {
                Verdict::Clearable(order) => Ok(Some(order)),
                Verdict::Dead => Ok(None),
                Verdict::Unknown => Err(Spent),
            });
            for order in found {
                let clears = order.map(|order| order.map(|order| position.is_cleared_by(&order)));
                assert_eq!(clears, Ok(expected.then_some(true)), "{position:#?}");
            }
            *(if expected { &mut clearable } else { &mut dead }) += 1;
        }
    }
}

#[test]
fn the_two_searches_agree_on_boards_that_make_them_start_again() {
    let (mut clearable, mut dead) = (0, 0);
    for seed in 0..300 {
        let position = walled_shuffle(Size::of::<6, 6>(), 10, (Rule::CLASSIC, Gravity::Off), seed);
        let by_pairing = pairing::search(&position, &mut Budget::default()).unwrap();
        if let Ok(by_order) = ordering::search(&position, &mut Budget::nodes(200_000)) {
            assert_eq!(by_pairing.is_some(), by_order.is_some(), "{position:#?}");
            *(if by_order.is_some() { &mut clearable } else { &mut dead }) += 1;
        }
    }
    assert!(clearable > 20 && dead > 20, "{clearable} {dead}");
}

#[test]
fn the_general_search_agrees_with_the_fast_ones_on_larger_boards() {
    let mut verdicts = [0; 2];
    for (seed, &gravity) in (0..270).zip(Gravity::ALL.iter().cycle()) {
        let rules = (Rule::turns(1 + (seed / 13) as u8 % 3).unwrap(), gravity);
        let position = walled_shuffle(Size::of::<4, 6>(), 8, rules, seed);
        let is_clearable =
            matches!(solve(&position, &mut Budget::default()), Verdict::Clearable(_));
        let found = general::search(&position, &mut Budget::default()).unwrap();
        let clears = found.map(|order| position.is_cleared_by(&order));
        assert_eq!(clears, is_clearable.then_some(true), "{position:#?}");
        assert_eq!(general::search(&position, &mut Budget::nodes(1)), Err(Spent));
        verdicts[usize::from(is_clearable)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 40), "{verdicts:?}");
}

#[test]
fn the_learning_search_agrees_with_the_pairing_one_whatever_it_is_told_to_guess() {
    let (mut rng, mut verdicts) = (Seed(3).rng(), [0; 2]);
    for seed in 0..240 {
        let rules = (Rule::turns(1).unwrap(), Gravity::Off);
        let position = walled_shuffle(Size::of::<6, 8>(), rng.random_range(7..=14), rules, seed);
        let guess = naive::pairs_of_twins(position.grid()).sample(&mut rng, 24);
        let Ok(expected) = pairing::search(&position, &mut Budget::nodes(50_000)) else { continue };
        let found = learning::search(&position, &guess, &mut Budget::default()).unwrap();
        assert_eq!(
            found.map(|order| position.is_cleared_by(&order)),
            expected.as_ref().map(|_| true),
            "{position:#?}"
        );
        verdicts[usize::from(expected.is_some())] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 40), "{verdicts:?}");
}

#[test]
fn the_pruning_search_agrees_with_the_ordering_one_where_few_links_are_open() {
    let mut verdicts = [0; 2];
    for (seed, &gravity) in
        (0..400).zip(Gravity::ALL[1..].iter().filter(|it| !it.is_whirl()).cycle())
    {
        let rules = (Rule::turns(1 + seed as u8 % 3).unwrap(), gravity);
        let position = walled_shuffle(Size::of::<6, 6>(), 9, rules, seed);
        let Ok(expected) = ordering::search(&position, &mut Budget::nodes(50_000)) else {
            continue;
        };
        let found = pruning::search(&position, &mut Budget::default()).unwrap();
        assert_eq!(
            found.map(|order| position.is_cleared_by(&order)),
            expected.as_ref().map(|_| true),
            "{position:#?}"
        );
        verdicts[usize::from(expected.is_some())] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 60), "{verdicts:?}");
}

#[test]
fn large_shuffles_under_gravity_are_proved_dead_where_the_simple_search_gives_up() {
    let (mut unknown, mut dead) = (0, 0);
    for seed in 0..12 {
        let position = plain_shuffle(Size::of::<16, 30>(), (Rule::CLASSIC, Gravity::Down), seed);
        unknown +=
            usize::from(solve_simply(&position, &mut Budget::nodes(40_000)) == Verdict::Unknown);
        dead += usize::from(solve(&position, &mut Budget::nodes(40_000)) == Verdict::Dead);
    }
    assert!(unknown >= 6 && dead >= 10, "{unknown} {dead}");
}

#[test]
fn a_small_budget_gives_the_same_verdict_or_none() {
    for gravity in [Gravity::Off, Gravity::Down] {
        for seed in 0..10 {
            let position = plain_shuffle(Size::of::<6, 8>(), (Rule::CLASSIC, gravity), seed);
            let full = solve(&position, &mut Budget::default());
            assert_eq!(solve(&position, &mut Budget::default()), full);
            assert_eq!(solve(&position, &mut Budget::nodes(1)), Verdict::Unknown);
            for nodes in [10, 30, 100, 300, 1000] {
                match solve(&position, &mut Budget::nodes(nodes)) {
                    Verdict::Clearable(order) => assert!(position.is_cleared_by(&order)),
                    Verdict::Dead => assert_eq!(full, Verdict::Dead),
                    Verdict::Unknown => {}
                }
            }
        }
    }
}

#[test]
fn a_stopped_search_does_not_go_on() {
    let stop = Stop::default();
    stop.now();
    for gravity in [Gravity::Off, Gravity::Down] {
        let position = plain_shuffle(Size::of::<8, 18>(), (Rule::FREE, gravity), 1);
        assert!(matches!(solve(&position, &mut Budget::default()), Verdict::Clearable(_)));
        assert_eq!(solve(&position, &mut Budget::default().until(&stop)), Verdict::Unknown);
    }
}

#[test]
fn a_known_order_changes_no_verdict_even_if_it_is_wrong() {
    let (mut rng, mut dead) = (Seed(2).rng(), 0);
    for rules in random::every_rule_and_gravity() {
        let mut known = Vec::new();
        for seed in 0..12 {
            let start = walled_shuffle(Size::of::<4, 4>(), 4, rules, seed);
            // Where this start is dead, the order is that of another board.
            if let Verdict::Clearable(order) = solve(&start, &mut Budget::default()) {
                known = order;
            }
            let (mut position, mut played) = (start.clone(), Vec::new());
            while let Some(link) = position.grid().links(rules.0).choose(&mut rng) {
                position.link(link).unwrap();
                played.push(link);
                let expected = can_be_cleared(position.grid(), rules, &mut HashSet::new());
                match solve_after(&start, &played, &known, &mut Budget::default()).unwrap() {
                    Verdict::Clearable(order) => assert!(position.is_cleared_by(&order)),
                    verdict => assert_eq!((verdict, expected), (Verdict::Dead, false)),
                }
                dead += usize::from(!expected);
            }
        }
    }
    assert!(dead > 100, "{dead}");
}

#[test]
fn a_known_order_decides_what_a_search_alone_cannot() {
    let shape = Shape::rectangle(Size::of::<30, 48>()).unwrap();
    let deal = Dealer::new(shape, Rule::CLASSIC).with_kinds(Kind::new(360)).deal(Seed(1)).unwrap();
    let (start, budget) = (deal.position(), Budget::nodes(8000));
    let link = start.grid().links(start.rule()).last().unwrap();
    let verdict = |known| solve_after(start, &[link], known, &mut budget.clone()).unwrap();
    assert!(matches!(verdict(deal.order()), Verdict::Clearable(_)));
    assert!(verdict(&[]) == Verdict::Unknown);
}

#[test]
fn an_illegal_link_among_those_played_is_refused() {
    let start =
        Position::new(Grid::from_rows(["1 2", "2 1"]).unwrap(), Rule::CLASSIC, Gravity::Off);
    let refusal = |to| solve_after(&start, &[[Cell::new(1, 1), to]], &[], &mut Budget::default());
    assert_eq!(refusal(Cell::new(2, 2)), Err(Refusal::TooManyTurns));
    assert_eq!(refusal(Cell::new(1, 1)), Err(Refusal::NoPair));
    assert_eq!(refusal(Cell::new(200, 0)), Err(Refusal::NoPair));
}

#[test]
fn the_sweep_lists_no_pairs_of_a_kind_that_fills_the_largest_board() {
    let grid = Grid::filled(Size::of::<100, 100>(), Space::Tile(Kind::FIRST));
    let board = SearchBoard::new(&Position::new(grid, Rule::CLASSIC, Gravity::Down));
    assert_eq!(falling::is_dead(&board, &[], &mut Budget::nodes(0)), Ok(false));
}
