//! The rules: what stands on a board, which tiles link, and by which route.
//!
//! ```
//! use lianliankan::board::{Cell, Grid, Rule};
//!
//! let grid = Grid::from_rows(["1 2 2 1"])?;
//! let route = grid.route(Cell::new(1, 1), Cell::new(1, 4), Rule::CLASSIC)?;
//! assert_eq!(route.to_string(), "1,1 0,1 0,4 1,4");
//! assert_eq!(grid.count_links(Rule::CLASSIC), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cell;
mod channels;
mod gaps;
mod gravity;
mod grid;
mod links;
mod mark;
mod mirror;
mod position;
mod pushing;
mod removal;
mod route;
mod rule;
mod search;
mod settling;
mod sight;
mod size;
mod space;
#[cfg(test)]
pub(crate) mod tests;
#[cfg_attr(
    not(any(feature = "game", test)),
    expect(dead_code, reason = "only the game shows a search")
)]
mod trace;
mod variant;
mod wave;
mod why_not;
pub(crate) mod written;

pub use cell::Cell;
pub(crate) use cell::Way;
pub use gravity::Gravity;
pub use grid::{Grid, GridError};
pub(crate) use mark::{Mark, MarkCounts, MarkNumber};
pub use mark::{MarkFamilies, MarkFamily};
pub(crate) use mirror::Mirror;
pub use position::Position;
pub(crate) use pushing::Push;
pub(crate) use removal::{CellChange, Slide};
pub use route::{Refusal, Route};
pub use rule::Rule;
pub use size::{Size, SizeError};
pub(crate) use space::Packed;
pub use space::{Kind, Space};
#[cfg(any(feature = "game", test))]
pub(crate) use trace::Beat;
pub(crate) use trace::{Trace, TurnRecord};
pub(crate) use variant::{Dynamics, Variant};
pub(crate) use why_not::WhyNot;

use crate::language::{Phrase, say};

/// The cells of two tiles that go together. With sliding, the first is the one that may push.
pub type Link = [Cell; 2];

/// A piece of text that is not the value it was meant to be. It says what would be.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.phrase())]
pub struct Expected(
    /// A key of the catalogues.
    pub(crate) &'static str,
);

impl Expected {
    pub(crate) fn phrase(&self) -> Phrase {
        say!("expected", what = Phrase::Message(self.0.into(), Vec::new()))
    }
}

/// The choice of this name, in any letter case and with any gaps.
pub(crate) fn one_of<T: Copy + std::fmt::Display>(choices: &[T], text: &str) -> Option<T> {
    let name = text.replace(['-', '_', ' '], "");
    choices.iter().copied().find(|choice| choice.to_string().eq_ignore_ascii_case(&name))
}
