//! The scenes behind the screens, and the endings over them.

use std::time::Duration;

use bevy::{input::keyboard::Key, prelude::*};
use jiff::civil::{DateTime, date};
use tempfile::TempDir;

use super::harness::{Game, launch, letter, puzzle};
use crate::{
    board::Rule,
    game::{
        art::{Hue, Palette, Scenery, Subject},
        input::{Action, MenuAction},
        screens::{Occasion, Scrap},
        shell::Screen,
    },
    modes::{Family, Scene, SceneChoice},
};

const SECOND: Duration = Duration::from_secs(1);

fn choose(scene: Scene) -> Action {
    Action::Menu(MenuAction::ChooseScene(SceneChoice::Scene(scene)))
}

fn seen(game: &mut Game) -> (Option<Scene>, bool) {
    game.settle();
    let Subject { scene, is_veiled, .. } = game.backdrop().0;
    (scene, is_veiled)
}

#[test]
#[ignore = "slow"]
fn slow_behind_a_board_every_pixel_of_every_scene_leaves_text_and_the_line_clear() {
    for theme in ["(theme: Dark)", "(theme: Light)"] {
        let mut game = Game::start(launch(theme));
        let palette = *game.world().resource::<Palette>();
        for scene in (0..14).map(Scene::at) {
            let mut scenery =
                Scenery::of(Subject { scene: Some(scene), is_veiled: true, road: None });
            scenery.size = Some(Vec2::new(320.0, 200.0));
            let entity = game.world().spawn(scenery).id();
            game.frames(2);
            let world = game.world();
            let (_, image) = world.get::<Scenery>(entity).unwrap().painted().unwrap();
            let image = world.resource::<Assets<Image>>().get(image).unwrap();
            assert_eq!(image.size(), UVec2::new(320, 200), "{scene} has no picture");
            for (x, y) in (0..320).flat_map(|x| (0..200).map(move |y| (x, y))) {
                let ground = image.get_color_at(x, y).unwrap();
                for (hue, least) in [(Hue::QuietText, 4.5), (Hue::Accent, 3.0)] {
                    let [ink, ground] = [palette.of(hue), ground].map(|it| it.luminance() + 0.05);
                    assert!(
                        (ink / ground).max(ground / ink) >= least,
                        "{scene} {theme} at {x},{y}"
                    );
                }
                assert!(ground.is_fully_opaque(), "{scene} has a hole at {x},{y}");
            }
        }
    }
}

#[test]
fn a_scene_is_veiled_in_play_and_high_contrast_has_none() {
    let mut game = Game::start(puzzle(&["1 1"], Rule::FREE, ""));
    assert_eq!(seen(&mut game), (Some(Scene::Bamboo), true));
    game.clear_board(SECOND);
    assert_eq!(seen(&mut game), (Some(Scene::Bamboo), false));
    game.key(Key::Escape);
    assert_eq!(seen(&mut game), (Some(Scene::HOME), false));

    let mut game = Game::start(launch("(theme: HighContrast)"));
    game.open_page(Family::Relaxed);
    assert!(!game.has_button(choose(Scene::Bamboo)));
    let pixels = game.backdrop().1.data.clone().unwrap();
    assert!(pixels.chunks(4).all(|pixel| pixel[..3].iter().all(|&share| share <= 1)));
}

#[test]
fn daily_follows_the_season() {
    let days: [(fn() -> DateTime, Scene); 2] = [
        (|| date(2027, 2, 28).at(9, 0, 0, 0), Scene::Pass),
        (|| date(2027, 3, 1).at(9, 0, 0, 0), Scene::Bridge),
    ];
    for (calendar, scene) in days {
        let mut game = Game::start(launch("").with(move |launch| launch.calendar = calendar));
        game.open_page(Family::Daily);
        game.key(Key::Enter);
        assert_eq!(seen(&mut game), (Some(scene), true));
    }
}

#[test]
#[ignore = "slow"]
fn slow_relaxed_offers_the_scenes_reached_and_remembers_the_choice_for_those_who_have_reached_it() {
    let folder = TempDir::new().unwrap();
    let mut game = Game::start_in(folder.path(), launch(""));
    game.open_page(Family::Relaxed);
    assert!(!game.has_button(choose(Scene::River)));
    game.press_button(Action::Menu(MenuAction::ChooseScene(SceneChoice::Plain)));
    assert_eq!(seen(&mut game), (None, false));
    game.open_page(Family::Journey);
    game.press_button(Action::Menu(MenuAction::PlayLevel(5)));
    game.clear_board(SECOND);
    game.open_page(Family::Relaxed);
    assert!(!game.has_button(choose(Scene::Lake)));
    game.press_button(choose(Scene::River));

    let mut game = Game::start_in(folder.path(), launch(""));
    game.open_page(Family::Relaxed);
    assert_eq!(seen(&mut game), (Some(Scene::River), false));
    for action in [Action::MENU, Action::Open(Screen::Players), Action::AddPlayer] {
        game.press_button(action);
    }
    game.open_page(Family::Relaxed);
    assert_eq!(seen(&mut game), (Some(Scene::Bamboo), false));
}

#[test]
fn only_a_time_that_beats_an_earlier_one_is_celebrated_as_the_best() {
    let mut game = Game::start(puzzle(&["1 1 2 2"], Rule::FREE, "(gravity: Down)"));
    for (pace, expected) in [(5, Occasion::Win), (9, Occasion::Win), (2, Occasion::BestTime)] {
        game.clear_board(pace * SECOND);
        let world = game.world();
        assert_eq!(world.query::<&Occasion>().single(world).unwrap(), &expected);
        game.assert_details(["Puzzle · 1×4 · 2 pictures", "Any path · Tiles fall down"]);
        game.assert_all_has_room();
        game.key(Key::Enter);
    }
}

#[test]
fn any_key_ends_a_celebration() {
    let mut game = Game::start(puzzle(&["1 1"], Rule::FREE, ""));
    game.clear_board(SECOND);
    assert!(game.count::<With<Scrap>>() > 0);
    game.key(letter("x"));
    assert_eq!((game.count::<With<Scrap>>(), game.screen()), (0, Screen::Win));
}

#[test]
fn with_reduced_motion_no_page_of_the_menu_moves() {
    let mut game = Game::start(launch("(reduce_motion: true)"));
    game.settle();
    for family in Family::ALL {
        game.open_page(family);
        assert!(game.sleep().is_none_or(|sleep| sleep > 60 * SECOND), "{family}");
    }
}
