//! The search under gravity, over the order of the links.
//!
//! Under gravity nearly any link can close a path. The search goes depth first and remembers the
//! positions that have failed. One bad early link can hide a huge tree, so the search often
//! restarts in another random order; remembering the failures ensures that it still terminates.

use std::collections::HashSet;

use foldhash::fast::FixedState;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Budget, Pair, Spent, Table, TileIndex};
use crate::board::{Link, Position};

const FAILURES_A_START: usize = 100;

/// A clearing order, or `None` if there is none.
pub(super) fn search(position: &Position, budget: &mut Budget) -> Result<Option<Vec<Link>>, Spent> {
    let (mut table, mut rng) = (Table::new(position), ChaCha8Rng::seed_from_u64(0));
    let mut failed: HashSet<Box<[u64]>, FixedState> = HashSet::default();
    let mut path: Vec<Choice> = Vec::new();
    while !table.is_clear() {
        budget.spend_node()?;
        if path.len() == table.moves() {
            let any = Untried::starting_at(rng.random_range(table.all()));
            // The check costs a pass over the tiles, which pays off only after a first failure.
            let harmless = if failed.is_empty() { None } else { harmless_link(&table, budget)? };
            path.push(harmless.map_or(Choice::Any(any), |pair| Choice::Only(Some(pair))));
        }
        if let Some(pair) = path[table.moves()].next_link(&table, budget)? {
            if !table.with_key_after(pair, |key| failed.contains(key)) {
                table.play(pair);
            }
            continue;
        }
        let Some(before) = table.moves().checked_sub(1) else { return Ok(None) };
        budget.spend_looks(table.key().len())?;
        failed.insert(table.key().into());
        let starts_again = failed.len().is_multiple_of(FAILURES_A_START);
        table.rewind_to(if starts_again { 0 } else { before });
        path.truncate(if starts_again { 0 } else { before + 1 });
    }
    Ok(Some(table.order()))
}

/// The last two of a kind, if they link and no tile rests on either. Taking them moves nothing and
/// only opens paths, so no other link need be tried.
fn harmless_link(table: &Table, budget: &mut Budget) -> Result<Option<Pair>, Spent> {
    budget.spend_looks(table.all().len() / 8)?;
    let is_on_top = |tile| table.position().is_on_top(table.cell(tile));
    let mut first = 0;
    while first < table.all().len() {
        let mut left = table.twins(first).filter(|&tile| table.stands(tile));
        if let (Some(tile), Some(twin), None) = (left.next(), left.next(), left.next())
            && is_on_top(tile)
            && is_on_top(twin)
            && table.first_reached(tile, [twin], budget)?.is_some()
        {
            return Ok(Some([tile, twin]));
        }
        first = table.twins(first).end;
    }
    Ok(None)
}

/// What is left to try in a position.
enum Choice {
    Only(Option<Pair>),
    Any(Untried),
}

impl Choice {
    fn next_link(&mut self, table: &Table, budget: &mut Budget) -> Result<Option<Pair>, Spent> {
        match self {
            Self::Only(pair) => Ok(pair.take()),
            Self::Any(untried) => untried.next_link(table, budget),
        }
    }
}

/// A position's untried links. They are found lazily, since a large board has too many to list and
/// the first is usually good enough.
struct Untried {
    tile: TileIndex,
    next_twin: TileIndex,
    tiles_done: usize,
}

impl Untried {
    fn starting_at(tile: TileIndex) -> Self {
        Self { tile, next_twin: tile + 1, tiles_done: 0 }
    }

    fn next_link(&mut self, table: &Table, budget: &mut Budget) -> Result<Option<Pair>, Spent> {
        let done_before = self.tiles_done;
        let mut link = None;
        while link.is_none() && self.tiles_done < table.all().len() {
            let twins = self.next_twin..table.twins(self.tile).end;
            if table.stands(self.tile)
                && let Some(twin) = table.first_linked(self.tile, twins, |_| true, budget)?
            {
                (link, self.next_twin) = (Some([self.tile, twin]), twin + 1);
            } else {
                let tile = if self.tile + 1 == table.all().len() { 0 } else { self.tile + 1 };
                *self = Self { tiles_done: self.tiles_done + 1, ..Self::starting_at(tile) };
            }
        }
        budget.spend_looks((self.tiles_done - done_before) / 8)?;
        Ok(link)
    }
}
