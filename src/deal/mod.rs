//! Making boards that can be cleared: a deal on a shape, and a shuffle of what is left.
//!
//! ```
//! use lianliankan::board::{Gravity, Rule, Size};
//! use lianliankan::deal::{Dealer, Seed, Shape};
//!
//! let shape = Shape::rectangle(Size::new(8, 12)?)?;
//! let dealer = Dealer::new(shape, Rule::CLASSIC).with_gravity(Gravity::Down);
//! let deal = dealer.deal(Seed(7))?;
//! assert!(deal.position().is_cleared_by(deal.order()));
//! assert_eq!(deal, dealer.deal(Seed(7))?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arrange;
mod blank;
mod careless;
mod difficulty;
mod lines;
mod marking;
mod open;
mod shape;
mod shuffle;
#[cfg(test)]
mod tests;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::{
    board::{Gravity, Kind, Link, MarkFamilies, Position, Rule, Size, Space, Variant},
    language::{Phrase, say},
    solver::Stop,
};
pub(crate) use careless::careless_wins;
pub use difficulty::Difficulty;
pub use shape::Shape;
pub(crate) use shuffle::shuffle;

/// The seed of a deal's random numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

impl Seed {
    /// Uses ChaCha8 explicitly, because `StdRng` may differ between platforms and versions.
    pub(crate) fn rng(self) -> ChaCha8Rng {
        ChaCha8Rng::seed_from_u64(self.0)
    }
}

/// Why there is no deal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DealError {
    /// A full board of this size would leave one tile without a partner.
    #[error("{}", odd_size(*.0))]
    OddSize(Size),
    /// The shape has an odd number of cells to deal on.
    #[error("there are {0} cells to deal on, an odd number, so one tile would have no partner")]
    OddShape(usize),
    /// The search for a clearable deal on this shape found none within its budget.
    #[error(
        "found no way to deal on this shape that can be cleared under the rule {0} with gravity {1}"
    )]
    NotFound(Rule, Gravity),
}

/// Returns the sizes that differ from an odd one by a row or a column.
pub(crate) fn even_neighbours(odd: Size) -> impl Iterator<Item = Size> {
    let (rows, columns) = (usize::from(odd.rows()), usize::from(odd.columns()));
    let sizes =
        [(rows, columns - 1), (rows - 1, columns), (rows, columns + 1), (rows + 1, columns)];
    sizes.into_iter().filter_map(|(rows, columns)| Size::new(rows, columns).ok())
}

/// The error message for an odd size, which suggests the nearest even sizes.
pub(crate) fn odd_size(size: Size) -> Phrase {
    let mut sizes = Vec::from_iter(even_neighbours(size).map(Phrase::verbatim));
    let last = sizes.pop().unwrap_or(Phrase::NOTHING);
    let (cells, others) = (size.area(), Phrase::list(sizes));
    say!("odd-size", size = Phrase::verbatim(size), cells = cells, others = others, last = last)
}

/// A position with the proof that it can be cleared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    position: Position,
    order: Vec<Link>,
}

impl Deal {
    /// Returns `None` unless the order clears the position.
    pub(crate) fn checked(position: &Position, order: Vec<Link>) -> Option<Self> {
        position.is_cleared_by(&order).then(|| Self { position: position.clone(), order })
    }

    /// Trusts the order, which must come from the solver or the dealer.
    pub(crate) fn proved(position: Position, order: Vec<Link>) -> Self {
        Self { position, order }
    }

    /// The tiles as they are dealt.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Links that clear the board. Each link names its cells as they are when it is made.
    pub fn order(&self) -> &[Link] {
        &self.order
    }
}

/// Everything that determines a deal, apart from the seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dealer {
    pub(crate) shape: Shape,
    pub(crate) variant: Variant,
    pub(crate) difficulty: Difficulty,
    pub(crate) kinds: Option<Kind>,
    pub(crate) marks: MarkFamilies,
    pub(crate) is_open: bool,
}

