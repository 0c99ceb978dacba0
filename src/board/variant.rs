//! The rules that a board is played by.

use super::{Gravity, Rule};

/// The rules of a board, apart from what is on its cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Variant {
    pub(crate) rule: Rule,
    pub(crate) gravity: Gravity,
}

impl Variant {
    pub(crate) const fn classic(gravity: Gravity) -> Self {
        Self { rule: Rule::CLASSIC, gravity }
    }

    pub(crate) const fn without_gravity(rule: Rule) -> Self {
        Self { rule, gravity: Gravity::Off }
    }
}

/// What a search may assume about the effect of a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dynamics {
    /// No tile ever moves, so a link never closes a path.
    Fixed,
    /// Tiles keep their order in straight lanes, so the set of removed tiles decides the position.
    Lanes,
    /// Nothing may be assumed.
    #[expect(dead_code, reason = "every present variant has a faster search")]
    General,
}
