use super::{player::Pace, runner::Runner, *};
use crate::seat::{Advice, Marked};

pub(super) fn points(run: &Run) -> u32 {
    let Score::Points(points) = run.score(Moment::ZERO) else { panic!("Rush counts points") };
    points
}

fn simulate(pace: Pace, seed: u64) -> Run {
    Runner { pace, links_weighed: 1, goes_endless: false }.play(plain_rush(seed), seed)
}

#[test]
fn a_quick_player_wins_all_nine_gravities_and_a_slow_one_runs_out_of_time() {
    assert_eq!(
        Vec::from_iter((0..9).map(|index| Stage::plain(index).variant().gravity)),
        Gravity::ALL[..9]
    );
    let (quick, slow) = (simulate(Pace(0.5), 1), simulate(Pace::SLOW, 1));
    assert_eq!((quick.ending(), quick.stages_cleared()), (Some(Ending::Won), 9));
    assert_eq!(slow.ending(), Some(Ending::OutOfTime));
    assert!(slow.stages_cleared() >= 1);
    let [slow, quick] =
        [slow, quick].map(|run| record_of(&Run::at_end_of(&run.tape_at(Moment::ZERO)).unwrap(), 0));
    assert!(quick.is_won && !slow.is_won && quick.score.beats(slow.score));
}

#[test]
fn quick_links_raise_the_combo_and_refill_the_bar_up_to_its_top() {
    let mut run = rush(1);
    let full = run.rules().time_limit().unwrap().runs_out_at;
    let mut after = |seconds| {
        link_first(&mut run, at(seconds));
        (points(&run), run.runs_out_in(at(seconds)).unwrap())
    };
    assert_eq!([after(100.0), after(101.0), after(103.4)], [(10, full), (30, full), (60, full)]);
    assert_eq!(after(113.4), (70, full - at(10.0) + at(3.0)));
}

#[test]
fn a_click_after_the_bar_has_run_out_is_too_late_however_late_the_frame() {
    let mut run = rush(1);
    link_first(&mut run, at(0.0));
    let end = run.rules().time_limit().unwrap().runs_out_at;
    assert_eq!(link_first(&mut run, end + at(600.0)), None);
    run.resume(at(1000.0));
    assert_eq!((run.ending(), run.time(at(2000.0))), (Some(Ending::OutOfTime), end));
}

#[test]
fn hints_and_shuffles_are_counted_down_and_a_stage_earns_one_of_each() {
    let (mut run, now) = (plain_rush(2), at(0.0));
    let stocks = |run: &Run| {
        [Allowance::Hint, Allowance::Shuffle].map(|allowance| run.rules().stock(allowance))
    };
    for _ in 0..3 {
        for _ in 0..2 {
            let hint = ask(&mut run, HelpRequest::Hint, now);
            assert!(matches!(
                hint,
                Some(Event::Advised(Advice::Hint(Marked { route: Some(_), .. }), _))
            ));
        }
        link_first(&mut run, now);
    }
    let shuffles = [1, 2, 3].map(|seed| take_a_shuffle(&mut run, now, seed).is_some());
    assert_eq!((shuffles, stocks(&run)), ([true, true, false], [Stock::Left(0); 2]));
    for refused in [HelpRequest::Hint, HelpRequest::Rewind, HelpRequest::ShowMe] {
        assert_eq!(ask(&mut run, refused, now), None);
    }
    assert_eq!(play(&mut run, Move::Undo(1), now), None);
    while run.stage() == 0 {
        link_first(&mut run, now);
        meet_need(&mut run, now, 1);
    }
    assert_eq!(stocks(&run), [Stock::Left(1); 2]);
}

#[test]
fn with_no_link_left_the_shuffle_is_free() {
    let mut run = given(Mode::PlainRush, &["1 2 3 3", "2 1 . ."]);
    link_first(&mut run, at(0.0));
    meet_need(&mut run, at(0.0), 1);
    assert_eq!(
        (run.round().is_stuck(), run.rules().stock(Allowance::Shuffle)),
        (false, Stock::Left(2))
    );
}

#[test]
fn a_rematch_has_the_records_boards_for_as_far_as_that_came() {
    let played = simulate(Pace::SLOW, 1);
    let mut again = played.clone().rematch(TODAY);
    assert_eq!(again.to_beat(), Some(Score::Points(points(&played))));
    while again.stage() < played.stage() {
        link_first(&mut again, at(0.0));
        again = Run::resumed(&again.saved(at(0.0), noon_and(0))).unwrap();
        meet_need(&mut again, at(0.0), 77);
    }
    assert_eq!(again.round().start(), played.round().start());
}

#[test]
fn a_pause_does_not_make_a_hint_cost_twice() {
    let (mut run, mut seat) = (rush(1), Seat::default());
    for _ in 0..2 {
        assert!(ask_at(&mut seat, &mut run, HelpRequest::Hint, at(0.0)).is_some());
        seat.pause(&mut run, at(0.0));
        run.resume(at(0.0));
    }
    assert_eq!(run.rules().stock(Allowance::Hint), Stock::Left(2));
}
