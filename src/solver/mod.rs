//! Whether a position can be cleared. The answer is exact, or else it is "unknown".
//!
//! ```
//! use lianliankan::board::{Gravity, Grid, Position, Rule};
//! use lianliankan::solver::{Budget, Verdict, solve};
//!
//! let crossed = Position::new(Grid::from_rows(["1 2", "2 1"])?, Rule::CLASSIC, Gravity::Off);
//! assert_eq!(solve(&crossed, &mut Budget::default()), Verdict::Dead);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod blocking;
mod budget;
mod deadlock;
mod falling;
mod general;
mod learning;
mod mending;
mod ordering;
mod pairing;
mod pruning;
mod rescue;
mod table;
#[cfg(test)]
pub(crate) mod tests;

use crate::board::{Dynamics, Link, Position};
pub use budget::Budget;
pub(crate) use budget::{Spent, Stop};
pub use mending::solve_after;
pub(crate) use table::{Pair, SearchBoard, TileIndex};

/// What the solver has found out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Links that clear the board. Each link names its cells as they are when it is made.
    Clearable(Vec<Link>),
    /// No order of links clears the board.
    Dead,
    /// The budget ran out first.
    Unknown,
}

/// Judges a position, and deducts the cost from the budget.
///
/// With tiles to rescue, the order is a shortest one that takes them all, and the verdict is
/// unknown unless that is proved.
pub fn solve(position: &Position, budget: &mut Budget) -> Verdict {
    if position.is_rescue() {
        return rescue::search(position, budget).map_or(Verdict::Unknown, Verdict::of);
    }
    solve_near(position, &[], budget)
}

/// The pairing search settles most positions within this many nodes, and few after that.
const NODES_BEFORE_LEARNING: u64 = 8_000;

/// `guess` holds pairs that are likely to be right. They need not be linkable yet.
fn solve_near(position: &Position, guess: &[Link], budget: &mut Budget) -> Verdict {
    let quarter = budget.nodes_left() / 4;
    let simply = |nodes, budget: &mut Budget| match budget
        .lend(nodes, |budget| solve_simply(position, budget))
    {
        Verdict::Unknown => Err(Spent),
        verdict => Ok(verdict),
    };
    let has_held_tiles = position.grid().marks().hold_any();
    let verdict = match (position.dynamics(), position.rule().max_turns()) {
        (Dynamics::Fixed, Some(0 | 1)) if !has_held_tiles => {
            simply(quarter.min(NODES_BEFORE_LEARNING), budget)
                .or_else(|Spent| {
                    budget
                        .lend(3 * quarter, |budget| learning::search(position, guess, budget))
                        .map(Verdict::of)
                })
                .or_else(|Spent| simply(u64::MAX, budget))
        }
        // With more turns a pair has so many paths that learning costs more than it saves, and
        // it knows nothing of marks.
        (Dynamics::Fixed, _) => simply(u64::MAX, budget),
        (Dynamics::Lanes, _) if is_plainly_dead(position, budget) => Ok(Verdict::Dead),
        (Dynamics::Lanes, _) => simply(quarter, budget)
            .or_else(|Spent| pruning::search(position, budget).map(Verdict::of)),
        (Dynamics::General, _) => simply(u64::MAX, budget),
    };
    verdict.unwrap_or(Verdict::Unknown)
}

/// On a small board with no held tile the sweep seldom proves anything, and the simple search is as
/// quick.
fn is_plainly_dead(position: &Position, budget: &mut Budget) -> bool {
    const MAX_SMALL_AREA: usize = 200;
    let sweep = |budget: &mut Budget| falling::is_dead(&SearchBoard::new(position), &[], budget);
    (position.grid().size().area() > MAX_SMALL_AREA || position.grid().marks().hold_any())
        && budget.lend(budget.nodes_left() / 64, sweep) == Ok(true)
}

/// Uses only the searches that are quickest on easy positions. The dealer's choices depend on the
/// answers, so any change here changes what every seed deals.
pub(crate) fn solve_simply(position: &Position, budget: &mut Budget) -> Verdict {
    if !position.is_rescue() && position.unpaired_kind().is_some() {
        return Verdict::Dead;
    }
    let found = match position.dynamics() {
        // A small board with few kinds has far more pairings than positions.
        Dynamics::Fixed => budget
            .lend(budget.nodes_left() / 4 * 3, |budget| pairing::search(position, budget))
            .or_else(|Spent| ordering::search(position, budget)),
        Dynamics::Lanes => ordering::search(position, budget),
        Dynamics::General => general::search(position, budget),
    };
    found.map_or(Verdict::Unknown, Verdict::of)
}

impl Verdict {
    fn of(order: Option<Vec<Link>>) -> Self {
        order.map_or(Self::Dead, Self::Clearable)
    }
}
