//! Help that is taken outside a game, and results that earn nothing.

use super::{
    coach::{FATAL, SPARES, trap},
    harness::{Game, launch, letter},
};
use crate::{
    game::{
        input::{Action, MenuAction, ReviewAction},
        play::LastResult,
        shell::{OwnProgress, Screen},
    },
    modes::{Family, tests::at},
    records::Category,
};

fn is_helped(game: &mut Game) -> bool {
    assert_eq!(game.screen(), Screen::Win);
    game.world().resource::<LastResult>().record.is_helped()
}

fn open_practice(game: &mut Game) {
    for action in [Action::MENU, Action::Review(ReviewAction::OpenPuzzles)] {
        game.world().write_message(action);
        game.settle();
    }
}

/// Begins today's Daily with a stall, and leaves it one that can be cleared.
fn stall_in_the_daily() -> Game {
    let mut game = Game::start(launch("(line_seconds: 0)"));
    game.open_page(Family::Daily);
    game.press_button(Action::NewDeal);
    for (link, seconds) in game.clearing_order().into_iter().zip([0.5, 0.5, 0.5, 9.0, 0.5]) {
        game.click(link.map(|cell| (cell.row(), cell.column())));
        game.frames(2);
        game.after(at(seconds));
    }
    game
}

#[test]
fn practice_offers_no_look_at_a_board_that_is_still_being_played() {
    let mut game = stall_in_the_daily();
    open_practice(&mut game);
    assert_eq!(game.screen(), Screen::Menu);
    game.press_button(Action::Menu(MenuAction::Continue));
    game.key(letter("p"));
    game.clear_board(at(0.5));
    assert!(!is_helped(&mut game));
}

#[test]
#[ignore = "slow"]
fn slow_a_hint_in_practice_counts_for_the_next_try_at_its_deal() {
    for takes_a_hint in [false, true] {
        let mut game = stall_in_the_daily();
        game.clear_board(at(0.5));
        open_practice(&mut game);
        assert!(game.run().mode().goal().is_some());
        if takes_a_hint {
            game.key(letter("h"));
        }
        for action in [Action::MENU, Action::ChooseFamily(Family::Daily), Action::NewDeal] {
            game.world().write_message(action);
            game.settle();
        }
        game.clear_board(at(0.5));
        assert_eq!(is_helped(&mut game), takes_a_hint);
    }
}

#[test]
fn the_review_of_a_dead_end_counts_for_the_restart() {
    for is_reviewed in [false, true] {
        let mut game = trap("(line_seconds: 0)");
        game.click(FATAL.into_iter().chain(SPARES));
        game.settle();
        let review = [Action::REVIEW, Action::Back].into_iter().filter(|_| is_reviewed);
        for action in review.chain([Action::Restart]) {
            game.world().write_message(action);
            game.settle();
        }
        game.clear_board(at(0.5));
        assert_eq!(is_helped(&mut game), is_reviewed);
    }
}

#[test]
fn a_rush_with_no_points_has_no_place() {
    let mut game = Game::start(launch(""));
    game.open_page(Family::Rush);
    game.press_button(Action::NewDeal);
    game.settle();
    game.click([(1, 1)]);
    game.repeat_until(|game| game.screen() == Screen::TimeUp, |game| game.after(at(9.0)));
    game.settle();
    game.assert_says(["A place takes at least one link."]);
    assert_eq!(game.world().resource::<OwnProgress>().summary(&Category::Rush).unwrap().best, None);
}
