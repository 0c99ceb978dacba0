use rand::{Rng, RngExt, seq::IteratorRandom};

use super::super::*;
use crate::{
    board::{
        Gravity, Grid, Kind, Mark, Rule, Size, Space, Variant,
        tests::{naive_twists::shortest_win, random},
    },
    deal::{Dealer, Seed, Shape},
};

/// Returns the marks of each set of the families that hold tiles.
fn every_set_of_marks() -> impl Iterator<Item = Vec<Mark>> {
    use Mark::*;
    let families: [&[Mark]; 3] =
        [&[Ice, Ice], &[Key(1), Lock(1), Key(2), Lock(2)], &[Step(1), Step(2), Step(3)]];
    (0..8).map(move |set: usize| {
        let chosen = (0..3).filter(|family| set >> family & 1 == 1);
        chosen.flat_map(|family| families[family]).copied().chain([Hidden]).collect()
    })
}

fn small_board(variant: Variant, marks: &[Mark], rng: &mut impl Rng) -> Position {
    let size = Size::new(rng.random_range(3..=4), rng.random_range(3..=5)).unwrap();
    Position::of(random::marked(random::paired_grid(rng, size, 6), marks, rng), variant)
}

#[test]
fn each_search_agrees_with_trying_every_order_under_every_combination() {
    let (mut rng, mut verdicts) = (Seed(1).rng(), [0; 2]);
    for variant in random::every_variant() {
        for marks in every_set_of_marks().flat_map(|marks| vec![marks; 2]) {
            let position = small_board(variant, &marks, &mut rng);
            let expected = shortest_win(position.grid(), variant).is_some();
            let budget = Budget::default;
            let mut found = vec![general::search(&position, &mut budget())];
            match position.dynamics() {
                Dynamics::Fixed => found.push(pairing::search(&position, &mut budget())),
                Dynamics::Lanes => found.push(pruning::search(&position, &mut budget())),
                Dynamics::General => {}
            }
            if position.dynamics() != Dynamics::General {
                found.push(ordering::search(&position, &mut budget()));
            }
            for verdict in found
                .into_iter()
                .map(|found| Verdict::of(found.unwrap()))
                .chain([solve(&position, &mut budget())])
            {
                match verdict {
                    Verdict::Clearable(order) => assert!(position.is_cleared_by(&order)),
                    verdict => {
                        assert_eq!((verdict, expected), (Verdict::Dead, false), "{position:#?}")
                    }
                }
            }
            verdicts[usize::from(expected)] += 1;
        }
    }
    assert!(verdicts.iter().all(|&count| count > 250), "{verdicts:?}");
}

#[test]
fn a_rescue_takes_as_few_links_as_trying_every_order_finds() {
    let (mut rng, mut long, mut dead) = (Seed(2).rng(), 0, 0);
    for variant in random::every_variant() {
        for marks in every_set_of_marks() {
            let position =
                small_board(variant, &[&marks[..], &[Mark::Rescue; 4]].concat(), &mut rng);
            let found = match solve(&position, &mut Budget::default()) {
                Verdict::Clearable(order) if position.is_cleared_by(&order) => Some(order),
                Verdict::Dead => None,
                verdict => panic!("{verdict:?} for {position:#?}"),
            };
            let shortest = shortest_win(position.grid(), variant);
            assert_eq!(found.map(|order| order.len()), shortest, "{position:#?}");
            long += usize::from(position.is_rescue() && shortest > Some(2));
            dead += usize::from(position.is_rescue() && shortest.is_none());
        }
    }
    assert!(long > 30 && dead > 30, "{long} {dead}");
}

#[test]
fn a_rescue_needs_no_partner_for_the_other_tiles() {
    let grid = Grid::from_rows(["1:rescue 1 2 3:lock1 3:key1"]).unwrap();
    let verdict = solve(&Position::new(grid, Rule::CLASSIC, Gravity::Down), &mut Budget::default());
    assert!(matches!(verdict, Verdict::Clearable(order) if order.len() == 1));
}

#[test]
fn marks_that_wait_for_each_other_are_dead_at_once_on_a_large_board() {
    for row in [
        "98:key1 98:lock1 99 99",
        "98:key1 98:lock2 99:key2 99:lock1",
        "98:step1 98:step1 98:step1 98:step2",
    ] {
        for &gravity in Gravity::ALL {
            let mut grid = Grid::filled(Size::of::<8, 12>(), Space::Tile(Kind::FIRST));
            let knot = Grid::from_rows([row]).unwrap();
            knot.tiles().for_each(|(cell, _)| grid.put(cell, knot.packed(cell)));
            let position = Position::new(grid, Rule::CLASSIC, gravity);
            assert_eq!(
                solve(&position, &mut Budget::nodes(5000)),
                Verdict::Dead,
                "{row} {gravity}"
            );
        }
    }
}

#[test]
fn a_known_order_changes_no_verdict_under_any_twist() {
    let (mut rng, mut dead) = (Seed(3).rng(), 0);
    for variant in random::every_variant() {
        let dealer = Dealer::of(Shape::rectangle(Size::of::<3, 4>()).unwrap(), variant);
        let deal =
            dealer.with_marks("ice,locks,steps".parse().unwrap()).deal(Seed(rng.random())).unwrap();
        let (mut position, mut played) = (deal.position().clone(), Vec::new());
        while let Some(link) = position.links().choose(&mut rng) {
            position.link(link).unwrap();
            played.push(link);
            match solve_after(deal.position(), &played, deal.order(), &mut Budget::default())
                .unwrap()
            {
                Verdict::Clearable(order) => assert!(position.is_cleared_by(&order)),
                verdict => {
                    assert_eq!(
                        (verdict, shortest_win(position.grid(), variant)),
                        (Verdict::Dead, None)
                    );
                    dead += 1;
                }
            }
        }
    }
    assert!(dead > 20, "{dead}");
}
