//! What the solver proves about a game's links: which lost it, and which was the only safe one.
//!
//! Every position before a clearable one is clearable. So only the last position of each unbroken
//! line of links is judged, and if that one is dead, bisection finds the link to blame.

use std::sync::Arc;

use super::{OrderEnd, Remark, Remedy, StepIndex, Timeline};
use crate::{
    board::{Dynamics, Link, Position},
    round::{Round, Standing},
    solver::{Budget, Verdict, solve_after},
};

/// Limits each verdict, so that a hard one leaves some budget for the others.
const NODES_PER_VERDICT: u64 = 1_000_000;
/// A link that was not made deserves a far smaller budget.
const NODES_PER_ALTERNATIVE: u64 = 10_000;
/// With more open links than this, another one is nearly always safe.
const MAX_ALTERNATIVES: usize = 8;

pub(super) struct Verdicts {
    /// In the order of play.
    pub(super) losing_links: Vec<(StepIndex, Remark)>,
    /// Of the positions with only one safe link, the one with the most open links.
    pub(super) only_safe: Option<(StepIndex, Remark)>,
    pub(super) orders: Vec<Option<OrderEnd>>,
}

impl Verdicts {
    pub(super) fn of(timeline: &Timeline, budget: &mut Budget) -> Self {
        let orders = vec![None; timeline.last().0 + 1];
        let mut verdicts = Self { losing_links: Vec::new(), only_safe: None, orders };
        // `line` holds the steps that lead to the current one, without those that were undone.
        let (mut run, mut line) = (timeline.run_at(StepIndex(0)), Vec::new());
        for (index, step) in timeline.steps() {
            timeline.advance(&mut run, index);
            line.truncate(run.round().changes());
            line.push(index);
            if step.link.is_some() {
                continue;
            }
            if let Some(known) =
                timeline.known.as_ref().filter(|_| run.round().known_order().is_empty())
            {
                run.learn_order(known);
            }
            while let Some(question) = run.round().question() {
                run.learn(budget.lend(NODES_PER_VERDICT, |budget| question.answer(budget)));
            }
            verdicts.record_line(run.round(), &line, timeline, budget);
        }
        verdicts.losing_links.sort_by_key(|&(step, _)| step);
        verdicts
    }

    /// Walks the round's links since its last shuffle, as far as they are proved safe.
    fn record_line(
        &mut self,
        round: &Round,
        line: &[StepIndex],
        timeline: &Timeline,
        budget: &mut Budget,
    ) {
        let unproved = match round.way_back() {
            Some(back) => back.links,
            None if round.standing() == Standing::Clearable => 0,
            None => return,
        };
        let (mut position, order) =
            (round.latest_start().clone(), Arc::<[Link]>::from(round.known_order()));
        let links = round.links_since_shuffle();
        let line = &line[line.len() - 1 - links..];
        let (last_safe, safe) = (line[links - unproved], &line[..links - unproved]);
        for (done, &step) in safe.iter().enumerate() {
            let (is_new, open_links) = (
                self.orders[step.0].replace((order.clone(), done)).is_none(),
                timeline[step].open_links,
            );
            let most = self.only_safe.as_ref().map_or(1, |&(best, _)| timeline[best].open_links);
            if is_new
                && timeline[step].own_link().is_some()
                && (most + 1..=MAX_ALTERNATIVES).contains(&open_links)
                && all_others_lose(&position, &order[done..], budget)
            {
                self.only_safe = Some((step, Remark::OnlySafe { open_links }));
            }
            position.remove(order[done], |_| {});
        }
        let is_new = self.losing_links.iter().all(|&(step, _)| step != last_safe);
        if let Some(losing) = timeline[last_safe].link.as_ref()
            && is_new
            && round.way_back().is_some_and(|back| back.is_fatal)
        {
            let remedy = remedy(position, &order[safe.len()..], losing.ends());
            self.losing_links.extend(remedy.map(|remedy| (last_safe, Remark::LosingLink(remedy))));
        }
        self.orders[last_safe.0] = Some((order, safe.len()));
    }
}

/// Whether every open link except the first of this clearing order is proved to lose.
fn all_others_lose(position: &Position, order: &[Link], budget: &mut Budget) -> bool {
    position.links().filter(|&link| !position.is_same_link(link, order[0])).all(|other| {
        let judge = |budget: &mut Budget| solve_after(position, &[other], order, budget);
        budget.lend(NODES_PER_ALTERNATIVE, judge) == Ok(Verdict::Dead)
    })
}

fn remedy(mut position: Position, order: &[Link], losing: Link) -> Option<Remedy> {
    if position.dynamics() != Dynamics::Fixed {
        return position.link(order[0]).ok().map(Remedy::Link);
    }
    let routes = order.iter().filter_map(|&link| position.link(link).ok());
    let own = routes.filter(|route| route.ends().iter().any(|end| losing.contains(end)));
    Vec::from_iter(own).try_into().ok().map(Remedy::Partners)
}
