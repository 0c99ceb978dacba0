//! The players, and reading all that the menu shows of one.

use rusqlite::params;

use super::{Result, Transaction, columns};
use crate::{
    modes::{Days, Timing},
    records::{GameId, Name, Player, PlayerId, Progress},
};

impl Transaction<'_> {
    pub(super) fn add_player(&self, player: PlayerId) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO players (id, number) SELECT ?, coalesce(max(number), 0) + 1 FROM players";
        self.run(sql, [player.0]).map(drop)
    }

    /// Any other player who has no name, no game and no identity on a server was added by mistake,
    /// and is removed.
    pub(in crate::store::data) fn choose_player(
        &self,
        player: PlayerId,
        online: &[PlayerId],
    ) -> Result<()> {
        let sql = "SELECT id FROM players WHERE id NOT IN (?, ?) AND coalesce(name, '') = ''
            AND id NOT IN (SELECT player FROM summaries)";
        for unused in self.rows(sql, [player.0, PlayerId::FIRST.0], |row| row.get(0))? {
            if !online.contains(&PlayerId(unused)) {
                self.run("DELETE FROM players WHERE id = ?", [unused])?;
            }
        }
        self.add_player(player)?;
        let sql = "UPDATE players SET chosen = (SELECT max(chosen) + 1 FROM players) WHERE id = ?";
        self.run(sql, [player.0]).map(drop)
    }

    pub(in crate::store::data) fn name_player(&self, player: PlayerId, name: &Name) -> Result<()> {
        self.add_player(player)?;
        let sql = "UPDATE players SET name = ? WHERE id = ?";
        self.run(sql, params![name.to_string(), player.0]).map(drop)
    }

    pub(in crate::store::data) fn last_chosen_player(&self) -> Result<PlayerId> {
        let id = self.value("SELECT id FROM players ORDER BY chosen DESC, number LIMIT 1", [])?;
        Ok(id.map_or(PlayerId::FIRST, PlayerId))
    }

    pub(in crate::store::data) fn progress(&self, id: PlayerId) -> Result<Progress> {
        let sql = "SELECT id AS player, number, name FROM players ORDER BY number";
        let players = self.rows(sql, [], columns::player)?;
        let absent = Player { id, number: players.len() + 1, name: None };
        let player = players.iter().find(|player| player.id == id).cloned().unwrap_or(absent);

        let mut days = Days::default();
        self.rows("SELECT day, is_on_the_day FROM days WHERE player = ?", [id.0], |row| {
            days.mark(row.get(0)?, if row.get(1)? { Timing::OnTheDay } else { Timing::Later });
            Ok(())
        })?;
        let day_times = self.rows(
            "SELECT day, (SELECT millis FROM results
                    WHERE player = ?1 AND results.day = days.day AND results.day IS NOT NULL
                    ORDER BY is_retry, is_helped, millis LIMIT 1) AS millis
                FROM days WHERE player = ?1",
            [id.0],
            |row| Ok((row.get(0)?, columns::time(row)?)),
        )?;
        let latest_daily = self.rows(
            "SELECT day, game FROM results WHERE player = ? AND day IS NOT NULL
                ORDER BY day DESC, is_retry, is_helped, millis LIMIT 1",
            [id.0],
            |row| Ok((row.get(0)?, GameId(row.get(1)?))),
        )?;
        let (shelf, summaries) = (self.shelf(id)?, self.summaries(id)?);
        Ok(Progress {
            speeds: self.speeds(id)?,
            races: self.races(id, &summaries)?,
            day_runs: self.day_runs(id)?,
            honours: self.honours(id)?,
            puzzles_solved: self.puzzles_solved(id)?,
            player,
            players,
            shelf,
            summaries,
            days,
            day_times: day_times.into_iter().collect(),
            latest_daily: latest_daily.first().copied(),
        })
    }
}
