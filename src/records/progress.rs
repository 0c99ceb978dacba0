//! All that the menu shows of one player. Its size does not grow with the number of games.

use std::{collections::BTreeMap, time::Duration};

use jiff::civil::Date;

use super::{Category, Player, Shelf, Summary};
use crate::modes::{Days, Journey, Level, Stars};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    pub(crate) player: Player,
    /// Everyone is listed, in the order in which they were added.
    pub(crate) players: Vec<Player>,
    pub(crate) shelf: Shelf,
    /// The category that was played last comes first.
    pub(crate) summaries: Vec<Summary>,
    pub(crate) days: Days,
    /// Each day's result is the time of the first try that cleared its board.
    pub(crate) day_times: BTreeMap<Date, Duration>,
}

impl Progress {
    /// This many uncleared levels are open, so that one hard level stops nobody.
    const OPEN_AHEAD: usize = 3;

    pub(crate) fn summary(&self, category: &Category) -> Option<&Summary> {
        self.summaries.iter().find(|summary| summary.category == *category)
    }

    pub(crate) fn stars(&self, level: &Level) -> Stars {
        self.summary(&Category::Journey(level.id.clone())).map_or(Stars::Zero, |level| level.stars)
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
