//! How many rows of a list fit on a board, and how a list is divided into such parts.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{PairList, Row, list::names_a_picture};
use crate::language::width_of;

/// What a board's longest side allows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Room {
    /// The tiles' width relative to the usual.
    pub(crate) widening: f32,
    pub(crate) pairs: usize,
}

impl Room {
    pub(crate) const MAX_PAIRS: usize = 24;

    /// The names of a list's pictures take no room.
    pub(crate) fn of<'a>(rows: impl IntoIterator<Item = &'a Row>, has_pictures: bool) -> Self {
        let sides = rows.into_iter().flatten();
        let words = sides.filter(|side| !has_pictures || !names_a_picture(side));
        let (widening, pairs) = match words.map(|side| side.chars().map(width_of).sum()).max() {
            None | Some(0..=3_usize) => (1.0, Self::MAX_PAIRS),
            Some(4..=7) => (1.5, Self::MAX_PAIRS),
            Some(8..=14) => (2.0, 18),
            Some(15..=30) => (2.5, 12),
            Some(_) => (2.5, 8),
        };
        Self { widening, pairs }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Parting {
    /// Each part is as long as its own sides allow, and no two of its rows share a side.
    Fitted,
    /// The list's longest side decides for all parts. Database 1 and list code 3 have such lists.
    Even,
}

impl Parting {
    pub(super) fn parts(self, list: &PairList) -> Vec<Vec<usize>> {
        let even = (self == Self::Even).then(|| even_parts(list));
        // An edit may have given two rows of a part the same side.
        let is_clear = |part: &Vec<usize>| {
            (0..part.len()).all(|at| !list.shares_a_side(part[at], &part[..at]))
        };
        even.filter(|parts| parts.iter().all(is_clear)).unwrap_or_else(|| fitted_parts(list))
    }
}

impl PairList {
    /// Whether a board with the rows `taken` can take this row too.
    pub(crate) fn fits(&self, row: usize, taken: &[usize]) -> bool {
        let rows = taken.iter().chain([&row]).map(|&index| &self.rows()[index]);
        taken.len() < Room::of(rows, self.folder().is_some()).pairs
            && !self.shares_a_side(row, taken)
    }

    /// The two columns have inks of their own, so only equal sides in one column are ambiguous.
    pub(super) fn shares_a_side(&self, row: usize, others: &[usize]) -> bool {
        let ([left, right], rows) = (&self.rows()[row], self.rows());
        others.iter().any(|&other| rows[other][0] == *left || rows[other][1] == *right)
    }
}

fn even_parts(list: &PairList) -> Vec<Vec<usize>> {
    let length = list.rows().len();
    let count = length.div_ceil(Room::of(list.rows(), list.folder().is_some()).pairs);
    (0..count).map(|part| (part * length / count..(part + 1) * length / count).collect()).collect()
}

/// Keeps the rows in order, except that a row waits for a part in which its sides are new.
fn fitted_parts(list: &PairList) -> Vec<Vec<usize>> {
    // Each part comes with the number of rows that its longest side allows.
    let (mut parts, mut first_open) = (Vec::<(Vec<usize>, usize)>::new(), 0);
    let mut after_last_use = HashMap::new();
    for (index, row) in list.rows().iter().enumerate() {
        let (pairs, sides) =
            (Room::of([row], list.folder().is_some()).pairs, [(0, &row[0]), (1, &row[1])]);
        let barred = sides.iter().filter_map(|side| after_last_use.get(side).copied());
        let mut at = barred.fold(first_open, usize::max);
        while parts.get(at).is_some_and(|(rows, most)| rows.len() >= pairs.min(*most)) {
            first_open += usize::from(at == first_open);
            at += 1;
        }
        if at == parts.len() {
            parts.push((Vec::new(), pairs));
        }
        parts[at].0.push(index);
        parts[at].1 = parts[at].1.min(pairs);
        after_last_use.extend(sides.map(|side| (side, at + 1)));
    }
    let mut parts = Vec::from_iter(parts.into_iter().map(|(rows, _)| rows));
    // A last part of a row or two would be no game, so it takes rows from the one before.
    if let [.., before, last] = &mut parts[..] {
        for at in (0..before.len()).rev() {
            if last.len() + 1 < before.len() && list.fits(before[at], last) {
                last.insert(0, before.remove(at));
            }
        }
    }
    parts
}
