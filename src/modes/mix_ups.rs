//! Which rows of a pair list the player has confused.

use std::{cmp::Reverse, collections::BTreeMap};

use crate::{board::Kind, round::Tile};

/// For each kind, how often one of its tiles was tried with the wrong partner.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct MixUps(pub(crate) BTreeMap<Kind, usize>);

impl MixUps {
    /// Ignores two tiles from the same column of the list: that is a change of mind, not an answer.
    pub(crate) fn notice(&mut self, [first, second]: [Tile; 2]) {
        if first.kind != second.kind && first.face.among(2) != second.face.among(2) {
            [first, second].iter().for_each(|tile| *self.0.entry(tile.kind).or_default() += 1);
        }
    }

    pub(crate) fn worst_first(&self) -> Vec<Kind> {
        let mut kinds = Vec::from_iter(self.0.keys().copied());
        kinds.sort_by_key(|kind| Reverse(self.0[kind]));
        kinds
    }
}
