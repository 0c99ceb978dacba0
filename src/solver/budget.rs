//! How much work a search may do.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

/// A limit on work in nodes rather than time, so a search gives the same answer on every machine.
///
/// A node is a position that a search enters. Each *look* at a tile costs a fraction of a node, so
/// that a budget lasts about as long on a large board as on a small one.
#[derive(Clone, Debug)]
pub struct Budget {
    looks: u64,
    stop: Option<Stop>,
}

/// The budget is used up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spent;

/// A flag with which another thread can exhaust a budget.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stop(Arc<AtomicBool>);

impl Stop {
    #[cfg(any(feature = "server", test))]
    pub(crate) fn now(&self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// The budget of the `solve` command.
impl Default for Budget {
    fn default() -> Self {
        Self::nodes(4_000_000)
    }
}

impl Budget {
    const LOOKS_PER_NODE: u64 = 32;

    /// A budget of this many nodes.
    pub const fn nodes(count: u64) -> Self {
        Self { looks: count.saturating_mul(Self::LOOKS_PER_NODE), stop: None }
    }

    pub(crate) fn until(self, stop: &Stop) -> Self {
        Self { stop: Some(stop.clone()), ..self }
    }

    pub(crate) fn nodes_left(&self) -> u64 {
        self.looks / Self::LOOKS_PER_NODE
    }

    pub(crate) fn spend_node(&mut self) -> Result<(), Spent> {
        if self.stop.as_ref().is_some_and(|stop| stop.0.load(Ordering::Relaxed)) {
            self.looks = 0;
        }
        self.spend_looks(Self::LOOKS_PER_NODE as usize)
    }

    pub(crate) fn spend_looks(&mut self, looks: usize) -> Result<(), Spent> {
        let left = self.looks.checked_sub(looks as u64);
        self.looks = left.unwrap_or(0);
        left.map(drop).ok_or(Spent)
    }

    /// Runs `work` with at most `nodes` of this budget. What it does not spend is kept.
    pub(crate) fn lend<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let kept = self.looks.saturating_sub(Self::nodes(nodes).looks);
        self.looks -= kept;
        let result = work(self);
        self.looks += kept;
        result
    }
}
