use super::mangled;
use crate::{
    board::Grid,
    deal::Seed,
    formats::{layout, round_trip},
    language::Language,
};

const STEPS: &str = include_str!("../../../tests/samples/steps.layout");

#[test]
fn the_bottom_layer_becomes_a_shape_with_half_steps_moved_up() {
    let shape = Grid::from_rows([". 1 1 .", "1 1 . .", "1 1 1 1"]).unwrap();
    for text in [STEPS.to_owned(), format!("\u{feff}{}", STEPS.replace('\n', "\r\n"))] {
        assert_eq!(layout::parse(text.as_bytes()).unwrap(), shape);
    }
}

#[test]
fn a_fault_has_its_place_and_cause() {
    for (text, place, cause) in [
        ("(grid: [])".to_owned(), (1, 1), "no layout"),
        (STEPS.replace("h6", "hsix"), (4, 2), "whole number"),
        (STEPS.replace("..43.12", "..43x12"), (8, 5), "only dots"),
        (format!("kmahjongg-layout-v1.0\n{}12", ".".repeat(200)), (2, 201), "at most 100"),
        ("kmahjongg-layout-v1.0\n....".to_owned(), (1, 1), "no tile"),
    ] {
        let fault = layout::parse(text.as_bytes()).unwrap_err();
        assert_eq!((fault.line, fault.column), place, "{cause}");
        assert!(Language::English.say(&fault.cause).contains(cause), "{fault:?}");
    }
}

#[test]
fn a_mangled_layout_is_read_or_refused() {
    let mut rng = Seed(0).rng();
    let read =
        (0..500).filter(|_| round_trip::layout(&mangled(STEPS.as_bytes(), &mut rng))).count();
    assert!((1..500).contains(&read));
}
