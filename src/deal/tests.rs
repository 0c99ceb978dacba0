use std::collections::{BTreeMap, HashMap};

use rand::RngExt;

use super::*;
use crate::board::Cell;

fn dealer(rows: usize, columns: usize, rule: &str) -> Dealer {
    Dealer::new(Shape::rectangle(Size::new(rows, columns).unwrap()).unwrap(), rule.parse().unwrap())
}

/// How many tiles there are of each kind.
fn census(grid: &Grid) -> BTreeMap<u16, usize> {
    let mut census = BTreeMap::new();
    grid.tiles().for_each(|(_, kind)| *census.entry(kind.number()).or_default() += 1);
    census
}

fn cells(grid: &Grid) -> Vec<Cell> {
    grid.tiles().map(|(cell, _)| cell).collect()
}

#[test]
fn pairs_cycle_through_the_kinds() {
    let census_of = |dealer: Dealer| census(&dealer.deal(Seed(1)).unwrap());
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
    assert_eq!(
        dealer.deal(Seed(1)).unwrap(),
        Grid::from_rows(["2 2 3 2 1 2", "3 1 3 1 1 3"]).unwrap()
    );
    assert_ne!(dealer.deal(Seed(1)), dealer.deal(Seed(2)));
}

#[test]
fn every_arrangement_is_equally_likely() {
    const EXPECTED: f64 = 200.0;
    // Three pairs in a row have 90 arrangements, and the ring links every one.
    let dealer = dealer(1, 6, "classic").with_kinds(Kind::new(3));
    let mut seen: HashMap<Grid, f64> = HashMap::new();
    for seed in 0..90 * EXPECTED as u64 {
        *seen.entry(dealer.deal(Seed(seed)).unwrap()).or_default() += 1.0;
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
fn a_deal_keeps_the_shape_or_is_refused() {
    let shape = |rows: &[&str]| Shape::of(&Grid::from_rows(rows).unwrap()).unwrap();
    let frame = shape(&["1 1 1", "1 # 1", "1 . ."]);
    let grid = Dealer::new(frame.clone(), Rule::FREE).deal(Seed(3)).unwrap();
    assert_eq!(Shape::of(&grid), Ok(frame));

    let straight = Rule::turns(0).unwrap();
    assert_eq!(
        Dealer::new(shape(&["1 .", ". 1"]), straight).deal(Seed(3)),
        Err(DealError::NoLink(straight))
    );
}

#[test]
fn deals_and_shuffles_always_leave_a_link_down_to_the_last_pair() {
    let mut rng = Seed(4).rng();
    for rule in ["free", "classic", "0", "1"] {
        for _ in 0..40 {
            let dealer = dealer(rng.random_range(1..=5), 2 * rng.random_range(1..=4), rule)
                .with_kinds(Kind::new(999));
            let mut grid = dealer.deal(Seed(rng.random())).unwrap();
            loop {
                let link = grid.links(dealer.rule).next().expect("a link is open");
                link.into_iter().for_each(|cell| grid.set(cell, Space::Empty));
                if cells(&grid).is_empty() {
                    break;
                }
                let shuffled = shuffle(&grid, dealer.rule, &mut rng).unwrap();
                assert_eq!(census(&shuffled), census(&grid));
                if Shape::of(&grid).unwrap().blank().count_links(dealer.rule) > 0 {
                    assert_eq!(cells(&shuffled), cells(&grid));
                }
                grid = shuffled;
            }
        }
    }
}

#[test]
fn a_pair_is_placed_where_chance_would_hardly_put_one() {
    // Stones wall in all but the last two cells, which are the only two that can link.
    let row: Vec<String> =
        (1..=24).flat_map(|kind| [format!("{kind} #"), format!("{kind} #")]).collect();
    let grid = Grid::from_rows([format!("{} 25 25", row.join(" "))]).unwrap();
    let straight = Rule::turns(0).unwrap();
    for seed in 0..20 {
        let shuffled = shuffle(&grid, straight, &mut Seed(seed).rng()).unwrap();
        assert_eq!((shuffled.count_links(straight), cells(&shuffled)), (1, cells(&grid)));
        assert_eq!(census(&shuffled), census(&grid));
    }
}

#[test]
fn a_shuffle_gives_up_only_when_no_arrangement_has_a_link() {
    let (straight, mut rng) = (Rule::turns(0).unwrap(), Seed(5).rng());
    let moved = shuffle(&Grid::from_rows(["1 .", "# 1"]).unwrap(), straight, &mut rng).unwrap();
    assert_eq!((moved.count_links(straight), moved.get(Cell::new(2, 1))), (1, Space::Stone));
    assert_eq!(shuffle(&Grid::from_rows(["1 #", "# 1"]).unwrap(), straight, &mut rng), None);
}
