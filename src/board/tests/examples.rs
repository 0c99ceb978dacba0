use super::random;
use crate::board::{Cell, Grid, GridError, Refusal, Rule};

/// The route between the two tiles of kind 1.
fn route(rows: &[&str], rule: &str) -> Result<String, Refusal> {
    let grid = Grid::from_rows(rows).unwrap();
    let ones: Vec<Cell> =
        grid.tiles().filter(|(_, kind)| kind.number() == 1).map(|(cell, _)| cell).collect();
    grid.route(ones[0], ones[1], rule.parse().unwrap()).map(|route| route.to_string())
}

#[test]
fn neighbours_and_clear_lines_link_without_a_turn() {
    assert_eq!(route(&["1 1"], "0").unwrap(), "1,1 1,2");
    assert_eq!(route(&["1", ".", ".", "1"], "0").unwrap(), "1,1 4,1");
}

#[test]
fn paths_use_the_ring_on_all_four_sides() {
    assert_eq!(route(&["1 2 1", "2 2 2"], "classic").unwrap(), "1,1 0,1 0,3 1,3");
    assert_eq!(route(&["2 2 2", "1 2 1"], "classic").unwrap(), "2,1 3,1 3,3 2,3");
    assert_eq!(route(&["1 2", "2 2", "1 2"], "classic").unwrap(), "1,1 1,0 3,0 3,1");
    assert_eq!(route(&["2 1", "2 2", "2 1"], "classic").unwrap(), "1,2 1,3 3,3 3,2");
}

#[test]
fn the_rule_limits_the_turns() {
    let round_the_corner = ["2 1 2", "1 2 2", "2 2 2"];
    assert_eq!(route(&round_the_corner, "classic"), Err(Refusal::TooManyTurns));
    assert_eq!(route(&round_the_corner, "3").unwrap(), "1,2 0,2 0,0 2,0 2,1");
    assert_eq!(route(&round_the_corner, "free").unwrap(), "1,2 0,2 0,0 2,0 2,1");
}

#[test]
fn stones_block_and_holes_do_not() {
    assert_eq!(route(&["# # # # #", "# 1 # 1 #", "# # # # #"], "free"), Err(Refusal::NoPath));
    assert_eq!(route(&["# # # # #", "# 1 . 1 #", "# # # # #"], "free").unwrap(), "2,2 2,4");
}

#[test]
fn a_longer_path_is_taken_when_the_shortest_turns_too_often() {
    let stairs = ["1 . # #", "# . . #", "# # . 1"];
    assert_eq!(route(&stairs, "free").unwrap(), "1,1 1,2 2,2 2,3 3,3 3,4");
    assert_eq!(route(&stairs, "classic"), Err(Refusal::TooManyTurns));
    let with_a_way_round = ["1 . # .", "# . . .", "# # . 1"];
    assert_eq!(route(&with_a_way_round, "free").unwrap(), "1,1 1,2 2,2 2,4 3,4");
    assert_eq!(route(&with_a_way_round, "classic").unwrap(), "1,1 0,1 0,4 3,4");
}

#[test]
fn a_cell_reached_first_with_more_turns_does_not_hide_the_legal_path() {
    // The stairs reach 4,4 heading down in 6 steps and 3 turns; the ring takes 8 steps and 2.
    let rows = ["1 . # .", "# . # .", "# . . .", "# # # .", "# # # 1"];
    assert_eq!(route(&rows, "free").unwrap(), "1,1 1,2 3,2 3,4 5,4");
    assert_eq!(route(&rows, "classic").unwrap(), "1,1 0,1 0,4 5,4");
}

#[test]
fn among_the_shortest_paths_the_straightest_wins() {
    assert_eq!(route(&["1 . . #", ". . . .", ". . . 1"], "free").unwrap(), "1,1 3,1 3,4");
}

#[test]
fn only_two_tiles_of_one_kind_are_a_pair() {
    let grid = Grid::from_rows(["1 2 . . # #"]).unwrap();
    for (a, b) in [(1, 1), (1, 2), (1, 3), (3, 4), (5, 6), (1, 0), (200, 201)] {
        assert_eq!(grid.route(Cell::new(1, a), Cell::new(1, b), Rule::FREE), Err(Refusal::NoPair));
    }
}

#[test]
fn rules_read_back_as_they_are_written() {
    for rule in random::every_rule() {
        assert_eq!(rule.to_string().parse(), Ok(rule));
    }
    assert_eq!("Turns(2)".parse(), Ok(Rule::CLASSIC));
    for bad in ["10", "Turns(-1)", "Turns", "", "two"] {
        assert!(bad.parse::<Rule>().is_err(), "{bad}");
    }
}

#[test]
fn a_grid_names_what_is_wrong_with_its_rows() {
    assert_eq!(
        Grid::from_rows(["1 1", "1"]),
        Err(GridError::UnevenRow { row: 2, found: 1, wanted: 2 })
    );
    let message = |rows: &[&str]| Grid::from_rows(rows).unwrap_err().to_string();
    assert_eq!(
        message(&["1 1000"]),
        "cell 1,2 is `1000`; expected `.`, `#` or a kind from 1 to 999"
    );
    assert_eq!(message(&[]), "a board has 1 to 100 rows and 1 to 100 columns, not 0×0");
}
