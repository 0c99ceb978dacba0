use bevy::{input::keyboard::Key, prelude::*};
use tempfile::TempDir;

use super::{
    harness::{Clipboard, Game, command, launch, letter},
    race::miniatures,
};
use crate::{
    game::{
        input::{Action, MenuAction, RecordsAction},
        play::{LastResult, Start},
        screens::Scrap,
        shell::{OwnProgress, Screen},
    },
    modes::{
        Family, Mode, Run,
        tests::{at, cleared_in},
    },
};

const SMALL: &str = "(rows: 2, columns: 4, line_seconds: 0)";

#[test]
fn beat_it_races_the_records_ghost_even_after_a_restart_of_the_game() {
    let folder = TempDir::new().unwrap();
    let mut game = Game::start_in(folder.path(), launch(SMALL));
    game.press_button(Action::NewDeal);
    game.clear_board(at(5.0));
    game.press_button(Action::RECORDS);
    game.press_button(Action::Records(RecordsAction::Challenge));
    game.after(at(60.0));
    game.assert_says(["The record", "Neck and neck"]);
    assert_eq!(miniatures(&mut game), [4]);
    game.link_any();
    game.frame();
    game.wait_until(at(10.1));
    assert!(miniatures(&mut game) == [1] && game.says("You: 2 behind"));
    drop(game);

    let mut game = Game::start_in(folder.path(), launch(SMALL));
    game.press_button(Action::Menu(MenuAction::Continue));
    game.key(Key::Enter);
    assert_eq!(miniatures(&mut game), [1]);
    game.clear_board(at(1.0));
    assert!(game.says("s ahead of 0:15"));
}

#[test]
fn a_challenge_carries_the_board_the_name_that_was_just_typed_and_the_moves() {
    let folder = TempDir::new().unwrap();
    let mut game = Game::start_in(folder.path(), launch(SMALL));
    game.press_button(Action::NewDeal);
    let start = game.round().start().clone();
    game.clear_board(at(5.0));
    game.press_button(Action::Share(None));
    game.press_button(Action::EditName);
    game.type_in("Ann 安");
    let message = game.copy_shared();
    assert!(message.starts_with("I cleared this 2×4 board of Lianliankan in 0:15.0."), "{message}");

    let mut friend = Game::start(launch(""));
    friend.open_page(Family::Versus);
    friend.world().resource_mut::<Clipboard>().0 = message[..message.len() - 3].to_owned();
    friend.press_button(Action::PasteCode);
    assert!(friend.screen() == Screen::Menu && friend.says("is damaged"));
    friend.world().resource_mut::<Clipboard>().0 = message;
    friend.chord(&[command(), letter("v")]);
    friend.frames(4);
    assert_eq!(friend.round().position(), &start);
    friend.assert_says(["Ann 安", "To beat: 0:15.0"]);
    for _ in 0..2 {
        friend.link_any();
        friend.frames(2);
    }
    assert!(friend.says("You: 1 ahead"));
    friend.clear_board(at(1.0));
    friend.assert_says(["You beat Ann 安!", "s ahead of Ann 安’s 0:15.0"]);
}

#[test]
fn losing_to_a_ghost_is_no_record_and_no_feast() {
    let mut game = Game::start(launch(SMALL));
    let challenge =
        cleared_in(Mode::Given, 2.0, false).as_challenge("Ann".to_owned().into()).unwrap();
    game.world().write_message(Start::Game(Run::against(challenge).unwrap().into()));
    game.settle();
    game.link_any();
    game.frames(2);
    game.after(at(9.0));
    game.link_to_the_end();
    game.repeat_until(|game| game.screen() == Screen::Win, Game::frame);
    game.frames(4);
    assert!(
        game.says("The ghost was quicker")
            && game.says("Ann’s 0:02.0 still stands")
            && !game.says("best time!")
    );
    assert_eq!(game.count::<With<Scrap>>(), 0);
}

#[test]
#[ignore = "slow"]
fn slow_dailys_result_line_has_no_code_and_a_demonstration_has_no_challenge() {
    let mut game = Game::start(launch("(line_seconds: 0)"));
    game.open_page(Family::Daily);
    game.press_button(Action::NewDeal);
    game.clear_board(at(3.0));
    game.press_button(Action::Share(None));
    let line = game.copy_shared();
    assert_eq!(line, "Lianliankan Daily 2026-12-25 · 2:45.0 · 🟨🟨🟨🟨🟨 · Without help");
    game.key(Key::Escape);
    game.open_page(Family::Daily);
    let latest = game.world().resource::<OwnProgress>().latest_daily;
    game.press_button(Action::Share(latest.map(|(_, game)| game)));
    assert_eq!(game.copy_shared(), line);

    let mut game = Game::start(launch(SMALL));
    game.press_button(Action::NewDeal);
    game.key(letter("a"));
    game.repeat_until(|game| game.screen() == Screen::Win, Game::settle);
    assert!(!game.has_button(Action::Share(None)));
}

#[test]
fn a_result_is_shared_again_from_its_leaderboard_and_its_picture_is_saved() {
    let folder = TempDir::new().unwrap();
    let mut game = Game::start_in(folder.path(), launch(SMALL));
    game.press_button(Action::NewDeal);
    game.clear_board(at(5.0));
    game.press_button(Action::Share(None));
    let message = game.copy_shared();
    game.key(Key::Escape);
    let stored = game.world().resource::<LastResult>().entered.as_ref().map(|(game, _)| *game);
    game.press_button(Action::RECORDS);
    game.press_button(Action::Share(stored));
    assert_eq!(game.copy_shared(), message);

    game.press_button(Action::SavePicture);
    let file = std::fs::read_dir(folder.path().join("shared")).unwrap().next().unwrap().unwrap();
    assert_eq!(image::image_dimensions(file.path()).unwrap(), (1200, 630));
}
