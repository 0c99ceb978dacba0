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
        let sides = [(false, &self.clean), (true, &self.helped)];
        let records = sides
            .into_iter()
            .flat_map(|(side, ranking)| ranking.best.iter().map(move |old| (side, old)));
        let play = |(is_helped, old): (bool, &'_ OldRecord)| {
            let result = Record::of(&Run::at_end_of(&old.tape)?, old.when).filter(|result| {
                (result.score, result.is_won, result.helps) == (old.score, old.is_won, old.helps)
                    && result.is_helped() == is_helped
                    && Category::of(&old.tape) == self.category
            });
            result.ok_or(InvalidTape::Record)
        };
        records.map(|(side, old)| Ok((old, play((side, old))?))).collect()
    }
}

impl Stored for Saved {}

impl Stored for OldLeaderboard {}
