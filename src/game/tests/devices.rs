//! Whole games by gamepad and by touch, and the keyboard's way to the bar.

use std::time::Duration;

use bevy::{
    input::{ButtonState, keyboard::Key, touch::TouchPhase},
    prelude::{GamepadButton as Pad, *},
};

use super::harness::{Game, launch, puzzle};
use crate::{
    board::{Cell, Rule},
    game::{
        input::{Action, BoardInput},
        shell::{Phase, Screen},
    },
};

fn steer_to(game: &mut Game, cell: Cell) {
    let from = game.cursor().unwrap();
    for (is, wanted, less, more) in [
        (from.row(), cell.row(), Pad::DPadUp, Pad::DPadDown),
        (from.column(), cell.column(), Pad::DPadLeft, Pad::DPadRight),
    ] {
        (0..is.abs_diff(wanted)).for_each(|_| game.pad(if wanted < is { less } else { more }));
    }
}

#[test]
fn a_gamepad_alone_leads_from_the_menu_to_the_win_and_back() {
    let mut game = Game::start(launch("(rows: 4, columns: 5, rule: Classic)"));
    game.pad(Pad::South);
    for (index, link) in game.clearing_order().into_iter().enumerate() {
        for cell in link {
            steer_to(&mut game, cell);
            game.pad(Pad::South);
        }
        if index == 0 {
            for (button, tiles, phase) in [
                (Pad::LeftTrigger, 20, Phase::Running),
                (Pad::RightTrigger, 18, Phase::Running),
                (Pad::Start, 18, Phase::Paused),
                (Pad::East, 18, Phase::Running),
            ] {
                game.pad(button);
                assert_eq!((game.round().tiles_left(), game.phase()), (tiles, Some(phase)));
            }
        }
    }
    game.settle();
    assert_eq!(game.screen(), Screen::Win);
    [Pad::DPadDown, Pad::DPadRight, Pad::South].into_iter().for_each(|button| game.pad(button));
    assert_eq!(game.screen(), Screen::Menu);
    for button in [Pad::North].into_iter().chain([Pad::DPadDown; 8]) {
        game.pad(button);
    }
    game.pad_button(Pad::South, ButtonState::Pressed);
    game.frame();
    assert!(!game.world().resource::<Messages<AppExit>>().is_empty());
}

#[test]
fn a_held_direction_repeats_and_a_pad_at_rest_lets_the_game_sleep() {
    let holds: [fn(&mut Game, bool); 2] = [
        |game, is_held| game.lean(GamepadAxis::LeftStickX, if is_held { 0.9 } else { 0.1 }),
        |game, is_held| {
            game.pad_button(
                Pad::DPadRight,
                if is_held { ButtonState::Pressed } else { ButtonState::Released },
            );
            game.frame();
        },
    ];
    for hold in holds {
        let mut game = Game::start(puzzle(&["1 2 3 4 4 3 2 1"], Rule::FREE, ""));
        game.settle();
        hold(&mut game, true);
        game.frames(30);
        assert_eq!(
            (game.cursor(), game.sleep()),
            (Some(Cell::new(1, 2)), Some(Duration::from_millis(50)))
        );
        game.frames(15);
        hold(&mut game, false);
        game.settle();
        assert_eq!((game.cursor(), game.sleep()), (Some(Cell::new(1, 4)), None));
    }
}

#[test]
fn tab_and_select_lead_to_the_bar_and_down_leads_back_to_the_board() {
    let mut game = Game::start(launch(""));
    game.key(Key::Enter);
    game.key(Key::Tab);
    assert_eq!((game.focused(), game.cursor()), (Some(Action::Board(BoardInput::Undo)), None));
    game.pad(Pad::Select);
    game.pad(Pad::DPadRight);
    assert_eq!(game.focused(), Some(Action::SHUFFLE));
    game.pad(Pad::DPadLeft);
    game.pad(Pad::South);
    assert!(game.seat().marked().is_some());
    game.key(Key::ArrowDown);
    assert_eq!((game.focused(), game.cursor()), (None, Some(Cell::new(1, 1))));
}

#[test]
fn touch_alone_leads_from_the_menu_to_the_win_and_back() {
    let mut game = Game::start(launch("(rows: 4, columns: 5, rule: Classic)"));
    game.resize(1600, 1200, 2.0);
    let press = |game: &mut Game, action| {
        let middle = game.button(action);
        game.tap(middle);
    };
    press(&mut game, Action::NewDeal);
    press(&mut game, Action::TogglePause);
    assert_eq!(game.phase(), Some(Phase::Paused));
    press(&mut game, Action::TogglePause);
    for cell in game.clearing_order().into_iter().flatten() {
        game.tap(game.layout().centre(cell));
    }
    game.settle();
    assert_eq!(game.screen(), Screen::Win);
    press(&mut game, Action::MENU);
    assert_eq!(game.screen(), Screen::Menu);
}

#[test]
fn two_fingers_zoom_about_their_middle_and_one_drags_and_none_of_that_picks() {
    let mut game = Game::start(launch("(rows: 40, columns: 80)"));
    game.key(Key::Enter);
    let (cell, whole) = (Cell::new(20, 30), game.layout());
    let middle = whole.centre(cell);
    let fingers = |game: &mut Game, phase, apart: f32| {
        [(1, -apart), (2, apart)]
            .into_iter()
            .for_each(|(id, x)| game.finger(id, phase, middle + Vec2::X * x));
        game.frame();
    };
    fingers(&mut game, TouchPhase::Started, 50.0);
    (51..=150).for_each(|apart| fingers(&mut game, TouchPhase::Moved, apart as f32));
    fingers(&mut game, TouchPhase::Ended, 150.0);
    assert_eq!(
        (game.layout().pitch().y, game.layout().cell_at(middle)),
        (3.0 * whole.pitch().y, Some(cell))
    );

    let onwards = middle + Vec2::new(-200.0, 90.0);
    for (phase, pixel) in
        [(TouchPhase::Started, middle), (TouchPhase::Moved, onwards), (TouchPhase::Ended, onwards)]
    {
        game.finger(3, phase, pixel);
    }
    game.finger(4, TouchPhase::Started, middle);
    game.finger(4, TouchPhase::Canceled, middle);
    game.frame();
    assert_eq!((game.layout().cell_at(onwards), game.selected()), (Some(cell), None));
    game.tap(onwards);
    assert_eq!(game.selected(), Some(cell));
}
