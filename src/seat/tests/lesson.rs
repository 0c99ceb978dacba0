use super::*;
use crate::solver::{Verdict, solve};

/// Every position that any play can reach.
fn every_position(position: &Position) -> Vec<Position> {
    let after = |link| {
        let mut next = position.clone();
        next.link(link).unwrap();
        every_position(&next)
    };
    position.grid().links(position.rule()).flat_map(after).chain([position.clone()]).collect()
}

#[test]
fn no_board_of_the_lesson_can_be_lost() {
    let topics =
        std::iter::successors(Some(Topic::ALL[0]), |&topic| Lesson::begin(topic).0.next_topic());
    assert!(topics.eq(Topic::ALL));
    for topic in Topic::ALL {
        for position in every_position(Lesson::begin(topic).1.round().position()) {
            assert!(matches!(solve(&position, &mut Budget::default()), Verdict::Clearable(_)));
        }
    }
}

#[test]
fn the_first_board_links_straight_and_the_second_only_around_the_edge() {
    let routes = |topic| {
        let round = Lesson::begin(topic).1.round().clone();
        round.position().routes().map(|route| route.to_string()).collect::<Vec<_>>()
    };
    assert_eq!(routes(Topic::StraightLink), ["1,1 1,4", "2,2 2,3"]);
    assert_eq!(routes(Topic::AroundTheEdge), ["1,1 0,1 0,3 1,3", "1,2 0,2 0,4 1,4"]);
}

#[test]
fn the_last_two_boards_wait_until_their_refusal_has_been_seen() {
    for topic in [Topic::RefusedPair, Topic::TurnLimit] {
        let (mut lesson, run) = Lesson::begin(topic);
        let mut round = Solo { run, seat: Seat::default() };
        let (wanted, others): (Vec<_>, Vec<_>) =
            round.tiles().iter().partition(|tile| Some(tile.kind) == lesson.to_try);
        let mut pick = |tile: Tile| lesson.pick(tile.kind, || round.pick(tile.id, at(0)));
        assert_eq!(pick(others[0]), None);
        pick(wanted[0]);
        let Some(Event::Blocked(attempt)) = pick(wanted[1]) else {
            panic!("{topic:?} has no pair to try");
        };
        assert_eq!(
            matches!(attempt.result.unwrap_err(), WhyNot::NoPath(_)),
            topic == Topic::RefusedPair
        );
        assert_eq!(pick(others[0]), Some(Event::Selected));
    }
}
