//! Pair lists: their files, their boards and their codes.

use std::collections::BTreeSet;

use super::mangled;
use crate::{
    board::{Gravity, Variant},
    deal::Seed,
    formats::{
        code::{self, CodeError},
        pairs, round_trip,
    },
    language::Language,
    modes::{Mode, PairList, Part, Run, tests::side_of},
    round::Round,
};

const FIRST_WORDS: &[u8] = include_bytes!("../../../assets/pairs/first-words.csv");

fn list(text: &str) -> PairList {
    pairs::parse(text.as_bytes()).unwrap_or_else(|fault| panic!("{text:?}: {fault:?}"))
}

fn numbered(rows: usize, padding: usize) -> String {
    (0..rows).map(|row| format!("a{row:0padding$},b{row:0padding$}\n")).collect()
}

fn game(part: Part) -> Run {
    let deal = part.dealer(Variant::classic(Gravity::Off)).deal(Seed(1)).unwrap();
    Run::new(Mode::Words(part), Round::dealt(deal))
}

fn sides(game: &Run) -> Vec<String> {
    let (part, tiles) = (game.mode().words().unwrap(), game.round().tiles());
    tiles.iter().map(|tile| side_of(part, tile)).collect()
}

#[test]
fn a_list_reads_the_same_however_it_was_saved_or_typed() {
    let clean = list("cat,猫\n3+4,7\n");
    assert_eq!(clean.rows(), [["cat", "猫"], ["3+4", "7"]]);
    for text in [
        "cat\t猫\r\n3+4\t7",
        "\u{feff}cat;猫\r3+4;7\r",
        ",cat,,猫\n,3+4,,7",
        "sep=;\ncat;猫\n3+4;7",
        "\n\n cat , 猫 ,,\n,,,\n\"3+4\", \"7\"\n\n",
        "cat，猫\n3+4，\u{3000}7",
    ] {
        assert_eq!(list(text), clean, "{text:?}");
    }
    let utf16 =
        Vec::from_iter("\u{feff}cat\t猫\r\n3+4\t7\r\n".encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(pairs::parse(&utf16).unwrap(), clean);
}

#[test]
fn a_side_may_hold_a_separator_and_a_first_single_cell_is_the_title() {
    for text in
        ["Sums\n1,5;3/2\n0,5;1/2", "Sums,\n\"1,5\",3/2\n\"0,5\",1/2", "Sums\n1,5\t3/2\n0,5\t1/2"]
    {
        assert_eq!(list(text).rows(), [["1,5", "3/2"], ["0,5", "1/2"]], "{text:?}");
        assert_eq!(list(text).title(), Some("Sums"));
    }
}

#[test]
fn a_fault_names_its_row_and_cause() {
    let (many, long) = (numbered(1000, 0), format!("a,b\n{},c", "长".repeat(41)));
    for (bytes, line, cause) in [
        (&b"a,b\n\nc\n"[..], 3, "row 3 has only one cell"),
        (b"a,b\nc,d,e", 2, "row 2 has more than two columns"),
        (b"3+4,7\nx,y\n2+5,7", 3, "rows 1 and 3 both have “7”"),
        (b"a,b\ncat,\xc3\xa8\xff", 2, "CSV UTF-8"),
        (b"Only a title", 1, "no pair"),
        (many.as_bytes(), 1000, "at most 999 rows"),
        (long.as_bytes(), 2, "more than 40 characters"),
    ] {
        let fault = pairs::parse(bytes).unwrap_err();
        assert!(
            fault.line == line && Language::English.say(&fault.cause).contains(cause),
            "{cause}: {fault:?}"
        );
    }
}

#[test]
fn a_mangled_list_is_read_or_refused() {
    let mut rng = Seed(0).rng();
    let read = (0..500).filter(|_| round_trip::pairs(&mangled(FIRST_WORDS, &mut rng))).count();
    assert!((1..500).contains(&read));
}

#[test]
fn the_parts_of_a_list_deal_each_side_exactly_once() {
    for (rows, padding) in
        (1..=50).flat_map(|rows| [0, 4, 10, 20, 35].map(|padding| (rows, padding)))
    {
        let list = list(&numbered(rows, padding));
        let (mut part, mut dealt) = (Part::first_of(list.clone()), Vec::new());
        for _ in 0..part.place().1 {
            dealt.extend(sides(&game(part.clone())));
            part = part.next();
        }
        assert_eq!((dealt.len(), part.number), (2 * rows, 0));
        assert_eq!(BTreeSet::from_iter(&dealt), BTreeSet::from_iter(list.rows().as_flattened()));
    }
}

#[test]
fn only_a_bare_file_name_is_a_picture() {
    let list = list("cat.PNG,cat\n../dog.png,dog\nc:fox.png,fox").read_from("folder", "Animals");
    let pictures =
        Vec::from_iter(list.rows().as_flattened().iter().filter_map(|side| list.picture_of(side)));
    assert_eq!((pictures, list.title()), (vec![["folder", "cat.PNG"]], Some("Animals")));
}

fn game_of(typed: &str) -> Run {
    let Ok(code::CodeStart::Game(game)) = code::read(typed).unwrap().into_start() else { panic!() };
    *game
}

#[test]
fn a_code_carries_the_whole_list_and_each_tiles_side() {
    let sent = game(Part::first_of(pairs::parse(FIRST_WORDS).unwrap()).next());
    let got = game_of(&code::of_game(&sent).unwrap());
    assert_eq!((got.mode(), sides(&got)), (sent.mode(), sides(&sent)));
}

#[test]
fn the_sample_code_keeps_its_sides_on_their_cells() {
    let got = game_of(include_str!("../../../tests/samples/v2/words.txt"));
    assert_eq!(sides(&got), ["狗", "7", "3+4", "dog", "猫", "cat"]);
    assert_eq!(got.mode().words().unwrap().list.title(), Some("Pets"));
}

#[test]
fn a_list_with_pictures_or_too_much_text_gets_no_code() {
    let refusal = |list| code::of_game(&game(Part::first_of(list))).unwrap_err();
    assert_eq!(refusal(list("cat.png,cat").read_from("folder", "")), CodeError::HasPictures);
    assert_eq!(refusal(list(&numbered(999, 30))), CodeError::TooLong);
}
