use bevy::{
    input::{ButtonState, keyboard::Key},
    prelude::*,
};
use rand::{RngExt, seq::IndexedRandom};

use super::harness::{Game, launch, letter, puzzle};
use crate::{
    board::{Cell, Rule},
    deal::Seed,
    game::{
        input::Action,
        paint::Piece,
        play::{Fleeting, TileSprite},
        states::{Phase, Screen},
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
        Game::start(puzzle(&["1 2 1 4 5", "6 7 8 9 10", "11 12 13 14 15"], Rule::FREE, ""));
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
fn a_refused_pair_says_why_and_leaves_the_second_tile_selected() {
    let mut game =
        Game::start(puzzle(&["1 2 3 3", "2 1 # 4", "# # 4 #", "# # # #"], Rule::CLASSIC, ""));
    game.click([(1, 2), (2, 1)]);
    game.frame();
    assert!(game.says("more than 2 turns"));
    assert_eq!(game.selected(), Some(Cell::new(2, 1)));
    game.click([(2, 4), (3, 3)]);
    game.frame();
    assert!(game.says("No clear path") && !game.says("more than 2 turns"));
    (0..3).for_each(|_| game.settle());
    assert!(!game.says("No clear path"));
}

#[test]
fn a_click_on_a_panel_does_not_reach_the_tile_beneath() {
    let checks: Vec<&str> =
        (0..8).map(|row| ["1 2 1 2 1 2 1 2 1 2", "2 1 2 1 2 1 2 1 2 1"][row % 2]).collect();
    let mut game = Game::start(puzzle(&checks, Rule::turns(0).unwrap(), ""));
    let button = game.button(Action::Shuffle);
    for covered in [button - Vec2::X * 120.0, button] {
        assert!(game.layout().cell_at(covered).is_some());
        game.click_at(covered);
        game.frame();
        assert!(!game.round().clock().is_running(), "a tile was picked");
    }
    game.frame();
    assert_eq!(game.round().shuffles(), 1);
}

#[test]
fn the_keyboard_alone_clears_a_board() {
    use Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Space};
    let mut game = Game::start(puzzle(&["1 1", "2 2"], Rule::FREE, ""));
    for key in [
        ArrowUp, ArrowLeft, Enter, ArrowRight, ArrowRight, Space, ArrowDown, Enter, ArrowLeft,
        Enter,
    ] {
        game.chord(&[key]);
    }
    game.settle();
    assert_eq!(game.screen(), Screen::Win);
}

#[test]
fn any_mix_of_input_leaves_the_sprites_equal_to_the_board() {
    for gravity in ["Off", "MeetLeftRight"] {
        play_at_random(&format!("(rows: 3, columns: 4, rule: Turns(1), gravity: {gravity})"));
    }
}

fn play_at_random(config: &str) {
    let mut rng = Seed(1).rng();
    let mut game = Game::start(launch(config));
    let keys = [
        Key::Enter,
        Key::Enter,
        Key::Escape,
        Key::F1,
        Key::F5,
        Key::Tab,
        Key::ArrowDown,
        letter("p"),
        letter("s"),
    ];
    let mut checked_in_play = 0;
    for _ in 0..150 {
        for _ in 0..rng.random_range(1..6) {
            match rng.random_range(0..20) {
                0..8 if game.round().open_links() > 0 => game.link_any(),
                0..11 => game.click_at(Vec2::new(
                    rng.random_range(0.0..1280.0),
                    rng.random_range(0.0..720.0),
                )),
                11 => game.chord(&[Key::Control, letter("n")]),
                12 => game.resize(rng.random_range(640..1400), rng.random_range(480..900), 1.0),
                _ => game.chord(&[keys.choose(&mut rng).unwrap().clone()]),
            }
            game.frames(rng.random_range(0..3));
        }
        game.settle();
        game.assert_sprites_equal_board();
        assert_eq!(game.count::<With<Fleeting>>(), 0);
        checked_in_play += usize::from(game.phase() == Some(Phase::Running));
    }
    assert!(checked_in_play > 30, "{checked_in_play}");
}
