//! The class reports, which belong to a list and to the player who hosted the race.

use rusqlite::params;

use super::{Result, Transaction};
use crate::{
    modes::ListId,
    records::{PlayerId, Report, ReportId, StoredReport},
};

impl Transaction<'_> {
    pub(in crate::store::data) fn keep_report(
        &self,
        player: PlayerId,
        stored: &StoredReport,
    ) -> Result<()> {
        let StoredReport { when, report } = stored;
        let json = serde_json::to_string(report).expect("JSON can write a report");
        let values = params![report.id.0, report.list.0, player.0, when, json];
        self.run("INSERT OR IGNORE INTO reports VALUES (?, ?, ?, ?, ?)", values).map(drop)
    }

    pub(in crate::store::data) fn delete_report(&self, ReportId(id): ReportId) -> Result<()> {
        self.run("DELETE FROM reports WHERE id = ?", [id]).map(drop)
    }

    /// An edit changes a list's id.
    pub(in crate::store::data) fn move_reports(&self, old: ListId, new: ListId) -> Result<()> {
        self.run("UPDATE reports SET list = ? WHERE list = ?", [new.0, old.0]).map(drop)
    }

    pub(in crate::store::data) fn delete_reports_of(&self, ListId(list): ListId) -> Result<()> {
        self.run("DELETE FROM reports WHERE list = ?", [list]).map(drop)
    }

    pub(in crate::store::data) fn reported_lists(&self, player: PlayerId) -> Result<Vec<ListId>> {
        let sql = "SELECT DISTINCT list FROM reports WHERE player = ?";
        self.rows(sql, [player.0], |row| row.get(0).map(ListId))
    }

    /// Returns the latest report first.
    pub(in crate::store::data) fn reports(
        &self,
        player: PlayerId,
        list: ListId,
    ) -> Result<Vec<StoredReport>> {
        let sql = "SELECT ended_at, report FROM reports WHERE player = ? AND list = ? ORDER BY ended_at DESC";
        let reports = self.rows(sql, [player.0, list.0], |row| {
            let (when, report) = (row.get(0)?, serde_json::from_str(row.get_ref(1)?.as_str()?));
            Ok(report.ok().map(|report| StoredReport { when, report: Report { list, ..report } }))
        })?;
        Ok(reports.into_iter().flatten().collect())
    }
}
