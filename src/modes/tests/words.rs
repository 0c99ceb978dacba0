//! A list's parts, their boards, and what counts as an answer.

use std::collections::BTreeSet;

use super::*;
use crate::{
    board::{Kind, Variant},
    records::{Card, Cards, Knowledge},
};

fn lengths(list: &PairList) -> Vec<usize> {
    list.parts().iter().map(Vec::len).collect()
}

#[test]
fn the_parts_of_a_list_deal_each_side_exactly_once() {
    for (rows, width) in (1..=50).flat_map(|rows| [0, 4, 10, 20, 79].map(|width| (rows, width))) {
        let list = numbered_list(rows, width);
        let sides_of = |index| {
            let (words, game) = (list.part(index), on_words(list.part(index)));
            Vec::from_iter(game.round().tiles().iter().map(|tile| side_of(&words, tile)))
        };
        let dealt = Vec::from_iter((0..list.parts().len()).flat_map(sides_of));
        assert_eq!(dealt.len(), 2 * rows);
        assert_eq!(BTreeSet::from_iter(&dealt), BTreeSet::from_iter(list.rows().as_flattened()));
    }
}

#[test]
fn one_long_side_widens_only_its_own_board() {
    let mut rows = numbered_list(200, 0).rows().to_vec();
    rows[100][1] = "long ".repeat(9);
    let list = PairList::new(None, rows).unwrap();
    assert_eq!(lengths(&list), [24, 24, 24, 24, 8, 24, 24, 24, 24]);
    assert_eq!((0..9).filter(|&index| list.part(index).widening() > 1.5).count(), 1);
    assert_eq!(lengths(&list.parted(Parting::Even)), [8; 25]);
    assert_eq!(lengths(&numbered_list(25, 0)), [13, 12]);
}

#[test]
fn rows_that_share_a_side_never_share_a_board() {
    let row =
        |number: usize| [format!("noun {number}"), ["der", "die", "das"][number % 3].to_owned()];
    let list = PairList::new(None, (0..PairList::MAX_ROWS).map(row).collect()).unwrap();
    let due = Cards::default().due_set(&list, TODAY);
    assert_eq!((list.parts().len(), due.rows().len()), (6667, 3));
    let is_clear =
        |part: &Vec<usize>| BTreeSet::from_iter(part.iter().map(|it| it % 3)).len() == part.len();
    assert!([list.parts(), list.parted(Parting::Even).parts()].concat().iter().all(is_clear));

    let across = [["bald", "soon"], ["kahl", "bald"]].map(|row| row.map(str::to_owned));
    assert_eq!(lengths(&PairList::new(None, across.into()).unwrap()), [2]);
}

#[test]
fn word_boards_are_dealt_open() {
    for (rows, width) in [(24, 0), (24, 4), (18, 10), (12, 20), (8, 40), (5, 0)] {
        let words = numbered_list(rows, width).part(0);
        let open = |variant: Variant| {
            let deal = words.dealer(variant).deal(Seed(rows as u64)).unwrap();
            assert!(deal.position().is_cleared_by(deal.order()));
            100 * deal.position().links().count() / rows
        };
        assert_eq!(open(Variant::without_gravity(Rule::FREE)), 100);
        assert!(open(Variant::classic(Gravity::Off)) >= 90, "{rows} rows");
        assert!(open(Variant::classic(Gravity::Down)) >= 40, "{rows} rows");
    }
}

fn walled_in() -> Run {
    given(Mode::Words(numbered_list(4, 0).part(0)), &["1 2 3 3", "2 1 4 4"])
}

fn misses(run: &Run) -> Vec<(u16, usize)> {
    run.answers.0.iter().map(|(kind, &count)| (kind.number(), count)).collect()
}

#[test]
fn a_right_partner_with_no_path_counts_as_right_and_spoils_no_later_pick() {
    let (mut run, mut seat) = (walled_in(), Seat::default());
    assert!(matches!(pick_sides(&mut seat, &mut run, ["a0", "b0"]), Some(Event::Blocked(_))));
    assert!(matches!(pick_sides(&mut seat, &mut run, ["a2", "b2"]), Some(Event::Played(_))));
    assert_eq!(misses(&run), [(1, 0), (3, 0)]);
}

#[test]
fn a_wrong_partner_or_a_hint_is_a_miss_and_a_change_of_mind_is_none() {
    let (mut run, mut seat) = (walled_in(), Seat::default());
    assert!(matches!(pick_sides(&mut seat, &mut run, ["a0", "b1"]), Some(Event::Mistaken(_))));
    assert_eq!(pick_sides(&mut seat, &mut run, ["a2", "a3"]), Some(Event::Selected));
    assert_eq!(misses(&run), [(1, 1), (2, 1)]);
    let tile = run.round().tiles().iter().find(|tile| tile.kind.number() == 4);
    seat.toggle_twins(&mut run, tile, at(1.0));
    assert_eq!(misses(&run), [(1, 1), (2, 1), (4, 1)]);
}

#[test]
fn only_a_first_answer_and_a_first_miss_count() {
    let [none, right, missed, twice] = [None, Some(0), Some(1), Some(2)]
        .map(|misses| Answers(misses.map(|it| (Kind::FIRST, it)).into_iter().collect()));
    let news = |now: &Answers, before| now.since(before).map(|(_, answer)| answer).next();
    assert_eq!(news(&right, &none), Some(Answer::Right));
    assert_eq!([news(&missed, &none), news(&missed, &right)], [Some(Answer::Wrong); 2]);
    assert_eq!([news(&twice, &missed), news(&right, &right)], [None; 2]);
}

#[test]
fn missed_rows_come_back_first_and_known_ones_ever_later() {
    let (list, mut cards) = (numbered_list(100, 0), Cards::default());
    let mut answer = |rows: std::ops::Range<usize>, answer, day| {
        for row in &list.rows()[rows] {
            cards.0.insert(row.clone(), Card::after(cards.0.get(row).copied(), answer, day));
        }
        cards.clone()
    };
    let later = |days: i64| TODAY + jiff::Span::new().days(days);
    answer(0..60, Answer::Right, TODAY);
    let today = answer(60..62, Answer::Wrong, TODAY);
    assert_eq!(today.knowledge(list.rows(), TODAY), Knowledge { known: 60, due: 2, new: 38 });
    assert_eq!(today.due_set(&list, TODAY).rows(), &list.rows()[60..84]);
    // The two are got right in the next game, and are still the weakest a week on.
    let week = answer(60..62, Answer::Right, TODAY).due_set(&list, later(7));
    assert!(week.rows().len() == 24 && week.rows().ends_with(&list.rows()[60..62]));
    let again = answer(0..1, Answer::Right, later(7));
    assert_eq!(
        again.knowledge(&list.rows()[..2], later(20)),
        Knowledge { known: 1, due: 1, new: 0 }
    );
    assert_eq!(answer(0..1, Answer::Right, later(-400)).0[&list.rows()[0]].rights, 3);
}
