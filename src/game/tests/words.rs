//! Kinds with several faces: pair lists, and the flowers and seasons of the mahjong set.

use std::{
    collections::{BTreeMap, HashMap},
    fs,
    time::Duration,
};

use bevy::{ecs::system::RunSystemOnce, input::keyboard::Key, prelude::*};
use tempfile::TempDir;

use super::harness::{Clipboard, Game, command, launch, letter};
use crate::{
    game::{
        art::{Faces, Painter, Piece, album::tests::write_photo},
        input::{Action, LibraryAction},
        shell::{Phase, Screen},
    },
    modes::{Family, tests::side_of},
};

const PETS: &str = "cat\t猫\ndog\t狗\nfish\t鱼\n3+4\t7\n";

fn paste(game: &mut Game, text: &str) {
    game.world().resource_mut::<Clipboard>().0 = text.to_owned();
    game.chord(&[command(), letter("v")]);
    game.settle();
}

/// Returns the cell of each side.
fn sides(game: &Game) -> BTreeMap<String, (u8, u8)> {
    let part = game.run().mode().words().unwrap();
    let tiles = game.round().tiles().iter();
    tiles.map(|tile| (side_of(part, tile), (tile.cell.row(), tile.cell.column()))).collect()
}

/// Returns how many tiles share each look, from the fewest.
fn looks(game: &mut Game) -> Vec<usize> {
    let pieces = Vec::from_iter(game.round().tiles().iter().map(Piece::of));
    let count = move |painter: Painter| {
        let mut counts = HashMap::<_, usize>::new();
        for (_, picture) in painter.pieces(pieces.clone(), Faces::Chosen, Vec2::new(45.0, 48.0)) {
            *counts.entry(picture.take()).or_default() += 1;
        }
        Vec::from_iter(counts.into_values())
    };
    let mut counts = game.world().run_system_once(count).unwrap();
    counts.sort_unstable();
    counts
}

#[test]
#[ignore = "needs a Chinese font"]
fn slow_a_pasted_list_is_played_and_its_mix_ups_are_told() {
    let game = &mut Game::start(launch("(line_seconds: 0)"));
    paste(game, PETS);
    assert_eq!(looks(game), [1; 8]);
    let cells = sides(game);
    game.click([cells["cat"], cells["狗"]]);
    game.settle();
    game.key(Key::Escape);
    game.clear_board(Duration::from_secs(1));
    game.assert_says(["You mixed up", "cat", "狗"]);
    assert!(game.screen() == Screen::Win && !game.says("fish"));
}

#[test]
fn mix_ups_outlive_a_kill() {
    let folder = TempDir::new().unwrap();
    let mut game = Game::start_in(folder.path(), launch("(line_seconds: 0)"));
    paste(&mut game, PETS);
    let cells = sides(&game);
    game.click([cells["cat"], cells["狗"], cells["狗"]]);
    game.link_any();
    game.settle();
    drop(game);
    let mut game = Game::start_in(folder.path(), launch("(line_seconds: 0)"));
    [Key::Enter, Key::Enter].into_iter().for_each(|key| game.key(key));
    game.clear_board(Duration::from_secs(1));
    game.assert_says(["You mixed up", "cat", "狗"]);
}

#[test]
fn lighting_a_words_translation_is_a_hint() {
    let game = &mut Game::start(launch("(line_seconds: 0)"));
    paste(game, PETS);
    game.right_click(sides(game)["cat"]);
    game.clear_board(Duration::from_secs(1));
    assert_eq!(game.run().helps().hints, 1);
    game.assert_says(["with help"]);
}

#[test]
#[ignore = "slow"]
fn slow_sides_stay_with_their_tiles_through_a_shuffle_an_undo_and_a_kill() {
    let folder = TempDir::new().unwrap();
    let mut game = Game::start_in(folder.path(), launch("(line_seconds: 0)"));
    paste(&mut game, PETS);
    game.link_any();
    game.settle();
    let before = sides(&game);
    game.key(letter("s"));
    game.settle();
    let shuffled = sides(&game);
    assert!(shuffled != before && shuffled.keys().eq(before.keys()) && before.len() == 6);
    drop(game);
    let mut game = Game::start_in(folder.path(), launch("(line_seconds: 0)"));
    for _ in ["continue", "resume"] {
        if game.phase() != Some(Phase::Running) {
            game.key(Key::Enter);
            game.settle();
        }
    }
    assert_eq!(sides(&game), shuffled);
    game.chord(&[command(), letter("z")]);
    game.settle();
    assert_eq!(sides(&game), before);
}

#[test]
fn a_dropped_list_shows_its_pictures_and_names_a_missing_one() {
    let (game, folder) = (&mut Game::start(launch("")), TempDir::new().unwrap());
    let list = folder.path().join("Colours.csv");
    fs::write(&list, "red.png,red\nblue.png,blue").unwrap();
    write_photo(&folder.path().join("red.png"), 255);
    game.drop_on_the_window(&list);
    game.settle();
    assert_eq!(looks(game), [1; 4]);
    assert!(game.says("shown by name: blue.png") && !game.says("red.png"));
}

#[test]
fn a_faulty_list_is_named_by_its_row_and_the_menu_stays() {
    let game = &mut Game::start(launch(""));
    paste(game, "3+4\t7\n2+5\t7");
    assert!(game.screen() == Screen::Menu && game.says("rows 1 and 2 both have"));
}

#[test]
#[ignore = "needs a Chinese font"]
fn slow_each_of_our_lists_plays_and_a_long_one_goes_on_to_its_next_part() {
    let game = &mut Game::start(launch("(line_seconds: 0)"));
    for place in 0..3 {
        game.world().write_message(Action::LIBRARY);
        game.settle();
        game.press_button(Action::Library(LibraryAction::PlayList(place)));
        game.settle();
        assert_eq!(looks(game), vec![1; game.round().tiles_left()]);
    }
    assert!(sides(game).contains_key("cat"));
    game.clear_board(Duration::from_secs(1));
    game.press_button(Action::NewDeal);
    game.settle();
    assert!(game.screen() == Screen::Play && !sides(game).contains_key("cat"));
}

#[test]
fn mahjong_on_8_by_18_is_one_full_set() {
    let game = &mut Game::start(launch("(rows: 8, columns: 18, tiles: Mahjong)"));
    game.open_page(Family::Relaxed);
    game.press_button(Action::NewDeal);
    game.settle();
    assert_eq!(looks(game), [vec![1; 8], vec![4; 34]].concat());
}
