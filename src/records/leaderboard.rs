//! The best games of each category, and the progress that the games have made.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use super::{Category, Name, Record};
use crate::modes::{Days, InvalidTape, Mode, Run, Score, Stars};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Ranking {
    /// The latest comes last.
    recent: Vec<(DateTime, Score)>,
    /// The best comes first, and of two equal ones the earlier.
    pub(crate) best: Vec<Record>,
}

impl Ranking {
    pub(crate) const PLACES: usize = 20;
    const RECENT: usize = 10;

    pub(crate) fn has_entered(&self, when: DateTime) -> bool {
        self.recent.iter().any(|&(entered, _)| entered == when) || self.place_of(when).is_some()
    }

    /// The first place is 0.
    pub(crate) fn place_of(&self, when: DateTime) -> Option<usize> {
        self.best.iter().position(|record| record.when == when)
    }

    pub(crate) fn recent_average(&self) -> Option<Score> {
        let number = |&(_, score): &(_, Score)| match score {
            Score::Time(time) => time.as_millis(),
            Score::Points(points) => points.into(),
        };
        let sum: u128 = self.recent.iter().map(number).sum();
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
pub(crate) struct Leaderboard {
    pub(crate) category: Category,
    /// A game counts from its first move.
    pub(crate) played: u32,
    pub(crate) won: u32,
    pub(crate) stars: Stars,
    pub(crate) days: Days,
    clean: Ranking,
    helped: Ranking,
}

impl Leaderboard {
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

    /// Entering a game twice changes nothing, so it can be entered again after a crash.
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
    pub(crate) fn check(&self) -> Result<(), InvalidTape> {
        for is_helped in [false, true] {
            for record in &self.ranking(is_helped).best {
                let played =
                    Record::of(&Run::at_end_of(&record.tape)?, record.name.clone(), record.when);
                let is_in_place =
                    record.is_helped() == is_helped && record.category() == self.category;
                if played.as_ref() != Some(record) || !is_in_place {
                    return Err(InvalidTape::Record);
                }
            }
        }
        Ok(())
    }
}

/// All the leaderboards, by the names of their categories.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Records(BTreeMap<String, Arc<Leaderboard>>);

impl Records {
    pub(crate) fn get(&self, category: &Category) -> Option<&Leaderboard> {
        self.0.get(&category.name()).map(Arc::as_ref)
    }

    pub(crate) fn leaderboards(&self) -> impl Iterator<Item = &Leaderboard> {
        self.0.values().map(Arc::as_ref)
    }

    pub(crate) fn put(&mut self, leaderboard: Arc<Leaderboard>) {
        self.0.insert(leaderboard.category.name(), leaderboard);
    }
}
