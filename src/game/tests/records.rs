use std::time::Duration;

use bevy::{
    input::keyboard::Key,
    prelude::*,
    text::{EditableText, TextEdit},
};
use tempfile::TempDir;

use super::harness::{Game, command, launch, letter};
use crate::{
    game::{
        input::{Action, MenuAction, RecordsAction},
        shell::Screen,
    },
    modes::Family,
    store::data::{DataDir, Loaded},
};

/// Any two tiles link, and two links clear it.
const TINY: &str = "(rows: 2, columns: 2, kinds: 1)";

fn win_in(game: &mut Game, seconds: u64) {
    game.chord(&[command(), letter("n")]);
    game.frames(4);
    game.clear_board(Duration::from_secs(seconds));
    assert_eq!(game.screen(), Screen::Win);
}

#[test]
#[ignore = "slow"]
fn slow_the_win_screen_says_where_the_game_stands_and_the_records_show_the_best_twenty() {
    let mut game = Game::start(launch(TINY));
    game.resize(640, 480, 1.0);
    win_in(&mut game, 10);
    game.assert_details([
        "0:10.0",
        "The first on its leaderboard",
        "Played 1 · won 1 · recent average 0:10.0",
    ]);
    win_in(&mut game, 20);
    game.assert_says(["Number 2 · the best is 0:10.0"]);
    game.assert_details(["recent average 0:15.0"]);
    (0..18).for_each(|_| win_in(&mut game, 15));
    win_in(&mut game, 70);
    game.assert_says(["Outside the best 20"]);

    game.key(Key::Enter);
    game.link_any();
    game.key(Key::F5);
    game.key(letter("h"));
    game.clear_board(Duration::from_secs(1));
    game.assert_details(["The first on its leaderboard", "Played 23 · won 22"]);
    game.press_button(Action::RECORDS);
    game.assert_says(["2×2 · 1 picture · Any path", "0:01.0", "25 Dec 2026"]);
    game.press_button(Action::Records(RecordsAction::ShowHelped(false)));
    assert!(
        game.has_button(Action::Records(RecordsAction::ChooseRecord(19)))
            && !game.says("1:10.0")
            && !game.says("0:01.0")
    );
    game.assert_all_has_room();
    game.press_button(Action::Records(RecordsAction::ShowList));
    game.assert_says(["2×2 · 1 picture · Any path", "Played 23 · won 22", "0:10.0"]);
    game.key(Key::Escape);
    game.key(Key::Escape);
    assert_eq!(game.screen(), Screen::Menu);
}

#[test]
fn each_setting_has_its_own_leaderboard() {
    let mut game = Game::start(launch(TINY));
    win_in(&mut game, 5);
    game.key(Key::Escape);
    game.open_page(Family::Relaxed);
    game.press_button(Action::Menu(MenuAction::ChooseShape(0)));
    win_in(&mut game, 1);
    game.key(Key::Escape);
    game.press_button(Action::RECORDS);
    game.press_button(Action::Records(RecordsAction::ShowList));
    game.assert_says(["Pyramid · 1 picture", "0:30.0", "2×2", "0:05.0"]);
    game.press_button(Action::Records(RecordsAction::OpenLeaderboard(1)));
    assert!(
        game.says("0:05.0") && game.says("Your seconds a pair · best 2.5") && !game.says("Pyramid")
    );
    game.key(Key::Escape);
    game.assert_says(["Pyramid"]);
    game.key(Key::Escape);
    game.assert_says(["Apprentice"]);
    game.key(Key::Escape);
    assert_eq!(game.screen(), Screen::Menu);
}

#[test]
fn the_name_is_given_in_share_takes_any_script_and_can_be_changed() {
    let folder = TempDir::new().unwrap();
    let mut game = Game::start_in(folder.path(), launch(TINY));
    game.resize(640, 480, 1.0);
    win_in(&mut game, 1);
    game.press_button(Action::Share(None));
    game.press_button(Action::EditName);
    game.assert_all_has_room();
    game.type_in("Phil 王x");
    game.key(Key::Backspace);
    game.send(|window| Ime::Preedit { window, value: "ming".into(), cursor: None }.into());
    game.frame();
    game.key(Key::Enter);
    game.send(|window| Ime::Commit { window, value: "明".into() }.into());
    game.frame();
    game.key(Key::Enter);
    assert_eq!(game.screen(), Screen::Win);

    let mut game = Game::start_in(folder.path(), launch(TINY));
    win_in(&mut game, 2);
    game.key(Key::Escape);
    game.assert_says(["Phil 王明"]);
    game.press_button(Action::Open(Screen::Players));
    game.press_button(Action::EditName);
    game.chord(&[command(), letter("a")]);
    game.type_in("Ζωή");
    game.key(Key::Escape);
    win_in(&mut game, 3);
    game.press_button(Action::RECORDS);
    assert!(game.shows("Ζωή") && !game.says("Phil") && !game.says("Player 1"));
}

#[test]
fn a_name_is_kept_when_share_is_closed_while_it_is_typed() {
    let mut game = Game::start(launch(TINY));
    win_in(&mut game, 1);
    game.press_button(Action::Share(None));
    game.press_button(Action::EditName);
    game.type_in("Ann");
    (0..2).for_each(|_| game.key(Key::Escape));
    assert!(game.screen() == Screen::Menu && game.says("Ann"));
}

