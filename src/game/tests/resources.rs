//! What the game holds and spends: pictures, sounds, entities and frames.

use std::time::Duration;

use bevy::{input::keyboard::Key, prelude::*};
use tempfile::TempDir;

use super::harness::{FRAME, Game, SlowTasks, launch, letter, puzzle};
use crate::{
    board::Rule,
    game::{
        art::{Chime, Piece},
        input::Action,
        shell::Screen,
        view::{Part, TileSprite},
    },
    modes::Family,
};

#[test]
fn sounds_are_soft_and_begin_and_end_in_silence() {
    let mut game = Game::start(launch(""));
    let chimes = game.world().resource::<Assets<Chime>>();
    assert_eq!(chimes.len(), 14);
    for (_, chime) in chimes.iter() {
        let samples: Vec<f32> = chime.samples().collect();
        assert!(samples[0].abs() < 1e-4 && samples[samples.len() - 1].abs() < 1e-4);
        assert!(
            (0.05..0.5).contains(&samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak)))
        );
    }
}

#[test]
fn games_leave_no_entities_or_images_behind() {
    assert_games_leave_nothing_behind("(rows: 2, columns: 2, kinds: 1, language: English)");
}

#[test]
#[ignore = "needs a Chinese font"]
fn slow_games_in_a_font_of_the_systems_leave_no_entities_or_images_behind() {
    assert_games_leave_nothing_behind("(rows: 2, columns: 2, kinds: 1, language: Chinese)");
}

fn assert_games_leave_nothing_behind(config: &str) {
    let mut game = Game::start(launch(config));
    let mut play_once = || {
        game.key(Key::Enter);
        game.key(letter("s"));
        game.link_to_the_end();
        game.settle();
        assert_eq!(game.screen(), Screen::Win);
        game.key(Key::Escape);
        game.settle();
        (game.count::<()>(), game.world().resource::<Assets<Image>>().len())
    };
    // The second game is the first that can be ranked against another.
    let after_two = [play_once(), play_once()][1];
    for _ in 0..4 {
        assert_eq!(play_once(), after_two);
    }
}

#[test]
fn the_game_sleeps_unless_something_moves_or_the_clock_ticks() {
    let mut game = Game::start(launch(""));
    // The window's size is saved first.
    game.settle();
    assert_eq!(game.sleep(), None);
    game.key(Key::Enter);
    assert_eq!(game.sleep(), Some(Duration::ZERO));
    game.settle();
    assert_eq!(game.sleep(), None);
    game.link_any();
    game.frame();
    assert_eq!(game.sleep(), Some(Duration::ZERO));
    game.after(Duration::from_millis(700));
    game.frame();
    assert_eq!(game.sleep(), Some(Duration::from_millis(300) - FRAME));
    game.key(letter("p"));
    assert_eq!(game.sleep(), None);
}

#[test]
fn rush_left_alone_takes_one_frame_a_second() {
    let mut game = Game::start(launch(""));
    game.open_page(Family::Rush);
    game.press_button(Action::NewDeal);
    game.link_any();
    (0..4).for_each(|_| game.settle());
    game.after(game.sleep().unwrap());
    for _ in 0..40 {
        assert_eq!(game.sleep(), Some(Duration::from_secs(1)));
        game.after(Duration::from_secs(1));
    }
}

#[test]
fn a_pick_and_a_link_show_on_the_frame_of_their_click_however_long_the_game_has_slept() {
    let mut game = Game::start(puzzle(&["1 . . 1 2 2"], Rule::FREE, ""));
    let click_after_a_sleep = |game: &mut Game, cell| {
        game.settle();
        game.click([cell]);
        game.after(Duration::from_secs(600));
        let world = game.world();
        let mut sprites =
            world.query::<(Option<&Piece>, Option<&Part>, &Sprite, &InheritedVisibility)>();
        let seen = Vec::from_iter(sprites.iter(world).filter(|(.., is_seen)| is_seen.get()));
        let halos = seen.iter().filter(|(piece, ..)| *piece == Some(&Piece::Halo)).count();
        let segment = seen.iter().find(|(_, part, ..)| *part == Some(&Part::Segment(0)));
        (halos, segment.map(|(_, _, sprite, _)| sprite.custom_size.unwrap().x))
    };
    assert_eq!(click_after_a_sleep(&mut game, (1, 1)), (1, None));
    // The line begins with its first pixel: the sleep is no part of its time.
    assert_eq!(click_after_a_sleep(&mut game, (1, 4)), (2, Some(1.0)));
}

#[test]
fn no_tile_reaches_the_edge_of_its_part_of_the_sheet() {
    for config in ["(rows: 4, columns: 6)", "(rows: 40, columns: 40, kinds: 200, tiles: Mahjong)"] {
        let mut game = Game::start(launch(config));
        game.key(Key::Enter);
        let world = game.world();
        for sprite in world.query_filtered::<&Sprite, With<TileSprite>>().iter(world) {
            let sheet = world.resource::<Assets<Image>>().get(&sprite.image).unwrap();
            let URect { min, max } = sprite.rect.unwrap().as_urect();
            let across = (min.x..max.x).flat_map(|x| [(x, min.y), (x, max.y - 1)]);
            for (x, y) in across.chain((min.y..max.y).flat_map(|y| [(min.x, y), (max.x - 1, y)])) {
                assert!(sheet.get_color_at(x, y).unwrap().alpha() < 0.02, "{config} at {x},{y}");
            }
        }
    }
}

#[test]
fn background_work_wakes_the_game_and_is_not_polled() {
    let mut game = Game::start(launch(""));
    game.settle();
    game.world().insert_resource(SlowTasks);
    game.was_woken();
    game.key(Key::Enter);
    game.settle();
    assert!(game.says("Dealing") && game.was_woken() && game.sleep().is_none());

    let folder = TempDir::new().unwrap();
    game.drop_on_the_window(folder.path());
    game.repeat_until(|game| game.was_woken(), |_| std::thread::yield_now());
}
