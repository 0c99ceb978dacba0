//! What a new start of the game brings back.

use std::{fs, time::Duration};

use bevy::{input::keyboard::Key, prelude::*};
use tempfile::TempDir;

use super::harness::{Game, command, launch, letter};
use crate::{
    board::{Gravity, Rule, Size},
    game::{
        art::Piece,
        input::{Action, MenuAction},
        shell::{MayQuit, OwnProgress, Phase, Screen},
    },
    modes::{Allowance, Family},
};

fn start(folder: &TempDir, config: &str) -> Game {
    Game::start_in(folder.path(), launch(config))
}

#[test]
fn continue_brings_back_the_board_the_history_and_the_clock_paused() {
    let folder = TempDir::new().unwrap();
    let mut game = start(&folder, "(gravity: Down)");
    assert!(!game.says("Continue") && !game.says("damaged") && !game.says("Cannot"));
    game.key(Key::Enter);
    let mut positions = vec![game.round().position().clone()];
    for shuffles in [false, true, false, false] {
        if shuffles {
            game.key(letter("s"))
        } else {
            game.link_any()
        }
        game.settle();
        positions.push(game.round().position().clone());
    }
    game.chord(&[command(), letter("z")]);
    game.after(Duration::from_secs(60));

    let mut game = start(&folder, "");
    game.assert_says(["Continue", "Relaxed · 46 pairs left"]);
    game.key(Key::Enter);
    game.after(Duration::from_secs(600));
    assert_eq!((game.phase(), game.count::<With<Piece>>()), (Some(Phase::Paused), 0));
    game.key(Key::Enter);
    game.assert_sprites_equal_board();
    game.assert_says(["1:04"]);
    for (key, index) in [("y", 4), ("z", 3), ("z", 2), ("z", 1), ("z", 0)] {
        game.chord(&[command(), letter(key)]);
        game.frame();
        assert_eq!(game.round().position(), &positions[index]);
    }
}

#[test]
#[ignore = "slow"]
fn slow_the_clock_is_saved_as_it_runs_and_exactly_when_the_game_is_paused_or_closed() {
    let endings: [(fn(&mut Game), u128); 5] = [
        (|_| {}, 8500),
        (|game| game.key(letter("p")), 9020),
        (
            |game| game.world().write_message(Action::Suspended).map(|_| game.frames(2)).unwrap(),
            9020,
        ),
        (|game| game.world().write_message(AppExit::Success).map(|_| game.frame()).unwrap(), 9010),
        (|game| game.world().write_message(MayQuit).map(|_| game.frame()).unwrap(), 9010),
    ];
    for (end, millis) in endings {
        let folder = TempDir::new().unwrap();
        let mut game = start(&folder, "(show_clock: false)");
        game.key(Key::Enter);
        game.link_any();
        game.frame();
        game.after(Duration::from_millis(8500));
        game.after(Duration::from_millis(500));
        assert_eq!(game.sleep(), Some(Duration::from_secs(1)));
        end(&mut game);
        let mut game = start(&folder, "");
        game.key(Key::Enter);
        assert_eq!(game.run().time(Duration::ZERO).as_millis(), millis);
    }
}

#[test]
#[ignore = "slow"]
fn slow_each_mode_keeps_its_own_game_and_rush_its_score() {
    let folder = TempDir::new().unwrap();
    let standing = |game: &Game| {
        let (run, rules) = (game.run(), game.run().rules());
        let stocks = [Allowance::Hint, Allowance::Shuffle].map(|allowance| rules.stock(allowance));
        let counts = (run.score(Duration::ZERO), stocks, rules.combo(), rules.time_limit());
        (game.round().position().clone(), counts)
    };
    let (mut game, mut left) = (start(&folder, ""), Vec::new());
    for family in [Family::Relaxed, Family::Daily, Family::Journey, Family::Rush] {
        game.open_page(family);
        game.key(Key::Enter);
        game.link_any();
        game.key(letter("h"));
        game.key(letter("p"));
        left.push((family, standing(&game)));
        game.press_button(Action::MENU);
    }
    let mut game = start(&folder, "");
    game.resize(640, 480, 1.0);
    game.assert_says(["Rush, stage 1 of 9"]);
    for (family, before) in left {
        game.open_page(family);
        game.assert_all_has_room();
        game.key(Key::Enter);
        assert_eq!(standing(&game), before);
        game.press_button(Action::MENU);
    }
}

