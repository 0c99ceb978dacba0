use bevy::{
    input::{ButtonState, keyboard::Key},
    prelude::*,
};

use super::harness::{Game, launch, puzzle};
use crate::{
    board::{Cell, Rule},
    game::{
        art::Piece,
        input::{Action, Look},
        shell::Switch,
        view::TileSprite,
    },
};

#[test]
fn a_tile_is_picked_on_the_press_and_a_second_press_lets_it_go() {
    let mut game = Game::start(puzzle(&["1 2 2 1"], Rule::FREE, ""));
    game.point_at(game.layout().centre(Cell::new(1, 2)));
    game.mouse(ButtonState::Pressed);
    game.frame();
    assert_eq!(game.selected(), Some(Cell::new(1, 2)));
    game.mouse(ButtonState::Released);
    game.click([(1, 2)]);
    game.frame();
    assert_eq!((game.selected(), game.round().tiles_left()), (None, 4));
}

#[test]
fn a_tile_lifts_under_the_pointer_and_further_when_selected_with_a_halo() {
    let mut game = Game::start(puzzle(&["1 1"], Rule::FREE, ""));
    let look = |game: &mut Game| {
        game.settle();
        let world = game.world();
        let top = world
            .query_filtered::<&Transform, With<TileSprite>>()
            .iter(world)
            .map(|at| at.translation.y)
            .fold(f32::MIN, f32::max);
        let glows = world
            .query::<(&Piece, &InheritedVisibility)>()
            .iter(world)
            .any(|(&piece, seen)| piece == Piece::Halo && seen.get());
        (top, glows)
    };
    let at_rest = look(&mut game);
    game.point_at(game.layout().centre(Cell::new(1, 1)));
    let hovered = look(&mut game);
    game.click([(1, 1)]);
    let selected = look(&mut game);
    assert!(at_rest.0 < hovered.0 && hovered.0 < selected.0);
    assert_eq!([at_rest.1, hovered.1, selected.1], [false, false, true]);
}

#[test]
fn the_corner_pixels_of_a_cell_pick_it_at_any_size_and_scale() {
    let mut game =
        Game::start(puzzle(&["1 2 3 4 5 6", "7 8 9 1 2 3", "4 5 6 7 8 9"], Rule::FREE, ""));
    for (width, height, scale) in [
        (640, 480, 1.0),
        (1281, 803, 1.25),
        (1111, 1999, 1.5),
        (1999, 1201, 1.1),
        (3840, 2160, 2.0),
    ] {
        game.resize(width, height, scale);
        let layout = game.layout();
        for corner in [Vec2::ZERO, layout.pitch() - 1.0] {
            for cell in layout.size().cells() {
                game.click_at(layout.centre(cell) - layout.pitch() / 2.0 + corner);
                game.frame();
                assert_eq!(game.selected(), Some(cell), "{width}×{height} at {scale}");
            }
        }
        // The camera agrees with the layout on where a sprite is.
        let world = game.world();
        let (camera, eye) = world.query::<(&Camera, &GlobalTransform)>().single(world).unwrap();
        let centre = layout.centre(Cell::new(2, 2));
        let on_screen =
            camera.world_to_viewport(eye, Vec3::new(centre.x, -centre.y, 1.0)).unwrap() * scale;
        assert!(on_screen.distance(centre) < 0.01, "{on_screen} is not {centre}");
    }
}

#[test]
fn no_click_is_lost_when_many_arrive_in_one_frame() {
    let mut game = Game::start(puzzle(&["1 2 3 3 2 1 4 4"], Rule::turns(0).unwrap(), ""));
    // Each pair is opened by the one before, and one click is on a tile that has just gone.
    game.click([(1, 3), (1, 4), (1, 4), (1, 2), (1, 5), (1, 1), (1, 6)]);
    game.frame();
    assert_eq!((game.round().tiles_left(), game.selected()), (2, None));
    game.assert_sprites_equal_board();
}

#[test]
fn a_click_on_a_panel_does_not_reach_the_tile_beneath() {
    let mut game = Game::start(launch("(rows: 8, columns: 18)"));
    game.key(Key::Enter);
    game.press_button(Action::ToggleMore);
    let (first, last) = (Action::look(Look::Further), Action::Flip(Switch::Search));
    // The first point lies on the panel's rim, beside a button.
    for covered in
        [game.button(first).with_y(game.button(last).y) - Vec2::X * 60.0, game.button(last)]
    {
        assert!(game.layout().cell_at(covered).is_some());
        game.click_at(covered);
        game.frames(2);
        assert!(game.has_button(last) && !game.run().is_clock_running(), "the click went through");
    }
}
