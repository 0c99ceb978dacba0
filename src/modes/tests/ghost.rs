use super::*;
use crate::{records::PaceMark, round::SeatId};

#[test]
fn a_records_ghost_moves_at_its_times_and_is_saved_with_the_game() {
    let record = cleared_in(Mode::Given, 60.0, false);
    let mut run = Run::resumed(&record.rematch(TODAY).saved(at(0.0), noon_and(0))).unwrap();
    let mut ghost = GhostRun::new(run.ghost().unwrap());
    assert!(ghost.step(at(0.0)).is_none());
    assert!(ghost.step(at(0.1)).is_some() && ghost.step(at(59.9)).is_none());
    assert_eq!((ghost.lead_of(&run), ghost.due()), (-1, Some(at(60.0))));
    link_first(&mut run, at(0.0));
    link_first(&mut run, at(5.0));
    assert_eq!(ghost.lead_of(&run), 1);
    assert!(ghost.step(at(60.0)).is_some() && ghost.run().round().is_won());
}

#[test]
fn a_challenge_is_the_players_own_moves_if_they_clear_the_board() {
    let mut race = given(race_mode(&[Bot::Hop], false), &["1 1 2 2"]);
    for (seat, time) in [(SeatId::SECOND, 1.0), (SeatId::FIRST, 2.0), (SeatId::FIRST, 3.0)] {
        assert_eq!(race.as_challenge(Name::default()), None);
        let link = race.round_of(seat).grid().links(Rule::CLASSIC).next().unwrap();
        race.apply(Timed(at(time), Move::Link(link).by(seat))).unwrap();
    }
    let challenge = race.as_challenge(Name::default()).unwrap();
    assert_eq!(challenge.tape.moves.len(), 2);
    assert_eq!(Run::against(challenge).unwrap().to_beat(), Some(Score::Time(at(3.0))));

    let mut shown = given(Mode::Given, &["1 1"]);
    show_one(&mut shown, at(0.0)).unwrap();
    assert_eq!(shown.as_challenge(Name::default()), None);
}

#[test]
fn the_pace_marks_tell_each_fifth_and_count_a_link_that_was_undone_once() {
    let mut run = given(Mode::Given, &["1 1 2 2 3 3 4 4 5 5"]);
    link_first(&mut run, at(0.0));
    link_first(&mut run, at(1.0));
    play(&mut run, Move::Undo(1), at(2.0));
    [3.0, 8.0, 9.0, 11.0].into_iter().for_each(|time| _ = link_first(&mut run, at(time)));
    let marks: String = PaceMark::all_of(run.tape()).iter().map(PaceMark::to_string).collect();
    assert_eq!(marks, "🟩🟨🟥🟩🟨");
}
