use bevy::{input::keyboard::Key, prelude::*};

use super::harness::{Game, launch, letter};
use crate::{
    board::{Cell, Size},
    game::{
        input::{Action, MenuAction, VersusTab},
        shell::{Phase, Screen},
        view::{Lighting, SeatCursors},
    },
    modes::{Duel, DuelStyle, Family, Pairs, tests::*},
    round::SeatId,
};

fn start(style: DuelStyle, row: &str) -> Game {
    let mut game = Game::start(launch("(line_seconds: 0)"));
    game.begin(given(duel_mode(style), &[row]));
    game
}

fn pairs(game: &Game) -> [usize; 2] {
    Duel::SEATS.map(|seat| match game.run().rules().placing(seat).unwrap().pairs {
        Pairs::Taken(count) => count,
        Pairs::Left(_) => panic!("a duel counts the pairs that are taken"),
    })
}

fn cursor_columns(game: &mut Game) -> [Option<u8>; 2] {
    let world = game.world();
    world.query::<&SeatCursors>().single(world).unwrap().0.map(|cell| Some(cell?.column()))
}

#[test]
fn the_mouse_and_the_keys_each_have_their_own_selection_and_pairs() {
    let mut game = start(DuelStyle::AtOnce, "1 1 2 2 3 3");
    game.click([(1, 1)]);
    game.key(Key::Space);
    game.assert_says(["Mouse", "Keyboard"]);
    let world = game.world();
    let lit = Vec::from_iter(world.query::<&Lighting>().iter(world).copied());
    assert!(Duel::SEATS.iter().all(|&seat| lit.contains(&Lighting::Selected(seat))));
    assert_eq!(cursor_columns(&mut game), [Some(1), Some(6)]);

    game.click([(1, 2)]);
    game.chord(&[Key::ArrowLeft, Key::Space]);
    game.frame();
    assert_eq!(pairs(&game), [1, 1]);
    // Both reach for the last pair within one frame, and the keys are first.
    game.chord(&[Key::ArrowLeft, Key::Space, Key::ArrowLeft]);
    game.click([(1, 3)]);
    game.chord(&[Key::Space]);
    game.click([(1, 4)]);
    (0..2).for_each(|_| game.settle());
    assert_eq!((pairs(&game), game.screen()), ([1, 2], Screen::Win));
    game.assert_says(["Moon wins!", "2 pairs", "1 win"]);
}

#[test]
fn two_pads_take_the_seats_and_a_third_device_waits_for_a_pause() {
    let mut game = start(DuelStyle::AtOnce, "1 1 2 2 3 3");
    let [first, second] = [(); 2].map(|()| game.plug_in_a_gamepad());
    game.press_on(first, GamepadButton::South);
    game.frame();
    game.press_on(second, GamepadButton::DPadLeft);
    game.press_on(first, GamepadButton::DPadRight);
    game.frame();
    assert_eq!(cursor_columns(&mut game), [Some(2), Some(5)]);
    game.click([(1, 3), (1, 4)]);
    for button in [GamepadButton::South, GamepadButton::East] {
        game.press_on(second, button);
        game.frames(2);
    }
    assert_eq!((game.phase(), game.selected()), (Some(Phase::Running), Some(Cell::new(1, 1))));
    game.press_on(first, GamepadButton::South);
    game.frame();
    assert_eq!(pairs(&game), [1, 0]);

    game.key(letter("p"));
    game.key(letter("p"));
    game.click([(1, 3), (1, 4)]);
    game.frame();
    assert_eq!(pairs(&game), [2, 0]);
}

#[test]
fn in_turns_the_shot_clock_hands_the_mouse_over_and_drops_the_selection() {
    let mut game = start(DuelStyle::InTurns, "1 1 2 2 3 3 4 4");
    game.click([(1, 1), (1, 2), (1, 3)]);
    game.frames(2);
    assert!(pairs(&game) == [1, 0] && game.says("Your turn: 8 s"));
    game.wait_until(at(8.8));
    assert_eq!((game.seat().id(), game.selected()), (SeatId::SECOND, None));
    assert_eq!(cursor_columns(&mut game), [None, Some(3)]);
    game.click([(1, 3), (1, 4), (1, 5), (1, 6)]);
    game.wait_until(at(15.0));
    game.click([(1, 7), (1, 8)]);
    (0..2).for_each(|_| game.settle());
    assert!(pairs(&game) == [2, 2] && game.says("A draw!"));
}

#[test]
fn a_duel_is_set_up_on_its_own_board_and_the_rematch_is_a_new_deal() {
    let mut game = Game::start(launch("(line_seconds: 0)"));
    game.open_page(Family::Versus);
    let size = Size::of::<6, 8>();
    for choice in [
        MenuAction::OpenVersus(VersusTab::TwoHere),
        MenuAction::ChooseDuel(DuelStyle::InTurns),
        MenuAction::ToggleBoardOptions,
        MenuAction::ChooseSize(size),
    ] {
        game.press_button(Action::Menu(choice));
    }
    game.key(Key::Escape);
    game.assert_says(["6×8 · Any path", "Take turns"]);
    game.press_button(Action::NewDeal);
    game.sit_out_the_countdown();
    let first_deal = game.round().start().clone();
    game.clear_board(at(0.1));
    assert_eq!((pairs(&game), game.screen()), ([14, 10], Screen::Win));
    game.key(Key::Enter);
    assert!(game.round().start() != &first_deal && game.round().grid().size() == size);
    assert_eq!(game.seat().id(), SeatId::SECOND);
}

#[test]
fn the_tab_of_duels_does_not_offer_to_continue_a_race() {
    let mut game = Game::start(launch(""));
    game.open_page(Family::Versus);
    game.press_button(Action::NewDeal);
    game.sit_out_the_countdown();
    game.link_any();
    game.frames(2);
    game.key(Key::Escape);
    game.open_page(Family::Versus);
    for (tab, continues) in [(VersusTab::TwoHere, false), (VersusTab::Bots, true)] {
        game.press_button(MenuAction::OpenVersus(tab).into());
        assert_eq!(game.has_button(MenuAction::Continue.into()), continues);
    }
}
