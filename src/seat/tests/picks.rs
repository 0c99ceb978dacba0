use super::*;
use crate::{
    board::tests::random,
    modes::{Bot, tests::holding},
};

fn selected_cell(round: &Solo) -> Option<Cell> {
    Some(round.tiles().get(round.seat.selected()?)?.cell)
}

#[test]
fn a_second_pick_deselects_and_never_links_a_tile_with_itself() {
    let mut round = round(&["1 1"], Rule::FREE);
    assert_eq!(pick(&mut round, (1, 1), 0), Some(Event::Selected));
    assert_eq!(pick(&mut round, (1, 1), 0), Some(Event::Deselected));
    assert_eq!((round.seat.selected(), round.tiles_left()), (None, 2));
}

#[test]
fn a_tile_that_does_not_link_takes_the_selection() {
    let mut round = round(&["1 2", "2 1"], Rule::CLASSIC);
    pick(&mut round, (1, 1), 0);
    assert_eq!(pick(&mut round, (1, 2), 0), Some(Event::Selected));
    assert!(matches!(
        pick(&mut round, (2, 1), 0),
        Some(Event::Blocked(Attempt { result: Err(WhyNot::TooManyTurns { .. }), .. }))
    ));
    assert_eq!(selected_cell(&round), Some(Cell::new(2, 1)));
    assert!(round.is_stuck());
}

#[test]
fn linked_tiles_are_gone_at_once() {
    let mut round = round(&["1 1 2 # 2"], Rule::FREE);
    let first = tile_on(&round, Cell::new(1, 1));
    pick(&mut round, (1, 1), 0);
    assert!(matches!(
        pick(&mut round, (1, 2), 0),
        Some(Event::Played(Played { act: Act::Linked(_), .. }))
    ));
    assert_eq!((round.tiles_left(), round.open_links(), round.seat.selected()), (2, 1, None));
    assert_eq!(round.pick(first, at(0)), None);
}

#[test]
fn the_clock_runs_from_the_first_pick_to_the_last_link_and_skips_pauses() {
    let mut round = round(&["1 1"], Rule::FREE);
    round.pause(at(1));
    round.run.resume(at(2));
    assert!(!round.run.is_clock_running());
    pick(&mut round, (1, 1), 10);
    round.pause(at(13));
    assert_eq!((round.run.time(at(99)), round.seat.selected()), (at(3), None));
    round.run.resume(at(100));
    pick(&mut round, (1, 1), 101);
    pick(&mut round, (1, 2), 104);
    round.run.resume(at(200));
    assert!(round.is_won() && !round.is_stuck());
    assert_eq!(round.run.time(at(999)), at(7));
}

#[test]
fn tiles_keep_their_identity_through_a_shuffle() {
    let mut round = round(&["1 2 3 4", "4 . # 1", "2 3 1 1"], Rule::CLASSIC);
    let before: Vec<_> = round.tiles().iter().map(|tile| (tile.id, tile.kind)).collect();
    pick(&mut round, (1, 1), 0);
    let shuffled = shuffle(round.position(), None, Seed(1), &Stop::default()).unwrap();
    round.take_shuffle(&shuffled);
    assert_ne!(round.grid(), round.start().grid());
    assert_eq!(round.latest_deal(), Some(shuffled));
    assert_the_tiles_are_those_of_the_grid(&round);
    assert_eq!(round.tiles().iter().map(|tile| (tile.id, tile.kind)).collect::<Vec<_>>(), before);
    assert_eq!((round.seat.selected(), round.helps().shuffles), (None, 1));
    assert_eq!(round.open_links(), round.grid().count_links(round.rule()));
}

#[test]
fn a_restart_brings_back_the_start_and_resets_the_clock() {
    let mut round = round(&["1 1 2 2"], Rule::FREE);
    pick(&mut round, (1, 1), 0);
    pick(&mut round, (1, 2), 5);
    round = round.restarted();
    assert_eq!(round.grid(), &Grid::from_rows(["1 1 2 2"]).unwrap());
    assert_eq!(round.run.time(at(9)), Duration::ZERO);
}

#[test]
fn picks_along_the_deals_order_win_under_every_gravity_and_again_after_a_restart() {
    for (rule, gravity) in random::every_rule_and_gravity() {
        let mut round = dealt(Size::of::<5, 6>(), (rule, gravity), 1);
        for _ in 0..2 {
            for cell in round.latest_deal().unwrap().order().concat() {
                round.pick(tile_on(&round, cell), at(0));
                assert_the_tiles_are_those_of_the_grid(&round);
            }
            assert!(round.is_won(), "{rule} {gravity}");
            round = round.restarted();
        }
    }
}

#[test]
fn a_tile_keeps_its_identity_as_it_slides_past_where_a_twin_stood() {
    let grid = Grid::from_rows(["2 2 1 1"]).unwrap();
    let mut round = Solo::new(Round::new(Position::new(grid, Rule::FREE, Gravity::Right)));
    let twins = [1, 2].map(|column| tile_on(&round, Cell::new(1, column)));
    pick(&mut round, (1, 3), 0);
    pick(&mut round, (1, 4), 0);
    assert_eq!([3, 4].map(|column| tile_on(&round, Cell::new(1, column))), twins);
}

#[test]
fn a_cursor_stops_at_the_edge_and_a_turn_passes_without_the_selection() {
    let mut round = round(&["1 1", "2 2"], Rule::FREE);
    let size = round.grid().size();
    round.seat = Seat::second(size);
    [Way::Down, Way::Left, Way::Left].into_iter().for_each(|way| round.seat.move_cursor(way, size));
    assert_eq!((round.seat.id(), round.seat.cursor), (SeatId::SECOND, Cell::new(2, 1)));
    pick(&mut round, (1, 1), 0);
    round.seat.hand_to(SeatId::FIRST);
    assert_eq!((round.seat.id(), round.seat.selected()), (SeatId::FIRST, None));
}

#[test]
fn a_bomb_takes_the_selected_tile_and_is_then_spent() {
    let mut run = holding(SeatId::FIRST, &[Item::Bomb], &[Bot::Shell]);
    let (mut seat, chosen) = (Seat::default(), run.round().tiles().iter().last().unwrap());
    seat.pick(&mut run, chosen.id, LATER);
    let bombed = seat.use_item(&mut run, Item::Bomb, LATER).unwrap();
    assert!(bombed.played().unwrap().removed().contains(&chosen));
    while seat.use_item(&mut run, Item::Bomb, LATER).is_some() {}
    assert_eq!(run.rules().racer(SeatId::FIRST).count(Item::Bomb), 0);
    assert!(!run.round().is_won());
}
