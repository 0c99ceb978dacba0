use super::*;

pub(crate) fn duel_mode(style: DuelStyle) -> Mode {
    Mode::Versus(Versus::new(Matchup::Duel(style), Boards::Dealt(Difficulty::Normal)))
}

const ROW: &str = "1 1 2 2 3 3 4 4 5 5 6 6 7 7 8 8";

fn links(run: &mut Run, seat: SeatId, seconds: f32) -> bool {
    let link = run.round().grid().links(run.round().rule()).next().unwrap();
    run.apply(Timed(at(seconds), Move::Link(link).by(seat))).is_some()
}

fn turn(run: &Run, seconds: f32) -> (SeatId, Duration) {
    let turn = run.rules().turn_at(at(seconds)).unwrap();
    (turn.seat, turn.ends_at)
}

#[test]
fn at_once_most_pairs_wins_and_equal_shares_are_a_draw() {
    let [sun, moon] = Duel::SEATS;
    for (by_the_first, winner) in [(5, Some(sun)), (3, Some(moon)), (4, None)] {
        let mut run = given(duel_mode(DuelStyle::AtOnce), &[ROW]);
        for link in 0..8 {
            assert_eq!((run.rules().winner(), run.ending()), (None, None));
            assert!(links(&mut run, if link < by_the_first { sun } else { moon }, 1.0));
        }
        let run = Run::at_end_of(&run.tape_at(at(9.0))).unwrap();
        assert_eq!((run.rules().winner(), run.ending()), (winner, Some(Ending::Won)));
        let record = record_of(&run, 0);
        assert_eq!(
            (record.is_won, record.score),
            (winner == Some(sun), Score::Points(by_the_first))
        );
    }
}

#[test]
fn a_link_keeps_the_turn_with_less_time_until_none_is_left() {
    let (mut run, [sun, moon]) = (given(duel_mode(DuelStyle::InTurns), &[ROW]), Duel::SEATS);
    assert!(!links(&mut run, moon, 1.0));
    for (time, ends) in [(1.0, 9.0), (2.0, 8.0), (3.0, 7.0), (4.0, 6.0)] {
        assert!(links(&mut run, sun, time));
        assert_eq!(turn(&run, time), (sun, at(ends)));
    }
    assert!(links(&mut run, sun, 5.0));
    assert_eq!(turn(&run, 5.0), (moon, at(15.0)));
    assert!(!links(&mut run, sun, 5.0));
}

#[test]
fn the_shot_clock_passes_the_turn_however_long_nobody_plays() {
    let (mut run, [sun, moon]) = (given(duel_mode(DuelStyle::InTurns), &[ROW]), Duel::SEATS);
    let turns = [9.999, 10.0, 25.0, 1013.0].map(|time| turn(&run, time));
    assert_eq!(turns, [(sun, at(10.0)), (moon, at(20.0)), (sun, at(30.0)), (moon, at(1020.0))]);
    assert!(!links(&mut run, sun, 10.0) && links(&mut run, moon, 10.0));
}

#[test]
fn the_other_player_begins_the_rematch_and_a_duel_has_no_help() {
    let mut run = given(duel_mode(DuelStyle::InTurns), &["1 1 2 2"]);
    assert!(links(&mut run, SeatId::FIRST, 1.0));
    for made in [Move::Hint, Move::Undo(1), Move::Hint.by(SeatId::SECOND), Move::Shield] {
        assert_eq!(run.apply(Timed(at(1.0), made)), None);
    }
    assert!(links(&mut run, SeatId::FIRST, 2.0));
    assert_eq!(turn(&run.restarted(TODAY), 0.0).0, SeatId::SECOND);
}
