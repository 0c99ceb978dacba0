//! The player's page, the ladder and the keepsakes.

use std::time::Duration;

use bevy::input::keyboard::Key;
use tempfile::TempDir;

use super::harness::{Game, launch};
use crate::{
    board::Gravity,
    game::{
        input::{Action, Exhibit, MenuAction, PlayerTab, RecordsAction},
        play::Start,
        shell::Screen,
    },
    modes::{
        Bot, Family, Run, Scene,
        tests::{race_mode, relaxed},
    },
    records::{Keepsake, TileBack},
};

pub(super) fn show(keepsake: Keepsake) -> Action {
    Action::Records(RecordsAction::Show(Exhibit::Keepsake(keepsake)))
}

const KEEPSAKES: Action = Action::Records(RecordsAction::ShowTab(PlayerTab::Keepsakes));

#[test]
fn a_feat_unlocks_a_tile_back_which_is_remembered_and_is_only_that_players() {
    let folder = TempDir::new().unwrap();
    let bamboo = show(Keepsake::Back(TileBack::Bamboo));
    let choose = |game: &mut Game| {
        [Action::RECORDS, KEEPSAKES, bamboo].into_iter().for_each(|it| game.press_button(it));
    };
    let tiles = |game: &mut Game| {
        game.world().write_message(Start::Game(relaxed(Gravity::Off, 1).into()));
        game.settle();
        let sheet = game.sheet();
        game.world().write_message(Action::MENU);
        game.frames(4);
        sheet
    };
    let mut game = Game::start_in(folder.path(), launch("(tiles: Food)"));
    choose(&mut game);
    game.assert_says(["Any feat unlocks it."]);
    game.press_button(Action::MENU);
    game.open_page(Family::Relaxed);
    game.press_button(Action::NewDeal);
    game.clear_board(Duration::from_millis(1500));
    let plain = tiles(&mut game);
    choose(&mut game);
    game.assert_says(["Feats · 1 of 20", "Bamboo back"]);
    drop(game);

    let mut game = Game::start_in(folder.path(), launch("(tiles: Food)"));
    let woven = tiles(&mut game);
    assert!(woven != plain && woven.len() == plain.len());
    [Action::Open(Screen::Players), Action::AddPlayer]
        .into_iter()
        .for_each(|it| game.press_button(it));
    assert!(tiles(&mut game) == plain);
}

#[test]
fn twelve_stars_in_a_chapter_unlock_its_postcard() {
    let (mut game, postcard) = (Game::start(launch("")), show(Keepsake::Postcard(Scene::Bamboo)));
    for level in 0..4 {
        game.world().write_message(Action::Menu(MenuAction::PlayLevel(level)));
        game.settle();
        game.clear_board(Duration::from_millis(100));
        assert_eq!(game.says("Unlocked: Postcard from Bamboo grove"), level == 3);
    }
    [Action::MENU, Action::RECORDS, KEEPSAKES, postcard]
        .into_iter()
        .for_each(|it| game.press_button(it));
    game.assert_says(["every leaf answers"]);
    game.key(Key::Escape);
    game.press_button(show(Keepsake::Postcard(Scene::River)));
    game.assert_says(["12 stars in chapter"]);
    (0..3).for_each(|_| game.settle());
    assert_eq!(game.sleep(), None);
}

#[test]
fn a_bot_speaks_when_it_leads_wins_and_loses_and_the_rating_follows() {
    let mut game = Game::start(launch(""));
    let race =
        |seed| Run::new(race_mode(&[Bot::Hop], false), relaxed(Gravity::Off, seed).round().clone());
    game.begin(race(1));
    assert!(!game.says("Keep up!"));
    game.wait_until(Duration::from_secs(8));
    game.assert_says(["Keep up!"]);
    game.wait_until(Duration::MAX);
    game.repeat_until(|game| game.screen() == Screen::Lost, Game::settle);
    game.assert_says(["Hop, hop, hooray!", "Apprentice · Rating 7", "(−"]);
    game.begin(race(2));
    game.clear_board(Duration::from_millis(100));
    game.assert_says(["I only dozed!", "Regular · Rating 1", "(+"]);
    [Action::MENU, Action::RECORDS].into_iter().for_each(|it| game.press_button(it));
    game.assert_says(["Regular", "Adept at 1400"]);
}
