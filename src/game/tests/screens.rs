use std::time::Duration;

use bevy::{
    input::{ButtonState, keyboard::Key},
    prelude::*,
    window::WindowOccluded,
};

use super::harness::{Game, command, launch, letter, puzzle};
use crate::{
    board::{Rule, Size},
    deal::Difficulty,
    game::{
        art::Piece,
        input::{Action, FocusScope, MenuAction},
        shell::{Phase, Screen},
        ui::Chosen,
    },
    language::Phrase,
    modes::Family,
};

#[test]
fn the_mouse_leads_from_the_menu_through_play_to_the_win_and_back() {
    let mut game = Game::start(launch(""));
    assert_eq!(game.screen(), Screen::Menu);
    game.open_page(Family::Relaxed);
    assert!(!game.says("Built-in settings"));
    game.press_button(MenuAction::OpenConfig.into());
    assert!(game.says("Built-in settings") && game.says("Any path") && game.says("Two turns"));
    game.press_button(Action::Menu(MenuAction::ChooseSize(Size::of::<8, 18>())));
    game.press_button(Action::Menu(MenuAction::ChooseRule(Rule::CLASSIC)));
    assert!(game.says("72 pairs · 36 pictures"));
    game.press_button(Action::NewDeal);
    assert_eq!(
        (game.round().grid().size(), game.round().rule()),
        (Size::of::<8, 18>(), Rule::CLASSIC)
    );
    game.assert_sprites_equal_board();

    game.link_to_the_end();
    game.settle();
    assert_eq!(game.screen(), Screen::Win);
    game.assert_details([
        "Relaxed · 8×18 · 36 pictures",
        "Two turns · No gravity · Normal",
        "New deal",
    ]);

    let cleared = game.round().start().clone();
    game.press_button(Action::NewDeal);
    assert_eq!((game.screen(), game.round().tiles_left()), (Screen::Play, 144));
    assert_ne!(game.round().start(), &cleared);
    game.press_button(Action::TogglePause);
    game.press_button(Action::MENU);
    assert_eq!(game.screen(), Screen::Menu);
}

#[test]
fn the_menu_offers_and_starts_what_the_config_says() {
    let mut game = Game::start(launch("(rows: 3, columns: 10, kinds: 2, rule: Turns(4))"));
    game.assert_says(["Relaxed · 3×10 · 4 turns"]);
    game.open_page(Family::Relaxed);
    assert!(["3×10", "8×18", "4 turns", "Two turns"].into_iter().all(|words| game.says(words)));
    game.key(Key::Enter);
    assert_eq!(
        (game.round().grid().size(), game.round().rule().max_turns()),
        (Size::of::<3, 10>(), Some(4))
    );
    assert!(game.round().grid().tiles().all(|(_, kind)| kind.number() <= 2));
}

#[test]
fn the_menu_works_by_arrows_and_by_tab() {
    let mut game = Game::start(launch(""));
    let is_chosen = |game: &mut Game, wanted: Action| {
        let world = game.world();
        world
            .query::<(&Action, &Chosen)>()
            .iter(world)
            .any(|(&is, chosen)| is == wanted && chosen.0)
    };
    for key in [Key::Tab, Key::Enter] {
        game.key(key);
    }
    (0..3).for_each(|_| game.chord(&[Key::Shift, Key::Tab]));
    game.key(Key::Space);
    assert!(is_chosen(&mut game, Action::Menu(MenuAction::ChooseDifficulty(Difficulty::Hard))));
    for key in [Key::Escape, Key::Tab, Key::ArrowRight, Key::Enter, Key::Enter] {
        game.key(key);
    }
    assert_eq!((game.screen(), game.run().mode().family()), (Screen::Play, Family::Rush));
}

#[test]
fn a_button_does_nothing_when_the_press_slides_off_it() {
    let mut game = Game::start(launch(""));
    let play = game.button(Action::NewDeal);
    game.point_at(play);
    game.mouse(ButtonState::Pressed);
    game.point_at(Vec2::ONE);
    game.mouse(ButtonState::Released);
    game.frames(3);
    assert_eq!(game.screen(), Screen::Menu);
}

#[test]
fn a_broken_config_is_shown_and_the_defaults_play() {
    let broken = "(rows: 2,\n  colums: 4)";
    let mut game = Game::start(launch(broken));
    game.assert_says(["config.ron, line 2, column 3", "colums"]);
    game.key(Key::Enter);
    assert_eq!(game.round().tiles_left(), 96);

    let mut without_menu = Game::start(puzzle(&["1 1"], Rule::FREE, broken));
    assert!(without_menu.says("config.ron, line 2"));
}

#[test]
#[ignore = "slow"]
fn slow_a_pause_hides_the_tiles_and_stops_the_clock_however_it_comes() {
    let ways: [fn(&mut Game); 5] = [
        |game| game.key(letter("P")),
        |game| game.key(Key::F1),
        |game| game.press_button(Action::TogglePause),
        |game| game.resize(0, 0, 1.0),
        |game| {
            game.send(|window| WindowOccluded { window, occluded: true }.into());
            game.frames(2);
        },
    ];
    for pause in ways {
        let mut game = Game::start(puzzle(&["1 1 2 2 # 3 3"], Rule::FREE, ""));
        game.click([(1, 6), (1, 7), (1, 3)]);
        game.frame();
        game.after(Duration::from_secs(61));
        pause(&mut game);
        assert_eq!((game.phase(), game.count::<With<Piece>>()), (Some(Phase::Paused), 0));
        game.after(Duration::from_secs(600));
        game.resize(1280, 720, 1.0);
        game.send(|window| WindowOccluded { window, occluded: false }.into());
        game.click([(1, 1), (1, 2)]);
        game.chord(&[letter("s")]);
        game.frame();
        game.repeat_until(
            |game| game.phase() != Some(Phase::Paused),
            |game| {
                game.key(Key::Escape);
            },
        );
        assert_eq!(
            (game.round().tiles_left(), game.round().helps().shuffles, game.selected()),
            (4, 0, None)
        );
        game.assert_sprites_equal_board();
        game.after(Duration::from_secs(2));
        assert!(game.says("1:03"));
    }
}

