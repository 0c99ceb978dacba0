//! Input of every kind in random order, mostly in the middle of an animation.

use std::time::Duration;

use bevy::{input::keyboard::Key, prelude::*};
use rand::{Rng, RngExt, seq::IndexedRandom};
use tempfile::TempDir;

use super::harness::{Game, command, launch, letter};
use crate::{
    deal::Seed,
    game::{
        input::Action,
        play::{Fleeting, Replay},
        states::{Phase, Screen},
    },
    modes::Family,
    round::Helps,
};

#[test]
fn any_mix_of_input_leaves_the_sprites_equal_to_the_board() {
    let configs = [
        "gravity: Off",
        "gravity: MeetLeftRight, dead_ends: AtOnce",
        "gravity: Down, show_search: true",
    ];
    for (seed, config) in (1..).zip(configs) {
        play_at_random(&format!("(rows: 4, columns: 5, rule: Turns(1), {config})"), Seed(seed));
    }
}

fn play_at_random(config: &str, seed: Seed) {
    let mut rng = seed.rng();
    let mut game = Game::start(launch(config));
    let named = [
        Key::Enter,
        Key::Enter,
        Key::Escape,
        Key::F1,
        Key::F2,
        Key::F3,
        Key::F5,
        Key::Tab,
        Key::ArrowDown,
    ];
    let keys: Vec<_> = named
        .into_iter()
        .chain("p p s s h h h r a a t m v j k l + - 0 q".split(' ').map(letter))
        .collect();
    let (mut checked_in_play, mut most) = (0, Helps::default());
    for _ in 0..150 {
        // Left alone it would spend most of its time away from the board.
        if (game.screen(), game.phase()) != (Screen::Play, Some(Phase::Running)) {
            game.key([Key::Enter, Key::Escape].choose(&mut rng).unwrap().clone());
        }
        for _ in 0..rng.random_range(1..8) {
            match rng.random_range(0..40) {
                0..12 if game.round().open_links() > 0 => game.link_any(),
                0..15 => game.click_at(Vec2::new(
                    rng.random_range(0.0..1280.0),
                    rng.random_range(0.0..720.0),
                )),
                15..20 => game.chord(&[command(), letter("z")]),
                20..23 => game.chord(&[command(), letter("y")]),
                23 => game.chord(&[command(), letter("n")]),
                24 => game.resize(rng.random_range(640..1400), rng.random_range(480..900), 1.0),
                28 => game.wheel(Vec2::splat(400.0), rng.random_range(-3.0..3.0)),
                25..28 => game.after(Duration::from_millis(rng.random_range(100..1500))),
                _ => game.chord(&[keys.choose(&mut rng).unwrap().clone()]),
            }
            game.frames(rng.random_range(0..3));
        }
        game.settle();
        come_to_rest(&mut game);
        game.assert_sprites_equal_board();
        assert_eq!(game.count::<With<Fleeting>>(), 0);
        checked_in_play +=
            usize::from((game.screen(), game.phase()) == (Screen::Play, Some(Phase::Running)));
        let Helps { hints, undos, shuffles, shown } = game.round().helps();
        most = Helps {
            hints: most.hints.max(hints),
            undos: most.undos.max(undos),
            shuffles: most.shuffles.max(shuffles),
            shown: most.shown.max(shown),
        };
    }
    let Helps { hints, undos, shuffles, shown } = most;
    assert!(
        checked_in_play > 50 && hints * undos * shuffles * shown > 0,
        "{checked_in_play} {most:?}"
    );
}

#[test]
fn any_run_of_buttons_from_any_screen_leaves_a_way_on_and_sound_files() {
    let mut rng = Seed(1).rng();
    for screen in [
        Screen::Menu,
        Screen::Lesson,
        Screen::Play,
        Screen::TimeUp,
        Screen::Win,
        Screen::Records,
        Screen::Watch,
    ] {
        let folder = TempDir::new().unwrap();
        let start =
            || Game::start_in(folder.path(), "(rows: 2, columns: 4, line_seconds: 0)", launch);
        let mut game = start();
        go_to(&mut game, screen);
        assert_eq!(game.screen(), screen);
        (0..150).for_each(|_| press_anything(&mut game, &mut rng));
        assert!(!start().says("damaged"));
    }
}

/// From the menu.
fn go_to(game: &mut Game, screen: Screen) {
    let (before, actions): (_, &[_]) = match screen {
        Screen::Lesson => (Screen::Menu, &[Action::OpenLesson]),
        Screen::Play => (Screen::Menu, &[Action::ChooseFamily(Family::Relaxed), Action::NewDeal]),
        Screen::TimeUp => (Screen::Menu, &[Action::ChooseFamily(Family::Rush), Action::NewDeal]),
        Screen::Win => (Screen::Play, &[]),
        Screen::Records => (Screen::Win, &[Action::OpenRecords]),
        Screen::Watch => (Screen::Records, &[Action::Watch]),
        _ => return,
    };
    go_to(game, before);
    actions.iter().for_each(|&action| game.press_button(action));
    if screen == Screen::Win {
        game.clear_board(Duration::from_secs(1));
    } else if screen == Screen::TimeUp {
        game.link_any();
        (0..4).for_each(|_| game.after(Duration::from_secs(99)));
    }
}

fn press_anything(game: &mut Game, rng: &mut impl Rng) {
    // The menu's options would crowd out the rest, and large boards take long to end.
    let is_option = |action: &Action| {
        matches!(
            action,
            Action::ChooseSize(_)
                | Action::ChooseShape(_)
                | Action::ChooseGravity(_)
                | Action::PlayDay(_)
        )
    };
    let world = game.world();
    let mut buttons = Vec::from_iter(world.query::<&Action>().iter(world).copied());
    buttons.retain(|action| !is_option(action));
    buttons.sort_by_cached_key(|action| format!("{action:?}"));
    let is_playing = game.phase() == Some(Phase::Running) && game.round().open_links() > 0;
    match rng.random_range(0..20) {
        0..12 if is_playing => game.link_any(),
        12 => game.after(Duration::from_secs(rng.random_range(1..90))),
        13 => game.chord(&[Key::Escape]),
        14 => game.chord(&[command(), letter(["c", "v", "n"].choose(rng).unwrap())]),
        _ => {
            let middle = game.button(*buttons.choose(rng).expect("every screen has a button"));
            game.click_at(middle);
        }
    }
    game.frames(rng.random_range(1..4));
}

/// "Show me" and a paused search would go on for as long as they are let.
fn come_to_rest(game: &mut Game) {
    for _ in 0..4 {
        if game.round().is_showing() || game.world().resource::<Replay>().showing().is_some() {
            game.key(Key::Escape);
        }
    }
    game.settle();
}
