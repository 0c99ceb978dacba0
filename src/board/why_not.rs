//! The reason for a refusal, in a form that can be drawn.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{Cell, Grid, Link, Route, Rule, cell::Axis, grid::Slot, space::Packed};

/// Why two equal tiles do not link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum WhyNot {
    /// Even this route, which turns least, turns more often than the rule allows.
    TooManyTurns { route: Route, allowed: usize },
    /// The empty cells that each tile can reach. The two have none in common.
    NoPath([Vec<Cell>; 2]),
    /// Only the second tile can push, along this route.
    OtherWayRound(Route),
}

/// A slot, and the axis of the step that reached it.
type State = (Slot, usize);

impl Grid {
    /// For two equal tiles that do not link under the rule.
    pub(super) fn why_not(&self, link: Link, rule: Rule) -> WhyNot {
        match (self.route_with_fewest_turns(link), rule.max_turns()) {
            (Some(route), Some(allowed)) => WhyNot::TooManyTurns { route, allowed: allowed.into() },
            _ => WhyNot::NoPath(link.map(|tile| self.sight(tile, Rule::FREE).gaps().collect())),
        }
    }

    /// Dijkstra's method, with turns counting before steps.
    fn route_with_fewest_turns(&self, link: Link) -> Option<Route> {
        let [start, target] = link.map(|cell| self.slot(cell));
        let mut came_from: Vec<[Option<State>; 2]> = vec![[None; 2]; self.spaces().len()];
        let first = Axis::BOTH.map(|axis| (start, axis as usize));
        let mut queue = BinaryHeap::from(first.map(|state| Reverse((0u32, 0u32, state, state))));
        while let Some(Reverse((turns, steps, state @ (slot, axis), before))) = queue.pop() {
            if came_from[slot][axis].is_some() {
                continue;
            }
            came_from[slot][axis] = Some(before);
            if slot == target {
                let back = |&(slot, axis): &State| came_from[slot][axis].filter(|_| slot != start);
                let walk = std::iter::successors(Some(state), back);
                return Some(Route::from_path_back(
                    walk.map(|(slot, _)| self.cell(slot)).collect(),
                ));
            }
            for (next, along) in self.steps_from(slot) {
                if next == target || self.spaces()[next] == Packed::EMPTY {
                    let turns = turns + u32::from(along as usize != axis);
                    queue.push(Reverse((turns, steps + 1, (next, along as usize), state)));
                }
            }
        }
        None
    }
}
