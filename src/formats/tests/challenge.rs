use super::mangled;
use crate::{
    board::{Cell, Gravity, Grid, Rule, Size},
    deal::{Dealer, Seed, Shape},
    formats::code::{Code, CodeError, read, write_challenge},
    modes::{Ghost, InvalidTape, Mode, Run, Timed, tests::*},
    round::{Move, Round},
    seat::HelpRequest,
};

const SAMPLE: &str = include_str!("../../../tests/samples/v2/challenge.txt");

/// It has a move of each kind that a challenge can hold.
fn sample() -> Ghost {
    let mut run = given(Mode::Given, &["1 1 2 #", "3 3 2 ."]);
    link_first(&mut run, at(0.0));
    play(&mut run, Move::Undo(1), at(0.5));
    play(&mut run, Move::Redo, at(1.0));
    ask(&mut run, HelpRequest::Hint, at(1.2));
    let shuffled = Grid::from_rows([". . 3 #", "2 2 3 ."]).unwrap();
    play(&mut run, Move::Shuffle(shuffled.into()), at(2.0));
    link_first(&mut run, at(3.0));
    link_first(&mut run, at(200.125));
    run.as_challenge("王小明 \"Z\"".to_owned().into()).unwrap()
}

fn played_by_the_order(size: Size, seed: u64) -> Ghost {
    let dealer =
        Dealer::new(Shape::rectangle(size).unwrap(), Rule::FREE).with_gravity(Gravity::Down);
    let deal = dealer.deal(Seed(seed)).unwrap();
    let mut run = Run::new(Mode::Given, Round::dealt(deal.clone()));
    for (number, &link) in (0..).zip(deal.order()) {
        run.apply(Timed(number * at(2.5), Move::Link(link))).unwrap();
    }
    run.as_challenge("Ann".to_owned().into()).unwrap()
}

#[test]
fn the_sample_of_version_2_opens_whole() {
    assert_eq!(sample().tape.moves.len(), 7);
    assert_eq!(write_challenge(&sample(), None).unwrap(), SAMPLE.trim());
    assert_eq!(read(SAMPLE), Ok(Code::Challenge(sample().into())));
}

#[test]
fn a_challenge_is_found_in_a_wrapped_message_and_never_misread() {
    let ghost = played_by_the_order(Size::of::<8, 12>(), 1);
    let (code, whole) = (write_challenge(&ghost, None).unwrap(), Code::Challenge(ghost.into()));
    assert!(code.len() < 520, "{}", code.len());
    let (start, end) = code.split_at(70);
    assert_eq!(read(&format!("> Beat 1:57! {start}\r\n> {end} good luck")).as_ref(), Ok(&whole));
    let (mut rng, mut refused) = (Seed(1).rng(), 0);
    let cut = (0..code.len()).map(|end| code.as_bytes()[..end].to_vec());
    for bytes in cut.chain((0..2000).map(|_| mangled(code.as_bytes(), &mut rng))) {
        match read(&String::from_utf8_lossy(&bytes)) {
            Ok(opened) => assert_eq!(opened, whole),
            Err(error) => refused += usize::from(error.to_string().contains("damaged")),
        }
    }
    assert!(refused > 2200, "{refused}");
}

#[test]
fn a_challenge_that_cannot_have_been_played_is_refused_by_name() {
    let refusal = |edit: fn(&mut Vec<Timed>)| {
        let mut ghost = sample();
        edit(&mut ghost.tape.moves);
        read(&write_challenge(&ghost, None).unwrap()).unwrap().into_start().unwrap_err()
    };
    let illegal = refusal(|moves| moves[5].1 = Move::Link([Cell::new(2, 1), Cell::new(1, 3)]));
    assert_eq!(
        illegal.to_string(),
        "this challenge cannot have been played: move 6 is against the rules"
    );
    assert_eq!(refusal(|moves| _ = moves.pop()), CodeError::Illegal(InvalidTape::Uncleared));
}

#[test]
fn a_game_that_is_too_long_for_a_message_has_no_code() {
    assert!(write_challenge(&played_by_the_order(Size::of::<30, 50>(), 1), None).is_some());
    assert_eq!(write_challenge(&played_by_the_order(Size::of::<50, 50>(), 1), None), None);
}
