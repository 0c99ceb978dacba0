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
mod falling;
mod learning;
mod mending;
mod ordering;
mod pairing;
mod pruning;
mod table;
#[cfg(test)]
pub(crate) mod tests;

use crate::board::{Gravity, Link, Position};
pub use budget::Budget;
pub(crate) use budget::{Spent, Stop};
pub use mending::solve_after;
pub(crate) use table::{Pair, Table, TileIndex};

/// What the solver has found out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These links clear the board. Each gives its cells as they stand when it is made.
    Clearable(Vec<Link>),
    /// It is proved that no order of links clears the board.
    Dead,
    /// The budget was spent first.
    Unknown,
}

/// Judges a position, and takes what that cost out of the budget.
pub fn solve(position: &Position, budget: &mut Budget) -> Verdict {
    solve_near(position, &[], budget)
}

/// The links of `guess` are pairs that are likely to be good. They need not link yet.
fn solve_near(position: &Position, guess: &[Link], budget: &mut Budget) -> Verdict {
    let has_gravity = position.gravity() != Gravity::Off;
    // With more turns a pair has so many paths that learning costs more than it saves.
    if !has_gravity && position.rule().max_turns().is_none_or(|turns| turns > 1) {
        return solve_simply(position, budget);
    }
    // Most positions take the simple searches a few nodes for each tile.
    let at_first = (budget.nodes_left() / 4).min(2_000 + 20 * position.grid().size().area() as u64);
    match budget.lend(at_first, |budget| solve_simply(position, budget)) {
        Verdict::Unknown => {}
        verdict => return verdict,
    }
    let found = budget.lend(budget.nodes_left() / 4 * 3, |budget| match has_gravity {
        true => pruning::search(position, budget),
        false => learning::search(position, guess, budget),
    });
    found.map_or_else(|Spent| solve_simply(position, budget), Verdict::of)
}

/// Uses only the two searches that are quickest on easy positions. The dealer's choices follow from
/// its answers, so a change to it changes what every seed deals.
pub(crate) fn solve_simply(position: &Position, budget: &mut Budget) -> Verdict {
    if position.unpaired_kind().is_some() {
        return Verdict::Dead;
    }
    let found = match position.gravity() {
        // A small board with few kinds has far more pairings than positions.
        Gravity::Off => budget
            .lend(budget.nodes_left() / 4 * 3, |budget| pairing::search(position, budget))
            .or_else(|Spent| ordering::search(position, budget)),
        _ => ordering::search(position, budget),
    };
    found.map_or(Verdict::Unknown, Verdict::of)
}

impl Verdict {
    fn of(order: Option<Vec<Link>>) -> Self {
        order.map_or(Self::Dead, Self::Clearable)
    }
}
