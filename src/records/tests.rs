use super::*;
use crate::{
    board::Gravity,
    deal::Difficulty,
    modes::{InvalidTape, Mode, Run, Score, Tape, tests::*},
    round::Move,
    seat::{Event, HelpRequest},
};

fn leaderboard_of(games: impl IntoIterator<Item = (f32, bool)>) -> Leaderboard {
    let mut leaderboard =
        Leaderboard::new(Category::of(cleared_in(Mode::Given, 0.0, false).tape()));
    for (serial, (seconds, is_helped)) in (0..).zip(games) {
        leaderboard.count_game();
        leaderboard.enter(&record_of(&cleared_in(Mode::Given, seconds, is_helped), serial));
    }
    leaderboard
}

#[test]
fn a_table_keeps_the_best_twenty_and_averages_the_last_ten() {
    let leaderboard = leaderboard_of((0..30).map(|game| ((game * 7 % 30 + 1) as f32, false)));
    let clean = leaderboard.ranking(false);
    let best = Vec::from_iter(clean.best.iter().map(|record| record.score));
    assert_eq!(best, Vec::from_iter((1..=20).map(|seconds| Score::Time(at(seconds as f32)))));
    assert_eq!((leaderboard.played, leaderboard.won, leaderboard.check()), (30, 30, Ok(())));
    // 21, 28, 5, 12, 19, 26, 3, 10, 17 and 24.
    assert_eq!(clean.recent_average(), Some(Score::Time(at(16.5))));
}

#[test]
fn of_two_equal_times_the_earlier_leads_and_no_game_is_entered_twice() {
    let mut leaderboard = leaderboard_of([(9.0, false), (9.0, false)]);
    let before = leaderboard.clone();
    leaderboard.enter(&before.ranking(false).best[1]);
    assert_eq!(
        (leaderboard.ranking(false).place_of(noon_and(1)), &leaderboard),
        (Some(1), &before)
    );
}

#[test]
fn every_help_ranks_a_game_apart_even_if_it_is_undone() {
    let helps: [fn(&mut Run) -> Option<Event>; 4] = [
        |run| ask(run, HelpRequest::Hint, at(0.0)),
        |run| link_first(run, at(0.0)).and_then(|_| play(run, Move::Undo(1), at(0.0))),
        |run| take_a_shuffle(run, at(0.0), 1).and_then(|_| play(run, Move::Undo(1), at(0.0))),
        |run| show_one(run, at(0.0)),
    ];
    for help in helps {
        let mut run = given(Mode::Given, &["1 1 2 2"]);
        help(&mut run).unwrap();
        run = Run::resumed(&run.saved(at(0.0), noon_and(0))).unwrap();
        while run.ending().is_none() {
            link_first(&mut run, at(1.0));
        }
        let mut leaderboard = Leaderboard::new(Category::of(run.tape()));
        leaderboard.enter(&record_of(&run, 0));
        assert_eq!(
            [false, true].map(|is_helped| leaderboard.ranking(is_helped).best.len()),
            [0, 1]
        );
    }
}

#[test]
fn a_record_must_be_what_its_moves_give() {
    let honest = record_of(&cleared_in(Mode::Given, 9.0, true), 0);
    let forged = [
        Record { score: Score::Time(at(1.0)), ..honest.clone() },
        Record { helps: Default::default(), ..honest.clone() },
        Record {
            tape: Tape { mode: Mode::daily(TODAY, TODAY), ..honest.tape.clone() },
            ..honest.clone()
        },
    ];
    for record in forged {
        let mut leaderboard = Leaderboard::new(honest.category());
        leaderboard.enter(&record);
        assert_eq!(leaderboard.check(), Err(InvalidTape::Record));
    }
}

#[test]
fn each_setting_has_a_category_of_its_own() {
    let names =
        |runs: &[Run]| Vec::from_iter(runs.iter().map(|run| Category::of(run.tape()).name()));
    let relaxed = [relaxed(Gravity::Down, 1), relaxed(Gravity::Down, 2), relaxed(Gravity::Up, 1)];
    let down = "relaxed-4x5-5-turns2-down-normal";
    assert_eq!(names(&relaxed), [down, down, "relaxed-4x5-5-turns2-up-normal"]);
    let shaped =
        ["1 1 .", ". 1 1", "1 1 #"].map(|row| given(Mode::Relaxed(Difficulty::Easy), &[row]));
    let fixed = ["1 1 2 2", "1 2 1 2"].map(|row| given(Mode::Given, &[row]));
    assert_eq!(
        std::collections::BTreeSet::from_iter([names(&shaped), names(&fixed)].concat()).len(),
        5
    );
}

#[test]
fn a_name_in_any_script_stays_as_typed_but_on_one_short_line() {
    let name = |typed: &str| Name::from(typed.to_owned()).to_string();
    for kept in ["王小明", "Ζωή \"Z\" \\n (1,2) //", "می‌رود", "👩‍👩‍👧 007"]
    {
        assert_eq!(name(kept), kept);
    }
    assert_eq!([name(" a\r\nb\t"), name(&"连".repeat(99))], ["a  b".to_owned(), "连".repeat(32)]);
}
