use std::collections::HashMap;

use rand::RngExt;

use super::{census, dealer, shape};
use crate::{
    board::{Cell, Gravity, Grid, Kind, Position, Rule, Size, Space, Variant, tests::random},
    deal::{DealError, Dealer, Difficulty, Seed, Shape, arrange, lines},
    solver::Stop,
};

fn dealt(dealer: &Dealer, seed: u64) -> Grid {
    dealer.deal(Seed(seed)).unwrap().position().grid().clone()
}

#[test]
fn pairs_cycle_through_the_kinds() {
    let census_of = |dealer: Dealer| census(&dealt(&dealer, 1));
    assert_eq!(
        census_of(dealer(2, 5, "free").with_kinds(Kind::new(3))),
        [(1, 4), (2, 4), (3, 2)].into()
    );
    assert_eq!(census_of(dealer(2, 2, "free").with_kinds(Kind::new(999))), [(1, 2), (2, 2)].into());
    assert_eq!(census_of(dealer(8, 12, "free")), (1..=24).map(|kind| (kind, 4)).collect());
    assert_eq!(census_of(dealer(2, 3, "free")), [(1, 4), (2, 2)].into());
    assert_eq!(census_of(dealer(100, 100, "free")).len(), 48);
}

#[test]
fn a_seed_names_one_deal() {
    let dealer = dealer(2, 6, "classic");
    assert_eq!(dealt(&dealer, 1), Grid::from_rows(["2 2 3 2 1 2", "3 1 3 1 1 3"]).unwrap());
    assert_ne!(dealer.deal(Seed(1)), dealer.deal(Seed(2)));
}

#[test]
fn every_arrangement_is_equally_likely() {
    const EXPECTED: f64 = 200.0;
    // Three pairs in a row have 90 arrangements, and the ring links every one.
    let dealer = dealer(1, 6, "classic").with_kinds(Kind::new(3));
    let mut seen: HashMap<Grid, f64> = HashMap::new();
    for seed in 0..90 * EXPECTED as u64 {
        *seen.entry(dealt(&dealer, seed)).or_default() += 1.0;
    }
    let chi_squared: f64 = seen.values().map(|count| (count - EXPECTED).powi(2) / EXPECTED).sum();
    assert_eq!(seen.len(), 90);
    // A fair shuffle passes 136 once in a thousand times, at 89 degrees of freedom.
    assert!(chi_squared < 136.0, "{chi_squared}");
}

#[test]
fn an_odd_size_is_refused_with_the_nearest_that_work() {
    let message = |rows, columns| {
        Shape::rectangle(Size::new(rows, columns).unwrap()).unwrap_err().to_string()
    };
    assert_eq!(
        message(7, 9),
        "a 7×9 board has 63 cells, an odd number, so one tile would have no partner; try 7×8, 6×9, 7×10 or 8×9"
    );
    assert!(message(1, 1).ends_with("try 1×2 or 2×1"));
}

#[test]
fn a_shape_is_settled_and_kept_or_else_refused() {
    let frame = shape(&["1 1 1", "1 # 1", "1 . ."]);
    let dealer = Dealer::new(frame.clone(), Rule::FREE);
    assert_eq!(Shape::of(&dealt(&dealer, 3)), Ok(frame));
    let fallen = dealt(&dealer.with_gravity(Gravity::Down), 3);
    assert_eq!(Shape::of(&fallen), Ok(shape(&["1 1 .", "1 # 1", "1 . 1"])));

    let straight = Rule::turns(0).unwrap();
    // A link is open here, but no game gets past it.
    assert_eq!(
        Dealer::new(shape(&["1 1 . .", ". . 1 .", ". . . 1"]), straight).deal(Seed(3)),
        Err(DealError::NotFound(straight, Gravity::Off))
    );
}