impl Dealer {
    const TILES_PER_KIND: usize = 4;
    const MAX_DEFAULT_KINDS: usize = 48;

    /// Creates a dealer of four tiles per kind, or more if that would need over 48 kinds.
    pub fn new(shape: Shape, rule: Rule) -> Self {
        Self::of(shape, Variant::without_gravity(rule))
    }

    pub(crate) fn of(shape: Shape, variant: Variant) -> Self {
        let (difficulty, kinds, marks) = Default::default();
        Self { shape, variant, difficulty, kinds, marks, is_open: false }
    }

    /// Deals for this gravity, which settles the shape first.
    #[must_use]
    pub fn with_gravity(self, gravity: Gravity) -> Self {
        Self { variant: Variant { gravity, ..self.variant }, ..self }
    }

    /// Deals for sliding, with pushes in the clearing order wherever the board has room for them.
    #[must_use]
    pub fn with_sliding(self, has_sliding: bool) -> Self {
        Self { variant: Variant { has_sliding, ..self.variant }, ..self }
    }

    /// Puts marks of these families on some tiles. A tiny board may have no room for them.
    #[must_use]
    pub fn with_marks(self, marks: MarkFamilies) -> Self {
        Self { marks, ..self }
    }

    /// Picks easy or hard deals.
    #[must_use]
    pub fn with_difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty, ..self }
    }

    /// Deals the kinds from 1 to `last` instead; `None` keeps the default.
    #[must_use]
    pub fn with_kinds(self, last: Option<Kind>) -> Self {
        Self { kinds: last, ..self }
    }

    /// Makes as many pairs as possible link from the start. Each kind must have one pair.
    pub(crate) fn open(self) -> Self {
        Self { is_open: true, ..self }
    }

    pub(crate) fn default_kinds(tiles: usize) -> Kind {
        let kinds = tiles.div_ceil(Self::TILES_PER_KIND).min(Self::MAX_DEFAULT_KINDS);
        Kind::new(kinds as u16).unwrap_or(Kind::FIRST)
    }

    /// Deals a clearable board. Never fails on a full rectangle.
    pub fn deal(&self, seed: Seed) -> Result<Deal, DealError> {
        self.deal_until(seed, &Stop::default())
    }

    /// Once `stop` is raised, returns soon with the best deal found so far.
    pub(crate) fn deal_until(&self, seed: Seed, stop: &Stop) -> Result<Deal, DealError> {
        let position = self.unshuffled();
        let marks = marking::counts_for(self.marks, position.grid().tiles().count());
        let rng = &mut seed.rng();
        (self.difficulty.choose(&position, &marks, rng, stop))
            .map(|deal| if self.is_open { open::opened(deal, rng, stop) } else { deal })
            .ok_or(DealError::NotFound(self.variant.rule, self.variant.gravity))
    }

    /// Returns an instant preview of the dealer's boards, which may not be clearable.
    #[cfg(any(feature = "game", fuzzing, test))]
    pub(crate) fn sample(&self, seed: Seed) -> Position {
        let position = self.unshuffled();
        let mut grid = position.grid().clone();
        let counts = marking::counts_for(self.marks, grid.tiles().count());
        let marks = counts.present().iter().flat_map(|mark| vec![mark; counts.of(mark)]);
        for ((cell, _), mark) in position.grid().tiles().zip(marks) {
            grid.set_mark(cell, Some(mark));
        }
        arrange::permuted(&position.with_grid(grid), &mut seed.rng())
    }

    /// Fills the settled shape with pairs that cycle through the kinds.
    fn unshuffled(&self) -> Position {
        let mut position = Position::of(self.shape.blank().clone(), self.variant);
        let cells: Vec<_> = position.grid().tiles().map(|(cell, _)| cell).collect();
        let last = self.kinds.unwrap_or_else(|| Self::default_kinds(cells.len()));
        for (pair, kind) in cells.chunks(2).zip(last.and_below().cycle()) {
            pair.iter().for_each(|&cell| position.set(cell, Space::Tile(kind)));
        }
        position
    }
}
