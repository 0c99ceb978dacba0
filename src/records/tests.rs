use std::time::Duration;

use super::{Report, ReportId, ReportLine, StoredReport, *};
use crate::{
    board::Gravity,
    deal::Difficulty,
    modes::{
        Millis, Mode, PairList, Past, Run,
        tests::{TODAY, numbered_list, *},
    },
    round::Move,
    seat::{Event, HelpRequest},
};

#[test]
fn every_help_ranks_a_game_apart_even_if_it_is_undone_or_the_deal_is_restarted() {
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
        assert!(record_of(&run, 0).is_helped());
        let mut again = run.restarted(TODAY).restarted(TODAY);
        while again.ending().is_none() {
            link_first(&mut again, at(1.0));
        }
        assert_eq!(record_of(&again, 1).past, Past { is_retry: true, was_helped: true });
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

#[test]
fn a_name_cannot_hide_turn_round_or_pile_up_and_real_ones_stay_as_they_are() {
    let piled = format!("a{}", "\u{301}\u{200d}".repeat(15));
    for (typed, kept) in [
        ("\u{202e}!sniw ieM", "!sniw ieM"),
        ("\u{200b}\u{3164}\u{2800}\u{200d}\u{fe0f}", ""),
        ("\u{301}M\u{2066}ei", "Mei"),
        (&format!("a{}", "\u{301}".repeat(31)), "a\u{301}\u{301}"),
        (&format!("ก{}", "\u{e49}".repeat(31)), "ก\u{e49}\u{e49}\u{e49}\u{e49}"),
    ] {
        assert_eq!(Name::from(typed.to_owned()).to_string(), kept);
    }
    assert_eq!(Name::from(piled).to_string().matches('\u{301}').count(), 2);
    for real in [
        "Nguye\u{302}\u{303}n",
        "علی\u{200c}رضا",
        "👩\u{200d}👩\u{200d}👧",
        "❤\u{fe0f} 1\u{fe0f}\u{20e3}",
        "ကျွှို",
        "स्त्री",
        "山田\u{3000}太郎",
    ] {
        assert_eq!(Name::from(real.to_owned()).to_string(), real);
    }
}

/// Returns a report on the list's first part, whose last row everyone has missed, and some the two before it.
pub(crate) fn report_on(list: &PairList, racers: usize, name: &str) -> StoredReport {
    let rows = list.part(0).rows().to_vec();
    let line = |racer: usize| ReportLine {
        name: name.to_owned().into(),
        pairs_left: racer % 2,
        time: racer.is_multiple_of(2).then_some(Millis(Duration::from_secs(90))),
        misses: (0..rows.len()).rev().map(|row| if row <= racer % 3 { 12 } else { 0 }).collect(),
    };
    let racers = (0..racers).map(line).collect();
    let report = Report { id: ReportId(7), list: list.id(), rows, racers };
    StoredReport { when: TODAY.at(9, 30, 0, 0), report }
}

#[test]
fn the_next_race_has_the_missed_rows_that_the_list_still_has_and_a_few_more() {
    let list = numbered_list(10, 0);
    let (report, rows) = (report_on(&list, 6, "Mei").report, list.rows());
    assert_eq!(Vec::from_iter(report.by_misses().iter().map(|it| it.by.len()))[..4], [6, 4, 2, 0]);
    let edited = list.with_rows(rows[..9].to_vec()).unwrap();
    assert_eq!(
        report.next_race(&edited).unwrap().rows(),
        [8, 7, 0, 1, 2, 3].map(|it| rows[it].clone())
    );
    assert_eq!(report.next_race(&list.with_rows(vec![["a".into(), "b".into()]]).unwrap()), None);
}
