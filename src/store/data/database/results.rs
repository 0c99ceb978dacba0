//! The results of games that have ended, and the counts, stars and days that they earn.

use std::time::Duration;

use jiff::civil::{Date, DateTime};
use rusqlite::params;
use serde::Serialize;

use super::{
    Result, Transaction,
    columns::{self, Ron},
};
use crate::{
    modes::{Score, Stars, Timing},
    records::{Category, GameId, Honour, Name, PlayerId, Record},
};

/// One row of the table `results`.
pub(super) struct StoredResult<'a> {
    pub(super) game: GameId,
    pub(super) player: PlayerId,
    pub(super) category: &'a Category,
    pub(super) day: Option<Date>,
    pub(super) when: DateTime,
    pub(super) is_won: bool,
    pub(super) is_helped: bool,
    pub(super) is_retry: bool,
    pub(super) score: Score,
    pub(super) time: Duration,
    /// 0 if unknown.
    pub(super) pairs: usize,
    pub(super) signature: Option<&'a Name>,
}

impl<'a> StoredResult<'a> {
    pub(super) fn of(
        game: GameId,
        player: PlayerId,
        category: &'a Category,
        record: &Record,
    ) -> Self {
        Self {
            game,
            player,
            category,
            day: record.mode.day().map(|(day, _)| day),
            when: record.when,
            is_won: record.is_won,
            is_helped: record.is_helped(),
            is_retry: record.past.is_retry,
            score: record.score,
            time: record.time,
            pairs: record.pairs,
            signature: None,
        }
    }
}

/// What is added to a player's summary of a category.
#[derive(Clone, Copy)]
pub(super) struct Counts {
    pub(super) played: u32,
    pub(super) won: u32,
    pub(super) stars: Stars,
    pub(super) when: DateTime,
}

impl Counts {
    pub(super) fn at(when: DateTime) -> Self {
        Self { played: 0, won: 0, stars: Stars::Zero, when }
    }
}

/// A line of the command `records`. Its fields are a promise to other programs.
#[derive(Debug, Serialize)]
pub(crate) struct ResultLine {
    pub(crate) player: String,
    pub(crate) player_number: usize,
    pub(crate) when: DateTime,
    pub(crate) mode: &'static str,
    pub(crate) category: String,
    pub(crate) won: bool,
    pub(crate) clean: bool,
    pub(crate) retry: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) millis: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) points: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) day: Option<Date>,
}

impl Transaction<'_> {
    pub(super) fn category_id(&self, category: &Category) -> Result<i64> {
        let (name, definition) = (category.name(), Ron(category));
        let sql = "UPDATE categories SET definition = ? WHERE name = ? RETURNING id";
        if let Some(id) = self.value(sql, params![definition, name])? {
            return Ok(id);
        }
        let id = self.unused_category_id()?;
        self.run("INSERT INTO categories VALUES (?, ?, ?)", params![id, name, definition])?;
        Ok(id)
    }

    /// Results may still name a category that damage has taken, and a new one must not inherit them.
    pub(super) fn unused_category_id(&self) -> Result<i64> {
        let sql = "SELECT max(id) FROM (SELECT max(id) AS id FROM categories
            UNION SELECT max(category) FROM results UNION SELECT max(category) FROM summaries)";
        let last: Option<i64> = self.value(sql, [])?;
        Ok(last.unwrap_or(0).checked_add(1).unwrap_or_else(|| rand::random_range(0..i64::MAX)))
    }

    /// Tells whether the result is new.
    pub(super) fn add_result(&self, result: &StoredResult) -> Result<bool> {
        let points = if let Score::Points(points) = result.score { Some(points) } else { None };
        let added = self.run(
            "INSERT OR IGNORE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, 0), ?)",
            params![
                result.game.0,
                result.player.0,
                self.category_id(result.category)?,
                result.day,
                result.when,
                result.is_won,
                result.is_helped,
                result.is_retry,
                columns::millis(result.time),
                points,
                result.pairs,
                result.signature.map(Name::to_string)
            ],
        )?;
        Ok(added > 0)
    }

    pub(super) fn count(
        &self,
        player: PlayerId,
        category: &Category,
        counts: Counts,
    ) -> Result<()> {
        let Counts { played, won, stars, when } = counts;
        let sql = "INSERT INTO summaries VALUES (?1, ?2, ?3, ?4, ?5, ?6)
                ON CONFLICT DO UPDATE SET played = played + ?3, won = won + ?4,
                    stars = max(stars, ?5), played_at = max(played_at, ?6)";
        let category = self.category_id(category)?;
        self.run(sql, params![player.0, category, played, won, stars.count(), when]).map(drop)
    }

    pub(super) fn mark_day(&self, player: PlayerId, day: Date, begun: Timing) -> Result<()> {
        let sql = "INSERT INTO days VALUES (?1, ?2, ?3)
            ON CONFLICT DO UPDATE SET is_on_the_day = is_on_the_day OR ?3";
        self.run(sql, params![player.0, day, begun == Timing::OnTheDay]).map(drop)
    }

    /// Gives the player the win, the stars and the day that a new result earns.
    pub(super) fn reward(
        &self,
        player: PlayerId,
        category: &Category,
        record: &Record,
    ) -> Result<()> {
        if let Some((day, begun)) = record.mode.day() {
            self.mark_day(player, day, begun)?;
        }
        record.feats.iter().try_for_each(|&feat| self.award(player, Honour::Feat(feat)))?;
        let (won, stars) = (record.is_won.into(), record.stars().unwrap_or_default());
        self.count(player, category, Counts { won, stars, ..Counts::at(record.when) })
    }

    /// The game no longer counts as played or won. Its stars and its day stay earned.
    pub(in crate::store::data) fn delete_result(&self, GameId(id): GameId) -> Result<()> {
        self.run(
            "UPDATE summaries SET played = max(played - 1, 0), won = max(won - is_won, 0) FROM results
                WHERE game = ? AND (summaries.player, summaries.category) = (results.player, results.category)",
            [id],
        )?;
        self.run("DELETE FROM results WHERE game = ?", [id])?;
        self.run("DELETE FROM games WHERE id = ?", [id]).map(drop)
    }

    /// Returns all results, oldest first.
    pub(in crate::store::data) fn result_lines(&self) -> Result<Vec<ResultLine>> {
        let sql = "SELECT results.*, number, coalesce(signature, players.name) AS name, definition
            FROM results JOIN players ON players.id = player JOIN categories ON categories.id = category
            ORDER BY ended_at";
        self.rows(sql, [], |row| {
            let (player, Ron::<Category>(category)) =
                (columns::player(row)?, row.get("definition")?);
            let points: Option<u32> = row.get("points")?;
            Ok(ResultLine {
                player: player.name.unwrap_or_default().into(),
                player_number: player.number,
                when: row.get("ended_at")?,
                mode: (&category).into(),
                category: category.name(),
                won: row.get("is_won")?,
                clean: !row.get::<_, bool>("is_helped")?,
                retry: row.get("is_retry")?,
                millis: points.is_none().then_some(row.get("millis")?),
                points,
                day: row.get("day")?,
            })
        })
    }
}