#[test]
fn a_timed_game_cannot_be_resumed_while_its_window_is_hidden() {
    let mut game = Game::start(puzzle(&["1 1 2 2"], Rule::FREE, ""));
    game.link_any();
    for (occluded, phase) in [(true, Phase::Paused), (false, Phase::Running)] {
        game.send(|window| WindowOccluded { window, occluded }.into());
        game.frames(2);
        game.pad(GamepadButton::Start);
        assert_eq!(game.phase(), Some(phase));
    }
}

#[test]
fn escape_deselects_then_pauses_then_goes_back() {
    let mut game = Game::start(puzzle(&["1 1"], Rule::FREE, ""));
    game.click([(1, 1)]);
    game.frame();
    for phase in [Phase::Running, Phase::Paused, Phase::Running] {
        game.key(Key::Escape);
        assert_eq!((game.phase(), game.selected()), (Some(phase), None));
    }
    game.link_any();
    game.settle();
    game.key(Key::Escape);
    assert_eq!(game.screen(), Screen::Menu);
    assert!(!game.says("Continue"));
}

#[test]
fn a_game_left_for_the_menu_can_be_continued() {
    let mut game = Game::start(puzzle(&["1 1 2 2"], Rule::FREE, ""));
    game.link_any();
    game.key(letter("p"));
    game.press_button(Action::MENU);
    assert!(game.says("Continue"));
    for phase in [Phase::Paused, Phase::Running] {
        game.key(Key::Enter);
        assert_eq!((game.phase(), game.round().tiles_left()), (Some(phase), 2));
    }
    game.assert_sprites_equal_board();
}

#[test]
fn with_no_link_left_the_game_says_so_and_enter_shuffles() {
    let mut game = Game::start(puzzle(&["1 2 3 3", "2 1 . ."], Rule::CLASSIC, ""));
    assert!(!game.says("No links left"));
    game.link_any();
    game.frames(2);
    assert!(game.says("No links left"));
    let offer = game.button(Action::SHUFFLE);
    assert!(Rect::new(0.0, 360.0, 1280.0, 720.0).contains(offer), "{offer} is not in the window");
    game.key(Key::Enter);
    assert!(game.round().open_links() > 0 && !game.says("No links left"));
    game.settle();
    game.assert_sprites_equal_board();
}

#[test]
fn the_ways_on_from_a_dead_end_cover_no_tile_and_escape_puts_them_away() {
    let mut game =
        Game::start(puzzle(&["3 3", "1 2", "2 1"], Rule::turns(1).unwrap(), "(gravity: Down)"));
    game.resize(640, 480, 1.0);
    game.link_any();
    game.settle();
    let world = game.world();
    let mut strips =
        world.query_filtered::<(&ComputedNode, &UiGlobalTransform), With<FocusScope>>();
    let top =
        strips.single(world).map(|(node, at)| at.translation.y - node.size().y / 2.0).unwrap();
    assert!(game.layout().area().max.y <= top + 1.0);
    game.key(Key::Escape);
    assert!(!game.says("No links left") && game.phase() == Some(Phase::Running));
    game.key(letter("h"));
    game.assert_says(["No links left"]);
}

#[test]
fn no_tooltip_covers_the_open_list() {
    let mut game = Game::start(puzzle(&["1 1"], Rule::FREE, ""));
    let is_tooltip_seen = |game: &mut Game| {
        game.frames(3);
        let world = game.world();
        world
            .query::<(&Text, &InheritedVisibility)>()
            .iter(world)
            .any(|(text, seen)| text.0 == "Pause" && seen.get())
    };
    let pause = game.button(Action::TogglePause);
    game.point_at(pause);
    assert!(is_tooltip_seen(&mut game));
    game.key(letter("m"));
    assert!(!is_tooltip_seen(&mut game));
}

#[test]
fn a_shuffle_that_cannot_help_says_so() {
    let mut game = Game::start(puzzle(&["1 # 1"], Rule::turns(1).unwrap(), ""));
    game.key(letter("s"));
    assert!(game.says("Found no way to arrange"));
}

#[test]
fn restart_keeps_the_deal_and_a_new_deal_does_not() {
    let mut game = Game::start(launch(""));
    game.key(Key::Enter);
    let dealt = game.round().grid().clone();
    game.link_any();
    game.key(Key::F5);
    assert_eq!((game.round().grid(), game.run().is_clock_running()), (&dealt, false));
    game.key(letter("n"));
    assert_eq!(game.round().grid(), &dealt);
    game.chord(&[command(), letter("n")]);
    game.frames(2);
    assert_ne!(game.round().grid(), &dealt);
    game.assert_sprites_equal_board();
}

#[test]
fn all_text_and_buttons_stay_inside_the_smallest_window() {
    let config_fault = Some(Phrase::Verbatim(format!(
        "{}config.ron, line 12, column 3: there is no such field",
        "a-long-folder/".repeat(8)
    )));
    let mut game = Game::start(
        launch("(rows: 100, columns: 100, rule: Turns(0))")
            .with(|launch| launch.config_fault = config_fault),
    );
    game.resize(640, 480, 1.0);
    for key in
        [Key::F1, Key::Escape, Key::Enter, letter("v"), letter("m"), letter("h"), letter("p")]
    {
        game.assert_all_has_room();
        game.key(key);
    }
    game.assert_all_has_room();
}
