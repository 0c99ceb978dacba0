//! A seed gives the same board in every release, since people pass seeds on.

use super::{dealer, shape};
use crate::{
    board::{Gravity, Kind},
    deal::{Dealer, Difficulty, Seed, shuffle},
    solver::Stop,
};

#[test]
fn seeded_deals_and_shuffles_are_those_of_earlier_releases() {
    let stony = shape(&["1 1 1 1 1", "1 # 1 1 .", "1 1 1 1 1", ". 1 1 # 1", "1 1 1 1 ."]);
    let mut dealers = Vec::new();
    for rule in ["free", "0", "1", "2", "3"] {
        // Gravities that are added later do not belong under this sum.
        for &gravity in &Gravity::ALL[..9] {
            let boards = [
                dealer(8, 18, rule),
                dealer(12, 22, rule).with_kinds(Kind::new(132)),
                Dealer::new(stony.clone(), rule.parse().unwrap()),
            ];
            dealers.extend(boards.map(|dealer| dealer.with_gravity(gravity)));
        }
        for (difficulty, gravity) in
            [(Difficulty::Easy, Gravity::Down), (Difficulty::Hard, Gravity::Off)]
        {
            dealers.push(dealer(4, 6, rule).with_gravity(gravity).with_difficulty(difficulty));
        }
    }
    let mut sum = crc32fast::Hasher::new();
    for (seed, dealer) in (0..).map(Seed).zip(dealers) {
        let deal = dealer.deal(seed).unwrap();
        let mut position = deal.position().clone();
        position.link(deal.order()[0]).unwrap();
        let shuffled = shuffle(&position, Some(&deal), seed, &Stop::default()).unwrap();
        for deal in [deal, shuffled] {
            let order = String::from_iter(deal.order().iter().map(|[a, b]| format!("{a} {b};")));
            sum.update(format!("{:?} {order}", deal.position().grid()).as_bytes());
        }
    }
    assert_eq!(format!("{:08x}", sum.finalize()), "312502e0");
}
