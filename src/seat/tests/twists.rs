use crate::{
    board::{Gravity, Grid, Position, Rule},
    modes::{Mode, Moment, Run},
    round::{Round, Tile},
    seat::{Event, HelpRequest, Seat},
    solver::Budget,
};

fn game(rows: &[&str], has_sliding: bool) -> (Seat, Run) {
    let start =
        Position::new(Grid::from_rows(rows).unwrap(), Rule::turns(0).unwrap(), Gravity::Off);
    (Seat::default(), Run::new(Mode::Given, Round::new(start.with_sliding(has_sliding))))
}

fn tile(run: &Run, cell: &str) -> Tile {
    run.round().tiles().on(cell.parse().unwrap()).unwrap()
}

fn pick(seat: &mut Seat, run: &mut Run, cell: &str) -> Event {
    seat.pick(run, tile(run, cell).id, Moment::ZERO).unwrap()
}

fn lit(seat: &Seat, run: &Run) -> Vec<String> {
    let lit = run.round().tiles().iter().filter(|&tile| seat.light_on(tile).is_some());
    lit.map(|tile| tile.cell.to_string()).collect()
}

#[test]
fn a_held_tile_lights_what_it_waits_for_and_leaves_the_selection_alone() {
    let (mut seat, mut run) = game(&["1:lock2 1 2:key2 2 3:key1 3"], false);
    pick(&mut seat, &mut run, "1,2");
    assert_eq!(pick(&mut seat, &mut run, "1,1"), Event::Held(tile(&run, "1,1")));
    assert_eq!(lit(&seat, &run), ["1,3"]);
    assert_eq!((seat.selected(), run.tape().moves.len()), (Some(tile(&run, "1,2").id), 0));
    pick(&mut seat, &mut run, "1,3");
    assert_eq!(lit(&seat, &run), [""; 0]);
}

#[test]
fn lit_twins_give_no_hidden_tile_away() {
    let (mut seat, mut run) = game(&["1 1:hidden 1 1:hidden"], false);
    let (seen, hidden) = (tile(&run, "1,1"), tile(&run, "1,2"));
    seat.toggle_twins(&mut run, Some(hidden), Moment::ZERO);
    assert_eq!(lit(&seat, &run), [""; 0]);
    seat.toggle_twins(&mut run, Some(seen), Moment::ZERO);
    assert_eq!(lit(&seat, &run), ["1,1", "1,3"]);
}

#[test]
fn a_hinted_push_is_made_as_hinted_whichever_tile_is_picked_first() {
    let rows = ["1 2 .", ". 1 2"];
    let (mut seat, mut run) = game(&rows, true);
    seat.ask(&mut run, HelpRequest::Hint, Moment::ZERO);
    let judgement = run.round().question().unwrap().answer(&mut Budget::default());
    seat.learn(&mut run, judgement, Moment::ZERO).unwrap();
    let [from, to] = run.round().safe_link().unwrap().map(|cell| cell.to_string());
    pick(&mut seat, &mut run, &to);
    let event = pick(&mut seat, &mut run, &from);
    let route = event.attempt().unwrap().result.as_ref().unwrap();
    assert!(
        route.is_push() && route.ends()[0].to_string() == from && run.round().safe_link().is_some()
    );
}

#[test]
fn a_dragged_push_is_made_whatever_was_selected_and_a_held_tile_is_not_dragged() {
    let (mut seat, mut run) = game(&["1 2 . 3:lock1", "4:key1 1 2 3", "4 . . ."], true);
    let mut drag = |run: &mut Run, cells: [&str; 2]| {
        // A second pick of this tile would only deselect it.
        pick(&mut seat, run, cells[0]);
        seat.pick_both(run, cells.map(|cell| tile(run, cell).id), Moment::ZERO).unwrap()
    };
    assert_eq!(drag(&mut run, ["1,4", "2,4"]), Event::Held(tile(&run, "1,4")));
    let event = drag(&mut run, ["1,1", "2,2"]);
    assert!(event.attempt().unwrap().result.as_ref().unwrap().is_push());
}
