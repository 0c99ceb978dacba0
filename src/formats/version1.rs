//! The files in which version 1 kept games and records. They are only read, for the import.

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use super::Stored;
use crate::{
    modes::{Days, InvalidTape, Run, Saved, Score, Stars, Tape},
    records::{Category, Name, Record},
    round::HelpCounts,
};

/// All that was remembered of one category.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct OldLeaderboard {
    pub(crate) category: Category,
    pub(crate) played: u32,
    pub(crate) won: u32,
    pub(crate) stars: Stars,
    pub(crate) days: Days,
    pub(crate) clean: OldRanking,
    pub(crate) helped: OldRanking,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct OldRanking {
    /// The last ten games, which need not be among the best.
    pub(crate) recent: Vec<(DateTime, Score)>,
    pub(crate) best: Vec<OldRecord>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct OldRecord {
    pub(crate) name: Name,
    pub(crate) when: DateTime,
    pub(crate) score: Score,
    pub(crate) is_won: bool,
    pub(crate) helps: HelpCounts,
    pub(crate) tape: Tape,
}

impl OldLeaderboard {
    /// Plays every record through the rules, and returns each with the result that its moves give.
    pub(crate) fn results(&self) -> Result<Vec<(&OldRecord, Record)>, InvalidTape> {
        let mut results = Vec::new();
        for (is_helped, ranking) in [(false, &self.clean), (true, &self.helped)] {
            for old in &ranking.best {
                let result = Record::of(&Run::at_end_of(&old.tape)?, old.when).filter(|result| {
                    (result.score, result.is_won, result.helps)
                        == (old.score, old.is_won, old.helps)
                        && result.is_helped() == is_helped
                        && Category::of(&old.tape) == self.category
                });
                results.push((old, result.ok_or(InvalidTape::Record)?));
            }
        }
        Ok(results)
    }
}

impl Stored for Saved {}

impl Stored for OldLeaderboard {}
