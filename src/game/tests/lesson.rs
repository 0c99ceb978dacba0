use bevy::input::keyboard::Key;
use tempfile::TempDir;

use super::harness::{Game, launch, letter, puzzle};
use crate::{
    board::Rule,
    game::{
        input::{Action, BoardInput, MenuAction},
        shell::{Screen, Settings},
    },
};

fn start_in(folder: &TempDir) -> Game {
    Game::start_in(&folder.path().join("new"), launch(""))
}

#[test]
fn the_lesson_is_played_through_and_its_answer_sets_the_rule() {
    let mut game = Game::start(launch(""));
    game.resize(640, 480, 1.0);
    game.press_button(Action::LESSON);
    let refused = [None, None, Some([(2, 2), (2, 5)]), Some([(1, 1), (2, 3)])];
    for (page, pair) in (1..).zip(refused) {
        assert!(game.screen() == Screen::Lesson && game.says(&format!("{page} of 4")));
        game.assert_sprites_equal_board();
        if let Some(pair) = pair {
            game.click([(1, 2)]);
            game.frame();
            assert_eq!(game.selected(), None);
            game.click(pair);
            (0..5).for_each(|_| game.settle());
            assert!(!game.marks().is_empty(), "the reason stays to be studied");
            game.key(Key::Escape);
        }
        game.assert_all_has_room();
        game.link_to_the_end();
        game.settle();
    }
    assert!(game.says("Which rule do you prefer?"));
    game.assert_all_has_room();
    for key in [Key::ArrowRight, Key::Enter] {
        game.key(key);
    }
    assert!(game.screen() == Screen::Play && game.says("Level 1"));
    assert_eq!(game.world().resource::<Settings>().config.rule, Rule::CLASSIC);
}

#[test]
fn a_beginner_meets_the_helps_one_by_one() {
    let mut game = Game::start(launch(""));
    let helps = [Action::Board(BoardInput::Undo), Action::HINT, Action::SHUFFLE];
    let play = |game: &mut Game, level| {
        game.world().write_message(Action::Menu(MenuAction::PlayLevel(level)));
        game.settle();
        helps.map(|help| game.has_button(help))
    };
    assert_eq!(play(&mut game, 0), [false; 3]);
    game.link_any();
    game.settle();
    assert_eq!(helps.map(|help| game.has_button(help)), [true, false, false]);
    assert_eq!(play(&mut game, 1), [true, true, false]);
    assert_eq!(play(&mut game, 3), [true; 3]);
}

#[test]
#[ignore = "slow"]
fn slow_the_first_run_offers_the_lesson_until_it_is_taken_declined_or_a_game_begins() {
    let answers: [fn(&mut Game); 4] = [
        |game| game.press_button(Action::LESSON),
        |game| game.press_button(Action::Menu(MenuAction::DeclineLesson)),
        |game| game.key(Key::Escape),
        |game| game.key(Key::Enter),
    ];
    for answer in answers {
        let folder = TempDir::new().unwrap();
        assert!(start_in(&folder).says("New to the game?"));
        let mut game = start_in(&folder);
        assert!(game.says("New to the game?"));
        answer(&mut game);
        assert!(!game.says("New to the game?") && !start_in(&folder).says("New to the game?"));
    }
}

#[test]
fn a_data_folder_that_cannot_be_made_does_not_stop_the_lesson() {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("new"), "a file is in the way").unwrap();
    let mut game = start_in(&folder);
    game.key(Key::F2);
    assert_eq!(game.screen(), Screen::Lesson);
}

#[test]
fn a_skipped_lesson_gives_back_the_game_in_progress() {
    let skips: [fn(&mut Game); 2] =
        [|game| game.key(Key::Escape), |game| game.press_button(Action::MENU)];
    let mut game = Game::start(puzzle(&["5 5 6 6 7 7"], Rule::CLASSIC, ""));
    game.link_any();
    for skip in skips {
        game.key(letter("p"));
        let left = game.round().grid().clone();
        game.press_button(Action::MENU);
        game.key(Key::F2);
        game.link_any();
        for key in [letter("s"), letter("h"), letter("p"), Key::F5] {
            game.key(key);
        }
        assert_eq!((game.round().tiles_left(), game.round().helps()), (2, Default::default()));
        skip(&mut game);
        game.press_button(Action::Menu(MenuAction::Continue));
        game.key(Key::Enter);
        assert_eq!((game.round().grid(), game.round().can_undo()), (&left, true));
        game.assert_sprites_equal_board();
    }
}
