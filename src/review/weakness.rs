//! The kind of link that a player is slowest to see, if their games prove that there is one.
//!
//! A player takes the first link that they see. So a weakness shows in two ways: links of that kind
//! are passed over while they are open, or take longer than others did in similar positions.

use std::{cmp::Reverse, collections::BTreeMap};

use strum::IntoEnumIterator;

use super::{Remark, StepIndex, Timeline, TimelineStep};
use crate::{
    board::{Route, Size},
    modes::{Run, Tape},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum LinkTrait {
    /// The route runs outside the board.
    AroundTheEdge,
    /// The route has two or more turns.
    TwoTurns,
    /// The tiles are further apart than a third of the board's rows plus columns.
    FarApart,
}

impl LinkTrait {
    pub(super) fn matches(self, route: &Route, size: Size) -> bool {
        let [from, to] = route.ends();
        match self {
            Self::AroundTheEdge => route.points().iter().any(|&point| !size.contains(point)),
            Self::TwoTurns => route.corners().len() >= 2,
            Self::FarApart => {
                3 * from.distance(to) > u16::from(size.rows()) + u16::from(size.columns())
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Weakness {
    pub(crate) of: LinkTrait,
    /// How many times longer the player takes to see such a link than any other.
    pub(crate) slowness: f64,
    /// How many games the measurement covers.
    pub(crate) games: usize,
}

const MIN_GAMES: usize = 3;
/// A smaller difference is not worth reporting, however certain it is.
const MIN_SLOWNESS: f64 = 1.5;
/// Chance alone reaches this many standard deviations in one test of 30,000.
const MIN_DEVIATIONS: f64 = 4.0;
/// With more open links than this, the player does not have to search.
const MAX_OPEN_LINKS: usize = 64;

/// A link that the player found unaided.
struct Find {
    link: Route,
    open: Vec<Route>,
    size: Size,
    tiles_left: usize,
    /// `None` for a board's first link, before which the clock does not run.
    seconds: Option<f64>,
}

/// The result of one statistical test of a trait.
struct Evidence {
    slowness: f64,
    deviations: f64,
}

impl Weakness {
    pub(super) fn of(tapes: &[Tape]) -> Option<Self> {
        let games = tapes.iter().filter_map(|tape| Run::at_end_of(tape).ok());
        // A duel mixes the links of two people.
        let games =
            games.filter(|game| game.rules().sharing().is_none()).map(|game| finds_of(&game));
        let games = Vec::from_iter(games.filter(|finds| !finds.is_empty()));
        let (count, finds) = (games.len(), Vec::from_iter(games.into_iter().flatten()));
        let proved = LinkTrait::iter().flat_map(|of| {
            let evidence = [passed_over(of, &finds), took_longer(of, &finds)].into_iter();
            let enough = evidence
                .filter(|it| it.deviations >= MIN_DEVIATIONS && it.slowness >= MIN_SLOWNESS);
            enough.map(move |Evidence { slowness, .. }| Self { of, slowness, games: count })
        });
        proved.max_by(|a, b| a.slowness.total_cmp(&b.slowness)).filter(|_| count >= MIN_GAMES)
    }

    /// Returns the game's links that have the weakness's trait.
    pub(super) fn slowest_first(
        self,
        timeline: &Timeline,
    ) -> impl Iterator<Item = (StepIndex, Remark)> + use<> {
        let (mut run, mut examples) = (timeline.run_at(StepIndex(0)), Vec::new());
        for (index, step) in timeline.steps() {
            timeline.advance(&mut run, index);
            let link = step.own_link().filter(|_| run.rules().sharing().is_none());
            if link.is_some_and(|link| self.of.matches(link, run.round().grid().size())) {
                examples.push((Reverse(step.duration), index));
            }
        }
        examples.sort_unstable();
        examples.into_iter().map(move |(_, index)| (index, Remark::Weakness(self)))
    }
}

fn finds_of(game: &Run) -> Vec<Find> {
    let timeline = Timeline::of(game);
    let mut run = timeline.run_at(StepIndex(0));
    let searches = timeline.steps().filter(|(_, step)| step.open_links <= MAX_OPEN_LINKS);
    let find = |(index, step): (StepIndex, &TimelineStep)| {
        // Takes the route from `open`, as the played one may depend on which tile was picked first.
        let link = step.own_link()?.ends();
        timeline.advance(&mut run, index);
        let (round, seconds) = (run.round(), step.duration.as_secs_f64());
        let open = Vec::from_iter(round.position().routes());
        Some(Find {
            link: open
                .iter()
                .find(|route| round.position().is_same_link(route.ends(), link))?
                .clone(),
            open,
            size: round.grid().size(),
            tiles_left: round.tiles_left(),
            seconds: (round.changes() > 0 && seconds > 0.0).then_some(seconds),
        })
    };
    searches.filter_map(find).collect()
}

/// Compares how often links with the trait were taken with their share of the open links. The
/// slowness is the Mantel-Haenszel ratio, with half an observation added to keep it finite.
fn passed_over(of: LinkTrait, finds: &[Find]) -> Evidence {
    let (mut passed, mut preferred, mut variance) = (0.0, 0.0, 0.0);
    for Find { link, open, size, .. } in finds {
        let share =
            open.iter().filter(|route| of.matches(route, *size)).count() as f64 / open.len() as f64;
        if of.matches(link, *size) {
            preferred += 1.0 - share;
        } else {
            passed += share;
        }
        variance += share * (1.0 - share);
    }
    Evidence {
        slowness: passed / (preferred + 0.5),
        deviations: (passed - preferred) / f64::sqrt(variance),
    }
}

/// Compares the logarithms of the times, among positions with about as many tiles and open links.
fn took_longer(of: LinkTrait, finds: &[Find]) -> Evidence {
    let mut strata: BTreeMap<_, Vec<(bool, f64)>> = BTreeMap::new();
    for Find { link, open, size, tiles_left, seconds } in finds {
        let stratum = [open.len(), *tiles_left].map(|count| (count * count).ilog2());
        let time = seconds.map(|seconds| (of.matches(link, *size), seconds.ln()));
        strata.entry(stratum).or_default().extend(time);
    }
    let (mut excess, mut weight, mut variance) = (0.0, 0.0, 0.0);
    for times in strata.values().filter(|times| times.len() > 1) {
        let (all, such) = (times.len() as f64, times.iter().filter(|(is_such, _)| *is_such));
        let mean = times.iter().map(|(_, time)| time).sum::<f64>() / all;
        let spread = times.iter().map(|(_, time)| (time - mean).powi(2)).sum::<f64>() / (all - 1.0);
        let count = such.clone().count() as f64;
        excess += such.map(|(_, time)| time - mean).sum::<f64>();
        weight += count * (all - count) / all;
        variance += count * (all - count) / all * spread;
    }
    Evidence { slowness: f64::exp(excess / weight), deviations: excess / f64::sqrt(variance) }
}
