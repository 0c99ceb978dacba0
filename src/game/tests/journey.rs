//! The journey's map, and the way through its levels.

use std::time::Duration;

use bevy::{
    input::{ButtonState, keyboard::Key, touch::TouchPhase},
    prelude::*,
};
use tempfile::TempDir;

use super::harness::{Game, launch, letter};
use crate::{
    game::{
        art::{Levels, Scenery},
        input::{Action, MenuAction, Turn},
        shell::Screen,
        ui::Scroller,
    },
    modes::Family,
};

const SECOND: Duration = Duration::from_secs(1);

fn level(index: usize) -> Action {
    Action::Menu(MenuAction::PlayLevel(index))
}

fn at_the_map(config: &str) -> Game {
    let mut game = Game::start(launch(config));
    game.resize(640, 480, 1.0);
    game.open_page(Family::Journey);
    game
}

fn scrolled(game: &mut Game) -> f32 {
    game.settle();
    let world = game.world();
    world.query_filtered::<&ScrollPosition, With<Scroller>>().single(world).unwrap().x.round()
}

#[test]
#[ignore = "slow"]
fn slow_the_journey_is_played_from_its_first_level_to_its_last() {
    let mut game = at_the_map("(line_seconds: 0)");
    for level in 1..=84 {
        game.key(Key::Enter);
        let par = if game.round().position().is_rescue() { "" } else { " · par" };
        game.assert_says([&format!("Level {level}{par}")]);
        game.assert_all_has_room();
        let scene = game.world().resource::<Levels>().chapters()[(level - 1) / 6].scene;
        assert_eq!(game.backdrop().0.scene, Some(scene));
        game.clear_board(SECOND / 2);
        game.assert_all_has_room();
        game.assert_says([&match level {
            84 => "The journey’s end!".to_owned(),
            _ if level % 6 == 0 => format!("Chapter {} cleared!", level / 6),
            _ => "Three stars!".to_owned(),
        }]);
        if level % 6 == 0 {
            game.key(Key::Enter);
            assert_eq!(game.screen(), Screen::Menu);
            assert!(level == 84 || scrolled(&mut game) == 1024.0 * (level / 6) as f32);
        }
    }
    game.assert_says(["252 of 252"]);
    game.assert_all_has_room();
}

#[test]
fn the_map_keeps_a_levels_best_stars_and_time_and_opens_the_next() {
    let folder = TempDir::new().unwrap();
    let mut game = Game::start_in(folder.path(), launch(""));
    game.open_page(Family::Journey);
    assert_eq!([2, 3, 5, 6].map(|index| game.has_button(level(index))), [true, false, true, false]);
    game.press_button(level(1));
    game.clear_board(9 * SECOND);
    game.assert_says(["Level 2 cleared!", "earns three stars"]);
    game.key(Key::F5);
    game.key(letter("h"));
    game.clear_board(SECOND);
    game.assert_says(["Two stars take a game without help"]);

    let mut game = Game::start_in(folder.path(), launch(""));
    game.open_page(Family::Journey);
    assert!(game.says("2 of 252") && game.shows("1:03.0") && game.has_button(level(3)));
}

#[test]
fn every_device_scrolls_the_map_and_a_drag_from_a_level_does_not_play_it() {
    let mut game = at_the_map("");
    let on_a_level = game.button(level(1));
    game.point_at(on_a_level);
    game.mouse(ButtonState::Pressed);
    game.point_at(on_a_level - Vec2::X * 70.0);
    game.mouse(ButtonState::Released);
    assert_eq!((scrolled(&mut game), game.screen()), (80.0, Screen::Menu));
    for (phase, x) in
        [(TouchPhase::Started, 400.0), (TouchPhase::Moved, 330.0), (TouchPhase::Ended, 330.0)]
    {
        game.finger(1, phase, Vec2::new(x, 100.0));
    }
    assert_eq!(scrolled(&mut game), 160.0);
    game.wheel(on_a_level, -2.0);
    assert_eq!(scrolled(&mut game), 448.0);
    game.press_button(Action::Turn(Turn::On));
    assert_eq!(scrolled(&mut game), 1024.0);
    game.lean(GamepadAxis::RightStickX, -1.0);
    game.lean(GamepadAxis::RightStickX, 0.0);
    assert_eq!(scrolled(&mut game), 880.0);
    game.key(Key::Tab);
    assert_eq!((game.focused(), scrolled(&mut game)), (Some(level(0)), 0.0));
}

#[test]
#[ignore = "slow"]
fn slow_only_the_scenes_in_sight_are_painted_and_the_map_comes_to_rest() {
    let mut game = at_the_map("");
    for _ in 0..14 {
        game.press_button(Action::Turn(Turn::On));
        (0..5).for_each(|_| game.settle());
        let world = game.world();
        let mut all = world.query::<&Scenery>();
        let painted = all.iter(world).filter_map(Scenery::painted);
        assert!((1..=2).contains(&painted.filter(|(subject, _)| subject.road.is_some()).count()));
        assert_eq!(game.sleep(), None);
    }
}
