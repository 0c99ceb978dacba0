use std::time::Duration;

use super::harness::{Game, launch, letter};
use crate::{
    game::{
        art::Music,
        input::{Action, Figure},
        shell::WindowState,
    },
    modes::Scene,
    music::Cue,
};

fn cue(game: &mut Game) -> Option<Cue> {
    game.frames(2);
    game.world().resource::<Music>().0
}

#[test]
fn the_music_is_the_scenes_and_stops_on_a_pause_out_of_sight_and_when_muted() {
    let mut game = Game::start(launch(""));
    assert_eq!(cue(&mut game).map(|cue| cue.scene), Some(Scene::HOME));
    game.press_button(Action::NewDeal);
    assert_eq!(cue(&mut game).map(|cue| cue.scene), Some(Scene::Bamboo));
    for key in ["p", "q"] {
        for is_heard in [false, true] {
            game.key(letter(key));
            assert_eq!(cue(&mut game).is_some(), is_heard, "{key}");
        }
    }
    game.world().resource_mut::<WindowState>().is_put_away = true;
    assert_eq!(cue(&mut game), None);
}

#[test]
fn the_music_has_its_own_volume_which_is_heard_while_it_is_set() {
    let mut game = Game::start(launch("(music: 20, volume: 100)"));
    game.press_button(Action::NewDeal);
    game.press_button(Action::ToggleSettings);
    game.press_button(Action::Step(Figure::Music, -1));
    assert_eq!(cue(&mut game).map(|cue| (1000.0 * cue.gain).round()), Some(10.0));
    game.press_button(Action::Step(Figure::Music, -1));
    assert_eq!(cue(&mut game), None);
    assert_eq!(cue(&mut Game::start(launch("(volume: 0)"))), None);
}

#[test]
fn quick_links_build_a_combo_in_relaxed_and_a_rest_ends_it() {
    let mut game = Game::start(launch(""));
    game.press_button(Action::NewDeal);
    let combos = [0, 1, 3, 5].map(|seconds| {
        game.after(Duration::from_secs(seconds));
        game.link_any();
        cue(&mut game).unwrap().combo
    });
    assert_eq!(combos, [1, 2, 3, 1]);
}
