//! Reading summaries and leaderboards. Each query takes a few rows from one end of an index.

use std::time::Duration;

use jiff::civil::Date;
use rusqlite::{Row, params};

use super::{
    Result, Transaction,
    columns::{self, Ron},
};
use crate::{
    modes::{Score, Stars},
    records::{Category, Entry, GameId, Leaderboard, PlayerId, Ranking, Speed, Summary},
};

/// Only a lost race has a time and no win. That time is the winner's, and no score of the player's.
const HAS_A_SCORE: &str = "(is_won OR points IS NOT NULL)";
/// A game that has scored no point has no place.
const HAS_A_PLACE: &str = "(is_won OR coalesce(points, 0) > 0)";

impl Transaction<'_> {
    pub(super) fn summaries(&self, player: PlayerId) -> Result<Vec<Summary>> {
        let sql = format!(
            "SELECT definition, played, won, stars, millis, points, is_helped
            FROM summaries JOIN categories ON id = summaries.category
            LEFT JOIN results ON game = (SELECT game FROM results
                WHERE player = ?1 AND category = summaries.category AND {HAS_A_PLACE}
                ORDER BY is_helped, coalesce(-points, millis) LIMIT 1)
            WHERE summaries.player = ?1 AND played + won + stars > 0 ORDER BY played_at DESC"
        );
        self.rows(&sql, [player.0], |row| {
            let (Ron(category), won) = (row.get("definition")?, row.get("won")?);
            Ok(Summary {
                played: u32::max(row.get("played")?, won),
                won,
                stars: Stars::ALL.get(row.get::<_, usize>("stars")?).copied().unwrap_or_default(),
                best: columns::score(row).ok().filter(|_| category != Category::Daily),
                is_best_clean: row.get("is_helped").is_ok_and(|is_helped: bool| !is_helped),
                category,
            })
        })
    }

    /// With a day, only the games on that day's board are ranked.
    pub(in crate::store::data) fn leaderboard(
        &self,
        player: PlayerId,
        category: &Category,
        day: Option<Date>,
    ) -> Result<Leaderboard> {
        let own = self.summaries(player)?.into_iter().find(|own| own.category == *category);
        let (category, stars) = (category.clone(), Stars::Zero);
        let summary = own.unwrap_or(Summary {
            category,
            played: 0,
            won: 0,
            stars,
            best: None,
            is_best_clean: false,
        });
        let id = self.find_category(&summary.category)?;
        let ranking = |is_helped| -> Result<Ranking> {
            let Some(id) = id else { return Ok(Ranking::default()) };
            let latest = self.latest(player, id, is_helped)?;
            let scores = latest.iter().filter_map(|&(score, _)| score).take(Ranking::AVERAGED);
            let recent_average = mean(scores).filter(|_| summary.category != Category::Daily);
            let mut speeds = Vec::from_iter(latest.into_iter().filter_map(|(_, speed)| speed));
            let quickest = self.quickest(player, id, is_helped)?;
            speeds.extend(quickest.filter(|best| !speeds.contains(best)));
            speeds.sort_by_key(|speed| speed.when);
            let mut best = self.entries(id, is_helped, day, false)?;
            if matches!(summary.category, Category::Race { .. }) {
                best.extend(self.entries(id, is_helped, day, true)?);
                best.truncate(Ranking::PLACES);
            }
            Ok(Ranking { best, recent_average, speeds })
        };
        Ok(Leaderboard { clean: ranking(false)?, helped: ranking(true)?, summary })
    }

    pub(super) fn find_category(&self, category: &Category) -> Result<Option<i64>> {
        self.value("SELECT id FROM categories WHERE name = ?", [category.name()])
    }

    /// Returns the best games, or else the latest races that were lost.
    fn entries(
        &self,
        category: i64,
        is_helped: bool,
        day: Option<Date>,
        is_lost_race: bool,
    ) -> Result<Vec<Entry>> {
        let order = match is_lost_race {
            false => "day DESC, coalesce(-points, millis), ended_at",
            true => "ended_at DESC",
        };
        let days = if day.is_some() { "day = ?3" } else { "?3 IS NULL" };
        let sql = format!(
            "SELECT results.*, number, coalesce(signature, name) AS name,
                EXISTS (SELECT 1 FROM games WHERE id = game AND state = 'ended') AS has_tape
            FROM results JOIN players ON players.id = player
            WHERE category = ?1 AND is_helped = ?2 AND {days} AND {HAS_A_PLACE} != ?5
            ORDER BY {order} LIMIT ?4"
        );
        self.rows(&sql, params![category, is_helped, day, Ranking::PLACES, is_lost_race], |row| {
            Ok(Entry {
                game: GameId(row.get("game")?),
                player: columns::player(row)?,
                when: row.get("ended_at")?,
                day: row.get("day")?,
                score: columns::score(row)?,
                is_lost_race,
                is_retry: row.get("is_retry")?,
                has_tape: row.get("has_tape")?,
            })
        })
    }

    fn latest(
        &self,
        player: PlayerId,
        category: i64,
        is_helped: bool,
    ) -> Result<Vec<(Option<Score>, Option<Speed>)>> {
        let sql = format!(
            "SELECT *, {HAS_A_SCORE} AS has_a_score FROM results
            WHERE player = ? AND category = ? AND is_helped = ? ORDER BY ended_at DESC LIMIT ?"
        );
        let values = params![player.0, category, is_helped, Ranking::CHARTED];
        self.rows(&sql, values, |row| {
            let has_a_score: bool = row.get("has_a_score")?;
            Ok((has_a_score.then_some(columns::score(row)?), speed(row).ok()))
        })
    }

    fn quickest(&self, player: PlayerId, category: i64, is_helped: bool) -> Result<Option<Speed>> {
        let sql = "SELECT * FROM results
            WHERE player = ? AND category = ? AND is_helped = ? AND millis / pairs >= 0
            ORDER BY millis / pairs LIMIT 1";
        Ok(self.rows(sql, params![player.0, category, is_helped], speed)?.pop())
    }
}

/// Fails for a game whose number of pairs is not known.
fn speed(row: &Row) -> rusqlite::Result<Speed> {
    let pairs: std::num::NonZeroU32 = row.get("pairs")?;
    Ok(Speed { when: row.get("ended_at")?, per_pair: columns::time(row)? / pairs.get() })
}

fn mean(scores: impl Iterator<Item = Score>) -> Option<Score> {
    let scores = Vec::from_iter(scores);
    let number = |score: &Score| match *score {
        Score::Time(time) => time.as_millis(),
        Score::Points(points) => points.into(),
    };
    let mean = scores.iter().map(number).sum::<u128>().checked_div(scores.len() as u128)?;
    Some(match scores[0] {
        Score::Time(_) => Score::Time(Duration::from_millis(mean as u64)),
        Score::Points(_) => Score::Points(mean as u32),
    })
}
