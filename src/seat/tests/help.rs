use rand::RngExt;

use super::*;
use crate::{
    board::{Kind, Space, tests::random},
    solver::{Verdict, solve},
};

/// Linking the two 1s in the middle leaves the others crossed with the 2s. The 3s are always free.
const TRAP: [&str; 2] = ["1 2 # 1 1 # 3 3", "2 1 # . . # 4 4"];
const FATAL: Link = [Cell::new(1, 4), Cell::new(1, 5)];
const SPARE: Link = [Cell::new(1, 7), Cell::new(1, 8)];
const LAST_SPARE: Link = [Cell::new(2, 7), Cell::new(2, 8)];

fn trap() -> Solo {
    let mut round = round(&TRAP, Rule::CLASSIC);
    judge(&mut round, &Budget::default());
    round
}

fn ask_within(round: &mut Solo, request: HelpRequest, budget: &Budget) -> Advice {
    match round.ask(request).or_else(|| judge(round, budget)) {
        Some(Event::Advised(advice, _)) => advice,
        other => panic!("{request:?} gave {other:?}"),
    }
}

fn ask(round: &mut Solo, request: HelpRequest) -> Advice {
    ask_within(round, request, &Budget::default())
}

fn lit(round: &Solo) -> Vec<Light> {
    round.tiles().iter().filter_map(|tile| round.seat.light_on(tile)).collect()
}

fn follow_hints(round: &mut Solo) {
    while !round.is_won() {
        ask(round, HelpRequest::Hint);
        match ask(round, HelpRequest::Hint) {
            Advice::Hint(Marked { route: Some(route), light: Light::Safe, .. }) => {
                link(round, route.ends());
            }
            other => panic!("{other:?} in {:#?}", round.position()),
        }
    }
}

fn is_clearable(position: &Position) -> bool {
    let verdict = solve(position, &mut Budget::default());
    assert_ne!(verdict, Verdict::Unknown);
    verdict != Verdict::Dead
}

#[test]
fn a_player_who_only_follows_hints_clears_every_deal() {
    for rules in random::every_rule_and_gravity() {
        for (seed, size) in (0..).zip([Size::of::<4, 5>(), Size::of::<6, 8>(), Size::of::<8, 18>()])
        {
            let mut round = dealt(size, rules, seed);
            follow_hints(&mut round);
            assert_eq!(round.helps().hints, size.area() / 2);
        }
    }
}

#[test]
fn a_careless_player_who_is_stuck_rewinds_to_the_fatal_link_and_wins_by_hints() {
    let mut rng = Seed(1).rng();
    for rules @ (rule, gravity) in random::every_rule_and_gravity() {
        // On an open board careless play hardly ever sticks under the looser rules.
        let mut walled = Grid::filled(Size::of::<6, 6>(), Space::Stone);
        let tile = Space::Tile(Kind::FIRST);
        for cell in Size::of::<4, 4>().cells() {
            walled.set(Cell::new(cell.row() + 1, cell.column() + 1), tile);
        }
        let walled = Dealer::new(Shape::of(&walled).unwrap(), rule).with_gravity(gravity);
        let mut rewinds = 0;
        for game in 0.. {
            if rewinds >= 3 && game >= 4 {
                break;
            }
            // Under a whirl with many turns careless play hardly sticks even there.
            if game >= 100 && gravity.is_whirl() && rule.max_turns().is_none_or(|turns| turns > 2) {
                break;
            }
            assert!(game < 2000, "{rule} {gravity}: careless play never sticks");
            let mut round = match game {
                0..4 => dealt(Size::of::<4, 6>(), rules, game),
                _ => Solo::new(Round::dealt(walled.deal(Seed(game)).unwrap())),
            };
            // A quick player outruns some verdicts, or all.
            let share_judged = rng.random_range(0..3) as f64 / 2.0;
            while round.open_links() > 0 {
                link_carelessly(&mut round, &mut rng);
                if rng.random_bool(share_judged) {
                    judge(&mut round, &Budget::default());
                }
            }
            if round.is_won() {
                continue;
            }
            let advice = ask(&mut round, HelpRequest::Rewind);
            assert!(
                matches!(advice, Advice::Rewound(WayBack { is_fatal: true, .. })),
                "{advice:?}"
            );
            let mut after = round.position().clone();
            after.link(round.seat.marked().unwrap().route.as_ref().unwrap().ends()).unwrap();
            assert!(is_clearable(round.position()) && !is_clearable(&after));
            follow_hints(&mut round);
            rewinds += 1;
        }
    }
}

