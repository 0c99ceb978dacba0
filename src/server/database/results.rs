//! Ranked results, and the leaderboards made from them.
//!
//! Each player's best result on a table is marked, so the top places are the start of an index.
//! `tallies` counts those best results per second of game time, so a low place is found without
//! counting every row ahead of it.

use std::{num::NonZeroUsize, time::Duration};

use jiff::{Timestamp, civil::Date, tz::Offset};
use serde::{Deserialize, Serialize};
use sqlx::{Any, AnyConnection, Transaction, query, query_as, query_scalar};

use super::{Database, Result, dailies};
use crate::{
    board::written,
    modes::{Table, millis},
    protocol::{AccountId, BestGame, RankingRow, Recording, ReplayId, ServerRanking, ServerReplay},
};

/// The range of game times that one tally covers.
const SPAN_MS: i64 = 1000;

/// A result's milliseconds and its id, by which results are ranked.
type RankKey = (i64, i64);

/// A finished game that is not stored yet. The spool holds it as JSON.
#[derive(Serialize, Deserialize)]
pub(in crate::server) struct NewResult {
    pub(in crate::server) id: ReplayId,
    #[serde(with = "written::text")]
    pub(in crate::server) table: Table,
    pub(in crate::server) player: AccountId,
    #[serde(rename = "millis", with = "millis")]
    pub(in crate::server) time: Duration,
    date: Date,
    recording: Recording,
}

impl NewResult {
    pub(in crate::server) fn new(
        table: Table,
        player: AccountId,
        time: Duration,
        recording: Recording,
    ) -> Self {
        let now = Timestamp::now();
        let (id, date) = (ReplayId::at(now), Offset::UTC.to_datetime(now).date());
        Self { id, table, player, time, date, recording }
    }

    pub(in crate::server) fn to_json(&self) -> String {
        serde_json::to_string(self).expect("JSON can write the protocol's types")
    }
}

fn duration_of(millis: i64) -> Duration {
    Duration::from_millis(millis.unsigned_abs())
}

fn or_decode_error<T>(
    parsed: std::result::Result<T, impl std::error::Error + Send + Sync + 'static>,
) -> Result<T> {
    parsed.map_err(|error| sqlx::Error::Decode(error.into()))
}

/// Reading.
impl Database {
    /// Returns a page of the table that begins with this place, counted from 1.
    pub(in crate::server) async fn entries(
        &self,
        table: Table,
        from: NonZeroUsize,
    ) -> Result<Vec<RankingRow>> {
        let Some((least_millis, skipped)) = self.seek(table, from).await? else {
            return Ok(Vec::new());
        };
        let select = query_as::<_, (i64, i64, String, i64, String)>(
            "SELECT results.id, millis, day, player, (SELECT name FROM players WHERE players.id = player)
            FROM results WHERE table_name = ? AND is_best = 1 AND millis >= ?
             ORDER BY millis, results.id LIMIT ? OFFSET ?",
        );
        let select = select
            .bind(table.to_string())
            .bind(least_millis)
            .bind(ServerRanking::PLACES as i64)
            .bind(skipped);
        let rows = select.fetch_all(&self.pool).await?;
        let entry = |(rank, (id, millis, day, player, name)): (_, (_, _, String, _, String))| {
            let place = BestGame { rank, time: duration_of(millis), replay: ReplayId(id) };
            Ok(RankingRow {
                place,
                name: name.into(),
                player: AccountId(player),
                date: or_decode_error(day.parse())?,
            })
        };
        (from.get()..).zip(rows).map(entry).collect()
    }

