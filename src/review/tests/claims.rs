//! Each claim of a review is held against a search of every order of links.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::*;
use crate::{
    board::{Cell, Grid, tests::naive},
    modes::tests::{at, do_anything, given, rush},
    solver::tests::{can_be_cleared, walled_shuffle},
};

fn is_clearable(position: &Position) -> bool {
    can_be_cleared(position.grid(), (position.rule(), position.gravity()), &mut HashSet::new())
}

fn is_safe(link: Link, position: &Position) -> bool {
    is_clearable(&position.with_grid(naive::without(link, position.grid(), position.gravity())))
}

fn open_links(position: &Position) -> BTreeSet<Link> {
    let links = |&[from, to]: &Link| position.grid().route(from, to, position.rule()).is_ok();
    naive::pairs_of_twins(position.grid()).filter(links).collect()
}

fn sorted(route: &Route) -> Link {
    let [from, to] = route.ends();
    [from.min(to), from.max(to)]
}

/// A position, the seconds for which it stood, and the link that ended it.
type Seen = (Position, Duration, Option<Link>);

/// Plays with undos, hints and shuffles, and notes the positions apart from the tape.
fn small_game(seed: u64) -> (Run, Vec<Seen>) {
    let mut rng = Seed(seed).rng();
    let rules = (
        Rule::turns(rng.random_range(1..=2)).unwrap(),
        [Gravity::Off, Gravity::Down, Gravity::MeetLeftRight][seed as usize % 3],
    );
    let mut game =
        Run::new(Mode::Given, Round::new(walled_shuffle(Size::of::<4, 4>(), 4, rules, seed)));
    let (mut seen, mut now, mut since) = (Vec::new(), Duration::ZERO, Duration::ZERO);
    game.start_clock(now);
    for _ in 0..rng.random_range(4..30) {
        let (before, changes) = (game.round().clone(), game.round().changes());
        now += at(0.1 + search(1.5, &mut rng) as f32);
        do_anything(&mut game, now, &mut rng);
        if game.round().changes() != changes {
            let gone =
                before.tiles().iter().filter(|tile| game.round().tiles().get(tile.id).is_none());
            let link =
                Vec::from_iter(BTreeSet::from_iter(gone.map(|tile| tile.cell))).try_into().ok();
            seen.push((before.position().clone(), game.time(now) - since, link));
            since = game.time(now);
        }
    }
    game.pause(now);
    seen.push((game.round().position().clone(), game.time(now) - since, None));
    (game, seen)
}

fn assert_the_remedy_wins(remedy: &Remedy, losing: Link, position: &Position) {
    match remedy {
        Remedy::Link(route) => assert!(
            open_links(position).contains(&sorted(route)) && is_safe(route.ends(), position)
        ),
        Remedy::Partners(routes) => {
            // With kinds of their own, the two pairs can go only together.
            let mut grid: Grid = position.grid().clone();
            for (route, kind) in routes.iter().zip(["998", "999"]) {
                assert!(
                    grid.is_pair(route.ends())
                        && route.ends().iter().any(|end| losing.contains(end))
                );
                route.ends().into_iter().for_each(|cell| grid.set(cell, kind.parse().unwrap()));
            }
            assert!(position.gravity() == Gravity::Off && is_clearable(&position.with_grid(grid)));
        }
    }
}

