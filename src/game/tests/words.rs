//! Kinds with several faces: pair lists, and the flowers and seasons of the mahjong set.

use std::{
    collections::{BTreeMap, HashMap},
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use bevy::{ecs::system::RunSystemOnce, input::keyboard::Key, prelude::*};
use tempfile::TempDir;

use super::harness::{Clipboard, Game, command, december, launch, letter};
use crate::{
    board::Kind,
    formats::pairs,
    game::{
        art::{Faces, Painter, Piece, album::tests::write_photo},
        input::{Action, ListField, ListQuestion, PreviewAction, RowsAction, WordsAction},
        shell::{Destination, FileKind, Phase, Screen},
        ui::AccessibleName,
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
pub(super) fn sides(game: &Game) -> BTreeMap<String, (u8, u8)> {
    let words = game.run().mode().words().unwrap();
    let tiles = game.round().tiles().iter();
    tiles.map(|tile| (side_of(words, tile), (tile.cell.row(), tile.cell.column()))).collect()
}

/// Returns the rows that a page shows as tiles.
fn shown_rows(game: &mut Game) -> Vec<String> {
    let world = game.world();
    let mut names = world.query::<&AccessibleName>();
    let names = names.iter(world).map(|name| name.0.to_string());
    let mut rows = Vec::from_iter(names.filter(|name| name.contains(" = ")));
    rows.sort();
    rows
}

pub(super) fn press(game: &mut Game, actions: impl IntoIterator<Item = Action>) {
    for action in actions {
        game.press_button(action);
        game.settle();
    }
}

fn open_words(game: &mut Game) {
    game.world().write_message(Action::WORDS);
    game.settle();
}

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/lists").join(name)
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
fn slow_a_pasted_list_is_played_and_its_misses_are_shown() {
    let game = &mut Game::start(launch("(line_seconds: 0)"));
    paste(game, PETS);
    assert_eq!(looks(game), [1; 8]);
    let cells = sides(game);
    game.click([cells["cat"], cells["狗"]]);
    game.frames(2);
    assert!(game.says("Not that one") && game.selected().is_none());
    game.clear_board(Duration::from_secs(1));
    assert_eq!(shown_rows(game), ["cat = 猫", "dog = 狗"]);
}

#[test]
fn misses_outlive_a_kill() {
    let folder = TempDir::new().unwrap();
    let mut game = Game::start_in(folder.path(), launch("(line_seconds: 0)"));
    paste(&mut game, PETS);
    let cells = sides(&game);
    game.click([cells["cat"], cells["狗"]]);
    game.link_any();
    game.settle();
    drop(game);
    let mut game = Game::start_in(folder.path(), launch("(line_seconds: 0)"));
    [Key::Enter, Key::Enter].into_iter().for_each(|key| game.key(key));
    game.clear_board(Duration::from_secs(1));
    assert_eq!(shown_rows(&mut game), ["cat = 猫", "dog = 狗"]);
}

#[test]
fn lighting_a_words_translation_is_a_hint() {
    let game = &mut Game::start(launch("(line_seconds: 0)"));
    paste(game, PETS);
    game.right_click(sides(game)["cat"]);
    game.clear_board(Duration::from_secs(1));
    assert_eq!(game.run().helps().hints, 1);
    game.assert_details(["1 hint"]);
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
fn a_file_in_another_encoding_is_one_click_from_its_pairs() {
    let game = &mut Game::start(launch(""));
    game.drop_on_the_window(&sample("pets-gbk.csv"));
    game.settle();
    assert!(game.says("not UTF-8") && !game.has_button(PreviewAction::Play.into()));
    press(game, [PreviewAction::Answer(ListQuestion::Encoding, 1).into()]);
    assert_eq!(shown_rows(game), ["cat = 猫", "dog = 狗"]);
    press(game, [PreviewAction::Play.into()]);
    assert_eq!(Vec::from_iter(sides(game).into_keys()), ["cat", "dog", "狗", "猫"]);
}

#[test]
fn the_preview_shows_each_choice_at_once_and_keeps_nothing_unasked() {
    let game = &mut Game::start(launch(""));
    game.drop_on_the_window(&sample("pets.xlsx"));
    game.settle();
    game.assert_says(["one of 2 sheets", "headings “English”", "3 pairs"]);
    press(game, [PreviewAction::ToggleHeadings.into()]);
    assert!(shown_rows(game).contains(&"English = 中文".to_owned()));
    let turns = [ListQuestion::Sheet, ListQuestion::Left, ListQuestion::Right];
    press(game, turns.map(|question| PreviewAction::Turn(question, 1).into()));
    assert_eq!(shown_rows(game), ["红 = red", "蓝 = blue"]);
    press(game, [Action::Leave]);
    assert!(game.screen() == Screen::Words && !game.says("pets"));
}

#[test]
fn a_letter_in_the_same_frame_as_enter_belongs_to_its_row() {
    let game = &mut Game::start(launch(""));
    open_words(game);
    press(game, [WordsAction::New.into()]);
    for (text, last) in [("Colour", "s"), ("ro", "t"), ("re", "d"), ("bla", "u"), ("蓝", "色")] {
        game.type_in(text);
        game.chord(&[letter(last)]);
        game.key(Key::Enter);
        game.settle();
    }
    press(game, [RowsAction::Done.into()]);
    assert_eq!(shown_rows(game), ["blau = 蓝色", "rot = red"]);
}

#[test]
fn a_list_is_typed_corrected_renamed_exported_and_deleted() {
    let (game, folder) = (&mut Game::start(launch("")), TempDir::new().unwrap());
    open_words(game);
    press(game, [WordsAction::New.into()]);
    for text in ["Colours", "rot", "red", "bleu", "=blue", "grün", "green"] {
        game.type_in(text);
        game.key(Key::Enter);
        game.settle();
    }
    press(game, [RowsAction::Choose(1).into()]);
    (0..2).for_each(|_| game.key(Key::Backspace));
    game.type_in("au");
    press(game, [RowsAction::Choose(2), RowsAction::Delete, RowsAction::Delete].map(Action::Rows));
    press(game, [Action::EditList(ListField::Find)]);
    game.type_in("BLA");
    game.settle();
    assert!(game.says("blau") && !game.says("rot"));
    press(game, [Action::EditList(ListField::Title)]);
    game.key(Key::End);
    game.type_in(" 1");
    press(game, [RowsAction::Done.into(), Action::Browse(FileKind::Export)]);
    assert_eq!(shown_rows(game), ["blau = =blue", "rot = red"]);

    game.world().write_message(Destination(folder.path().join("mine")));
    game.settle();
    let exported =
        pairs::read(&fs::read(folder.path().join("mine.xlsx")).unwrap(), &default()).list.unwrap();
    assert_eq!(
        (exported.title(), exported.rows().concat().join(" ").as_str()),
        (Some("Colours 1"), "rot red blau =blue")
    );
    press(game, [WordsAction::Delete.into()]);
    assert!(game.says("Colours 1"));
    press(game, [WordsAction::Delete.into()]);
    assert!(!game.says("Colours 1"));
}

#[test]
fn a_week_later_the_main_button_deals_the_words_that_were_missed() {
    let folder = TempDir::new().unwrap();
    let mut game = Game::start_in(
        folder.path(),
        launch("(line_seconds: 0)").with(|it| it.calendar = december::<1>),
    );
    paste(&mut game, &String::from_iter((10..70).map(|row| format!("a{row}\tb{row}\n"))));
    game.clear_board(Duration::from_secs(1));
    press(&mut game, [Action::NewDeal]);
    let cells = sides(&game);
    game.click([cells["a50"], cells["b55"]]);
    game.clear_board(Duration::from_secs(1));
    drop(game);

    let game =
        &mut Game::start_in(folder.path(), launch("").with(|it| it.calendar = december::<8>));
    open_words(game);
    game.assert_says(["a10, a11, a12", "0 known · 48 due · 12 new"]);
    game.key(Key::Enter);
    game.settle();
    let dealt = sides(game);
    assert!(dealt.contains_key("a50") && dealt.contains_key("b55") && !dealt.contains_key("a51"));
}

#[test]
fn a_list_is_raced_duelled_and_played_against_its_ghost() {
    let game = &mut Game::start(launch("(line_seconds: 0)"));
    paste(game, PETS);
    open_words(game);
    press(game, [WordsAction::Ghost.into()]);
    assert!(game.says("Clear these words once"));
    for way in [WordsAction::Play, WordsAction::Race, WordsAction::Duel, WordsAction::Ghost] {
        open_words(game);
        game.press_button(way.into());
        game.repeat_until(|game| game.screen() == Screen::Play, Game::frame);
        if matches!(way, WordsAction::Race | WordsAction::Duel) {
            game.sit_out_the_countdown();
        }
        game.settle();
        let (run, rules) = (game.run(), game.run().rules());
        let found = [rules.has_rival_boards(), rules.sharing().is_some(), run.ghost().is_some()];
        assert_eq!(
            found,
            [WordsAction::Race, WordsAction::Duel, WordsAction::Ghost].map(|it| it == way)
        );
        game.right_click(sides(game)["fish"]);
        game.frames(2);
        assert_eq!(game.seat().lit_twins().is_none(), game.run().is_contested());
        game.clear_board(Duration::from_millis(50));
        assert_eq!(game.screen(), Screen::Win);
    }
}

#[test]
fn a_copied_code_brings_the_whole_list_to_another_player() {
    let (teacher, pupil) = (&mut Game::start(launch("")), &mut Game::start(launch("")));
    paste(teacher, &String::from_iter((10..70).map(|row| format!("a{row}\tb{row}\n"))));
    teacher.chord(&[command(), letter("c")]);
    teacher.settle();
    paste(pupil, &teacher.world().resource::<Clipboard>().0.clone());
    assert_eq!(sides(pupil), sides(teacher));
    open_words(pupil);
    pupil.assert_says(["60 new"]);
}

#[test]
#[ignore = "needs a Chinese font"]
fn slow_each_of_our_lists_plays_and_the_last_part_leads_to_no_next_one() {
    let game = &mut Game::start(launch("(line_seconds: 0)"));
    for place in [2, 2, 2] {
        open_words(game);
        press(game, [WordsAction::Choose(place), WordsAction::Play].map(Action::Words));
        assert_eq!(looks(game), vec![1; game.round().tiles_left()]);
    }
    open_words(game);
    paste(game, &String::from_iter((10..40).map(|row| format!("a{row}\tb{row}\n"))));
    open_words(game);
    press(game, [WordsAction::TurnPart(1), WordsAction::Play].map(Action::Words));
    for (first, onwards) in [("a10", "Next part"), ("a25", "Keep learning")] {
        assert!(sides(game).contains_key(first));
        game.clear_board(Duration::from_secs(1));
        game.assert_says([onwards]);
        press(game, [Action::NewDeal]);
    }
}

#[test]
#[ignore = "needs a Chinese font"]
fn slow_kana_anywhere_in_a_list_gives_its_kanji_their_japanese_shapes() {
    let [chinese, japanese] = ["骨\tbone\n水\twater", "骨\tbone\nみず\twater"].map(|list| {
        let game = &mut Game::start(launch(""));
        paste(game, list);
        let bone = Piece::Tile(Kind::FIRST, default());
        let paint = move |it: Painter| {
            it.pieces([bone], Faces::Chosen, Vec2::splat(64.0)).next().unwrap().1
        };
        game.world().run_system_once(paint).unwrap()
    });
    assert!(chinese != japanese);
}

#[test]
fn a_character_that_no_font_has_gets_a_notice() {
    let game = &mut Game::start(launch(""));
    paste(game, "\u{50000}\tnothing\na\tb");
    game.assert_says(["no font for U+50000", "nothing"]);
}

#[test]
fn mahjong_on_8_by_18_is_one_full_set() {
    let game = &mut Game::start(launch("(rows: 8, columns: 18, tiles: Mahjong)"));
    game.open_page(Family::Relaxed);
    game.press_button(Action::NewDeal);
    game.settle();
    assert_eq!(looks(game), [vec![1; 8], vec![4; 34]].concat());
}
