//! What a class has missed in a room's race on words.

use std::cmp::Reverse;

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use crate::{
    board::written,
    modes::{ListId, Millis, Name, PairList, Row, WordSet},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Report {
    #[serde(rename = "report")]
    pub(crate) id: ReportId,
    #[serde(with = "written::text")]
    pub(crate) list: ListId,
    pub(crate) rows: Vec<Row>,
    /// The people of the race, the leader first.
    pub(crate) racers: Vec<ReportLine>,
}

/// A report is sent again after a lost connection, and its id keeps it from being stored twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ReportId(#[serde(with = "written::text")] pub(crate) i64);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ReportLine {
    pub(crate) name: Name,
    #[serde(rename = "left")]
    pub(crate) pairs_left: usize,
    /// `None` for someone who has not finished.
    #[serde(rename = "millis")]
    pub(crate) time: Option<Millis>,
    /// How often each of the report's rows was given a wrong partner.
    pub(crate) misses: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct StoredReport {
    pub(crate) when: DateTime,
    pub(crate) report: Report,
}

pub(crate) struct MissedRow<'a> {
    pub(crate) row: &'a Row,
    /// Who has missed the row, and how often.
    pub(crate) by: Vec<(&'a Name, usize)>,
}

impl Report {
    /// Returns all rows, the one that most people have missed first.
    pub(crate) fn by_misses(&self) -> Vec<MissedRow<'_>> {
        let missed = |(index, row)| {
            let counts =
                self.racers.iter().filter_map(|it| Some((&it.name, *it.misses.get(index)?)));
            MissedRow { row, by: counts.filter(|&(_, count)| count > 0).collect() }
        };
        let mut rows = Vec::from_iter(self.rows.iter().enumerate().map(missed));
        let times = |row: &MissedRow| row.by.iter().map(|it| it.1).fold(0, usize::saturating_add);
        rows.sort_by_key(|row| Reverse((row.by.len(), times(row))));
        rows
    }

    /// Returns a board of the missed rows that the list still has. A few of the others are added
    /// where there would be too few to choose among.
    pub(crate) fn next_race(&self, list: &PairList) -> Option<WordSet> {
        const MIN_PAIRS: usize = 6;
        let mut taken = Vec::new();
        for MissedRow { row, by } in self.by_misses() {
            let is_wanted = !by.is_empty() || taken.len() < MIN_PAIRS;
            let index = list.rows().iter().position(|own| own == row);
            taken.extend(index.filter(|&index| is_wanted && list.fits(index, &taken)));
        }
        (!taken.is_empty()).then(|| list.set(&taken, None))
    }
}
