use std::time::Duration;

use bevy::{input::keyboard::Key, prelude::*};

use super::harness::{Game, SlowTasks, launch, letter, puzzle};
use crate::{
    board::{Gravity, Grid, Rule},
    deal::{Dealer, Seed, Shape},
    game::{
        art::Shapes,
        input::{Action, MenuAction},
        play::{Dealing, Start},
        shell::{Phase, Screen},
    },
    modes::Family,
    modes::Mode,
};

fn shipped_shapes(game: &mut Game) -> Vec<(usize, String, Shape)> {
    let shapes = game.world().resource::<Shapes>().iter().enumerate();
    shapes.map(|(index, named)| (index, named.name.clone(), named.shape.clone())).collect()
}

#[test]
#[ignore = "slow"]
fn slow_the_menu_previews_and_deals_each_shipped_shape() {
    let mut game = Game::start(launch(""));
    let shapes = shipped_shapes(&mut game);
    assert!(shapes.len() >= 12);
    for (id, name, shape) in shapes {
        game.open_page(Family::Relaxed);
        game.press_button(Action::Menu(MenuAction::ChooseShape(id)));
        assert!(game.says(&format!("{name} · {} pairs", shape.blank().tiles().count() / 2)));
        game.press_button(Action::NewDeal);
        assert_eq!(Shape::of(game.round().grid()), Ok(shape));
        game.assert_sprites_equal_board();
        game.key(letter("p"));
        game.press_button(Action::MENU);
    }
}

#[test]
fn each_shipped_shape_can_be_dealt_under_the_menus_rules_and_every_gravity() {
    for (_, name, shape) in shipped_shapes(&mut Game::start(launch(""))) {
        for rule in [Rule::FREE, Rule::CLASSIC] {
            for &gravity in Gravity::ALL {
                let deal = Dealer::new(shape.clone(), rule).with_gravity(gravity).deal(Seed(1));
                let clears = deal.map(|deal| deal.position().is_cleared_by(deal.order()));
                assert_eq!(clears, Ok(true), "{name}");
            }
        }
    }
}

#[test]
fn a_slow_deal_shows_a_sign_and_can_be_called_off() {
    let mut game = Game::start(launch(""));
    game.world().insert_resource(SlowTasks);
    game.key(Key::Enter);
    assert!(!game.says("Dealing"));
    game.after(Duration::from_secs(1));
    game.frame();
    assert!(game.says("Dealing"));
    game.press_button(Action::CancelDeal);
    game.world().remove_resource::<SlowTasks>();
    game.settle();
    assert_eq!((game.screen(), game.says("Dealing")), (Screen::Menu, false));
    game.key(Key::Enter);
    assert_eq!(game.screen(), Screen::Play);
}

#[test]
fn escape_calls_off_a_shuffle_and_does_not_pause() {
    let mut game = Game::start(puzzle(&["1 1 2 2"], Rule::FREE, ""));
    game.world().insert_resource(SlowTasks);
    game.key(letter("s"));
    game.key(Key::Escape);
    game.world().remove_resource::<SlowTasks>();
    game.settle();
    assert_eq!((game.phase(), game.round().helps().shuffles), (Some(Phase::Running), 0));
}

#[test]
fn a_shuffle_that_arrives_after_a_link_brings_no_tile_back() {
    let mut game = Game::start(puzzle(&["1 1 2 2 3 3"], Rule::FREE, ""));
    game.world().insert_resource(SlowTasks);
    game.key(letter("s"));
    game.link_any();
    game.frame();
    game.world().remove_resource::<SlowTasks>();
    game.settle();
    game.settle();
    assert_eq!((game.round().grid().tiles().count(), game.round().helps().shuffles), (4, 1));
    game.assert_sprites_equal_board();
}

#[test]
fn a_shape_with_no_deal_is_refused_in_words() {
    let mut game = Game::start(launch(""));
    let shape = Shape::of(&Grid::from_rows(["1 # 1"]).unwrap()).unwrap();
    game.world().write_message(Start::Deal(
        Dealer::new(shape, Rule::turns(0).unwrap()),
        Mode::Relaxed(default()),
    ));
    game.frames(3);
    assert_eq!((game.screen(), game.says("Found no")), (Screen::Menu, true));
}

#[test]
fn another_press_does_not_start_the_shuffle_that_is_being_made_afresh() {
    let mut game = Game::start(launch(""));
    game.key(Key::Enter);
    game.world().insert_resource(SlowTasks);
    let begun = [(); 2].map(|()| {
        game.key(letter("s"));
        game.world().resource::<Dealing>().under_way().unwrap().1
    });
    assert_eq!(begun[0], begun[1]);
}
