//! What the player's page shows: their pace, their races, their honours and their puzzles.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::{Date, DateTime};
use rusqlite::{Row, params};

use super::{
    Result, Transaction,
    columns::{self, Ron},
};
use crate::{
    modes::{Bot, Contest, Mode, Racers, RunSeed},
    records::{
        Category, GameId, Honour, Ladder, PlayerId, Progress, PuzzleId, PuzzleResult,
        PuzzleSources, PuzzleTry, RatedRace, Speed, Summary,
    },
};

impl Transaction<'_> {
    /// Returns the pace of the latest games, oldest first, as it would be on a board of 8×18. A
    /// duel has two players' links, and the tiles of a pair list must be read.
    pub(super) fn speeds(&self, player: PlayerId) -> Result<Vec<Speed>> {
        /// A stage of Rush has about this many tiles.
        const STAGE_TILES: usize = 64;
        let sql = "SELECT ended_at, millis, pairs, points IS NOT NULL AS has_stages FROM
            (SELECT results.* FROM results CROSS JOIN categories ON id = category
                WHERE player = ? AND is_helped = FALSE AND pairs >= 12 AND millis > 0
                AND name NOT LIKE 'duel-%' AND name NOT LIKE 'words-%' AND name NOT LIKE 'race-%-words'
                ORDER BY ended_at DESC LIMIT ?)
            ORDER BY ended_at";
        self.rows(sql, params![player.0, Progress::GAMES_CHARTED], |row| {
            let pairs: u32 = row.get("pairs")?;
            let tiles = if row.get("has_stages")? { STAGE_TILES } else { 2 * pairs as usize };
            let per_pair = (columns::time(row)? / pairs).div_f64(Bot::size_factor(tiles));
            Ok(Speed { when: row.get("ended_at")?, per_pair })
        })
    }

    /// Decodes the latest results of a category that have a game, with its `mode`.
    fn latest_games<T>(
        &self,
        (player, category): (PlayerId, &Category),
        count: usize,
        decode: impl FnMut(&Row) -> rusqlite::Result<Option<T>>,
    ) -> Result<Vec<T>> {
        let sql = "SELECT results.*, mode FROM results JOIN games ON id = game
            WHERE results.player = ? AND category = ? AND is_helped = FALSE
            ORDER BY ended_at DESC LIMIT ?";
        let values = params![player.0, self.find_category(category)?, count];
        Ok(self.rows(sql, values, decode)?.into_iter().flatten().collect())
    }

    pub(super) fn races(&self, player: PlayerId, summaries: &[Summary]) -> Result<Vec<RatedRace>> {
        let mut races = Vec::new();
        for Summary { category, .. } in summaries {
            let Category::Race { setup, has_words: false, .. } = category else { continue };
            let race = |row: &Row| {
                let Ron::<Mode>(mode) = row.get("mode")?;
                let Contest::Race { racers: Racers::Bots(rivals), .. } = mode.parts().contest
                else {
                    return Ok(None);
                };
                let (when, is_won) = (row.get("ended_at")?, row.get("is_won")?);
                let race =
                    RatedRace { when, rivals: rivals.clone(), tiles: setup.size.area(), is_won };
                Ok((!row.get::<_, bool>("is_retry")?).then_some(race))
            };
            races.extend(self.latest_games((player, category), Ladder::RACES, race)?);
        }
        races.sort_by_key(|race| race.when);
        Ok(races.split_off(races.len().saturating_sub(Ladder::RACES)))
    }

    /// Returns the best points in each of the latest runs of the day.
    pub(super) fn day_runs(&self, player: PlayerId) -> Result<BTreeMap<Date, u32>> {
        let run = |row: &Row| match row.get("mode")? {
            Ron(Mode::Rush(RunSeed::Day(day))) => Ok(Some((day, row.get("points")?))),
            _ => Ok(None),
        };
        let mut runs = self.latest_games((player, &Category::Rush), 100, run)?;
        runs.sort_unstable();
        Ok(runs.into_iter().collect())
    }

    pub(super) fn honours(&self, player: PlayerId) -> Result<BTreeSet<Honour>> {
        let sql = "SELECT honour FROM honours WHERE player = ?";
        Ok(self.rows(sql, [player.0], |row| Ok(row.get::<_, Ron<_>>(0)?.0))?.into_iter().collect())
    }

    pub(in crate::store::data) fn award(&self, player: PlayerId, honour: Honour) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO honours VALUES (?, ?)";
        self.run(sql, params![player.0, Ron(honour)]).map(drop)
    }

    pub(super) fn puzzles_solved(&self, player: PlayerId) -> Result<usize> {
        let sql = "SELECT count(*) FROM puzzles WHERE player = ? AND is_solved";
        Ok(self.value(sql, [player.0])?.unwrap_or(0))
    }

    pub(in crate::store::data) fn note_puzzle(
        &self,
        player: PlayerId,
        PuzzleTry { puzzle, game, result }: PuzzleTry,
        when: DateTime,
    ) -> Result<()> {
        let sql = "INSERT INTO puzzles VALUES (?1, ?2, ?3, ?4, ?5)
            ON CONFLICT DO UPDATE SET game = coalesce(?3, game), is_solved = ?4, tried_at = ?5";
        let (game, is_solved) = (game.map(|game| game.0), result == PuzzleResult::Solved);
        self.run(sql, params![player.0, puzzle.0, game, is_solved, when]).map(drop)
    }

    /// The puzzles that were missed longest ago come back first.
    pub(in crate::store::data) fn puzzle_sources(&self, player: PlayerId) -> Result<PuzzleSources> {
        let sql = "SELECT game FROM puzzles JOIN games ON id = game
            WHERE puzzles.player = ? AND NOT is_solved GROUP BY game ORDER BY min(tried_at) LIMIT 10";
        let mut ids = self.rows(sql, [player.0], |row| row.get(0).map(GameId))?;
        let latest = self.recent_ids(player)?;
        ids.extend(Vec::from_iter(latest.into_iter().filter(|id| !ids.contains(id))));
        let sql = "SELECT position, is_solved FROM puzzles WHERE player = ?";
        let results = self.rows(sql, [player.0], |row| {
            let result = if row.get(1)? { PuzzleResult::Solved } else { PuzzleResult::Missed };
            Ok((PuzzleId(row.get(0)?), result))
        })?;
        Ok(PuzzleSources { games: self.whole_games(ids)?, results: results.into_iter().collect() })
    }
}
