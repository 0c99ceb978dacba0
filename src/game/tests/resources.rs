//! What the game holds and spends: pictures, sounds, entities and frames.

use std::time::Duration;

use bevy::{audio::Decodable, input::keyboard::Key, prelude::*};

use super::harness::{FRAME, Game, launch, letter};
use crate::game::{assets::Chime, states::Screen};

#[test]
fn sounds_are_soft_and_begin_and_end_in_silence() {
    let mut game = Game::start(launch(""));
    let chimes = game.world().resource::<Assets<Chime>>();
    assert_eq!(chimes.len(), 5);
    for (_, chime) in chimes.iter() {
        let samples: Vec<f32> = chime.decoder().collect();
        assert!(samples[0].abs() < 1e-4 && samples[samples.len() - 1].abs() < 1e-4);
        assert!(
            (0.05..0.5).contains(&samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak)))
        );
    }
}

#[test]
fn games_leave_no_entities_or_images_behind() {
    let mut game = Game::start(launch("(rows: 2, columns: 2, kinds: 1)"));
    let mut play_once = || {
        game.key(Key::Enter);
        game.key(letter("s"));
        while !game.round().is_won() {
            game.link_any();
            game.frame();
        }
        game.settle();
        assert_eq!(game.screen(), Screen::Win);
        game.key(Key::Escape);
        game.settle();
        (game.count::<()>(), game.world().resource::<Assets<Image>>().len())
    };
    let after_one = play_once();
    for _ in 0..5 {
        assert_eq!(play_once(), after_one);
    }
}

#[test]
fn the_game_sleeps_unless_something_moves_or_the_clock_ticks() {
    let mut game = Game::start(launch(""));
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
