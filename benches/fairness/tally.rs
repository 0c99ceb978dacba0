//! The verdicts on many positions, and how long they took.

use std::fmt;

use lianliankan::{board::Position, solver::Verdict};

use crate::times::Times;

#[derive(Default)]
pub struct Tally {
    times: Times,
    clearable: usize,
    dead: usize,
    unknown: usize,
}

impl Tally {
    pub fn heading(first_column: &str) -> String {
        let columns = "Clearable | Dead | Unknown | Decided | Median | 99 % within | Slowest";
        format!("| {first_column} | {columns} |\n|---|{}", "---:|".repeat(7))
    }

    /// Returns the percentage of the verdicts that are not unknown.
    pub fn decided(&self) -> f64 {
        let decided = (self.clearable + self.dead) as f64;
        100.0 * decided / (decided + self.unknown as f64)
    }

    /// Every clearing order is replayed.
    pub fn add(&mut self, position: &Position, judge: impl FnOnce() -> Verdict) -> Verdict {
        let verdict = self.times.add(judge);
        match &verdict {
            Verdict::Clearable(order) => {
                assert!(position.is_cleared_by(order));
                self.clearable += 1;
            }
            Verdict::Dead => self.dead += 1,
            Verdict::Unknown => self.unknown += 1,
        }
        verdict
    }
}

/// Writes the last cells of a table's row.
impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { ref times, clearable, dead, unknown } = *self;
        let decided = self.decided();
        let [median, most, all] = [50, 99, 100].map(|percent| times.clone().percentile(percent));
        write!(f, "| {clearable} | {dead} | {unknown} | {decided:.2} % ")?;
        write!(f, "| {median:.1?} | {most:.1?} | {all:.1?} |")
    }
}
