//! The pair lists, and what each player knows of their rows.

use jiff::civil::{Date, DateTime};
use rusqlite::params;
use serde::Deserialize;

use super::{Result, StoredGame, Transaction, columns::Ron};
use crate::{
    modes::{Answer, ListId, Mode, PairList, Parting, Row, WordSet},
    records::{Card, Cards, Category, GameId, PlayerId},
};

/// Up to version 2, a game's mode held its whole list.
#[derive(Deserialize)]
enum OldMode {
    Words(OldPart),
}

#[derive(Deserialize)]
struct OldPart {
    list: OldList,
    number: u16,
}

#[derive(Deserialize)]
struct OldList {
    title: Option<String>,
    rows: Vec<Row>,
    folder: Option<String>,
}

impl Transaction<'_> {
    /// A list that is there already keeps its title and its parts.
    pub(in crate::store::data) fn keep_list(&self, list: &PairList, when: DateTime) -> Result<()> {
        let sql = "UPDATE lists SET used_at = max(used_at, ?) WHERE id = ?";
        if self.run(sql, params![when, list.id().0])? == 0 {
            let pairs = serde_json::to_string(list.rows()).expect("JSON can write strings");
            let values =
                params![list.id().0, when, list.title(), list.folder(), Ron(list.parting()), pairs];
            self.run("INSERT INTO lists VALUES (?, ?, ?, ?, ?, ?)", values)?;
        }
        Ok(())
    }

    pub(in crate::store::data) fn delete_list(&self, ListId(id): ListId) -> Result<()> {
        self.run("DELETE FROM lists WHERE id = ?", [id]).map(drop)
    }

    /// Gives a corrected row the cards of its old form, unless it has its own.
    pub(in crate::store::data) fn copy_cards(&self, [old, new]: &[Row; 2]) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO cards SELECT player, ?, card FROM cards WHERE sides = ?";
        self.run(sql, [new.join("\t"), old.join("\t")]).map(drop)
    }

    /// Returns all lists, the one that was used last first.
    pub(in crate::store::data) fn lists(&self) -> Result<Vec<PairList>> {
        let lists = self.rows("SELECT * FROM lists ORDER BY used_at DESC, id", [], list_of)?;
        Ok(lists.into_iter().flatten().collect())
    }

    /// An edit changes a list's id, and then its name finds it.
    pub(in crate::store::data) fn list_of(
        &self,
        id: ListId,
        name: &str,
    ) -> Result<Option<PairList>> {
        let sql = "SELECT * FROM lists WHERE id = ?1 OR title = ?2 ORDER BY id != ?1, used_at DESC LIMIT 1";
        Ok(self.rows(sql, params![id.0, name], list_of)?.pop().flatten())
    }

    pub(in crate::store::data) fn cards(&self, player: PlayerId) -> Result<Cards> {
        let cards =
            self.rows("SELECT sides, card FROM cards WHERE player = ?", [player.0], |row| {
                let (sides, Ron(card)): (String, _) = (row.get(0)?, row.get(1)?);
                Ok(sides
                    .split_once('\t')
                    .map(|(left, right)| ([left, right].map(str::to_owned), card)))
            })?;
        Ok(Cards(cards.into_iter().flatten().collect()))
    }

    pub(in crate::store::data) fn note_answer(
        &self,
        player: PlayerId,
        (row, answer): &(Row, Answer),
        today: Date,
    ) -> Result<()> {
        let (sides, sql) =
            (row.join("\t"), "SELECT card FROM cards WHERE player = ? AND sides = ?");
        let earlier = self.value(sql, params![player.0, sides])?.map(|Ron(card)| card);
        let card = Ron(Card::after(earlier, *answer, today));
        self.run("INSERT OR REPLACE INTO cards VALUES (?, ?, ?)", params![player.0, sides, card])
            .map(drop)
    }

    /// Returns the boards of words that the player has cleared alone, the latest first.
    pub(in crate::store::data) fn word_games(
        &self,
        player: PlayerId,
    ) -> Result<Vec<(GameId, WordSet)>> {
        let sql = "SELECT game, mode FROM categories
            CROSS JOIN results ON results.player = ? AND category = categories.id
            JOIN games ON games.id = game
            WHERE name LIKE 'words-%' AND state = 'ended' ORDER BY ended_at DESC LIMIT 500";
        let games = self.rows(sql, [player.0], |row| {
            let (id, Ron::<Mode>(mode)) = (GameId(row.get(0)?), row.get(1)?);
            Ok(mode.words().map(|words| (id, words.clone())))
        })?;
        Ok(games.into_iter().flatten().collect())
    }

    /// Moves the lists of older games to their own table, and leaves each game its own rows.
    pub(super) fn move_lists_out_of_games(&self) -> Result<()> {
        let ids: Vec<i64> =
            self.rows("SELECT id FROM games WHERE mode LIKE 'Words(%'", [], |row| row.get(0))?;
        for id in ids {
            let old =
                |row: &rusqlite::Row| Ok((row.get(0)?, row.get::<_, String>(0)?, row.get(1)?));
            let found =
                self.rows("SELECT mode, saved_at FROM games WHERE id = ?", [id], old)?.pop();
            let Some((Ron(OldMode::Words(OldPart { list, number })), old_text, when)) = found
            else {
                continue;
            };
            let Some(whole) = PairList::new(list.title.as_deref(), list.rows) else { continue };
            let whole = whole.beside(list.folder.as_deref()).parted(Parting::Even);
            self.keep_list(&whole, when)?;
            let mode = Ron(Mode::Words(whole.part(number.into())));
            self.run("UPDATE games SET mode = ? WHERE id = ?", params![mode, id])?;
            // A ghost's tape has the same mode.
            let sql = "UPDATE boards SET to_beat = replace(to_beat, ?, ?) WHERE game = ?";
            self.run(sql, params![old_text, mode, id])?;
            // A leaderboard's title now has its part's number.
            if let StoredGame::Whole(saved) = self.read_game(GameId(id))? {
                let category = Category::of(&saved.tape);
                let sql = "UPDATE categories SET definition = ? WHERE name = ?";
                self.run(sql, params![Ron(&category), category.name()])?;
            }
        }
        Ok(())
    }
}

fn list_of(row: &rusqlite::Row) -> rusqlite::Result<Option<PairList>> {
    let (title, folder): (Option<String>, Option<String>) = (row.get("title")?, row.get("folder")?);
    let (Ron(parting), pairs) = (row.get("parting")?, row.get_ref("pairs")?.as_str()?);
    let list = serde_json::from_str(pairs).ok().and_then(|it| PairList::new(title.as_deref(), it));
    Ok(list.map(|list| list.beside(folder.as_deref()).parted(parting)))
}
