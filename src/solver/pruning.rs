//! The second search under gravity, which is slower for each position and visits far fewer.
//!
//! A position is abandoned as soon as [`falling`] proves it dead. A losing link is not retried
//! after other links that it would not have disturbed. Links that soon decide a position gather
//! blame and are tried first, and the search restarts at growing intervals to use that blame.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
};

use foldhash::fast::FixedState;

use super::{Budget, Pair, Spent, Table, TileIndex, falling};
use crate::board::{Link, Position};

const FAILURES_AT_FIRST: usize = 20;
const BLAME_A_FAILURE: u32 = 16;

/// A clearing order, or `None` if there is none.
pub(super) fn search(position: &Position, budget: &mut Budget) -> Result<Option<Vec<Link>>, Spent> {
    let (path, failed, blame) = Default::default();
    let mut search = Search { table: Table::new(position), path, failed, blame, budget };
    search.enter(Vec::new())?;
    let (mut patience, mut starts_again_at) = (FAILURES_AT_FIRST, FAILURES_AT_FIRST);
    while !search.table.is_clear() {
        if search.path.is_empty() {
            return Ok(None);
        }
        if search.failed.len() < starts_again_at {
            search.step()?;
        } else {
            search.start_again()?;
            patience += patience / 10;
            starts_again_at += patience;
        }
    }
    Ok(Some(search.table.order()))
}

struct Search<'a> {
    table: Table,
    path: Vec<Step>,
    failed: HashSet<Box<[u64]>, FixedState>,
    blame: HashMap<Pair, u32, FixedState>,
    budget: &'a mut Budget,
}

/// A position on the path to the current one.
struct Step {
    /// Tried from the end.
    untried: Vec<Pair>,
    /// Removing any one of these pairs leaves a dead position.
    losing: Vec<Pair>,
    /// The last link tried from this position, or else the link that led to it.
    latest: Option<Pair>,
}

impl Search<'_> {
    fn start_again(&mut self) -> Result<(), Spent> {
        self.blame.values_mut().for_each(|blame| *blame -= *blame / 2);
        self.table.rewind_to(0);
        self.path.clear();
        self.enter(Vec::new())
    }

    fn enter(&mut self, mut losing: Vec<Pair>) -> Result<(), Spent> {
        let position = self.table.position();
        self.budget.spend_looks(2 * position.grid().size().area())?;
        let links = position.links();
        let mut untried = Vec::from_iter(links.filter_map(|link| self.table.twins_on(link)));
        self.budget.spend_looks(8 * untried.len())?;
        untried.iter_mut().for_each(|pair| pair.sort_unstable());
        untried.retain(|pair| !losing.contains(pair));
        let has_failed =
            |pair: &mut Pair| self.table.with_key_after(*pair, |key| self.failed.contains(key));
        losing.extend(untried.extract_if(.., has_failed));
        let pile =
            |&tile: &TileIndex| self.table.position().pile_from(self.table.cell(tile)).count();
        let tiles_moved = |pair: &Pair| pair.iter().map(pile).sum::<usize>();
        untried.sort_by_cached_key(|pair| {
            (self.blame.get(pair).copied(), Reverse((tiles_moved(pair), *pair)))
        });
        self.path.push(Step { untried, losing, latest: self.table.pairs().last() });
        Ok(())
    }

    /// Tries the next link of the current position, or else backtracks.
    fn step(&mut self) -> Result<(), Spent> {
        self.budget.spend_node()?;
        let Some(step) = self.path.last_mut() else { return Ok(()) };
        match step.untried.pop() {
            Some(pair) if !falling::is_dead(&self.table, &step.losing, self.budget)? => {
                let mut inherited = step.losing.clone();
                inherited.retain(|&losing| !disturbs(&self.table, losing, pair));
                step.losing.push(pair);
                step.latest = Some(pair);
                self.table.play(pair);
                self.enter(inherited)
            }
            _ => {
                if let Some(pair) = step.latest {
                    *self.blame.entry(pair).or_default() += BLAME_A_FAILURE;
                }
                self.failed.insert(self.table.key().into());
                self.path.pop();
                self.table.rewind_to(self.path.len().saturating_sub(1));
                Ok(())
            }
        }
    }
}

/// Whether removing the first pair would remove or move a tile of the second.
fn disturbs(table: &Table, first: Pair, second: Pair) -> bool {
    let [first, second] = [first, second].map(|pair| pair.map(|tile| table.cell(tile)));
    first
        .into_iter()
        .flat_map(|cell| table.position().pile_from(cell))
        .any(|cell| second.contains(&cell))
}
