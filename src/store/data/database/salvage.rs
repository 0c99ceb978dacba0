//! Fills a new database with all that a damaged one and its backup still hold.

use std::collections::{BTreeMap, HashMap, HashSet};

use jiff::civil::DateTime;
use rusqlite::{ErrorCode, params, params_from_iter, types::Value};

use super::{
    Counts, Database, Result, StoredGame, StoredResult, Transaction,
    columns::Ron,
    pages::{self, FoundRow},
};
use crate::{
    modes::{Mode, Run},
    records::{Category, GameId, PlayerId, Record},
};

/// How many results have come back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Salvaged {
    pub(crate) results: usize,
    /// How many of those were only in the backup.
    pub(crate) from_backup: usize,
}

/// The latest entry in the log for each game: its serial number, and whether it is a removal.
type LastChanges = HashMap<i64, (i64, bool)>;

impl Database {
    /// The database must be new. Both files are given as their bytes, and either may be empty.
    pub(super) fn salvage(&mut self, damaged: &[u8], backup: &[u8]) -> Result<Salvaged> {
        // Rows are found in any order, so a move may come before its game.
        self.0.pragma_update(None, "foreign_keys", false)?;
        let data = self.begin(true)?;
        data.run("DELETE FROM players", [])?;
        let changes = data.add_damaged(damaged)?;
        let before = data.count_results()?;
        data.add_backup(backup, &changes)?;
        let from_backup = data.count_results()? - before;
        data.move_lists_out_of_games()?;
        data.join_up_games(&changes)?;
        data.rebuild_categories()?;
        data.rebuild_results()?;
        data.rebuild_progress()?;
        let results = data.count_results()?;
        data.commit()?;
        self.0.pragma_update(None, "foreign_keys", true)?;
        Ok(Salvaged { results, from_backup })
    }
}

