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

use super::{Budget, Pair, SearchBoard, Spent, TileIndex, deadlock::Deadlocks, falling};
use crate::board::{Link, Position};

const FIRST_RESTART: usize = 20;
const BLAME_PER_FAILURE: u32 = 16;

/// A clearing order, or `None` if there is none.
pub(super) fn search(position: &Position, budget: &mut Budget) -> Result<Option<Vec<Link>>, Spent> {
    let (path, failed, blame) = Default::default();
    let board = SearchBoard::new(position);
    let mut search =
        Pruner { deadlocks: Deadlocks::of(&board), board, path, failed, blame, budget };
    search.enter(Vec::new())?;
    let (mut restart_interval, mut restart_at) = (FIRST_RESTART, FIRST_RESTART);
    while !search.board.is_clear() {
        if search.path.is_empty() {
            return Ok(None);
        }
        if search.failed.len() < restart_at {
            search.step()?;
        } else {
            search.restart()?;
            restart_interval += restart_interval / 10;
            restart_at += restart_interval;
        }
    }
    Ok(Some(search.board.order()))
}

struct Pruner<'a> {
    board: SearchBoard,
    deadlocks: Deadlocks,
    path: Vec<PruningFrame>,
    failed: HashSet<Box<[u64]>, FixedState>,
    blame: HashMap<Pair, u32, FixedState>,
    budget: &'a mut Budget,
}

/// A position on the path to the current one.
struct PruningFrame {
    /// Tried from the end.
    untried: Vec<Pair>,
    /// Removing any one of these pairs leaves a dead position.
    losing: Vec<Pair>,
    /// The last link tried from this position, or else the link that led to it.
    latest: Option<Pair>,
}

impl Pruner<'_> {
    fn restart(&mut self) -> Result<(), Spent> {
        self.blame.values_mut().for_each(|blame| *blame -= *blame / 2);
        self.board.rewind_to(0);
        self.path.clear();
        self.enter(Vec::new())
    }

    fn enter(&mut self, mut losing: Vec<Pair>) -> Result<(), Spent> {
        let position = self.board.position();
        self.budget.spend_looks(2 * position.grid().size().area())?;
        let links = position.paths();
        let mut untried = Vec::from_iter(links.filter_map(|link| self.board.twins_on(link)));
        self.budget.spend_looks(8 * untried.len())?;
        if self.deadlocks.has_one(&self.board, self.budget)? {
            untried.clear();
        }
        untried.iter_mut().for_each(|pair| pair.sort_unstable());
        untried.retain(|pair| !losing.contains(pair));
        let has_failed =
            |pair: &mut Pair| self.board.with_key_after(*pair, |key| self.failed.contains(key));
        losing.extend(untried.extract_if(.., has_failed));
        let pile =
            |&tile: &TileIndex| self.board.position().pile_from(self.board.cell(tile)).count();
        let tiles_moved = |pair: &Pair| pair.iter().map(pile).sum::<usize>();
        untried.sort_by_cached_key(|pair| {
            (self.blame.get(pair).copied(), Reverse((tiles_moved(pair), *pair)))
        });
        self.path.push(PruningFrame { untried, losing, latest: self.board.last_pair() });
        Ok(())
    }

    /// Tries the next link of the current position, or else backtracks.
    fn step(&mut self) -> Result<(), Spent> {
        self.budget.spend_node()?;
        let Some(frame) = self.path.last_mut() else { return Ok(()) };
        match frame.untried.pop() {
            Some(pair) if !falling::is_dead(&self.board, &frame.losing, self.budget)? => {
                let mut inherited = frame.losing.clone();
                inherited.retain(|&losing| !disturbs(&self.board, losing, pair));
                frame.losing.push(pair);
                frame.latest = Some(pair);
                self.board.play(pair);
                self.enter(inherited)
            }
            _ => {
                if let Some(pair) = frame.latest {
                    *self.blame.entry(pair).or_default() += BLAME_PER_FAILURE;
                }
                self.failed.insert(self.board.key().into());
                self.path.pop();
                self.board.rewind_to(self.path.len().saturating_sub(1));
                Ok(())
            }
        }
    }
}

/// Whether removing the first pair would remove or move a tile of the second.
fn disturbs(board: &SearchBoard, first: Pair, second: Pair) -> bool {
    let [first, second] = [first, second].map(|pair| pair.map(|tile| board.cell(tile)));
    first
        .into_iter()
        .flat_map(|cell| board.position().pile_from(cell))
        .any(|cell| second.contains(&cell))
}
