use bevy::{
    input::{ButtonState, keyboard::Key},
    prelude::*,
};

use super::harness::{Game, launch, letter};
use crate::board::Cell;

fn huge(more: &str) -> Game {
    let mut game = Game::start(launch(&format!("(rows: 100, columns: 100, {more})")));
    game.key(Key::Enter);
    game
}

fn is_in_sight(game: &Game, cell: Cell) -> bool {
    let (layout, area) = (game.layout(), game.layout().area());
    area.union(Rect::from_center_size(layout.centre(cell), layout.pitch())) == area
}

fn drag(game: &mut Game, from: Vec2, by: Vec2) {
    game.point_at(from);
    game.mouse(ButtonState::Pressed);
    game.point_at(from + by);
    game.mouse(ButtonState::Released);
    game.frame();
}

#[test]
#[ignore = "slow"]
fn slow_the_wheel_keeps_the_tile_under_the_pointer_and_a_drag_reaches_every_corner() {
    let mut game = huge("");
    game.assert_says(["To zoom"]);
    let (whole, cell) = (game.layout(), Cell::new(70, 20));
    let pixel = whole.centre(cell);
    for _ in 0..9 {
        game.wheel(pixel, 1.0);
        assert_eq!(game.layout().cell_at(pixel), Some(cell));
    }
    assert!(game.layout().pitch().min_element() > 32.0);
    for (row, column) in [(1, 1), (100, 1), (100, 100), (1, 100)] {
        drag(&mut game, pixel, 200.0 * (50.0 - Vec2::new(column.into(), row.into())));
        let corner = Cell::new(row, column);
        assert!(is_in_sight(&game, corner) && game.selected().is_none());
        game.click([(row, column)]);
        game.frame();
        assert_eq!(game.selected(), Some(corner));
        game.key(Key::Escape);
    }
    game.settle();
    game.assert_sprites_equal_board();
    game.wheel(pixel, -30.0);
    assert_eq!(game.layout(), whole);
}

#[test]
fn the_cursor_and_a_hint_stay_in_sight() {
    let mut game = huge("rule: Classic");
    let whole = game.layout();
    (0..7).for_each(|_| game.key(letter("+")));
    for _ in 0..30 {
        game.chord(&[Key::ArrowRight, Key::ArrowDown]);
        game.frame();
        let cursor = game.cursor().unwrap();
        assert!(is_in_sight(&game, cursor));
    }
    assert!(game.cursor() == Some(Cell::new(31, 31)) && !is_in_sight(&game, Cell::new(1, 1)));
    (0..20).for_each(|_| game.chord(&[Key::Shift, Key::ArrowDown]));
    game.frame();
    let cursor = game.cursor().unwrap();
    assert!(cursor.row() > 31 && is_in_sight(&game, cursor));

    (0..2).for_each(|_| game.key(letter("h")));
    let route = game.seat().marked().unwrap().route.clone().unwrap();
    assert!(
        route
            .points()
            .iter()
            .all(|&point| game.layout().area().contains(game.layout().centre(point)))
    );
    game.key(letter("0"));
    assert_eq!(game.layout(), whole);
}

#[test]
#[ignore = "slow"]
fn slow_the_closest_look_at_the_most_kinds_on_4k_needs_no_huge_texture() {
    let mut game = huge("kinds: 999");
    game.resize(640, 480, 1.0);
    let steps: [fn(&mut Game); 2] =
        [|game| game.wheel(Vec2::splat(300.0), 40.0), |game| game.resize(3840, 2160, 1.0)];
    for step in steps {
        step(&mut game);
        game.settle();
        let images = game.world().resource::<Assets<Image>>();
        let largest = images.iter().map(|(_, image)| image.size().max_element()).max();
        assert!((3500..=4200).contains(&largest.unwrap()));
    }
}
