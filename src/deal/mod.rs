//! Making boards: a deal on a shape, and a shuffle of what is left.
//!
//! ```
//! use lianliankan::board::{Rule, Size};
//! use lianliankan::deal::{Dealer, Seed, Shape};
//!
//! let dealer = Dealer::new(Shape::rectangle(Size::new(8, 12)?)?, Rule::CLASSIC);
//! let grid = dealer.deal(Seed(7))?;
//! assert_eq!(grid.tiles().count(), 96);
//! assert_eq!(grid, dealer.deal(Seed(7))?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod shape;
mod shuffle;
#[cfg(test)]
mod tests;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::board::{Grid, Kind, Rule, Size, Space};
pub use shape::Shape;
#[cfg(any(feature = "game", test))]
pub(crate) use shuffle::shuffle;

/// The number that a deal's randomness comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

impl Seed {
    /// The generator is named because `StdRng` may differ between platforms and versions.
    pub(crate) fn rng(self) -> ChaCha8Rng {
        ChaCha8Rng::seed_from_u64(self.0)
    }
}

/// Why there is no deal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DealError {
    /// A full board of this size would leave one tile without a partner.
    #[error("a {0} board has {cells} cells, an odd number, so one tile would have no partner; try {nearest}",
        cells = .0.area(), nearest = nearest_even_sizes(*.0))]
    OddSize(Size),
    /// The shape has an odd number of cells to deal on.
    #[error("there are {0} cells to deal on, an odd number, so one tile would have no partner")]
    OddShape(usize),
    /// Whatever is dealt on this shape, the rule lets no two tiles link.
    #[error("no two cells of this shape can be linked under the rule {0}")]
    NoLink(Rule),
}

fn nearest_even_sizes(size: Size) -> String {
    let (rows, columns) = (usize::from(size.rows()), usize::from(size.columns()));
    let mut sizes: Vec<String> =
        [(rows, columns - 1), (rows - 1, columns), (rows, columns + 1), (rows + 1, columns)]
            .into_iter()
            .filter_map(|(rows, columns)| Some(Size::new(rows, columns).ok()?.to_string()))
            .collect();
    let last = sizes.pop().unwrap_or_default();
    format!("{} or {last}", sizes.join(", "))
}

/// All that decides a deal, apart from the seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dealer {
    shape: Shape,
    rule: Rule,
    kinds: Option<Kind>,
}

impl Dealer {
    const TILES_OF_A_KIND: usize = 4;
    const MOST_KINDS_BY_DEFAULT: usize = 48;

    /// A dealer of four tiles of a kind, or more where that would take over 48 kinds.
    pub fn new(shape: Shape, rule: Rule) -> Self {
        Self { shape, rule, kinds: None }
    }

    /// Deals the kinds from 1 to `last` instead; `None` keeps the default.
    #[must_use]
    pub fn with_kinds(self, last: Option<Kind>) -> Self {
        Self { kinds: last, ..self }
    }

    pub(crate) fn default_kinds(tiles: usize) -> Kind {
        let kinds = tiles.div_ceil(Self::TILES_OF_A_KIND).min(Self::MOST_KINDS_BY_DEFAULT);
        Kind::new(kinds as u16).unwrap_or(Kind::FIRST)
    }

    /// The rule that its boards are played by.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// Makes pairs by cycling through the kinds, and shuffles them so that a link is open.
    pub fn deal(&self, seed: Seed) -> Result<Grid, DealError> {
        let mut grid = self.shape.blank().clone();
        let cells: Vec<_> = grid.tiles().map(|(cell, _)| cell).collect();
        let last = self.kinds.unwrap_or_else(|| Self::default_kinds(cells.len()));
        for (pair, kind) in cells.chunks(2).zip(last.and_below().cycle()) {
            pair.iter().for_each(|&cell| grid.set(cell, Space::Tile(kind)));
        }
        shuffle::shuffle_in_place(&grid, self.rule, &mut seed.rng())
            .ok_or(DealError::NoLink(self.rule))
    }
}
