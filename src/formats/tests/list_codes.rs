//! The codes of boards of words.

use crate::{
    formats::code::{self, CodeError, CodeStart},
    modes::{
        PairList, Parting, Run,
        tests::{at, link_first, numbered_list, on_words, side_of},
    },
};

fn sides(game: &Run) -> Vec<String> {
    let (words, tiles) = (game.mode().words().unwrap(), game.round().tiles());
    tiles.iter().map(|tile| side_of(words, tile)).collect()
}

fn read(typed: &str) -> (Run, PairList) {
    let Ok(CodeStart::Game(game, list)) = code::read(typed).unwrap().into_start() else { panic!() };
    (*game, list.unwrap())
}

#[test]
fn a_code_carries_the_whole_list_and_each_tiles_side() {
    let list = numbered_list(60, 0);
    for words in [list.part(1), list.set(&[3, 40, 59], None)] {
        let sent = on_words(words);
        let (got, its_list) = read(&code::of_game(&sent, Some(&list)).unwrap());
        assert_eq!((got.mode(), sides(&got), &its_list), (sent.mode(), sides(&sent), &list));
    }
}

#[test]
fn the_sample_codes_keep_their_sides_on_their_cells() {
    let (got, list) = read(include_str!("../../../tests/samples/v2/words.txt"));
    assert_eq!(sides(&got), ["狗", "7", "3+4", "dog", "猫", "cat"]);
    assert_eq!((list.title(), list.parting()), (Some("Pets"), Parting::Even));

    let (got, list) = read(include_str!("../../../tests/samples/lists/challenge.txt"));
    assert_eq!(list.rows().len(), 3);
    assert_eq!(
        (sides(&got).join(" "), got.ghost().unwrap().tape.moves.len()),
        ("b1 b2 a2 a1 b0 a0".to_owned(), 3)
    );
}

#[test]
fn a_challenge_on_a_list_of_any_length_carries_its_boards_words() {
    let mut sent = on_words(numbered_list(20_000, 30).part(7));
    while sent.ending().is_none() {
        link_first(&mut sent, at(1.0));
    }
    let (got, list) = read(&code::challenge_of(&sent, "Ann".to_owned().into()).unwrap());
    assert_eq!(
        (got.ghost().unwrap().tape.moves.len(), list.name().as_str()),
        (8, "Numbers · 8/2500")
    );
    assert_eq!(sides(&got), sides(&Run::at_start_of(sent.tape())));
}

#[test]
fn a_list_with_pictures_or_too_much_text_gets_no_code() {
    let refusal = |list: PairList| code::of_game(&on_words(list.part(0)), Some(&list)).unwrap_err();
    let pictures = PairList::new(None, vec![["cat.png", "cat"].map(str::to_owned)]).unwrap();
    assert_eq!(refusal(pictures.beside(Some("folder"))), CodeError::HasPictures);
    assert_eq!(refusal(numbered_list(999, 30)), CodeError::TooLong);
}
