//! The rules that a board is played by.

use super::{Gravity, Rule};

/// The rules of a board, apart from what is on its cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Variant {
    pub(crate) rule: Rule,
    pub(crate) gravity: Gravity,
    /// Whether a tile may push others to get in line with its twin.
    pub(crate) has_sliding: bool,
}

impl Variant {
    pub(crate) const fn new(rule: Rule, gravity: Gravity) -> Self {
        Self { rule, gravity, has_sliding: false }
    }

    pub(crate) const fn classic(gravity: Gravity) -> Self {
        Self::new(Rule::CLASSIC, gravity)
    }

    pub(crate) const fn without_gravity(rule: Rule) -> Self {
        Self::new(rule, Gravity::Off)
    }

    pub(crate) fn has_twists(self) -> bool {
        self.has_sliding || self.gravity.is_twist()
    }

    /// Whether no tile ever leaves its lane.
    pub(crate) fn keeps_lanes(self) -> bool {
        !self.has_sliding && !self.gravity.is_whirl()
    }
}

/// What a search may assume about the effect of a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dynamics {
    /// No tile ever moves, so a link never closes a path or holds a tile.
    Fixed,
    /// Tiles keep their order in straight lanes, so the set of removed tiles decides the position.
    Lanes,
    /// Nothing may be assumed.
    General,
}
