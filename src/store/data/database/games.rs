//! A game's board and moves, which are written as it is played.

use std::ops::Range;

use rusqlite::{Row, params};

use super::{
    Counts, Result, StoredResult, Transaction,
    columns::{self, Order, Ron},
};
use crate::{
    board::{Kind, Link},
    formats::code,
    modes::{Answers, Opening, Past, Saved, Tape, Timed},
    records::{Category, Checkpoint, GameId, Honour, PlayerId, Record, Shelf, Unfinished},
    round::{Choice, Move},
};

/// A game as this copy knows it, and how much of that the database has.
pub(in crate::store::data) struct OpenGame {
    pub(in crate::store::data) id: GameId,
    pub(in crate::store::data) player: PlayerId,
    pub(in crate::store::data) category: Category,
    pub(in crate::store::data) saved: Saved,
    pub(in crate::store::data) checkpoint: Checkpoint,
    pub(in crate::store::data) record: Option<Record>,
    /// The last write has put this game in the place of that one.
    pub(in crate::store::data) replaced: Option<GameId>,
    pub(super) deal: DealSum,
    /// `None` while the database does not have the game.
    stored_moves: Option<usize>,
    has_taken_its_slot: bool,
    has_new_order: bool,
}

impl OpenGame {
    /// Without an id it is a new game.
    pub(in crate::store::data) fn new(
        id: Option<GameId>,
        player: PlayerId,
        saved: Saved,
        checkpoint: Checkpoint,
    ) -> Self {
        Self {
            id: id.unwrap_or_else(new_id),
            player,
            category: Category::of(&saved.tape),
            checkpoint,
            record: None,
            replaced: None,
            deal: DealSum::of(&saved.tape.start),
            stored_moves: id.map(|_| saved.tape.moves.len()),
            has_taken_its_slot: false,
            has_new_order: false,
            saved,
        }
    }

    pub(in crate::store::data) fn advance(&mut self, made: Option<Timed>, checkpoint: Checkpoint) {
        self.saved.tape.moves.extend(made);
        self.checkpoint = checkpoint;
    }

    pub(in crate::store::data) fn learn_order(&mut self, order: Vec<Link>) {
        self.has_new_order |= order != self.saved.order;
        self.saved.order = order;
    }

    /// Takes in help that the player has had with this deal outside the game.
    pub(in crate::store::data) fn notice_help(&mut self, player: PlayerId, deal: DealSum) {
        self.saved.past.was_helped |= (self.player, self.deal) == (player, deal);
    }

    /// Call this once the transaction that wrote the game is committed.
    pub(in crate::store::data) fn mark_stored(&mut self) {
        self.stored_moves = Some(self.saved.tape.moves.len());
        (self.has_taken_its_slot, self.has_new_order) = (true, false);
    }
}

/// An id is random, so that two copies of the game need not agree on the next one.
fn new_id() -> GameId {
    GameId(rand::random_range(0..i64::MAX))
}

/// The check sum of a game's start, by which a second try is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::store::data) struct DealSum(u32);

impl DealSum {
    pub(in crate::store::data) fn of(start: &Opening) -> Self {
        Self(crc32fast::hash(code::write(start.position()).as_bytes()))
    }
}

/// What reading a game has found.
pub(in crate::store::data) enum StoredGame {
    Whole(Box<Saved>),
    /// Some of its rows cannot be read.
    Incomplete,
    Missing,
}

