use rand::{RngExt, seq::IteratorRandom};

use super::{census, dealer};
use crate::{
    board::{Cell, Gravity, Grid, Position, Rule, Space, Variant, tests::random},
    deal::{Deal, Dealer, Seed, Shape, shuffle},
    solver::{Budget, Stop, Verdict, solve},
};

fn straight(rows: &[&str]) -> Position {
    Position::new(Grid::from_rows(rows).unwrap(), Rule::turns(0).unwrap(), Gravity::Off)
}

/// A shuffle, once it is seen to hold the same tiles and to be clearable.
fn shuffled(position: &Position, earlier: Option<&Deal>, seed: u64) -> Option<Deal> {
    let deal = shuffle(position, earlier, Seed(seed), &Stop::default())?;
    assert_eq!(census(deal.position().grid()), census(position.grid()));
    assert_eq!(deal.position(), &position.with_grid(deal.position().grid().clone()));
    assert!(deal.position().is_cleared_by(deal.order()), "{deal:#?}");
    Some(deal)
}

#[test]
fn a_shuffle_is_clearable_and_keeps_the_cells_unless_no_arrangement_on_them_is() {
    let (mut rng, mut moved) = (Seed(4).rng(), 0);
    let strands_tiles = [(Rule::turns(0).unwrap(), Gravity::Off); 60];
    for (rule, gravity) in random::every_rule_and_gravity().chain(strands_tiles) {
        let dealer = Dealer {
            variant: Variant::new(rule, gravity),
            ..dealer(rng.random_range(3..=5), 6, "free")
        };
        let mut deal = dealer.deal(Seed(rng.random())).unwrap();
        while deal.order().len() > 1 {
            let mut position = deal.position().clone();
            position.link(position.grid().links(rule).choose(&mut rng).unwrap()).unwrap();
            deal = shuffled(&position, Some(&deal), rng.random()).unwrap();
            let cells = Shape::of(position.grid()).unwrap();
            if Shape::of(deal.position().grid()).unwrap() != cells {
                let blank = position.with_grid(cells.blank().clone());
                assert_eq!(solve(&blank, &mut Budget::default()), Verdict::Dead, "{position:#?}");
                moved += 1;
            }
        }
    }
    assert!(moved > 0, "no shuffle had to move a tile");
}

#[test]
fn tiles_that_must_move_take_the_cells_at_the_end_of_the_deal() {
    let start = straight(&["1 1 2", "3 3 2"]);
    let order = ["1,1 1,2", "2,1 2,2", "1,3 2,3"]
        .map(|link| [0, 1].map(|end| link.split(' ').nth(end).unwrap().parse().unwrap()));
    let earlier = Deal::checked(&start, order.into()).unwrap();
    let deal = shuffled(&straight(&["7 . .", ". 7 ."]), Some(&earlier), 1).unwrap();
    assert_eq!(deal.position(), &straight(&[". . 7", ". . 7"]));
}

#[test]
fn without_a_deal_to_go_by_a_shuffle_gives_up_only_when_stones_leave_no_way() {
    let moved = shuffled(&straight(&["1 .", "# 1"]), None, 5).unwrap();
    assert_eq!(moved.position().grid().get(Cell::new(2, 1)), Space::Stone);
    assert_eq!(shuffled(&straight(&["1 #", "# 1"]), None, 5), None);
    assert_eq!(shuffled(&straight(&["1 1 1 2"]), None, 5), None);
}