#[test]
fn what_is_known_stays_true_through_links_undos_shuffles_and_spent_budgets() {
    let (mut rng, mut seen) = (Seed(2).rng(), Vec::new());
    for rules in random::every_rule_and_gravity().filter(|(rule, _)| rule.max_turns() < Some(3)) {
        let mut round = dealt(Size::of::<4, 5>(), rules, 1);
        for _ in 0..200 {
            match rng.random_range(0..20) {
                0..4 => drop(round.undo()),
                4..6 => drop(round.redo()),
                6 => take_a_shuffle(&mut round, rng.random()),
                7 => round = round.restarted(),
                8..10 => drop(judge(&mut round, &Budget::nodes(3))),
                10..13 => drop(judge(&mut round, &Budget::default())),
                _ if round.open_links() > 0 && round.tiles_left() > 2 => {
                    link_carelessly(&mut round, &mut rng);
                }
                _ => {}
            }
            match round.standing() {
                Standing::Clearable => follow_hints(&mut round.clone()),
                Standing::Dead => assert!(!is_clearable(round.position())),
                Standing::Undecided | Standing::Unjudged => {}
            }
            seen.push(round.standing());
        }
    }
    let all = [Standing::Clearable, Standing::Dead, Standing::Undecided, Standing::Unjudged];
    assert!(all.iter().all(|standing| seen.contains(standing)));
}

#[test]
fn a_hint_marks_one_tile_and_then_both_and_counts_once() {
    let mut round = trap();
    pick(&mut round, (1, 4), 12);
    assert!(matches!(ask(&mut round, HelpRequest::Hint), Advice::Hint(Marked { route: None, .. })));
    assert_eq!((lit(&round), round.seat.selected()), (vec![Light::Safe], None));
    let first = round.seat.marked().unwrap().tiles[0];
    round.pick(first, LATER);
    for _ in 0..2 {
        assert!(matches!(
            ask(&mut round, HelpRequest::Hint),
            Advice::Hint(Marked { route: Some(_), .. })
        ));
    }
    assert_eq!((lit(&round), round.seat.selected()), (vec![Light::Safe; 2], Some(first)));
    let marked = round.seat.marked().unwrap().tiles;
    let other = round.tiles().iter().find(|tile| !marked.contains(&tile.id)).unwrap();
    round.pick(other.id, LATER);
    assert_eq!(lit(&round), []);
    ask(&mut round, HelpRequest::Hint);
    assert_eq!((round.helps().hints, round.seat.selected()), (1, None));
}

#[test]
fn no_light_outlives_a_move_a_pause_or_letting_go() {
    let changes: [fn(&mut Solo); 7] = [
        |round| round.cancel(false),
        |round| link(round, FATAL),
        |round| drop(round.undo()),
        |round| drop(round.redo()),
        |round| take_a_shuffle(round, 1),
        |round| round.pause(LATER),
        |round| *round = round.restarted(),
    ];
    for change in changes {
        let mut round = trap();
        link(&mut round, SPARE);
        link(&mut round, LAST_SPARE);
        round.undo();
        ask(&mut round, HelpRequest::Hint);
        let one = round.run.round().tiles().iter().find(|tile| tile.kind == Kind::FIRST);
        round.seat.toggle_twins(&mut round.run, one, Moment::ZERO);
        assert!(lit(&round).len() >= 4);
        change(&mut round);
        assert_eq!((lit(&round), round.seat.selected()), (Vec::new(), None));
    }
}

#[test]
fn a_hint_waits_for_the_verdict_and_says_so_if_there_is_none() {
    let mut round = round(&TRAP, Rule::CLASSIC);
    assert_eq!((round.ask(HelpRequest::Hint), round.ask(HelpRequest::Hint)), (None, None));
    assert!(round.seat.is_waiting() && lit(&round).is_empty());
    judge(&mut round, &Budget::nodes(0));
    assert_eq!(lit(&round), [Light::Unproved; 2]);
    assert_eq!(ask(&mut round, HelpRequest::ShowMe), Advice::NoOrderKnown);
    assert_eq!(ask(&mut round, HelpRequest::Rewind), Advice::NoWayBack);
}