impl Transaction<'_> {
    pub(super) fn count_results(&self) -> Result<usize> {
        Ok(self.value("SELECT count(*) FROM results", [])?.unwrap_or(0))
    }

    /// A row that is there already stays, and one that breaks a table's rules is left out.
    fn add_row(&self, FoundRow { table, values }: FoundRow) -> Result<()> {
        let marks = vec!["?"; values.len()].join(", ");
        let mut insert =
            self.0.prepare_cached(&format!("INSERT OR IGNORE INTO {table} VALUES ({marks})"))?;
        match insert.execute(params_from_iter(values)) {
            Err(error) if error.sqlite_error_code() != Some(ErrorCode::ConstraintViolation) => {
                Err(error.into())
            }
            _ => Ok(()),
        }
    }

    fn add_damaged(&self, file: &[u8]) -> Result<LastChanges> {
        use Value::Integer as Int;
        let mut changes = LastChanges::new();
        for row in pages::rows(file) {
            match (row.table, &row.values[..]) {
                ("changes", &[Int(serial), _, Int(game), Int(is_removal), ..]) => {
                    let last = changes.entry(game).or_default();
                    *last = (serial, is_removal != 0).max(*last);
                }
                ("changes", _) => {}
                _ => self.add_row(row)?,
            }
        }
        Ok(changes)
    }

    /// Adds the rows that are still missing, except those of games that were deleted since.
    fn add_backup(&self, file: &[u8], changes: &LastChanges) -> Result<()> {
        use Value::{Integer as Int, Text};
        // The backup may be of another history, in which a category had another id.
        let mut category_ids = HashMap::new();
        for row in pages::rows(file).filter(|row| row.table == "categories") {
            let [Int(old), Text(name), Text(definition)] = &row.values[..] else { continue };
            let sql = "INSERT OR IGNORE INTO categories VALUES (?, ?, ?)";
            for id in [*old, self.unused_category_id()?] {
                self.run(sql, params![id, name, definition])?;
            }
            let id = self.value::<i64>("SELECT id FROM categories WHERE name = ?", [name])?;
            category_ids.extend(id.map(|id| (*old, id)));
        }
        let is_deleted = |game: &i64| matches!(changes.get(game), Some((_, true)));
        for mut row in pages::rows(file) {
            let category = match (row.table, &row.values[0]) {
                ("categories" | "changes", _) => continue,
                ("games" | "results", Int(game)) if is_deleted(game) => continue,
                ("results", _) => row.values.get_mut(2),
                ("summaries", _) => row.values.get_mut(1),
                _ => None,
            };
            if let Some(Int(id)) = category {
                *id = category_ids.get(id).copied().unwrap_or(*id);
            }
            self.add_row(row)?;
        }
        Ok(())
    }

    /// A game's row may be older than its moves, since the two can come from different files.
    fn join_up_games(&self, changes: &LastChanges) -> Result<()> {
        self.0.execute_batch(
            "DELETE FROM boards WHERE game NOT IN (SELECT id FROM games);
            DELETE FROM moves WHERE game NOT IN (SELECT id FROM games);
            DELETE FROM mix_ups WHERE game NOT IN (SELECT id FROM games);
            UPDATE games SET (moves, millis) = (SELECT count(*), max(games.millis, max(moves.millis))
                    FROM moves WHERE game = id)
                WHERE state IN ('open', 'replaced') AND moves < (SELECT count(*) FROM moves WHERE game = id);
            UPDATE games SET state = 'ended'
                WHERE state IN ('open', 'replaced') AND id IN (SELECT game FROM results)",
        )?;
        // The log gives the unfinished games their order.
        let sql = "SELECT id FROM games WHERE state IN ('open', 'replaced') ORDER BY saved_at";
        let mut unfinished: Vec<i64> = self.rows(sql, [], |row| row.get(0))?;
        unfinished.sort_by_key(|id| changes.get(id));
        unfinished.into_iter().try_for_each(|id| self.move_to_front(GameId(id)))
    }

    /// Returns `None` unless the game is whole and has ended.
    fn replayed(&self, id: GameId) -> Result<Option<(Category, Record)>> {
        let StoredGame::Whole(saved) = self.read_game(id)? else { return Ok(None) };
        let record = Run::resumed(&saved).ok().and_then(|run| Record::of(&run, saved.when));
        Ok(record.map(|record| (Category::of(&saved.tape), record)))
    }

    /// A lost category follows from any of its games.
    fn rebuild_categories(&self) -> Result<()> {
        let sql =
            "SELECT category, game FROM results WHERE category NOT IN (SELECT id FROM categories)";
        let mut rebuilt = HashSet::new();
        for (old, game) in self.rows(sql, [], |row| Ok((row.get::<_, i64>(0)?, row.get(1)?)))? {
            if !rebuilt.contains(&old)
                && let StoredGame::Whole(saved) = self.read_game(GameId(game))?
            {
                let new = self.category_id(&Category::of(&saved.tape))?;
                self.run("UPDATE results SET category = ? WHERE category = ?", [new, old])?;
                let sql = "UPDATE OR IGNORE summaries SET category = ? WHERE category = ?";
                self.run(sql, [new, old])?;
                rebuilt.insert(old);
            }
        }
        Ok(())
    }

    /// A lost result follows from its game's moves.
    fn rebuild_results(&self) -> Result<()> {
        let sql = "SELECT id, player FROM games
            WHERE state = 'ended' AND id NOT IN (SELECT game FROM results)";
        let ids = |row: &rusqlite::Row| Ok((GameId(row.get(0)?), PlayerId(row.get(1)?)));
        for (game, player) in self.rows(sql, [], ids)? {
            if let Some((category, record)) = self.replayed(game)?
                && !record.is_demonstration()
            {
                self.add_result(&StoredResult::of(game, player, &category, &record))?;
            }
        }
        Ok(())
    }

    /// Players, counts, days and stars are at least what the results show.
    fn rebuild_progress(&self) -> Result<()> {
        let sql = "SELECT player FROM results UNION SELECT player FROM games";
        let players = self.rows(sql, [], |row| row.get(0).map(PlayerId))?;
        [PlayerId::FIRST].into_iter().chain(players).try_for_each(|id| self.add_player(id))?;
        self.run(
            "INSERT INTO summaries SELECT player, category, count(*), sum(is_won != 0), 0, max(ended_at)
                FROM results WHERE TRUE GROUP BY player, category
                ON CONFLICT DO UPDATE SET played = max(played, excluded.played), won = max(won, excluded.won)",
            [],
        )?;
        let sql = "SELECT id, games.player, mode FROM games JOIN results ON game = id";
        let mut levels = BTreeMap::new();
        let game = |row: &rusqlite::Row| Ok((row.get(0)?, PlayerId(row.get(1)?), row.get(2)?));
        for (id, player, Ron(mode)) in self.rows(sql, [], game)? {
            if let Some((day, begun)) = Mode::day(&mode) {
                self.mark_day(player, day, begun)?;
            } else if mode.level().is_some() {
                levels.insert(id, player);
            }
        }
        for (id, player) in levels {
            if let Some((category, record)) = self.replayed(GameId(id))? {
                let stars = record.stars().unwrap_or_default();
                self.count(player, &category, Counts { stars, ..Counts::at(DateTime::ZERO) })?;
            }
        }
        Ok(())
    }
}