#[test]
fn every_deal_of_a_rectangle_is_cleared_by_its_order() {
    let mut rng = Seed(1).rng();
    for (rule, gravity) in random::every_rule_and_gravity() {
        let (odd, even) = (2 * rng.random_range(0..5) + 1, 2 * rng.random_range(1..=6));
        for (rows, columns, difficulty) in [
            (8, 18, Difficulty::Normal),
            (odd, even, Difficulty::Normal),
            (even, odd, Difficulty::Normal),
            (2, 5, Difficulty::Easy),
            (3, 4, Difficulty::Hard),
        ] {
            let dealer = Dealer {
                variant: Variant::new(rule, gravity),
                difficulty,
                ..dealer(rows, columns, "free")
            }
            .with_kinds(Kind::new(rng.random_range(0..80)));
            let deal = dealer.deal(Seed(rng.random())).unwrap();
            let position = deal.position();
            assert_eq!((position.rule(), position.gravity()), (rule, gravity));
            assert_eq!(census(position.grid()), census(dealer.unshuffled().grid()));
            assert!(position.is_cleared_by(deal.order()), "{deal:#?}");
        }
    }
}

#[test]
fn every_deal_on_a_shape_is_cleared_by_its_order() {
    let (mut rng, mut refused, mut all) = (Seed(2).rng(), 0, 0);
    for (rule, gravity) in random::every_rule_and_gravity() {
        for _ in 0..2 {
            let size = random::size(&mut rng, Size::of::<6, 8>());
            let grid = random::paired_grid(&mut rng, size, 24);
            let settled = Shape::of(Position::new(grid.clone(), rule, gravity).grid());
            let dealer = Dealer::new(Shape::of(&grid).unwrap(), rule).with_gravity(gravity);
            all += 1;
            match dealer.deal(Seed(rng.random())) {
                Ok(deal) => {
                    assert_eq!(Shape::of(deal.position().grid()), settled);
                    assert!(deal.position().is_cleared_by(deal.order()), "{deal:#?}");
                }
                Err(_) => refused += 1,
            }
        }
    }
    assert!(refused * 5 < all, "{refused} of {all} shapes were refused");
}

#[test]
fn the_largest_board_is_dealt() {
    for (rule, gravity) in [("free", Gravity::MeetUpDown), ("0", Gravity::Left)] {
        let deal = dealer(100, 100, rule).with_gravity(gravity).deal(Seed(1)).unwrap();
        assert!(deal.position().is_cleared_by(deal.order()));
    }
}

/// It is the dealer's last resort, and so the reason why no rectangle is refused.
#[test]
fn straight_links_clear_every_rectangle_line_by_line() {
    let sides = || (1..=9).chain([100]);
    let sizes = sides().flat_map(|rows| sides().map(move |columns| Size::new(rows, columns)));
    for size in sizes.flatten().filter(|size| size.area() % 2 == 0 && size.area() < 1000) {
        for &gravity in Gravity::ALL {
            let full = Grid::filled(size, Space::Tile(Kind::FIRST));
            let position = Position::new(full, Rule::turns(0).unwrap(), gravity);
            let order = lines::line_by_line(&position);
            assert!(order.is_some_and(|order| position.is_cleared_by(&order)), "{size} {gravity}");
        }
    }
}

#[test]
fn a_rectangle_is_dealt_even_with_no_budget() {
    let stop = Stop::default();
    stop.now();
    let dealer = dealer(5, 6, "1").with_gravity(Gravity::MeetUpDown);
    let deal = dealer.with_difficulty(Difficulty::Hard).deal_until(Seed(1), &stop).unwrap();
    assert!(deal.position().is_cleared_by(deal.order()));
}

#[test]
fn twins_are_neighbours_hardly_more_often_than_in_a_plain_shuffle() {
    let neighbours = |grid: &Grid| {
        let twins_beside = |(cell, kind): (Cell, Kind)| {
            cell.neighbours().filter(|&next| grid.get(next).kind() == Some(kind)).count()
        };
        grid.tiles().map(twins_beside).sum::<usize>()
    };
    for (rows, columns, deals) in [(8, 18, 40), (30, 48, 3)] {
        for rule in ["free", "classic"] {
            for gravity in [Gravity::Off, Gravity::Down, Gravity::MeetLeftRight] {
                let dealer =
                    dealer(rows, columns, rule).with_gravity(gravity).with_kinds(Kind::new(36));
                let plain = |seed| arrange::permuted(&dealer.unshuffled(), &mut Seed(seed).rng());
                let by_chance: usize = (0..deals).map(|seed| neighbours(plain(seed).grid())).sum();
                let ours: usize = (0..deals).map(|seed| neighbours(&dealt(&dealer, seed))).sum();
                assert!(2 * ours <= 3 * by_chance, "{rule} {gravity}: {ours} against {by_chance}");
            }
        }
    }
}
