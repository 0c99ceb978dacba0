//! The search that assumes nothing about the rules.
//!
//! The search goes depth first through whatever links the position offers, and remembers each whole
//! position that it has entered.

use std::collections::HashSet;

use foldhash::fast::FixedState;

use super::{Budget, Spent};
use crate::board::{Link, Position};

/// Positions are stored whole. At this price the default budget stores less than 100 MB of them.
const LOOKS_PER_CELL: usize = 16;
const LOOKS_PER_LINK: usize = 8;

/// A position on the path to the current one.
struct SearchFrame {
    position: Position,
    /// The links that may still win. The last is the one being tried.
    links: Vec<Link>,
}

impl SearchFrame {
    fn enter(position: Position, budget: &mut Budget) -> Result<Self, Spent> {
        budget.spend_looks(LOOKS_PER_CELL * position.grid().size().area())?;
        budget.spend_looks(LOOKS_PER_LINK * position.count_links())?;
        Ok(Self { links: position.links().collect(), position })
    }
}

/// Returns a clearing order, or `None` if there is none.
pub(super) fn search(start: &Position, budget: &mut Budget) -> Result<Option<Vec<Link>>, Spent> {
    let mut entered: HashSet<Position, FixedState> = HashSet::default();
    let mut path = vec![SearchFrame::enter(start.clone(), budget)?];
    while let Some(frame) = path.last_mut() {
        if frame.position.is_clear() {
            return Ok(Some(path.iter().filter_map(|frame| frame.links.last().copied()).collect()));
        }
        let Some(&link) = frame.links.last() else {
            path.pop();
            continue;
        };
        budget.spend_node()?;
        let mut next = frame.position.clone();
        next.remove(link, |_| {});
        // Every link removes tiles, so a position that was entered before has already failed.
        if entered.contains(&next) {
            frame.links.pop();
        } else {
            entered.insert(next.clone());
            path.push(SearchFrame::enter(next, budget)?);
        }
    }
    Ok(None)
}
