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

mod budget;
mod mending;
mod ordering;
mod pairing;
mod table;
#[cfg(test)]
mod tests;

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
    match found {
        Ok(Some(order)) => Verdict::Clearable(order),
        Ok(None) => Verdict::Dead,
        Err(Spent) => Verdict::Unknown,
    }
}
