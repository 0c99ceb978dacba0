//! Moves and helps in random order, mostly in the middle of an animation.

use std::time::Duration;

use bevy::{input::keyboard::Key, prelude::*};
use rand::{RngExt, seq::IndexedRandom};

use super::harness::{Game, command, launch, letter};
use crate::{
    deal::Seed,
    game::{
        play::SearchView,
        shell::{Phase, Screen},
        view::Effect,
    },
    round::HelpCounts,
};

#[test]
#[ignore = "slow"]
fn slow_any_mix_of_input_leaves_the_sprites_equal_to_the_board() {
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
    let (mut checked_in_play, mut most) = (0, HelpCounts::default());
    for _ in 0..150 {
        // Left alone it would spend most of its time away from the board.
        if (game.screen(), game.phase()) != (Screen::Play, Some(Phase::Running)) {
            game.key([Key::Enter, Key::Escape].choose(&mut rng).unwrap().clone());
        }
        for _ in 0..rng.random_range(1..8) {
            match rng.random_range(0..40) {
                0..12 if game.has_board() && game.round().open_links() > 0 => game.link_any(),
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
        assert_eq!(game.count::<With<Effect>>(), 0);
        checked_in_play +=
            usize::from((game.screen(), game.phase()) == (Screen::Play, Some(Phase::Running)));
        let HelpCounts { hints, undos, shuffles, shown } =
            if game.has_board() { game.round().helps() } else { default() };
        most = HelpCounts {
            hints: most.hints.max(hints),
            undos: most.undos.max(undos),
            shuffles: most.shuffles.max(shuffles),
            shown: most.shown.max(shown),
        };
    }
    let HelpCounts { hints, undos, shuffles, shown } = most;
    assert!(
        checked_in_play > 50 && hints * undos * shuffles * shown > 0,
        "{checked_in_play} {most:?}"
    );
}

/// "Show me" and a paused search would go on for as long as they are let.
fn come_to_rest(game: &mut Game) {
    for _ in 0..4 {
        if game.has_board() && game.seat().is_showing()
            || game.world().resource::<SearchView>().showing().is_some()
        {
            game.key(Key::Escape);
        }
    }
    game.settle();
}
