use std::collections::BTreeSet;

use rand::{RngExt, seq::IteratorRandom};

use super::{naive_twists, random};
use crate::{board::*, deal::Seed};

fn position(rows: &[&str], turns: u8, has_sliding: bool) -> Position {
    let (grid, rule) = (Grid::from_rows(rows).unwrap(), Rule::turns(turns).unwrap());
    Position::new(grid, rule, Gravity::Off).with_sliding(has_sliding)
}

fn link(text: &str) -> Link {
    let (from, to) = text.split_once(' ').unwrap();
    [from, to].map(|cell| cell.parse().unwrap())
}

#[test]
fn a_push_moves_the_tiles_ahead_and_only_one_way_round() {
    let mut board = position(&["1 2 . .", "3 1 2 3"], 0, true);
    let refusal = board.try_link(link("2,2 1,1")).unwrap().unwrap_err();
    assert!(matches!(refusal, WhyNot::OtherWayRound(route) if route.to_string() == "1,1 1,2 2,2"));
    assert!(!board.is_same_link(link("1,1 2,2"), link("2,2 1,1")));
    assert!(board.link(link("1,1 2,2")).unwrap().is_push());
    assert_eq!(board.grid(), &Grid::from_rows([". . 2 .", "3 . 2 3"]).unwrap());
    assert!(position(&["1 2 . .", "3 1 2 3"], 0, false).link(link("1,1 2,2")).is_err());
}

#[test]
fn a_held_tile_is_refused_until_what_it_waits_for_has_gone() {
    for (rows, awaited) in [
        (["1:ice 1", "2 2"], "1,2 2,1"),
        (["1:lock3 1:key2", "2 2:key3"], "2,2"),
        (["1:step7 1:step7", "2:step2 2:step2"], "2,1 2,2"),
    ] {
        let mut board = position(&rows, 2, false);
        assert_eq!(board.route(link("1,1 1,2")), Err(Refusal::Held));
        let cells = BTreeSet::from_iter(awaited.split(' ').map(|cell| cell.parse().unwrap()));
        assert_eq!(BTreeSet::from_iter(board.awaited_by(Cell::new(1, 1))), cells);
        board.link(link("2,1 2,2")).unwrap();
        board.link(link("1,1 1,2")).unwrap();
    }
}

#[test]
fn a_rescue_is_won_with_tiles_left_and_stays_won() {
    let mut board = position(&["1:rescue 1 2 2 3 3"], 2, false);
    assert!(!board.is_won() && board.is_cleared_by(&[link("1,1 1,2")]));
    board.link(link("1,1 1,2")).unwrap();
    assert!(board.is_won() && !board.is_clear());
}

#[test]
fn every_mark_is_read_as_it_is_written_and_as_people_type_it() {
    for (index, mark) in Mark::ALL.into_iter().enumerate() {
        let grid = Grid::from_rows([format!("999:{mark} 7 #"), "1 . 1".to_owned()]).unwrap();
        assert_eq!((mark.index(), grid.mark(Cell::new(1, 1))), (index, Some(mark)));
        assert_eq!(Grid::from_rows(grid.rows()).as_ref(), Ok(&grid));
        let typed = format!("999 : {} 7 #", mark.to_string().to_uppercase());
        assert_eq!(Grid::from_rows([typed.as_str(), "1 . 1"]), Ok(grid));
    }
}

#[test]
fn links_and_what_they_leave_agree_with_the_plainest_reading_and_can_be_taken_back() {
    let (mut rng, mut pushes, mut thaws) = (Seed(1).rng(), 0, 0);
    for variant in random::every_variant() {
        for _ in 0..6 {
            let size = random::size(&mut rng, Size::of::<6, 7>());
            let grid =
                random::marked(random::paired_grid(&mut rng, size, 14), &Mark::ALL[..13], &mut rng);
            let start = Position::of(grid, variant);
            let (mut board, mut changes) = (start.clone(), Vec::new());
            loop {
                let legal = Vec::from_iter(naive_twists::moves(board.grid(), variant));
                let listed = BTreeSet::from_iter(board.links());
                let both_ways = listed.iter().flat_map(|&[a, b]| [[a, b], [b, a]]);
                let both_ways =
                    both_ways.filter(|&it| listed.iter().any(|&one| board.is_same_link(one, it)));
                let wanted = BTreeSet::from_iter(legal.iter().map(|(link, _)| *link));
                assert_eq!(BTreeSet::from_iter(both_ways), wanted, "{board:#?}");
                assert_eq!(BTreeSet::from_iter(board.routes().map(|route| route.ends())), listed);
                assert_eq!(board.count_links(), listed.len());
                let Some((link, after)) = legal.into_iter().choose(&mut rng) else { break };
                assert_eq!(board.check(link), Ok(()));
                pushes += usize::from(board.route(link).unwrap().is_push());
                board.remove(link, |change| changes.push(change));
                assert_eq!(board.grid(), &after, "{start:#?}");
            }
            thaws += changes.iter().filter(|it| matches!(it, CellChange::Thawed(_))).count();
            board.take_back(&changes);
            assert_eq!(board, start);
        }
    }
    assert!(pushes > 50 && thaws > 50, "{pushes} {thaws}");
}

#[test]
fn a_mirror_image_plays_as_the_position_does_and_only_odd_halves_have_none() {
    let mut rng = Seed(2).rng();
    for variant in random::every_variant() {
        let size = Size::new(rng.random_range(3..=6), rng.random_range(3..=6)).unwrap();
        let grid =
            random::marked(random::paired_grid(&mut rng, size, 14), &Mark::ALL[..5], &mut rng);
        let mut board = Position::of(grid, variant);
        let Some(mirror) = board.mirror() else {
            assert!(
                variant.gravity.is_twist() && (size.rows() % 2 == 1 || size.columns() % 2 == 1)
            );
            continue;
        };
        let mut image = board.mirrored(mirror);
        while let Some(link) = board.links().choose(&mut rng) {
            board.link(link).unwrap();
            image.link(link.map(|cell| mirror.reflect(cell))).unwrap();
            assert_eq!(
                (image.count_links(), &image),
                (board.count_links(), &board.mirrored(mirror))
            );
        }
    }
}
