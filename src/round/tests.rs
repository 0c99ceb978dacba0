use std::time::Duration;

use super::*;

fn round(rows: &[&str], rule: Rule) -> Round {
    Round::new(Grid::from_rows(rows).unwrap(), rule)
}

fn at(seconds: u64) -> Moment {
    Duration::from_secs(seconds)
}

fn selected_cell(round: &Round) -> Option<Cell> {
    Some(round.tiles().get(round.selected()?)?.cell)
}

#[test]
fn a_second_pick_deselects_and_never_links_a_tile_with_itself() {
    let mut round = round(&["1 1"], Rule::FREE);
    assert_eq!(round.pick(Cell::new(1, 1), at(0)), Some(Pick::Selected));
    assert_eq!(round.pick(Cell::new(1, 1), at(0)), Some(Pick::Deselected));
    assert_eq!((round.selected(), round.tiles_left()), (None, 2));
}

#[test]
fn a_tile_that_does_not_link_takes_the_selection() {
    let mut round = round(&["1 2", "2 1"], Rule::CLASSIC);
    round.pick(Cell::new(1, 1), at(0));
    assert_eq!(round.pick(Cell::new(1, 2), at(0)), Some(Pick::Selected));
    assert!(matches!(
        round.pick(Cell::new(2, 1), at(0)),
        Some(Pick::Refused { why: Refusal::TooManyTurns, .. })
    ));
    assert_eq!(selected_cell(&round), Some(Cell::new(2, 1)));
    assert!(round.is_stuck());
}

#[test]
fn linked_tiles_are_gone_at_once() {
    let mut round = round(&["1 1 2 # 2"], Rule::FREE);
    round.pick(Cell::new(1, 1), at(0));
    assert!(matches!(round.pick(Cell::new(1, 2), at(0)), Some(Pick::Linked { .. })));
    assert_eq!((round.tiles_left(), round.open_links(), round.selected()), (2, 1, None));
    for no_tile in [Cell::new(1, 1), Cell::new(1, 4), Cell::new(0, 0), Cell::new(9, 9)] {
        assert_eq!(round.pick(no_tile, at(0)), None);
    }
}

#[test]
fn the_clock_runs_from_the_first_pick_to_the_last_link_and_skips_pauses() {
    let mut round = round(&["1 1"], Rule::FREE);
    round.pause(at(1));
    round.resume(at(2));
    assert!(!round.clock().is_running());
    round.pick(Cell::new(1, 1), at(10));
    round.pause(at(13));
    assert_eq!((round.clock().elapsed(at(99)), round.selected()), (at(3), None));
    round.resume(at(100));
    round.pick(Cell::new(1, 1), at(101));
    round.pick(Cell::new(1, 2), at(104));
    round.resume(at(200));
    assert!(round.is_won() && !round.is_stuck());
    assert_eq!(round.clock().elapsed(at(999)), at(7));
}

#[test]
fn tiles_keep_their_identity_through_a_shuffle() {
    let mut round = round(&["1 2 3 4", "4 . # 1", "2 3 1 1"], Rule::CLASSIC);
    let before: Vec<_> = round.tiles().iter().map(|tile| (tile.id, tile.kind)).collect();
    round.pick(Cell::new(1, 1), at(0));
    round.shuffle(Seed(1)).unwrap();
    let mut placed: Vec<_> = round.tiles().iter().map(|tile| (tile.cell, tile.kind)).collect();
    placed.sort();
    assert_ne!(round.grid(), round.start());
    assert_eq!(placed, round.grid().tiles().collect::<Vec<_>>());
    assert_eq!(round.tiles().iter().map(|tile| (tile.id, tile.kind)).collect::<Vec<_>>(), before);
    assert_eq!((round.selected(), round.shuffles()), (None, 1));
    assert_eq!(round.open_links(), round.grid().count_links(round.rule()));
}

#[test]
fn a_restart_brings_back_the_start_and_resets_the_clock() {
    let mut round = round(&["1 1 2 2"], Rule::FREE);
    round.pick(Cell::new(1, 1), at(0));
    round.pick(Cell::new(1, 2), at(5));
    round.restart();
    assert_eq!(round.grid(), &Grid::from_rows(["1 1 2 2"]).unwrap());
    assert_eq!(round.clock().elapsed(at(9)), Duration::ZERO);
}