impl Transaction<'_> {
    /// Writes what the database lacks of the game, which is usually one move.
    pub(in crate::store::data) fn write_game(&self, game: &mut OpenGame) -> Result<()> {
        let sql = "SELECT moves FROM games WHERE id = ? AND state IN ('open', 'replaced')";
        if self.value(sql, [game.id.0])? != game.stored_moves {
            // Another copy has played on from the same save, so from here on these are two games.
            (game.id, game.stored_moves) = (new_id(), None);
        }
        if !game.has_taken_its_slot {
            self.add_player(game.player)?;
            game.saved.past = game.saved.past | self.past_of(game)?;
            game.replaced = self.clear_slot(game)?;
            if game.stored_moves.is_some() {
                self.move_to_front(game.id)?;
            }
        }
        self.write_rows(game)?;

        let (stored, moves) = (game.stored_moves.unwrap_or(0), game.saved.tape.moves.len());
        // A game counts from its first move, and Rush can run out before any.
        let has_begun = stored == 0 && (moves > 0 || game.record.is_some());
        if has_begun {
            let counts = Counts { played: 1, ..Counts::at(game.checkpoint.when) };
            self.count(game.player, &game.category, counts)?;
        }
        if has_begun || game.checkpoint.is_helped {
            self.note_try(game.player, game.deal, has_begun, game.checkpoint.is_helped)?;
        }
        for Timed(_, made) in &game.saved.tape.moves[stored..] {
            if let Move::Choose(Choice::Take(token)) = made {
                self.award(game.player, Honour::Charm(token.charm))?;
            }
        }
        game.record.iter_mut().for_each(|record| record.past = game.saved.past);
        match &game.record {
            Some(record) if !record.is_demonstration() => {
                // Help stays with a deal until the player has cleared it themselves.
                if record.is_won {
                    self.pass_help_to_unfinished(game)?;
                    let sql = "UPDATE deals SET is_helped = FALSE WHERE player = ? AND deal = ?";
                    self.run(sql, params![game.player.0, game.deal.0])?;
                }
                self.add_result(&StoredResult::of(game.id, game.player, &game.category, record))?;
                self.reward(game.player, &game.category, record)
            }
            _ => Ok(()),
        }
    }

    pub(super) fn write_rows(&self, game: &OpenGame) -> Result<()> {
        let (GameId(id), Saved { tape, past, to_beat, order, .. }) = (game.id, &game.saved);
        let Checkpoint { when, time, tiles_left, stage, .. } = game.checkpoint;
        let state = if game.record.is_some() { "ended" } else { "open" };
        self.run(
            "INSERT INTO games VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12)
                ON CONFLICT DO UPDATE SET state = ?3, is_retry = ?6, was_helped = ?7, saved_at = ?8,
                    millis = ?9, moves = ?10, tiles_left = ?11, stage = ?12",
            params![
                id,
                game.player.0,
                state,
                tape.mode.slot(),
                Ron(&tape.mode),
                past.is_retry,
                past.was_helped,
                when,
                columns::millis(time),
                tape.moves.len(),
                tiles_left,
                stage
            ],
        )?;
        let order = || Ron(Order(order.clone()));
        if game.stored_moves.is_none() {
            let sql = "INSERT INTO boards VALUES (?, ?, ?, ?)";
            self.run(sql, params![id, Ron(&tape.start), Ron(to_beat), order()])?;
        } else if game.has_new_order {
            self.run("UPDATE boards SET known_order = ? WHERE game = ?", params![order(), id])?;
        }
        for (kind, count) in &game.saved.answers.0 {
            let sql = "INSERT INTO mix_ups VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET count = ?3 WHERE count != ?3";
            self.run(sql, params![id, kind.number(), count])?;
        }
        for (number, Timed(time, made)) in
            tape.moves.iter().enumerate().skip(game.stored_moves.unwrap_or(0))
        {
            let sql = "INSERT INTO moves VALUES (?, ?, ?, ?)";
            self.run(sql, params![id, number, columns::millis(*time), Ron(made)])?;
        }
        Ok(())
    }

    /// A board that has just been dealt is new to the player, even if a tiny one comes up again.
    fn past_of(&self, game: &OpenGame) -> Result<Past> {
        let own_tries = u32::from(game.stored_moves > Some(0));
        if game.saved.tape.mode.is_dealt() && own_tries == 0 && !game.saved.past.is_retry {
            return Ok(Past::default());
        }
        let sql = "SELECT tries > ?, is_helped FROM deals WHERE player = ? AND deal = ?";
        let past = |row: &Row| Ok(Past { is_retry: row.get(0)?, was_helped: row.get(1)? });
        let found = self.rows(sql, params![own_tries, game.player.0, game.deal.0], past)?.pop();
        Ok(found.unwrap_or_default())
    }

    pub(in crate::store::data) fn note_try(
        &self,
        player: PlayerId,
        deal: DealSum,
        is_new: bool,
        is_helped: bool,
    ) -> Result<()> {
        let sql = "INSERT INTO deals VALUES (?1, ?2, ?3, ?4)
            ON CONFLICT DO UPDATE SET tries = tries + ?3, is_helped = is_helped OR ?4";
        self.run(sql, params![player.0, deal.0, is_new, is_helped]).map(drop)
    }

    /// Drops the player's games that have no move, and returns the game that had this one's slot.
    fn clear_slot(&self, game: &OpenGame) -> Result<Option<GameId>> {
        let (player, id) = (game.player.0, game.id.0);
        self.run(
            "DELETE FROM games
                WHERE player = ? AND state IN ('open', 'replaced') AND id != ? AND moves = 0",
            [player, id],
        )?;
        let replaced = self.value(
            "UPDATE games SET state = 'replaced', saved_at = ?
                WHERE player = ? AND state IN ('open', 'replaced') AND state = 'open'
                    AND id != ? AND slot = ?
                RETURNING id",
            params![game.checkpoint.when, player, id, game.saved.tape.mode.slot()],
        )?;
        Ok(replaced.map(GameId))
    }

    /// Makes the game the latest. The log keeps that order, since a clock can be set back.
    pub(super) fn move_to_front(&self, GameId(id): GameId) -> Result<()> {
        self.run("INSERT INTO changes (game) VALUES (?)", [id]).map(drop)
    }

    /// A deal's help is about to be forgotten, and its unfinished games must keep theirs.
    fn pass_help_to_unfinished(&self, game: &OpenGame) -> Result<()> {
        let sql = "UPDATE games SET was_helped = TRUE
            WHERE (SELECT is_helped FROM deals WHERE player = ?1 AND deal = ?2)
                AND player = ?1 AND state IN ('open', 'replaced')
                AND (SELECT start FROM boards WHERE game = id) = ?3";
        self.run(sql, params![game.player.0, game.deal.0, Ron(&game.saved.tape.start)]).map(drop)
    }

    pub(super) fn shelf(&self, player: PlayerId) -> Result<Shelf> {
        let sql = "SELECT count(*) FROM games
            WHERE player = ? AND state IN ('open', 'replaced') AND state = 'replaced'";
        Ok(Shelf {
            open: self.unfinished(player, "open", 0..i64::MAX as usize)?,
            replaced: self.replaced_games(player, 0)?,
            replaced_count: self.value(sql, [player.0])?.unwrap_or(0),
        })
    }

    /// Pages count from 0, and the first has the latest games.
    pub(in crate::store::data) fn replaced_games(
        &self,
        player: PlayerId,
        page: usize,
    ) -> Result<Vec<Unfinished>> {
        self.unfinished(player, "replaced", page * Shelf::PAGE..(page + 1) * Shelf::PAGE)
    }

    fn unfinished(
        &self,
        player: PlayerId,
        state: &str,
        places: Range<usize>,
    ) -> Result<Vec<Unfinished>> {
        let sql =
            "SELECT * FROM games WHERE player = ? AND state IN ('open', 'replaced') AND state = ?
            ORDER BY (SELECT max(serial) FROM changes WHERE game = id) DESC LIMIT ? OFFSET ?";
        self.rows(sql, params![player.0, state, places.len(), places.start], |row| {
            let checkpoint = Checkpoint {
                when: row.get("saved_at")?,
                time: columns::time(row)?,
                tiles_left: row.get("tiles_left")?,
                stage: row.get::<_, u8>("stage")?.into(),
                is_helped: row.get("was_helped")?,
            };
            let (id, Ron(mode)) = (GameId(row.get("id")?), row.get("mode")?);
            Ok(Unfinished { id, mode, has_moves: row.get("moves")?, checkpoint })
        })
    }

    pub(in crate::store::data) fn read_game(&self, GameId(id): GameId) -> Result<StoredGame> {
        let Some(count) = self.value::<usize>("SELECT moves FROM games WHERE id = ?", [id])? else {
            return Ok(StoredGame::Missing);
        };
        let sql = "SELECT millis, move FROM moves WHERE game = ? ORDER BY number";
        let timed = |row: &Row| Ok(Timed(columns::time(row)?, row.get::<_, Ron<_>>("move")?.0));
        let mut moves = self.rows(sql, [id], timed)?;
        let sql = "SELECT kind, count FROM mix_ups WHERE game = ?";
        let counts = self.rows(sql, [id], |row| Ok(Kind::new(row.get(0)?).zip(row.get(1).ok())))?;
        let answers = Answers(counts.into_iter().flatten().collect());
        let sql = "SELECT * FROM games JOIN boards ON game = id WHERE id = ?";
        let saved = self.rows(sql, [id], |row| {
            let (Ron(mode), Ron(start)) = (row.get("mode")?, row.get("start")?);
            let (Ron(Order(order)), Ron(to_beat)) = (row.get("known_order")?, row.get("to_beat")?);
            let tape =
                Tape { mode, start, moves: std::mem::take(&mut moves), time: columns::time(row)? };
            let past = Past { is_retry: row.get("is_retry")?, was_helped: row.get("was_helped")? };
            let (when, answers) = (row.get("saved_at")?, answers.clone());
            Ok(Saved { when, tape, order, to_beat, past, answers })
        })?;
        let whole = saved.into_iter().find(|saved| saved.tape.moves.len() == count);
        Ok(whole.map_or(StoredGame::Incomplete, |saved| StoredGame::Whole(saved.into())))
    }

    /// Tells whether the game is another player's, on a board that this player has not cleared.
    pub(in crate::store::data) fn would_give_away(
        &self,
        GameId(id): GameId,
        player: PlayerId,
    ) -> Result<bool> {
        let sql = "SELECT 1 FROM results AS shown JOIN boards AS its USING (game)
            WHERE game = ?1 AND player != ?2 AND NOT EXISTS (SELECT 1 FROM results JOIN boards USING (game)
                WHERE player = ?2 AND category = shown.category AND is_won AND start = its.start)";
        Ok(self.value::<i64>(sql, [id, player.0])?.is_some())
    }

    /// A very long game is left out, since it would take seconds to go through.
    pub(super) fn recent_ids(&self, player: PlayerId) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE player = ? AND state != 'damaged'
            AND moves BETWEEN 1 AND 1000 ORDER BY saved_at DESC LIMIT 20";
        self.rows(sql, [player.0], |row| row.get(0).map(GameId))
    }

    pub(super) fn whole_games(&self, ids: Vec<GameId>) -> Result<Vec<(GameId, Saved)>> {
        let mut games = Vec::new();
        for id in ids {
            if let StoredGame::Whole(saved) = self.read_game(id)? {
                games.push((id, *saved));
            }
        }
        Ok(games)
    }

    pub(in crate::store::data) fn recent_games(&self, player: PlayerId) -> Result<Vec<Saved>> {
        let games = self.whole_games(self.recent_ids(player)?)?;
        Ok(games.into_iter().map(|(_, saved)| saved).collect())
    }

    /// Stops offering the game, but keeps its rows.
    pub(in crate::store::data) fn mark_damaged(&self, GameId(id): GameId) -> Result<()> {
        self.run("UPDATE games SET state = 'damaged' WHERE id = ?", [id]).map(drop)
    }
}
