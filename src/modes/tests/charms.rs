//! What each charm and boss makes of a link.

use strum::VariantArray;

use super::*;
use crate::{
    board::{Cell, Kind, Space},
    round::{Boss, Charm, Token},
};

/// Returns the link along these points, on a board of 6×8 that has stones everywhere else. A star
/// makes it the last pair of another picture.
fn along(points: &str) -> LinkFacts {
    let (is_last, size) = (points.ends_with('*'), Size::of::<6, 8>());
    let points: Vec<Cell> =
        points.trim_end_matches('*').split(' ').map(|it| it.parse().unwrap()).collect();
    let kind = Kind::new(1 + u16::from(is_last)).unwrap();
    let (mut grid, ends) =
        (Grid::filled(size, Space::Stone), [points[0], points[points.len() - 1]]);
    let inside = Cell::walk(&points).into_iter().filter(|&cell| size.contains(cell));
    inside.for_each(|cell| grid.set(cell, Space::Empty));
    ends.into_iter().for_each(|cell| grid.set(cell, Space::Tile(kind)));
    let route = Position::new(grid, Rule::CLASSIC, Gravity::Off).route(ends).unwrap();
    assert_eq!(route.points(), points);
    LinkFacts::new(&route, kind, size, if is_last { 0 } else { 2 })
}

fn hand_of(charms: &[Charm], is_golden: bool) -> Hand {
    let mut hand = Hand::EMPTY;
    charms.iter().for_each(|&charm| hand.add(Token { charm, is_golden }));
    hand
}

/// Returns the points of each link, at a combo of 2. Semicolons part the links.
fn points_of(mut hand: Hand, links: &str, boss: Option<Boss>) -> Vec<u32> {
    links.split("; ").map(|link| hand.count(along(link), 2, boss).points).collect()
}

#[test]
fn each_charm_acts_on_the_links_that_its_line_names_and_not_on_their_near_misses() {
    use Charm::*;
    let four = "2,2 2,3; 2,2 2,3; 2,2 2,3; 2,2 2,3; ";
    let cases = [
        (Arrow, "", "2,2 2,5", "2,2 2,5 3,5"),
        (Kite, "", "2,1 2,7 6,7", "2,2 2,7 6,7"),
        (Bridge, "", "2,4 2,5", "2,5 2,8"),
        (Scroll, "", "1,2 0,2 0,5 1,5", "2,2 3,2"),
        (Lotus, "", "2,2 2,7 5,7", "2,2 2,7 6,7"),
        (Abacus, "2,2 2,4; ", "4,4 4,5 5,5", "4,4 4,5"),
        (Square, "", "2,2 2,3 3,3", "2,2 2,3 3,3 3,4"),
        (Pagoda, "2,2 2,4; ", "4,2 4,5", "4,2 4,4"),
        (Scales, "2,2 2,4; ", "3,5 3,6", "3,4 3,6"),
        (Drum, "2,2 2,3 3,3; ", "4,4 4,6 5,6", "4,4 4,6"),
        (Wall, "", "3,1 3,8", "3,1 3,7"),
        (Crane, "3,2 5,2; ", "2,4 6,4", "3,4 3,5"),
        (Dragon, "", "2,2 2,3 3,3 3,4", "1,2 0,2 0,5 1,5"),
        (Ducks, "2,2 2,3; ", "4,4 4,5", "4,4 4,5*"),
        (Koi, "2,2 2,3; ", "4,2 4,3", "4,3 4,4"),
        (Swallow, "2,2 2,3; ", "5,6 5,7", "5,5 5,6"),
        (Bamboo, "", "2,2 5,2", "2,2 2,5"),
        (Mask, "2,2 2,3; 2,2 2,3 3,3; ", "2,2 2,3 3,3 3,4", "4,4 4,5"),
        (Incense, "2,2 2,3; ", "3,5 5,5", "4,5 5,5"),
        (Firecracker, four, "2,2 2,3 3,3", "2,2 2,3"),
        (Mirror, "", "2,2 2,7 4,7", "2,2 2,6"),
        (Boat, "", "1,2 0,2 0,5 1,5", "2,2 2,3 3,3 3,4"),
        (Peach, "", "2,2 2,3*", "2,2 2,3"),
        (Tea, "", "1,2 0,2 0,5 1,5", "2,2 2,3 3,3"),
    ];
    assert_eq!(cases.map(|case| case.0), Charm::VARIANTS);
    for (charm, before, hit, miss) in cases {
        let gains = [hit, miss].map(|last| {
            let mut hand = hand_of(&[charm], false);
            format!("{before}{last}")
                .split("; ")
                .for_each(|link| _ = hand.count(along(link), 1, None));
            hand.held()[0].gain
        });
        assert_eq!(gains, [Some(charm.gift(false)), None], "{charm}");
    }
}

#[test]
fn charms_combine_and_grow_for_five_links_in_a_row_and_gold_doubles_them() {
    let upright = "2,2 3,2";
    let all = [Charm::Arrow, Charm::Drum, Charm::Bamboo];
    // The second link has (10 + 2 × 30) points, a combo of 2 + 2, and 2 × 5 times that.
    assert_eq!(points_of(hand_of(&all, false), &[upright; 2].join("; "), None), [400, 2800]);
    assert_eq!(points_of(hand_of(&all, true), upright, None), [1400]);
    let links = [[upright; 6].join("; "), "2,2 2,3 3,3".to_owned(), upright.to_owned()].join("; ");
    let row = points_of(hand_of(&[Charm::Arrow], false), &links, None);
    assert_eq!(row, [80, 140, 200, 260, 320, 320, 20, 80]);

    let mut hand = hand_of(&[Charm::Boat, Charm::Tea], false);
    let earned = [(); 2].map(|()| hand.count(along("1,2 0,2 0,5 1,5"), 1, None));
    assert_eq!(earned.map(|it| (it.time, it.wait)), [(at(0.5), at(0.7)), (at(2.0), at(1.4))]);
}

#[test]
fn a_boss_voids_some_links_or_puts_the_oldest_charm_to_sleep() {
    let links = "2,2 3,2; 2,2 3,2; 2,2 2,3 3,3";
    let under = |boss| points_of(hand_of(&[Charm::Arrow, Charm::Square], false), links, boss);
    assert_eq!(under(None), [80, 140, 200]);
    assert_eq!(under(Some(Boss::Nian)), [0, 0, 200]);
    assert_eq!(under(Some(Boss::Snake)), [80, 0, 200]);
    assert_eq!(under(Some(Boss::Fox)), [20, 20, 200]);
}
