//! Writing what the files of version 1 hold. All of it belongs to the first player.

use std::collections::HashMap;

use jiff::civil::DateTime;
use rusqlite::params;

use super::{Counts, OpenGame, Result, StoredResult, Transaction};
use crate::{
    formats::{OldLeaderboard, OldRecord},
    modes::{Answers, Moment, Past, Run, Saved, Score, Tape, Timing},
    records::{Category, Checkpoint, GameId, Name, PlayerId, Record},
    round::HelpCounts,
};

const PLAYER: PlayerId = PlayerId::FIRST;

/// Version 1 told games apart by their time, so a game that it stored twice gets one id.
fn id_of(category: &Category, when: DateTime) -> GameId {
    let [high, low] =
        [category.name(), when.to_string()].map(|text| crc32fast::hash(text.as_bytes()));
    GameId(i64::from(high >> 1) << 32 | i64::from(low))
}

impl Transaction<'_> {
    /// Returns the files that have been dealt with. One that was damaged comes with its size.
    pub(in crate::store::data) fn imported_files(&self) -> Result<HashMap<String, Option<u64>>> {
        let files = self.rows("SELECT * FROM imports", [], |row| Ok((row.get(0)?, row.get(1)?)))?;
        Ok(files.into_iter().collect())
    }

    /// Returns `false` if another copy of the game has imported the file meanwhile.
    pub(in crate::store::data) fn mark_imported(
        &self,
        file: &str,
        damaged_size: Option<u64>,
    ) -> Result<bool> {
        let sql = "INSERT INTO imports VALUES (?1, ?2)
            ON CONFLICT DO UPDATE SET damaged_size = ?2 WHERE damaged_size IS NOT NULL";
        Ok(self.run(sql, params![file, damaged_size])? > 0)
    }

    pub(in crate::store::data) fn import_name(&self, name: &Name) -> Result<()> {
        let sql = "UPDATE players SET name = ? WHERE id = ? AND name IS NULL";
        self.run(sql, params![name.to_string(), PLAYER.0]).map(drop)
    }

    /// The game's leaderboard has already counted it as played.
    pub(in crate::store::data) fn import_game(&self, saved: &Saved, run: &Run) -> Result<()> {
        let (category, checkpoint) =
            (Category::of(&saved.tape), Checkpoint::of(run, Moment::ZERO, saved.when));
        let Some(record) = Record::of(run, saved.when) else {
            let mut game = OpenGame::new(None, PLAYER, saved.clone(), checkpoint);
            game.id = id_of(&category, saved.when);
            if self.value::<i64>("SELECT id FROM games WHERE id = ?", [game.id.0])?.is_some() {
                return Ok(());
            }
            self.note_try(PLAYER, game.deal, !saved.tape.moves.is_empty(), checkpoint.is_helped)?;
            return self.write_rows(&game);
        };
        // A crash came between the game's last move and its record, or just after the record.
        if self.import_record(&category, &saved.tape, &record, &Name::default())? {
            // Version 1 gave a game with "show me" what it gave any other with help.
            let helps = HelpCounts {
                shown: 0,
                hints: record.helps.hints + record.helps.shown,
                ..record.helps
            };
            self.reward(PLAYER, &category, &Record { helps, ..record })?;
        }
        Ok(())
    }

    pub(in crate::store::data) fn import_leaderboard(
        &self,
        old: &OldLeaderboard,
        results: &[(&OldRecord, Record)],
    ) -> Result<()> {
        let category = &old.category;
        for (OldRecord { tape, name, .. }, record) in results {
            self.import_record(category, tape, record, name)?;
        }
        let same_pairs = results.first().map(|(_, record)| record.pairs);
        let same_pairs =
            same_pairs.filter(|_| !matches!(category, Category::PlainRush | Category::Daily));
        let mut latest = DateTime::ZERO;
        for (is_helped, ranking) in [(false, &old.clean), (true, &old.helped)] {
            // Of a recent game that is not among the best, only the time and the score were kept.
            for &(when, score) in &ranking.recent {
                latest = latest.max(when);
                let time = if let Score::Time(time) = score { Some(time) } else { None };
                self.add_result(&StoredResult {
                    game: id_of(category, when),
                    player: PLAYER,
                    category,
                    day: Some(when.date())
                        .filter(|&day| old.days.get(day) == Some(Timing::OnTheDay)),
                    when,
                    is_won: time.is_some(),
                    is_helped,
                    is_retry: false,
                    score,
                    time: time.unwrap_or_default(),
                    pairs: same_pairs.unwrap_or(0),
                    signature: None,
                })?;
            }
        }
        old.days.iter().try_for_each(|(day, begun)| self.mark_day(PLAYER, day, begun))?;
        let counts = Counts { played: old.played, won: old.won, stars: old.stars, when: latest };
        self.count(PLAYER, category, counts)
    }

    /// Tells whether the record is new.
    fn import_record(
        &self,
        category: &Category,
        tape: &Tape,
        record: &Record,
        name: &Name,
    ) -> Result<bool> {
        let (id, when) = (id_of(category, record.when), record.when);
        let own_name: Option<String> =
            self.value("SELECT name FROM players WHERE id = ?", [PLAYER.0])?;
        let signature =
            Some(name).filter(|name| !name.is_empty() && Some(name.to_string()) != own_name);
        let result = StoredResult { signature, ..StoredResult::of(id, PLAYER, category, record) };
        if !self.add_result(&result)? {
            return Ok(false);
        }
        let saved = Saved {
            when,
            tape: tape.clone(),
            order: Vec::new(),
            to_beat: None,
            past: Past::default(),
            answers: Answers::default(),
        };
        let checkpoint =
            Checkpoint { when, time: tape.time, tiles_left: 0, stage: 0, is_helped: false };
        let mut game = OpenGame::new(None, PLAYER, saved, checkpoint);
        (game.id, game.record) = (id, Some(record.clone()));
        self.run("DELETE FROM games WHERE id = ?", [id.0])?;
        self.write_rows(&game)?;
        self.note_try(PLAYER, game.deal, true, false).map(|()| true)
    }
}
