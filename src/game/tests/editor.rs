//! Boards of the player's own: any size from the menu, the editor and "My boards".

use std::{fs, path::Path, time::Duration};

use bevy::{input::keyboard::Key, prelude::*};
use tempfile::TempDir;

use super::harness::{Clipboard, Game, command, launch, letter};
use crate::{
    board::{Cell, Grid, Kind, Mark, Rule, Size, Space},
    editor::{Brush, Draft, Symmetry},
    game::{
        input::{Action, EditorAction, Figure, LibraryAction, MenuAction, Track},
        screens::Editing,
        shell::{Launch, Screen},
        view::{Blueprint, Layout},
    },
    modes::Family,
    store::data::Keeping,
};

fn open_the_editor(folder: &Path) -> Game {
    let mut game = Game::start_in(folder, launch("(line_seconds: 0)"));
    for action in [Action::ToggleMore, Action::LIBRARY, Action::Open(Screen::Editor)] {
        game.press_button(action);
    }
    game.settle();
    game
}

fn draft(game: &mut Game) -> Draft {
    game.world().resource::<Editing>().editor.draft().clone()
}

fn holes(game: &mut Game) -> Vec<(u8, u8)> {
    let grid = draft(game).grid;
    grid.size()
        .cells()
        .filter(|&cell| grid.get(cell) == Space::Empty)
        .map(|cell| (cell.row(), cell.column()))
        .collect()
}

fn pixel_of(game: &mut Game, row: u8, column: u8) -> Vec2 {
    let world = game.world();
    let mut canvas =
        world.query_filtered::<(&Layout, &ComputedNode, &UiGlobalTransform), With<Track>>();
    let (layout, node, place) = canvas.single(world).unwrap();
    place.translation - node.size() / 2.0 + layout.centre(Cell::new(row, column))
}

fn paint(game: &mut Game, row: u8, column: u8) {
    let pixel = pixel_of(game, row, column);
    game.click_at(pixel);
    game.settle();
}

#[test]
fn any_size_is_counted_in_the_menu_and_an_odd_one_offers_its_neighbours() {
    let mut game = Game::start(launch("(rows: 8, columns: 12)"));
    game.open_page(Family::Relaxed);
    game.press_button(Action::Menu(MenuAction::ToggleAnySize));
    for (figure, by) in [(Figure::Rows, -1), (Figure::Columns, 1)] {
        game.press_button(Action::Step(figure, by));
    }
    let even = Size::new(7, 14).unwrap();
    game.press_button(Action::Menu(MenuAction::ChooseSize(even)));
    game.press_button(Action::Step(Figure::Pictures, -10));
    game.press_button(Action::NewDeal);
    game.settle();
    let grid = game.round().grid();
    assert_eq!((grid.size(), grid.tiles().map(|(_, kind)| kind.number()).max()), (even, Some(15)));
}

#[test]
fn every_device_paints_and_the_verdict_follows() {
    let folder = TempDir::new().unwrap();
    let game = &mut open_the_editor(folder.path());
    paint(game, 2, 3);
    game.assert_says(["95 is an odd number"]);
    let pixel = pixel_of(game, 5, 5);
    game.tap(pixel);
    game.settle();
    game.assert_says(["It can be cleared"]);
    [Key::ArrowRight, Key::Enter].into_iter().for_each(|key| game.key(key));
    [GamepadButton::DPadDown, GamepadButton::South].into_iter().for_each(|button| game.pad(button));
    assert_eq!(holes(game), [(2, 3), (5, 5), (5, 6), (6, 6)]);
    game.chord(&[command(), letter("z")]);
    game.settle();
    assert_eq!((holes(game).len(), game.sleep()), (3, None));
}

#[test]
fn an_edit_outlives_a_kill() {
    let folder = TempDir::new().unwrap();
    let mut game = open_the_editor(folder.path());
    game.press_button(Action::Editor(EditorAction::Symmetry(Symmetry::LeftRight)));
    paint(&mut game, 1, 2);
    drop(game);
    assert_eq!(holes(&mut open_the_editor(folder.path())), [(1, 2), (1, 11)]);
}

