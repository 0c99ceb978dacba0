//! The best games of each category, and the progress that the games have made.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use super::{Broken, Category, Days, Mode, Name, Run, Stars, Tape, tape};
use crate::round::Helps;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Score {
    Time(#[serde(with = "tape::millis")] Duration),
    Points(u32),
}

impl Score {
    pub(crate) fn beats(self, other: Self) -> bool {
        match (self, other) {
            (Self::Time(own), Self::Time(other)) => own < other,
            (Self::Points(own), Self::Points(other)) => own > other,
            _ => false,
        }
    }

    fn number(self) -> u128 {
        match self {
            Self::Time(time) => time.as_millis(),
            Self::Points(points) => points.into(),
        }
    }
}

/// A game that has ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Record {
    pub(crate) name: Name,
    /// By the player's own clock. It is exact enough to tell one game from another.
    pub(crate) when: DateTime,
    pub(crate) score: Score,
    pub(crate) is_won: bool,
    pub(crate) helps: Helps,
    pub(crate) tape: Tape,
}

impl Record {
    pub(crate) fn is_helped(&self) -> bool {
        self.helps != Helps::default()
    }

    pub(crate) fn category(&self) -> Category {
        Category::of(&self.tape)
    }

    /// For a level of the journey.
    pub(crate) fn stars(&self) -> Option<Stars> {
        let Mode::Journey { par, .. } = self.tape.mode else { return None };
        Some(Stars::earned(self.is_helped(), self.tape.time, par))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Ranking {
    /// The latest last.
    recent: Vec<(DateTime, Score)>,
    /// The best first, and of two equal ones the earlier.
    pub(crate) best: Vec<Record>,
}

impl Ranking {
    pub(crate) const PLACES: usize = 20;
    const RECENT: usize = 10;

    pub(crate) fn has_entered(&self, when: DateTime) -> bool {
        self.recent.iter().any(|&(entered, _)| entered == when) || self.place_of(when).is_some()
    }

    /// From 0.
    pub(crate) fn place_of(&self, when: DateTime) -> Option<usize> {
        self.best.iter().position(|record| record.when == when)
    }

    pub(crate) fn recent_average(&self) -> Option<Score> {
        let sum: u128 = self.recent.iter().map(|(_, score)| score.number()).sum();
        let mean = sum.checked_div(self.recent.len() as u128)?;
        Some(match self.recent[0].1 {
            Score::Time(_) => Score::Time(Duration::from_millis(mean as u64)),
            Score::Points(_) => Score::Points(mean as u32),
        })
    }

    fn enter(&mut self, record: &Record) {
        self.recent.push((record.when, record.score));
        self.recent.drain(..self.recent.len().saturating_sub(Self::RECENT));
        let place = self.best.partition_point(|other| !record.score.beats(other.score));
        self.best.insert(place, record.clone());
        self.best.truncate(Self::PLACES);
    }
}

/// All that is remembered of one category.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Table {
    pub(crate) category: Category,
    /// A game counts from its first move.
    pub(crate) played: u32,
    pub(crate) won: u32,
    pub(crate) stars: Stars,
    pub(crate) days: Days,
    clean: Ranking,
    helped: Ranking,
}

impl Table {
    pub(crate) fn new(category: Category) -> Self {
        let (stars, days, clean, helped) = Default::default();
        Self { category, played: 0, won: 0, stars, days, clean, helped }
    }

    pub(crate) fn ranking(&self, is_helped: bool) -> &Ranking {
        if is_helped { &self.helped } else { &self.clean }
    }

    pub(crate) fn last_ended(&self) -> Option<DateTime> {
        self.clean.recent.iter().chain(&self.helped.recent).map(|&(when, _)| when).max()
    }

    pub(crate) fn count_game(&mut self) {
        self.played = self.played.saturating_add(1);
    }

    /// Entering a game twice changes nothing, so a crash can be made good.
    pub(crate) fn enter(&mut self, record: &Record) {
        let ranking = if record.is_helped() { &mut self.helped } else { &mut self.clean };
        if ranking.has_entered(record.when) {
            return;
        }
        ranking.enter(record);
        self.won = self.won.saturating_add(record.is_won.into());
        self.played = self.played.max(self.won).max(1);
        self.stars = self.stars.max(record.stars().unwrap_or_default());
        if let Mode::Daily { day, begun } = record.tape.mode {
            self.days.mark(day, begun);
        }
    }

    pub(crate) fn lacks_a_name(&self) -> bool {
        self.clean.best.iter().chain(&self.helped.best).any(|record| record.name.is_empty())
    }

    /// Gives the name to every record that has none.
    pub(crate) fn sign(&mut self, name: &Name) {
        let records = self.clean.best.iter_mut().chain(&mut self.helped.best);
        records
            .filter(|record| record.name.is_empty())
            .for_each(|record| record.name = name.clone());
    }

    /// Plays every record through the rules.
    pub(crate) fn check(&self) -> Result<(), Broken> {
        for is_helped in [false, true] {
            for record in &self.ranking(is_helped).best {
                let played = Run::after(&record.tape)?.record(record.name.clone(), record.when);
                let is_in_place =
                    record.is_helped() == is_helped && record.category() == self.category;
                if played.as_ref() != Some(record) || !is_in_place {
                    return Err(Broken::Record);
                }
            }
        }
        Ok(())
    }
}

/// The tables, by their categories' names.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Records(BTreeMap<String, Arc<Table>>);

impl Records {
    pub(crate) fn get(&self, category: &Category) -> Option<&Table> {
        self.0.get(&category.name()).map(Arc::as_ref)
    }

    pub(crate) fn tables(&self) -> impl Iterator<Item = &Table> {
        self.0.values().map(Arc::as_ref)
    }

    pub(crate) fn put(&mut self, table: Arc<Table>) {
        self.0.insert(table.category.name(), table);
    }
}