#[test]
fn every_finding_is_true_and_no_losing_link_goes_untold() {
    let mut counts = BTreeMap::<_, usize>::new();
    for (game, seen) in (0..1200).map(small_game) {
        let (review, timeline) = (review(&game), Timeline::of(&game));
        assert!(review.findings().len() <= 3);
        for ((index, step), (position, time, link)) in timeline.steps().zip(&seen) {
            assert_eq!(timeline.run_at(index).round().position(), position);
            assert_eq!(
                (step.duration, step.open_links, step.link.as_ref().map(sorted)),
                (*time, open_links(position).len(), *link)
            );
        }
        let loses = |(position, _, link): &Seen| {
            link.is_some_and(|link| is_clearable(position) && !is_safe(link, position))
        };
        let told = review.findings().iter().find(|it| matches!(it.remark, Remark::LosingLink(_)));
        assert_eq!(told.map(|it| it.step.0), seen.iter().position(loses));

        for finding in review.findings() {
            let (position, seconds, link) = &seen[finding.step.0];
            let (open, shown) = (open_links(position), finding.evidence(position));
            let lit = |wanted| {
                BTreeSet::from_iter(
                    shown
                        .iter()
                        .filter(|(_, light)| *light == wanted)
                        .map(|(route, _)| sorted(route)),
                )
            };
            let name = match &finding.remark {
                Remark::LosingLink(remedy) => {
                    assert_eq!(
                        (lit(Light::Fatal), shown.len()),
                        (link.iter().copied().collect(), 1)
                    );
                    assert_the_remedy_wins(remedy, link.unwrap(), position);
                    if matches!(remedy, Remedy::Link(_)) { "link" } else { "partners" }
                }
                Remark::Stall { time, open_links } => {
                    assert_eq!(
                        (time, *open_links, &lit(Light::Twin)),
                        (seconds, open.len(), &open)
                    );
                    let longer = timeline
                        .steps()
                        .filter(|(_, step)| step.duration > *time && step.open_links > 0);
                    let mut untold =
                        longer.filter(|&(index, _)| review.finding_at(index).is_none());
                    assert!(
                        !open.is_empty()
                            && untold.all(|(_, step)| step.incidents.contains(&Incident::Shown))
                    );
                    "stall"
                }
                Remark::OnlySafe { open_links } => {
                    let safe = BTreeSet::from_iter(
                        open.iter().copied().filter(|&it| is_safe(it, position)),
                    );
                    assert_eq!((*open_links, &safe), (open.len(), &link.iter().copied().collect()));
                    assert!(
                        open.len() > 1
                            && lit(Light::Safe) == safe
                            && lit(Light::Fatal) == &open - &safe
                    );
                    "only safe"
                }
                Remark::Weakness(_) => unreachable!("no recent games were given"),
            };
            *counts.entry(name).or_default() += 1;
        }
    }
    assert!(counts.len() == 4 && counts.values().all(|&count| count >= 10), "{counts:?}");
}

#[test]
fn an_undecided_position_is_never_called_a_mistake() {
    let mut untold = 0;
    for (game, seen) in (0..300).map(small_game) {
        for nodes in [0, 6, 20, 60] {
            let hurried = Review::of(&game, &[], &mut Budget::nodes(nodes));
            let is_a_loss = |finding: &&Finding| matches!(finding.remark, Remark::LosingLink(_));
            match hurried.findings().iter().find(is_a_loss).map(|it| &seen[it.step.0]) {
                Some((position, _, link)) => {
                    assert!(is_clearable(position) && !is_safe(link.unwrap(), position))
                }
                None => untold += review(&game).findings().iter().filter(is_a_loss).count(),
            }
        }
    }
    assert!(untold > 20, "{untold}");
}

#[test]
fn an_even_pace_has_no_stall_and_nor_has_a_wait_at_a_dead_end() {
    let mut game = given(Mode::Given, &["1 1 # 3 4", "2 2 # 4 3"]);
    for row in [1, 2] {
        make(&mut game, Move::Link([Cell::new(row, 1), Cell::new(row, 2)]), 9.0);
    }
    game.stop_at(at(99.0));
    assert_eq!(review(&game).findings(), []);
}

#[test]
fn a_timeline_goes_through_rushs_stages_and_finds_each_step_again() {
    let (mut game, mut rng) = (rush(1), Seed(1).rng());
    for tenth in 0..900 {
        do_anything(&mut game, at(tenth as f32 / 10.0), &mut rng);
    }
    game.pause(at(90.0));
    let timeline = Timeline::of(&game);
    assert!(game.stage() > 2 && timeline.last().0 > 256);
    for (index, _) in timeline.steps() {
        assert_eq!(timeline.step_of(&timeline.run_at(index)), index);
    }
    assert_eq!(timeline.run_at(timeline.last()).round().tiles(), game.round().tiles());
    assert_eq!(
        timeline.steps().map(|(_, step)| step.duration).sum::<Duration>(),
        game.time(at(90.0))
    );
    assert!(timeline.steps().any(|(_, step)| step.incidents.contains(&Incident::Hint)));
    assert!(review(&game).orders.iter().flatten().count() > 200);
}
