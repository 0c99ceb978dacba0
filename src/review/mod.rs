//! What a game can teach its player. Everything is derived from tapes, and nothing is stored.

mod puzzle;
mod stalls;
#[cfg(test)]
pub(crate) mod tests;
mod timeline;
mod verdicts;
mod weakness;

use std::{sync::Arc, time::Duration};

use crate::{
    board::{Link, Position, Route},
    modes::{Run, Tape},
    seat::Light,
    solver::Budget,
};
pub(crate) use puzzle::Exercise;
pub(crate) use timeline::{Incident, StepIndex, Timeline, TimelineStep};
use verdicts::Verdicts;
use weakness::Weakness;

pub(crate) struct Review {
    /// Most important first, with at most one finding per position.
    findings: Vec<Finding>,
    /// For each position that is proved clearable.
    orders: Vec<Option<OrderEnd>>,
}

/// The links of a shared clearing order from this index on.
type OrderEnd = (Arc<[Link]>, usize);

/// A remark about one position of the game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Finding {
    pub(crate) step: StepIndex,
    pub(crate) remark: Remark,
    /// The link that the player made in that position.
    made: Option<Route>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Remark {
    /// The position is proved clearable, and the next one dead.
    LosingLink(Remedy),
    /// The player searched for a long time although links were open.
    Stall { time: Duration, open_links: usize },
    /// The link that was made is of the kind that this player is slowest to see.
    Weakness(Weakness),
    /// The link that was made is proved safe, and every other open link is proved to lose.
    OnlySafe { open_links: usize },
}

/// What would have won in place of a losing link.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Remedy {
    /// Under gravity: the first link of a clearing order.
    Link(Route),
    /// Without gravity only the choice of partners can lose, so the remedy is the routes that the
    /// link's two tiles take in a clearing order. Other tiles may still block those routes.
    Partners([Route; 2]),
}

/// A link that is pointed out, and why.
pub(crate) type Pointed = (Route, Light);

impl Review {
    const MAX_FINDINGS: usize = 3;

    /// `recent` holds the same player's latest games. Without them no weakness is reported.
    pub(crate) fn of(game: &Run, recent: &[Tape], budget: &mut Budget) -> Self {
        let timeline = Timeline::of(game);
        let Verdicts { losing_links, only_safe, orders } = Verdicts::of(&timeline, budget);
        let mut findings: Vec<Finding> = Vec::new();
        // Each call adds the first of its candidates whose position is not yet taken.
        let mut add = |candidates: &mut dyn Iterator<Item = (StepIndex, Remark)>| {
            let mut new =
                candidates.filter(|(step, _)| findings.iter().all(|earlier| earlier.step != *step));
            if let Some((step, remark)) = new.next() {
                findings.push(Finding { step, remark, made: timeline[step].link.clone() });
            }
        };
        let mut stalls = stalls::longest_first(&timeline);
        add(&mut losing_links.into_iter());
        add(&mut stalls);
        add(&mut Weakness::of(recent).into_iter().flat_map(|it| it.slowest_first(&timeline)));
        add(&mut only_safe.into_iter());
        (1..Self::MAX_FINDINGS).for_each(|_| add(&mut stalls));
        findings.truncate(Self::MAX_FINDINGS);
        Self { findings, orders }
    }

    pub(crate) fn findings(&self) -> &[Finding] {
        &self.findings
    }

    pub(crate) fn finding_at(&self, step: StepIndex) -> Option<&Finding> {
        self.findings.iter().find(|finding| finding.step == step)
    }
}

impl Finding {
    /// The most open links that are pointed out, since a large board has very many.
    const MAX_POINTED: usize = 100;

    /// Returns the links that illustrate the finding in its position.
    pub(crate) fn evidence(&self, position: &Position) -> Vec<Pointed> {
        let open = || position.routes().take(Self::MAX_POINTED);
        let made = |light| self.made.clone().map(|route| (route, light));
        match self.remark {
            Remark::LosingLink(_) => made(Light::Fatal).into_iter().collect(),
            Remark::Stall { .. } => open().map(|route| (route, Light::Twin)).collect(),
            Remark::Weakness(_) => made(Light::Twin).into_iter().collect(),
            Remark::OnlySafe { .. } => {
                let is_made = |route: &Route| {
                    self.made
                        .as_ref()
                        .is_some_and(|made| position.is_same_link(made.ends(), route.ends()))
                };
                let others = open().filter(|route| !is_made(route));
                others.map(|route| (route, Light::Fatal)).chain(made(Light::Safe)).collect()
            }
        }
    }

    /// Returns the evidence, followed by what would have won. Two pairs get two colours.
    pub(crate) fn answer(&self, position: &Position) -> Vec<Pointed> {
        let remedy = match &self.remark {
            Remark::LosingLink(Remedy::Link(route)) => std::slice::from_ref(route),
            Remark::LosingLink(Remedy::Partners(routes)) => routes,
            _ => &[],
        };
        let remedy = remedy.iter().cloned().zip([Light::Safe, Light::Twin]);
        self.evidence(position).into_iter().chain(remedy).collect()
    }
}
