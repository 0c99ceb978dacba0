//! What is proved about the positions along a line of links. A position is identified by the number
//! of links before it.
//!
//! Every position before a clearable one is clearable, and every one after a dead one is dead. So
//! one clearing order and two marks hold all that is proved, however long the line.

use std::collections::BTreeSet;

use super::Tile;
use crate::{board::Link, solver::Verdict};

/// What is known of one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    Clearable,
    Dead,
    /// The solver ran out of budget.
    Undecided,
    /// The solver has not answered yet.
    Unjudged,
}

#[derive(Clone, Debug, Default)]
pub(super) struct LineProof {
    /// Clears the first position, and matches the links played up to `last_clearable`.
    order: Vec<Link>,
    last_clearable: Option<usize>,
    first_dead: Option<usize>,
    undecided: BTreeSet<usize>,
}

impl LineProof {
    pub(super) fn of_start(order: Vec<Link>) -> Self {
        Self { order, last_clearable: Some(0), ..Self::default() }
    }

    /// Empty if no order is known.
    pub(super) fn order(&self) -> &[Link] {
        &self.order
    }

    pub(super) fn last_clearable(&self) -> Option<usize> {
        self.last_clearable
    }

    pub(super) fn standing(&self, at: usize) -> Standing {
        if self.last_clearable >= Some(at) {
            Standing::Clearable
        } else if self.first_dead.is_some_and(|dead| dead <= at) {
            Standing::Dead
        } else if self.undecided.contains(&at) {
            Standing::Undecided
        } else {
            Standing::Unjudged
        }
    }

    /// Returns the position to judge next: `at`, or if that is dead, one that narrows down the
    /// cause.
    pub(super) fn next_to_judge(&self, at: usize) -> Option<usize> {
        match self.standing(at) {
            Standing::Unjudged => Some(at),
            Standing::Dead => {
                let first = self.last_clearable.map_or(0, |last| last + 1);
                let end = (first..=at).find(|&at| self.standing(at) != Standing::Unjudged)?;
                (first < end).then(|| first.midpoint(end))
            }
            Standing::Clearable | Standing::Undecided => None,
        }
    }

    /// Forgets the positions after `at`, since the line now goes another way.
    pub(super) fn branch_at(&mut self, at: usize) {
        self.last_clearable = self.last_clearable.min(Some(at));
        self.first_dead.take_if(|dead| *dead > at);
        self.undecided.retain(|&undecided| undecided <= at);
    }

    /// Records the verdict on the position after `at` of the line's links.
    pub(super) fn learn(&mut self, line: &[[Tile; 2]], at: usize, verdict: Verdict) {
        match verdict {
            Verdict::Clearable(ending) => {
                self.order = line[..at].iter().copied().map(Tile::cells).chain(ending).collect();
                self.last_clearable = Some(at);
            }
            Verdict::Dead => {
                self.first_dead = Some(self.first_dead.map_or(at, |dead| dead.min(at)))
            }
            Verdict::Unknown => drop(self.undecided.insert(at)),
        }
    }

    /// Advances `last_clearable` while the line follows the known order, which needs no solver.
    /// With sliding, the two tiles of a link may do something else when picked the other way round.
    pub(super) fn follow(&mut self, line: &[[Tile; 2]], has_sliding: bool) {
        if let Some(last) = &mut self.last_clearable {
            let ahead = line.iter().copied().map(Tile::cells).zip(&self.order).skip(*last);
            let is_known = |&([a, b], &known): &(Link, &Link)| {
                known == [a, b] || !has_sliding && known == [b, a]
            };
            *last += ahead.take_while(is_known).count();
        }
    }
}