#[test]
fn a_win_is_recorded_at_its_last_click_whatever_follows_in_that_frame() {
    let folder = TempDir::new().unwrap();
    let mut game = start(&folder, "(rows: 1, columns: 2)");
    game.key(Key::Enter);
    game.link_any();
    game.chord(&[Key::F5]);
    game.frame();
    let mut game = start(&folder, "");
    game.press_button(Action::RECORDS);
    game.key(Key::Enter);
    game.assert_says(["Played 1 · won 1"]);
}

#[test]
#[ignore = "slow"]
fn slow_choices_are_remembered_until_the_config_file_is_edited() {
    let (folder, config) = (TempDir::new().unwrap(), "(rows: 3, columns: 4, gravity: Up)");
    let mut game = start(&folder, config);
    game.open_page(Family::Relaxed);
    let size = Size::of::<6, 8>();
    for choice in [
        Action::Menu(MenuAction::ChooseSize(size)),
        Action::Menu(MenuAction::ChooseRule(Rule::CLASSIC)),
        Action::Menu(MenuAction::ChooseGravity(Gravity::Left)),
        Action::NewDeal,
    ] {
        game.press_button(choice);
    }
    game.key(letter("c"));
    let dealt = |config| {
        let mut game = start(&folder, config);
        game.open_page(Family::Relaxed);
        assert!(game.says("3×"), "the file's own size is still on offer");
        game.press_button(Action::NewDeal);
        let shows_time = game.shows("Time");
        (
            game.round().grid().size(),
            game.round().rule(),
            game.round().position().gravity(),
            shows_time,
        )
    };
    assert_eq!(dealt(config), (size, Rule::CLASSIC, Gravity::Left, false));
    let edited = "(rows: 3, columns: 6, gravity: Up, show_clock: true)";
    for _ in 0..2 {
        assert_eq!(dealt(edited), (Size::of::<3, 6>(), Rule::CLASSIC, Gravity::Left, true));
    }
}

#[test]
fn the_player_is_told_of_damaged_files_until_they_have_had_time_to_read_it() {
    let folder = TempDir::new().unwrap();
    for file in ["games/rush.ron", "records/daily.ron"].map(|file| folder.path().join(file)) {
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, "(version: 1, sum").unwrap();
    }
    let mut game = start(&folder, "");
    game.resize(640, 480, 1.0);
    game.key(Key::Enter);
    game.after(Duration::from_secs(600));
    game.assert_says(["rush.ron is damaged", "daily.ron is damaged"]);
    game.assert_all_has_room();
    game.link_any();
    game.frames(2);
    assert!(!game.says("damaged"));
}

#[test]
fn without_a_place_to_save_there_is_one_notice_and_the_records_last_for_the_run() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("file"), "").unwrap();
    let mut game =
        Game::start_in(&folder.path().join("file/data"), launch("(rows: 2, columns: 2, kinds: 1)"));
    game.assert_says(["Cannot save to"]);
    game.key(Key::Enter);
    game.after(Duration::from_secs(5));
    game.clear_board(Duration::from_secs(1));
    assert!(
        game.screen() == Screen::Win && game.says("your time to beat") && !game.says("Cannot save")
    );
}