    /// Returns the start of the tally that holds this place, and how many in it are ahead.
    async fn seek(&self, table: Table, place: NonZeroUsize) -> Result<Option<(i64, i64)>> {
        let mut ahead = i64::try_from(place.get() - 1).unwrap_or(i64::MAX);
        if ahead == 0 {
            return Ok(Some((0, 0)));
        }
        let select = query_as::<_, (i64, i64)>(
            "SELECT span, players FROM tallies WHERE table_name = ? ORDER BY span",
        );
        for (span, players) in select.bind(table.to_string()).fetch_all(&self.pool).await? {
            if ahead < players {
                return Ok(Some((span * SPAN_MS, ahead)));
            }
            ahead -= players;
        }
        Ok(None)
    }

    pub(in crate::server) async fn place(
        &self,
        table: Table,
        player: AccountId,
    ) -> Result<Option<BestGame>> {
        place(&mut *self.pool.acquire().await?, &table.to_string(), player).await
    }

    pub(in crate::server) async fn replay(&self, id: ReplayId) -> Result<Option<ServerReplay>> {
        let select = query_as::<_, (String, i64, String, i64, String, String)>(
            "SELECT name, player, table_name, millis, day, recording
            FROM results JOIN players ON players.id = player WHERE results.id = ?",
        );
        let Some((name, player, table, millis, day, recording)) =
            select.bind(id.0).fetch_optional(&self.pool).await?
        else {
            return Ok(None);
        };
        Ok(Some(ServerReplay {
            name: name.into(),
            player: AccountId(player),
            table: or_decode_error(table.parse())?,
            time: duration_of(millis),
            date: or_decode_error(day.parse())?,
            recording: or_decode_error(serde_json::from_str(&recording))?,
        }))
    }
}

async fn best_of(
    conn: &mut AnyConnection,
    table: &str,
    player: AccountId,
) -> Result<Option<RankKey>> {
    let select = query_as(
        "SELECT millis, id FROM results WHERE player = ? AND table_name = ? ORDER BY millis, id LIMIT 1",
    );
    select.bind(player.0).bind(table).fetch_optional(conn).await
}

async fn place(
    conn: &mut AnyConnection,
    table: &str,
    player: AccountId,
) -> Result<Option<BestGame>> {
    let Some((millis, id)) = best_of(conn, table, player).await? else { return Ok(None) };
    let count = query_scalar(
        "SELECT (SELECT CAST(COALESCE(SUM(players), 0) AS SIGNED) FROM tallies WHERE table_name = ? AND span < ?)
            + (SELECT COUNT(*) FROM results WHERE table_name = ? AND is_best = 1 AND millis >= ? AND millis < ?)
            + (SELECT COUNT(*) FROM results WHERE table_name = ? AND is_best = 1 AND millis = ? AND id < ?)",
    );
    // Each line binds the values of one of the three counts.
    let count = count.bind(table).bind(millis / SPAN_MS);
    let count = count.bind(table).bind(millis / SPAN_MS * SPAN_MS).bind(millis);
    let ahead: i64 = count.bind(table).bind(millis).bind(id).fetch_one(conn).await?;
    Ok(Some(BestGame { rank: ahead as usize + 1, time: duration_of(millis), replay: ReplayId(id) }))
}

/// Writing.
impl Database {
    /// Stores a result and returns the player's place, or `None` if the player has been removed.
    /// A result that is already stored is not stored again.
    pub(in crate::server) async fn add_result(
        &self,
        result: &NewResult,
    ) -> Result<Option<BestGame>> {
        let &NewResult { id, player, time, date, ref recording, .. } = result;
        let (table, recording) =
            (result.table.to_string(), or_decode_error(serde_json::to_string(recording))?);
        let Some(mut tx) = self.lock_player(player).await? else { return Ok(None) };
        let before = best_of(&mut tx, &table, player).await?;
        let select = query("SELECT id FROM results WHERE id = ?").bind(id.0);
        let mut is_new = select.fetch_optional(&mut *tx).await?.is_none();
        if result.table.day().is_some() {
            dailies::spend_try(&mut tx, result.table, player).await?;
            // A try given back while its result was waiting can have two results. The earlier counts.
            is_new &= before.is_none_or(|(_, other)| id.0 < other);
            let delete =
                query("DELETE FROM results WHERE player = ? AND table_name = ? AND id > ?");
            delete.bind(player.0).bind(&table).bind(id.0).execute(&mut *tx).await?;
        }
        if is_new {
            let insert = query(
                "INSERT INTO results (id, table_name, player, millis, day, is_best, recording)
                VALUES (?, ?, ?, ?, ?, 0, ?)",
            );
            let insert =
                insert.bind(id.0).bind(&table).bind(player.0).bind(time.as_millis() as i64);
            insert.bind(date.to_string()).bind(recording).execute(&mut *tx).await?;
        }
        self.mark_best(&mut tx, &table, player, before).await?;
        let place = place(&mut tx, &table, player).await?;
        tx.commit().await.map(|()| place)
    }