#[test]
fn a_dead_end_is_told_at_once_or_when_asked_or_when_stuck() {
    let mut round = trap();
    link(&mut round, FATAL);
    assert_eq!(round.dead_end(true), None);
    judge(&mut round, &Budget::default());
    let told = |links, is_stuck| {
        Some(DeadEnd { is_stuck, way_back: Some(WayBack { links, is_fatal: true }) })
    };
    assert_eq!((round.dead_end(true), round.dead_end(false)), (told(1, false), None));
    assert!(round.seat.can_cancel(&round, true) && !round.seat.can_cancel(&round, false));
    round.cancel(true);
    assert_eq!(round.dead_end(true), None);
    assert_eq!(ask(&mut round, HelpRequest::Hint), Advice::Dead);
    assert_eq!((round.dead_end(false), round.helps().hints), (told(1, false), 0));
    link(&mut round, SPARE);
    assert_eq!(round.dead_end(true), None);
    link(&mut round, LAST_SPARE);
    assert_eq!(round.dead_end(false), told(3, true));

    ask(&mut round, HelpRequest::Rewind);
    assert_eq!((round.grid(), lit(&round)), (round.start().grid(), vec![Light::Fatal; 2]));
    assert_eq!(round.seat.marked().unwrap().route.as_ref().unwrap().ends(), FATAL);
    assert_eq!(ask(&mut round, HelpRequest::Rewind), Advice::Clearable);
    round.redo();
    assert_eq!(round.dead_end(true), told(1, false));
}

#[test]
fn a_link_that_is_not_proved_fatal_is_not_called_so() {
    let mut round = trap();
    for made in [FATAL, SPARE, LAST_SPARE] {
        link(&mut round, made);
    }
    let advice = ask_within(&mut round, HelpRequest::Rewind, &Budget::nodes(0));
    assert_eq!(advice, Advice::Rewound(WayBack { links: 3, is_fatal: false }));
    assert_eq!(lit(&round), [Light::Unproved; 2]);
}

#[test]
fn show_me_clears_the_board_unless_it_is_stopped() {
    let stops: [fn(&mut Solo); 4] = [
        |round| round.cancel(false),
        |round| drop(round.undo()),
        |round| round.pause(LATER),
        |round| drop(pick(round, (2, 1), 12)),
    ];
    for stop in stops {
        let mut round = trap();
        assert_eq!(round.show_next(), None);
        assert_eq!(ask(&mut round, HelpRequest::ShowMe), Advice::Showing);
        assert!(round.show_next().is_some());
        stop(&mut round);
        assert_eq!(round.show_next(), None);
        ask(&mut round, HelpRequest::ShowMe);
        while round.show_next().is_some() {}
        assert!(round.is_won() && !round.seat.is_showing() && round.helps().shown >= 5);
    }
}

#[test]
fn twins_stay_lit_while_one_of_them_is_picked() {
    let mut round = trap();
    let one = round.run.round().tiles().iter().find(|tile| tile.kind == Kind::FIRST);
    round.seat.toggle_twins(&mut round.run, one, Moment::ZERO);
    pick(&mut round, (1, 4), 12);
    assert_eq!((lit(&round), round.seat.lit_twins()), (vec![Light::Twin; 4], Kind::new(1)));
    pick(&mut round, (1, 2), 12);
    assert_eq!(lit(&round), []);
    round.seat.toggle_twins(&mut round.run, one, Moment::ZERO);
    round.seat.toggle_twins(&mut round.run, one, Moment::ZERO);
    assert_eq!(lit(&round), []);
}

#[test]
fn a_hint_is_paid_for_once_a_position_whatever_happens_in_between() {
    let between: [fn(&mut Solo); 5] = [
        |round| round.pause(LATER),
        |round| round.cancel(false),
        |round| {
            link(round, FATAL);
            round.undo();
        },
        |round| {
            round.undo();
            link(round, SPARE);
        },
        |round| {
            let saved = round.run.saved(LATER, jiff::civil::DateTime::ZERO);
            *round = Solo { run: Run::resumed(&saved).unwrap(), seat: Seat::default() };
        },
    ];
    for happen in between {
        let mut round = trap();
        link(&mut round, SPARE);
        ask(&mut round, HelpRequest::Hint);
        happen(&mut round);
        assert!(matches!(ask(&mut round, HelpRequest::Hint), Advice::Hint(_)));
        assert_eq!(round.helps().hints, 1);
        link(&mut round, LAST_SPARE);
        ask(&mut round, HelpRequest::Hint);
        assert_eq!(round.helps().hints, 2);
    }
}
