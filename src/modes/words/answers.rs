//! How the player has answered the rows of a list in one game.

use std::{cmp::Reverse, collections::BTreeMap};

use crate::{board::Kind, round::Pick};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Right,
    Wrong,
}

/// For each kind that has been answered, how often it was missed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Answers(pub(crate) BTreeMap<Kind, usize>);

impl Answers {
    pub(crate) fn note(&mut self, kind: Kind, answer: Answer) {
        *self.0.entry(kind).or_default() += usize::from(answer == Answer::Wrong);
    }

    pub(crate) fn note_pick(&mut self, pick: &Pick) {
        match pick {
            Pick::Mistaken(tiles) => {
                tiles.iter().for_each(|tile| self.note(tile.kind, Answer::Wrong))
            }
            Pick::Tried(attempt) => self.note(attempt.tiles[0].kind, Answer::Right),
            Pick::Held | Pick::Selected | Pick::Deselected => {}
        }
    }

    /// A row whose partner is shown before any answer counts as missed.
    pub(crate) fn note_shown(&mut self, kind: Kind) {
        self.0.entry(kind).or_insert(1);
    }

    /// Returns the first answers and the first misses since `earlier`. Nothing else counts towards
    /// what a player knows, or an undo could earn a row twice.
    pub(crate) fn since<'a>(&'a self, earlier: &'a Self) -> impl Iterator<Item = (Kind, Answer)> {
        self.0.iter().filter_map(|(&kind, misses)| match (earlier.0.get(&kind), misses) {
            (None, 0) => Some((kind, Answer::Right)),
            (None | Some(0), 1..) => Some((kind, Answer::Wrong)),
            _ => None,
        })
    }

    /// Returns the kinds that were missed, the worst first.
    pub(crate) fn missed(&self) -> Vec<Kind> {
        let mut kinds = Vec::from_iter(self.0.keys().copied().filter(|kind| self.0[kind] > 0));
        kinds.sort_by_key(|kind| Reverse(self.0[kind]));
        kinds
    }
}
