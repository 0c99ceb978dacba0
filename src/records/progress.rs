//! How far the records say that the journey has come.

use super::{Category, Records};
use crate::modes::{Journey, Level, Stars};

impl Records {
    /// This many uncleared levels are open, so that one hard level stops nobody.
    const OPEN_AHEAD: usize = 3;

    pub(crate) fn stars(&self, level: &Level) -> Stars {
        self.get(&Category::Journey(level.id.clone())).map_or(Stars::Zero, |board| board.stars)
    }

    /// Returns the indices of the levels that can be played and have not been cleared.
    pub(crate) fn open_levels(&self, journey: &Journey) -> Vec<usize> {
        let levels = journey.levels().enumerate();
        let uncleared = levels.filter(|(_, (_, level))| self.stars(level) == Stars::Zero);
        uncleared.map(|(index, _)| index).take(Self::OPEN_AHEAD).collect()
    }

    /// Returns the index of the first of the levels with the fewest stars.
    pub(crate) fn next_level(&self, journey: &Journey) -> Option<usize> {
        let fewest = journey.levels().enumerate().min_by_key(|(_, (_, level))| self.stars(level));
        fewest.map(|(index, _)| index)
    }
}
