use std::time::Duration;

use bevy::{input::keyboard::Key, prelude::*};

use super::harness::{Game, launch, puzzle};
use crate::{
    board::{Cell, Rule},
    game::{
        art::Piece,
        shell::Screen,
        view::{Brush, Effect, Part},
    },
};

/// Returns the two ends of each segment sprite that shows, in pixels and in the route's order.
fn segments(game: &mut Game) -> Vec<[Vec2; 2]> {
    let world = game.world();
    let mut shown = Vec::new();
    for (part, brush, sprite, place, seen) in
        world.query::<(&Part, &Brush, &Sprite, &Transform, &InheritedVisibility)>().iter(world)
    {
        if let (&Part::Segment(index), Brush::Body, true) = (part, brush, seen.get()) {
            let size = sprite.custom_size.unwrap();
            assert!(size.y >= 3.0, "the line is too thin to see");
            let ends = [0.0, size.x].map(|along| place.transform_point(Vec3::X * along));
            shown.push((index, ends.map(|end| Vec2::new(end.x, -end.y).round())));
        }
    }
    shown.sort_by_key(|&(index, _)| index);
    shown.into_iter().map(|(_, ends)| ends).collect()
}

fn waiting_tiles(game: &mut Game) -> usize {
    let world = game.world();
    let mut pops = world.query_filtered::<(&Piece, &Transform), With<Effect>>();
    pops.iter(world)
        .filter(|(piece, place)| matches!(piece, Piece::Tile(..)) && place.scale == Vec3::ONE)
        .count()
}

#[test]
fn segments_grow_in_turn_at_an_even_speed_and_then_the_tiles_pop() {
    let mut game = Game::start(puzzle(&["1 2 2 1"], Rule::CLASSIC, "(line_seconds: 2)"));
    let corners = [(1, 4), (0, 4), (0, 1), (1, 1)]
        .map(|(row, column)| game.layout().centre(Cell::new(row, column)).round());
    let whole: f32 = corners.windows(2).map(|ends| ends[0].distance(ends[1])).sum();
    game.click([(1, 4), (1, 1)]);
    game.frame();
    assert_eq!(game.round().tiles_left(), 2, "the move counts at the click");

    for tenth in 1..=10u8 {
        game.after(Duration::from_millis(200));
        let drawn = segments(&mut game);
        let (growing, finished) = drawn.split_last().unwrap();
        assert!(
            finished.iter().zip(corners.windows(2)).all(|(segment, ends)| segment == ends),
            "{drawn:?}"
        );
        assert_eq!(growing[0], corners[finished.len()]);
        let length: f32 = drawn.iter().map(|ends| ends[0].distance(ends[1])).sum();
        assert!(
            (length - whole * f32::from(tenth) / 10.0).abs() <= 1.0,
            "{length} of {whole} at {tenth}"
        );
        assert_eq!(waiting_tiles(&mut game), 2);
    }
    assert_eq!(segments(&mut game).last().unwrap()[1], corners[3]);
    game.after(Duration::from_millis(50));
    assert_eq!(waiting_tiles(&mut game), 0);
    game.settle();
    assert_eq!(game.count::<With<Effect>>() + game.count::<With<Part>>(), 0);
}

#[test]
fn no_time_draws_the_whole_line_at_once() {
    let mut game = Game::start(puzzle(&["1 2 2 1"], Rule::CLASSIC, "(line_seconds: 0)"));
    game.click([(1, 1), (1, 4)]);
    game.frame();
    assert_eq!(segments(&mut game).len(), 3);
}

#[test]
fn several_lines_are_in_the_air_at_once_and_the_win_follows_the_last() {
    let mut game = Game::start(launch("(rows: 2, columns: 3, kinds: 1, line_seconds: 5)"));
    game.key(Key::Enter);
    for column in 1..=3 {
        game.click([(1, column), (2, column)]);
        game.after(Duration::from_secs(1));
    }
    assert_eq!((segments(&mut game).len(), game.screen()), (3, Screen::Play));
    game.after(Duration::from_secs(6));
    game.frames(2);
    assert_eq!(game.screen(), Screen::Win);
    assert!(game.says("0:02"), "the clock stopped at the last link");
}

#[test]
fn a_restart_during_the_last_line_takes_the_line_and_the_win_away() {
    let mut game = Game::start(puzzle(&["1 1"], Rule::FREE, ""));
    game.click([(1, 1), (1, 2)]);
    game.frame();
    game.chord(&[Key::F5]);
    game.frame();
    assert_eq!(game.count::<With<Effect>>(), 0);
    game.settle();
    assert_eq!((game.screen(), game.round().tiles_left()), (Screen::Play, 2));
    game.assert_sprites_equal_board();
}