    /// Removes a result, promoting the player's next best. Returns `false` if there is no such result.
    pub(crate) async fn remove_result(&self, id: ReplayId) -> Result<bool> {
        let select =
            query_as::<_, (i64, String)>("SELECT player, table_name FROM results WHERE id = ?");
        let Some((player, table)) = select.bind(id.0).fetch_optional(&self.pool).await? else {
            return Ok(false);
        };
        let player = AccountId(player);
        let Some(mut tx) = self.lock_player(player).await? else { return Ok(false) };
        let before = best_of(&mut tx, &table, player).await?;
        query("DELETE FROM results WHERE id = ?").bind(id.0).execute(&mut *tx).await?;
        self.mark_best(&mut tx, &table, player, before).await?;
        tx.commit().await.map(|()| true)
    }

    /// Removes a player and all their results. Returns `false` if there is no such player.
    pub(crate) async fn remove_player(&self, player: AccountId) -> Result<bool> {
        let Some(mut tx) = self.lock_player(player).await? else { return Ok(false) };
        let select = query_as::<_, (String, i64)>(
            "SELECT table_name, MIN(millis) FROM results WHERE player = ? GROUP BY table_name ORDER BY table_name",
        );
        for (table, millis) in select.bind(player.0).fetch_all(&mut *tx).await? {
            self.tally(&mut tx, &table, millis, -1).await?;
        }
        for delete in ["DELETE FROM results WHERE player = ?", "DELETE FROM players WHERE id = ?"] {
            query(delete).bind(player.0).execute(&mut *tx).await?;
        }
        tx.commit().await.map(|()| true)
    }

    /// Begins a transaction that locks the player's results. Returns `None` if there is no such player.
    async fn lock_player(&self, player: AccountId) -> Result<Option<Transaction<'static, Any>>> {
        let mut tx = self.pool.begin().await?;
        let touch = query("UPDATE players SET name = name WHERE id = ?").bind(player.0);
        Ok((touch.execute(&mut *tx).await?.rows_affected() > 0).then_some(tx))
    }

    async fn mark_best(
        &self,
        conn: &mut AnyConnection,
        table: &str,
        player: AccountId,
        before: Option<RankKey>,
    ) -> Result<()> {
        let after = best_of(conn, table, player).await?;
        let mut changes = [(before, -1), (after, 1)];
        // Writers that lock the tallies in the same order cannot deadlock.
        changes.sort();
        for (key, change) in changes.into_iter().filter(|_| before != after) {
            let Some((millis, id)) = key else { continue };
            let mark = query("UPDATE results SET is_best = ? WHERE id = ?");
            mark.bind(i64::from(change > 0)).bind(id).execute(&mut *conn).await?;
            self.tally(conn, table, millis, change).await?;
        }
        Ok(())
    }

    async fn tally(
        &self,
        conn: &mut AnyConnection,
        table: &str,
        millis: i64,
        change: i64,
    ) -> Result<()> {
        let add = query(self.dialect.add_to_tally).bind(table).bind(millis / SPAN_MS).bind(change);
        add.execute(conn).await.map(drop)
    }
}
