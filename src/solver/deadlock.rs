//! Marks that keep a board from being cleared, wherever its tiles go.
//!
//! A key whose only twin is its own lock can never go. A search over orders would try every order
//! of the other links before it found that out.

use std::ops::Range;

use super::{Budget, SearchBoard, Spent, TileIndex};
use crate::board::{Mark, MarkCounts};

pub(super) struct Deadlocks {
    /// The tiles of each kind that began with a key, a lock or a step.
    kinds: Vec<Range<TileIndex>>,
    /// The tiles that began iced, if no tile can ever come to stand beside one that is alone.
    ice: Vec<TileIndex>,
}

fn is_numbered(mark: Option<Mark>) -> bool {
    mark.and_then(Mark::number).is_some()
}

impl Deadlocks {
    /// A rescue has none, since not all of its tiles need go.
    pub(super) fn of(board: &SearchBoard) -> Self {
        let position = board.position();
        let is_wanted = !position.is_rescue() && position.grid().marks().hold_any();
        let tiles = if is_wanted { board.all() } else { 0..0 };
        let numbered = tiles.clone().filter(|&tile| is_numbered(board.mark(tile)));
        let mut kinds = Vec::from_iter(numbered.map(|tile| board.twins(tile)));
        kinds.dedup();
        // In lanes a pile only gets lower.
        let ice = tiles.filter(|&tile| board.mark(tile) == Some(Mark::Ice));
        Self { kinds, ice: ice.filter(|_| position.variant().keeps_lanes()).collect() }
    }

    /// Checks the board as its latest link has left it.
    pub(super) fn has_one(&self, board: &SearchBoard, budget: &mut Budget) -> Result<bool, Spent> {
        budget.spend_looks(self.ice.len())?;
        let is_alone = |&tile: &TileIndex| {
            board.mark(tile) == Some(Mark::Ice)
                && board.cell(tile).neighbours().all(|cell| board.tile_on(cell).is_none())
        };
        if self.ice.iter().any(is_alone) {
            return Ok(true);
        }
        let is_affected = |[tile, _]: [TileIndex; 2]| {
            self.kinds.binary_search_by_key(&board.twins(tile).start, |kind| kind.start).is_ok()
        };
        if self.kinds.is_empty() || !board.last_pair().is_none_or(is_affected) {
            return Ok(false);
        }
        budget.spend_looks(4 * self.kinds.iter().map(Range::len).sum::<usize>())?;
        // Two tiles with no number stand for any number of them.
        let marks_of = |kind: &Range<TileIndex>| {
            let marks = kind.clone().filter(|&tile| board.has(tile)).map(|tile| board.mark(tile));
            let others = marks.clone().filter(|&mark| !is_numbered(mark)).take(2);
            Vec::from_iter(marks.filter(|&mark| is_numbered(mark)).chain(others.map(|_| None)))
        };
        let kinds = Vec::from_iter(self.kinds.iter().map(marks_of));
        let counts = *board.position().grid().marks();
        Ok(kinds.iter().any(|twins| has_an_odd_one_out(twins)) || wait_in_a_circle(kinds, counts))
    }
}

/// Whether every twin either waits for a mark or has one that is waited for, and those that have
/// are an odd number. One of them would then need a partner that waits for it.
fn has_an_odd_one_out(twins: &[Option<Mark>]) -> bool {
    twins.iter().flatten().map(|mark| mark.awaited()).any(|awaited| {
        let (mut earlier, mut later) = (0, 0);
        for &mark in twins.iter().flatten() {
            earlier += usize::from(awaited.has(mark));
            later += usize::from(mark.awaited().includes(awaited));
        }
        earlier % 2 == 1 && earlier + later == twins.len()
    })
}

/// Lets any two free twins go, and one alone once another has. Returns whether some still wait.
fn wait_in_a_circle(mut kinds: Vec<Vec<Option<Mark>>>, mut counts: MarkCounts) -> bool {
    loop {
        let before = counts;
        let is_free = |mark: &Option<Mark>| !mark.is_some_and(|mark| before.hold(mark));
        for twins in &mut kinds {
            if twins.iter().filter(|mark| is_free(mark)).count() >= 2 {
                for mark in twins.iter_mut().filter(|mark| is_free(mark)).filter_map(Option::take) {
                    counts.set(mark, counts.of(mark) - 1);
                }
            }
        }
        if counts == before {
            return kinds.iter().flatten().any(Option::is_some);
        }
    }
}