#[test]
fn a_record_is_watched_move_by_move_without_harm_to_the_game_in_progress() {
    let mut game = Game::start(launch("(rows: 2, columns: 4, gravity: Down)"));
    game.resize(640, 480, 1.0);
    win_in(&mut game, 4);
    let board = game.round().start().clone();
    game.key(Key::Enter);
    game.link_any();
    game.key(letter("p"));
    let unfinished = game.round().position().clone();
    game.press_button(Action::MENU);
    game.press_button(Action::RECORDS);
    (0..3).for_each(|_| game.key(Key::Enter));
    assert_eq!((game.screen(), game.round().position()), (Screen::Watch, &board));
    game.assert_all_has_room();

    let left_after = |game: &mut Game, seconds| {
        game.after(Duration::from_secs(seconds));
        game.link_any();
        [letter("h"), letter("s"), Key::F5].into_iter().for_each(|key| game.key(key));
        game.settle();
        game.assert_sprites_equal_board();
        game.round().tiles_left()
    };
    assert_eq!([1, 2].map(|seconds| left_after(&mut game, seconds)), [6, 4]);
    game.key(letter("p"));
    assert_eq!((left_after(&mut game, 60), game.sleep()), (4, None));
    [letter("f"), letter("f"), letter("p")].into_iter().for_each(|key| game.key(key));
    (0..4).for_each(|_| game.settle());
    assert_eq!(game.screen(), Screen::Records);
    game.assert_says(["Played 2 · won 1"]);
    game.press_button(Action::MENU);
    game.key(Key::Enter);
    assert_eq!(game.round().position(), &unfinished);
}

#[test]
fn a_records_board_is_played_again_with_its_time_to_beat() {
    let mut game = Game::start(launch("(rows: 2, columns: 4)"));
    win_in(&mut game, 4);
    let board = game.round().start().clone();
    game.press_button(Action::RECORDS);
    game.press_button(Action::Records(RecordsAction::Challenge));
    assert_eq!((game.screen(), game.round().position()), (Screen::Play, &board));
    game.assert_says(["To beat: 0:12.0"]);
    game.clear_board(Duration::from_secs(5));
    game.assert_says(["0:12.0 still stands"]);
    game.assert_details(["Second try", "Number 2"]);
    game.key(Key::F5);
    game.clear_board(Duration::from_secs(3));
    game.assert_says(["3.0 s ahead of 0:12.0", "A new best time!"]);
}

#[test]
fn a_long_name_or_one_of_two_lines_is_shown_and_stored_as_one_short_line() {
    let folder = TempDir::new().unwrap();
    let mut game = Game::start_in(folder.path(), launch(TINY));
    game.press_button(Action::Open(Screen::Players));
    for (pasted, name) in
        [("ab".repeat(20), "ab".repeat(16)), ("Li\nMing".into(), "Li Ming".into())]
    {
        game.press_button(Action::EditName);
        game.chord(&[command(), letter("a")]);
        game.frame();
        // A paste ends in this edit, and a test must leave the system's clipboard alone.
        let world = game.world();
        let mut fields = world.query::<&mut EditableText>();
        fields.single_mut(world).unwrap().queue_edit(TextEdit::Insert(pasted.into()));
        game.frames(2);
        assert_eq!(fields.single(game.world()).unwrap().value().to_string(), name);
        game.key(Key::Enter);
        let stored =
            Loaded::open(DataDir::find(Some(folder.path().to_owned())), None).progress.player.name;
        assert_eq!(stored.unwrap().to_string(), name);
    }
}

#[test]
fn a_record_is_deleted_at_the_second_press_and_only_by_its_player() {
    let (mut game, delete) = (Game::start(launch(TINY)), Action::Records(RecordsAction::Delete));
    [5, 7].into_iter().for_each(|seconds| win_in(&mut game, seconds));
    game.press_button(Action::RECORDS);
    for action in [delete, Action::Records(RecordsAction::ChooseRecord(0)), delete] {
        game.press_button(action);
    }
    game.assert_says(["Delete for good?", "0:05.0", "0:07.0"]);
    game.press_button(delete);
    assert!(!game.says("0:05.0") && game.says("Played 1 · won 1"));

    [Action::MENU, Action::Open(Screen::Players), Action::AddPlayer]
        .into_iter()
        .for_each(|action| game.press_button(action));
    game.type_in("Ann");
    game.press_button(Action::MENU);
    win_in(&mut game, 9);
    game.press_button(Action::ToggleMore);
    game.assert_says(["Number 2", "Played 1 · won 1"]);
    game.press_button(Action::RECORDS);
    assert!(game.shows("Ann") && game.shows("Player 1") && game.has_button(delete));
    game.press_button(Action::Records(RecordsAction::ChooseRecord(0)));
    assert!(!game.has_button(delete));
}

#[test]
#[ignore = "slow"]
fn slow_a_game_with_show_me_is_a_demonstration_and_its_help_stays_through_a_restart() {
    let mut game = Game::start(launch(""));
    game.open_page(Family::Daily);
    game.press_button(Action::NewDeal);
    game.key(letter("a"));
    game.repeat_until(|game| game.screen() == Screen::Win, Game::settle);
    game.assert_says(["Demonstration", "It earns no record, star or streak"]);
    game.key(Key::F5);
    game.clear_board(Duration::from_secs(1));
    game.assert_details([
        "Second try · help on an earlier try",
        "The first on its leaderboard",
        "Played 2 · won 1",
    ]);
}
