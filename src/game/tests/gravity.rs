use std::time::Duration;

use bevy::prelude::*;

use super::harness::{Game, launch, puzzle};
use crate::{
    board::{Cell, Gravity, Rule},
    game::{
        art::Piece,
        input::{Action, MenuAction},
        shell::Screen,
        view::TileSprite,
    },
    modes::Family,
};

/// The 3 is to slide two cells, from the top left, once a line of one second has been drawn.
fn after_a_link() -> Game {
    let rows = ["3 4 5", "1 2 4", "1 2 3", "5 # #"];
    let mut game = Game::start(puzzle(&rows, Rule::FREE, "(gravity: Down, line_seconds: 1)"));
    game.click([(2, 1), (3, 1)]);
    game.frame();
    game
}

fn sliding_tile(game: &mut Game) -> Vec2 {
    let world = game.world();
    let mut sprites = world.query_filtered::<(&Piece, &Transform), With<TileSprite>>();
    let threes = sprites
        .iter(world)
        .filter(|(piece, _)| matches!(piece, Piece::Tile(kind, _) if kind.number() == 3));
    let places = threes.map(|(_, place)| place.translation.xy() * Vec2::new(1.0, -1.0));
    places.min_by(|a, b| a.x.total_cmp(&b.x)).unwrap()
}

fn seen_on(game: &mut Game) -> Option<Cell> {
    game.layout().cell_at(sliding_tile(game))
}

#[test]
fn tiles_slide_once_the_line_is_drawn() {
    let mut game = after_a_link();
    let start = sliding_tile(&mut game);
    game.after(Duration::from_millis(990));
    assert_eq!(sliding_tile(&mut game), start);
    let mut cells = Vec::new();
    for _ in 0..60 {
        game.frame();
        cells.extend(seen_on(&mut game));
    }
    cells.dedup();
    assert_eq!(cells, [1, 2, 3].map(|row| Cell::new(row, 1)));
    game.assert_sprites_equal_board();
}

#[test]
fn a_click_hits_the_tile_that_is_seen_and_the_selection_goes_with_it() {
    for row in [1, 2] {
        let mut game = after_a_link();
        game.repeat_until(|game| seen_on(game) == Some(Cell::new(row, 1)), Game::frame);
        // On the board it is there already, but not on the screen.
        game.click([(3, 1)]);
        let seen = sliding_tile(&mut game);
        game.click_at(seen);
        game.settle();
        game.settle();
        assert_eq!(game.selected(), Some(Cell::new(3, 1)));
        game.click([(3, 1)]);
        game.frame();
        assert_eq!(game.selected(), None);
    }
}

#[test]
fn the_next_link_starts_a_slide_that_is_still_waiting() {
    let mut game = after_a_link();
    game.click([(2, 2), (3, 2)]);
    game.frame();
    game.after(Duration::from_millis(400));
    assert_eq!((game.round().tiles_left(), seen_on(&mut game)), (6, Some(Cell::new(3, 1))));
}

#[test]
#[ignore = "slow"]
fn slow_each_gravity_is_chosen_in_the_menu_and_played_to_the_win() {
    let mut game = Game::start(launch("(rows: 3, columns: 4, rule: Classic)"));
    for &gravity in Gravity::ALL {
        game.open_page(Family::Relaxed);
        let twists = gravity.is_twist().then_some(MenuAction::ToggleTwists).into_iter();
        let choices = twists.clone().chain([MenuAction::ChooseGravity(gravity)]).chain(twists);
        choices.for_each(|choice| game.press_button(choice.into()));
        game.press_button(Action::NewDeal);
        assert_eq!(game.round().position().gravity(), gravity);
        for link in game.round().latest_deal().unwrap().order().to_vec() {
            game.assert_sprites_equal_board();
            game.click(link.map(|cell| (cell.row(), cell.column())));
            game.settle();
        }
        assert_eq!(game.screen(), Screen::Win, "{gravity}");
        game.press_button(Action::MENU);
    }
}