#[test]
fn a_drawn_board_is_tried_kept_played_shared_and_deleted() {
    let (folder, files) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let (game, file) = (&mut open_the_editor(folder.path()), files.path().join("Ring.ron"));
    fs::write(&file, r#"(rule: Classic, grid: ["? ? ?", "? # ?", "? ? ?"])"#).unwrap();
    game.drop_on_the_window(&file);
    game.settle();
    game.press_button(Action::Editor(EditorAction::Try));
    game.settle();
    assert_eq!((game.screen(), game.round().tiles_left()), (Screen::Play, 8));
    game.world().write_message(Action::Leave);
    game.settle();
    for action in [
        Action::CopyCode,
        Action::Editor(EditorAction::Keep),
        Action::Editor(EditorAction::Keep),
        Action::Leave,
    ] {
        game.press_button(action);
        game.settle();
    }
    let kept = folder.path().join("boards/Ring.ron");
    assert!(kept.is_file() && fs::read_dir(folder.path().join("boards")).unwrap().count() == 1);

    let mut other = Game::start(launch(""));
    other.world().resource_mut::<Clipboard>().0 = game.world().resource::<Clipboard>().0.clone();
    other.chord(&[command(), letter("v")]);
    other.settle();
    assert_eq!(
        (other.round().grid().get(Cell::new(2, 2)), other.round().rule()),
        (Space::Stone, Rule::CLASSIC)
    );

    game.press_button(Action::Library(LibraryAction::Play(0)));
    game.settle();
    game.clear_board(Duration::from_secs(1));
    assert_eq!(game.screen(), Screen::Win);
    game.world().write_message(Action::LIBRARY);
    for is_left in [true, false] {
        game.settle();
        game.press_button(Action::Library(LibraryAction::Delete(0)));
        assert_eq!(kept.is_file(), is_left);
    }
}

#[test]
fn a_faulty_file_is_named_and_a_good_one_can_be_undone() {
    let (folder, files) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let game = &mut open_the_editor(folder.path());
    paint(game, 1, 1);
    let (before, file) = (draft(game), files.path().join("steps.layout"));
    let steps = include_str!("../../../tests/samples/steps.layout");
    let mut open = |text: &str| {
        fs::write(&file, text).unwrap();
        game.drop_on_the_window(&file);
        game.settle();
        (draft(game).grid, game.says("steps.layout, line 4"))
    };
    assert_eq!(open(&steps.replace("h6", "h")), (before.grid.clone(), true));
    assert_eq!(open(steps).0, Grid::from_rows([". 1 1 .", "1 1 . .", "1 1 1 1"]).unwrap());
    game.chord(&[command(), letter("z")]);
    game.settle();
    assert_eq!(draft(game), before);
}

#[test]
fn an_edit_that_cannot_be_cleared_replaces_a_board_only_after_a_question() {
    let folder = TempDir::new().unwrap();
    let (file, good) = (folder.path().join("boards/Pair.ron"), r#"(grid: ["1 1 2 2"])"#);
    fs::create_dir(file.parent().unwrap()).unwrap();
    fs::write(&file, good).unwrap();
    let game = &mut open_the_editor(folder.path());
    game.press_button(Action::Leave);
    game.press_button(Action::Library(LibraryAction::Edit(0)));
    game.settle();
    paint(game, 1, 1);
    let replace = Action::Editor(EditorAction::Answer(Keeping::Replace));
    for answer in [Action::Editor(EditorAction::KeepNeither), replace] {
        game.press_button(Action::Editor(EditorAction::Keep));
        assert!(game.says("take the place of Pair") && fs::read_to_string(&file).unwrap() == good);
        game.press_button(answer);
        assert!(game.screen() == Screen::Editor && !game.has_button(replace));
    }
    assert!(fs::read_to_string(&file).unwrap().contains(". 1 2 2"));
}

#[test]
fn a_draft_that_another_has_replaced_waits_in_my_boards_after_a_restart() {
    let folder = TempDir::new().unwrap();
    let mut game = open_the_editor(folder.path());
    paint(&mut game, 2, 3);
    game.press_button(Action::Editor(EditorAction::StartAfresh));
    drop(game);
    let game = &mut open_the_editor(folder.path());
    assert_eq!(holes(game), []);
    game.press_button(Action::Leave);
    game.press_button(Action::Library(LibraryAction::Edit(0)));
    assert_eq!((game.screen(), holes(game)), (Screen::Editor, vec![(2, 3)]));
}

#[test]
fn the_palette_paints_pictures_and_marks_and_a_tile_without_a_partner_gets_a_rim() {
    let folder = TempDir::new().unwrap();
    let game = &mut open_the_editor(folder.path());
    let faulty = |game: &mut Game| {
        let world = game.world();
        world.query::<&Blueprint>().single(world).unwrap().faulty.clone()
    };
    (0..3).for_each(|_| game.press_button(Action::Step(Figure::Pictures, 12)));
    game.press_button(Action::Editor(EditorAction::Picture(Kind::new(40).unwrap())));
    paint(game, 1, 1);
    assert!(game.says("red rim") && faulty(game).contains(&Cell::new(1, 2)));
    paint(game, 1, 2);
    assert_eq!(faulty(game), []);
    let brush = |mark| Action::Editor(EditorAction::Brush(Brush::Mark(Some(mark))));
    game.press_button(brush(Mark::Step(1)));
    game.press_button(Action::Step(Figure::MarkNumber, 1));
    paint(game, 1, 1);
    game.press_button(brush(Mark::Rescue));
    paint(game, 1, 2);
    game.press_button(Action::Editor(EditorAction::ToggleSliding));
    game.settle();
    game.assert_says(["The shortest rescue takes one link"]);
    let before = draft(game);
    assert!(before.grid.rows().next().unwrap().starts_with("40:step2 40:rescue"));
    assert_eq!(draft(&mut open_the_editor(folder.path())), before);
}

#[test]
fn the_wheel_zooms_the_editor_about_the_pointer_and_a_click_paints_what_is_under_it() {
    let folder = TempDir::new().unwrap();
    let game = &mut open_the_editor(folder.path());
    (0..4).for_each(|_| game.press_button(Action::Step(Figure::Columns, 10)));
    game.settle();
    let (pixel, pitch) = (pixel_of(game, 4, 40), pixel_of(game, 4, 41) - pixel_of(game, 4, 40));
    game.wheel(pixel, 5.0);
    game.settle();
    assert!(pixel_of(game, 4, 41).x - pixel_of(game, 4, 40).x > 2.0 * pitch.x);
    game.click_at(pixel);
    game.settle();
    assert_eq!(holes(game), [(4, 40)]);
}

#[test]
fn the_code_of_a_shape_deals_another_board_each_time() {
    let folder = TempDir::new().unwrap();
    let game = &mut open_the_editor(folder.path());
    game.press_button(Action::CopyCode);
    let mut other = Game::start(launch(""));
    other.world().resource_mut::<Clipboard>().0 = game.world().resource::<Clipboard>().0.clone();
    let [first, second] = ["v", "n"].map(|key| {
        other.chord(&[command(), letter(key)]);
        other.settle();
        other.round().start().clone()
    });
    assert!(first != second && first.grid().size() == second.grid().size());
}

#[test]
fn a_puzzle_that_the_system_opens_is_played_and_a_broken_one_says_why() {
    let (folder, mut game) = (TempDir::new().unwrap(), Game::start(launch("")));
    for (text, screen, words) in
        [("(grid: [", Screen::Menu, "line 1"), (r#"(grid: ["1 2 2 1"])"#, Screen::Play, "Bridge")]
    {
        let file = folder.path().join("Bridge.ron");
        std::fs::write(&file, text).unwrap();
        game.world().resource::<Launch>().to_open.replace(Some(file));
        game.settle();
        assert!(game.screen() == screen && game.says(words), "{text}");
    }
}
