//! The search under gravity, over the order of the links.
//!
//! Under gravity nearly any link can close a path. The search goes depth first and remembers the
//! positions that have failed. One bad early link can hide a huge tree, so the search often
//! restarts in another random order; remembering the failures ensures that it still terminates.

use std::collections::HashSet;

use foldhash::fast::FixedState;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Budget, Pair, SearchBoard, Spent, TileIndex, deadlock::Deadlocks};
use crate::board::{Link, Position};

type FoundPair = Result<Option<Pair>, Spent>;

pub(super) const RESTART_INTERVAL: usize = 100;

/// A clearing order, or `None` if there is none.
pub(super) fn search(position: &Position, budget: &mut Budget) -> Result<Option<Vec<Link>>, Spent> {
    let (mut board, mut rng) = (SearchBoard::new(position), ChaCha8Rng::seed_from_u64(0));
    let mut failed: HashSet<Box<[u64]>, FixedState> = HashSet::default();
    let (mut path, deadlocks) = (Vec::<Choice>::new(), Deadlocks::of(&board));
    while !board.is_clear() {
        budget.spend_node()?;
        if path.len() == board.moves() {
            let any = Untried::starting_at(rng.random_range(board.all()));
            // The check costs a pass over the tiles, which pays off only after a first failure.
            let harmless = if failed.is_empty() { None } else { harmless_link(&board, budget)? };
            path.push(match harmless {
                _ if deadlocks.has_one(&board, budget)? => Choice::Only(None),
                Some(pair) => Choice::Only(Some(pair)),
                None => Choice::Any(any),
            });
        }
        if let Some(pair) = path[board.moves()].next_link(&board, budget)? {
            if !board.with_key_after(pair, |key| failed.contains(key)) {
                board.play(pair);
            }
            continue;
        }
        let Some(before) = board.moves().checked_sub(1) else { return Ok(None) };
        budget.spend_looks(board.key().len())?;
        failed.insert(board.key().into());
        let restarts = failed.len().is_multiple_of(RESTART_INTERVAL);
        board.rewind_to(if restarts { 0 } else { before });
        path.truncate(if restarts { 0 } else { before + 1 });
    }
    Ok(Some(board.order()))
}

/// The last two of a kind, if they link and no tile rests on either. Taking them moves nothing and
/// only opens paths, so no other link need be tried.
fn harmless_link(board: &SearchBoard, budget: &mut Budget) -> FoundPair {
    budget.spend_looks(board.all().len() / 8)?;
    let is_on_top = |tile| board.position().is_on_top(board.cell(tile));
    let mut first = 0;
    while first < board.all().len() {
        let mut left = board.twins(first).filter(|&tile| board.has(tile));
        if let (Some(tile), Some(twin), None) = (left.next(), left.next(), left.next())
            && is_on_top(tile)
            && is_on_top(twin)
            && board.first_reached(tile, [twin], budget)?.is_some()
        {
            return Ok(Some([tile, twin]));
        }
        first = board.twins(first).end;
    }
    Ok(None)
}

/// What is left to try in a position.
enum Choice {
    Only(Option<Pair>),
    Any(Untried),
}

impl Choice {
    fn next_link(&mut self, board: &SearchBoard, budget: &mut Budget) -> FoundPair {
        match self {
            Self::Only(pair) => Ok(pair.take()),
            Self::Any(untried) => untried.next_link(board, budget),
        }
    }
}

/// A position's untried links with a path. They are found lazily, since a large board has too many to list and
/// the first is usually good enough.
pub(super) struct Untried {
    tile: TileIndex,
    next_twin: TileIndex,
    tiles_done: usize,
}

impl Untried {
    pub(super) fn starting_at(tile: TileIndex) -> Self {
        Self { tile, next_twin: tile + 1, tiles_done: 0 }
    }

    pub(super) fn next_link(&mut self, board: &SearchBoard, budget: &mut Budget) -> FoundPair {
        let done_before = self.tiles_done;
        let mut link = None;
        while link.is_none() && self.tiles_done < board.all().len() {
            let twins = self.next_twin..board.twins(self.tile).end;
            if board.has(self.tile)
                && let Some(twin) = board.first_linked(self.tile, twins, |_| true, budget)?
            {
                (link, self.next_twin) = (Some([self.tile, twin]), twin + 1);
            } else {
                let tile = if self.tile + 1 == board.all().len() { 0 } else { self.tile + 1 };
                *self = Self { tiles_done: self.tiles_done + 1, ..Self::starting_at(tile) };
            }
        }
        budget.spend_looks((self.tiles_done - done_before) / 8)?;
        Ok(link)
    }
}