#[test]
#[ignore = "slow"]
fn slow_whatever_replaces_a_game_with_moves_offers_to_bring_it_back() {
    fn go_home(game: &mut Game) {
        game.key(letter("p"));
        game.press_button(Action::MENU);
    }
    let ways: [fn(&mut Game); 4] = [
        |game| (0..2).for_each(|_| game.key(Key::F5)),
        |game| game.chord(&[command(), letter("n")]),
        |game| {
            go_home(game);
            game.open_page(Family::Relaxed);
            game.press_button(Action::NewDeal);
        },
        |game| {
            game.chord(&[command(), letter("c")]);
            go_home(game);
            game.press_button(Action::PasteCode);
        },
    ];
    for replace in ways {
        let mut game = Game::start(launch(""));
        game.key(Key::Enter);
        game.key(Key::F5);
        assert!(!game.has_button(Action::BringBack));
        game.link_any();
        game.settle();
        let left = game.round().position().clone();
        replace(&mut game);
        game.frames(6);
        assert_eq!(game.round().tiles_left(), 96);
        game.press_button(Action::BringBack);
        assert_eq!((game.round().position(), game.phase()), (&left, Some(Phase::Running)));
        assert!(game.run().is_clock_running() && !game.has_button(Action::BringBack));
        game.settle();
        game.assert_sprites_equal_board();
    }
}

#[test]
fn a_replaced_game_is_reached_from_the_menu_after_a_new_start() {
    let folder = TempDir::new().unwrap();
    let mut game = start(&folder, "");
    game.key(Key::Enter);
    game.link_any();
    game.key(Key::F5);
    let mut game = start(&folder, "");
    game.press_button(Action::Open(Screen::Games));
    game.assert_says(["48 pairs left", "47 pairs left"]);
    let replaced = game.world().resource::<OwnProgress>().shelf.replaced[0].id;
    game.press_button(Action::Menu(MenuAction::ContinueGame(replaced)));
    assert_eq!((game.phase(), game.round().tiles_left()), (Some(Phase::Paused), 94));
}

#[test]
fn a_click_on_a_day_or_a_level_goes_on_with_its_game() {
    let mut game = Game::start(launch(""));
    let days =
        [24, 25].map(|day| (Family::Daily, MenuAction::PlayDay(jiff::civil::date(2026, 12, day))));
    let levels = [0, 1].map(|index| (Family::Journey, MenuAction::PlayLevel(index)));
    let mut visit = |(family, choice)| {
        game.open_page(family);
        game.press_button(Action::Menu(choice));
        if game.phase() == Some(Phase::Running) {
            game.link_any();
            game.key(letter("p"));
        }
        let seen =
            (game.round().position().clone(), game.run().tape().moves.clone(), game.run().past());
        game.press_button(Action::MENU);
        seen
    };
    let left = [days, levels].map(|choices| choices.map(&mut visit));
    assert_eq!([days, levels].map(|choices| choices.map(&mut visit)), left);
}

#[test]
fn a_folder_of_version_1_shows_its_figures_once_it_is_imported() {
    let folder = crate::store::data::tests::folder_of_samples("v1");
    let mut game = start(&folder, "");
    game.frames(2);
    game.assert_says(["小明", "Continue", "Best 2250", "3 of 252 stars"]);
    for (family, words) in
        [(Family::Rush, "Best 2250"), (Family::Journey, "3 of 252"), (Family::Daily, "Streak 1")]
    {
        game.open_page(family);
        game.assert_says([words]);
    }
    game.assert_says(["0:06"]);
}

#[test]
fn the_eighth_replaced_game_is_brought_back_from_the_second_page() {
    let mut game = Game::start(launch("(rows: 2, columns: 4, line_seconds: 0)"));
    let mut starts = Vec::new();
    for _ in 0..9 {
        game.world().write_message(Action::NewDeal);
        game.settle();
        starts.push(game.round().start().clone());
        game.link_any();
        game.settle();
    }
    game.resize(640, 480, 1.0);
    for action in
        [Action::MENU, Action::Open(Screen::Games), Action::Turn(crate::game::input::Turn::On)]
    {
        game.world().write_message(action);
        game.settle();
        game.assert_all_has_room();
    }
    let world = game.world();
    let mut buttons = world.query::<(&Action, &UiGlobalTransform)>();
    let lines = buttons.iter(world).filter(|(action, _)| matches!(action, Action::Menu(_)));
    let (&oldest, _) =
        lines.max_by(|a, b| a.1.translation.y.total_cmp(&b.1.translation.y)).unwrap();
    game.press_button(oldest);
    assert_eq!(*game.round().start(), starts[0]);
}
