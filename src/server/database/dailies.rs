//! The Daily boards, and each player's single try at them.
//!
//! Until a try is spent, its row names the server that runs its game. A server with tries under
//! way increments a heartbeat counter. If that heartbeat stops, its tries may be taken again.

use std::time::Duration;

use jiff::civil::Date;
use sqlx::{query, query_scalar};
use tokio::time::{Instant, sleep};

use super::{Database, Result};
use crate::{
    deal::Seed,
    modes::{Table, seed_of},
    protocol::AccountId,
};

/// Identifies a server from its start to its stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct InstanceId(i64);

impl InstanceId {
    pub(super) fn random() -> Self {
        Self(rand::random_range(1..i64::MAX))
    }
}

impl Database {
    pub(in crate::server) const HEARTBEAT: Duration = Duration::from_secs(1);
    const MISSED_BEATS: u32 = 3;

    pub(in crate::server) async fn daily_seed(&self, day: Date) -> Result<Seed> {
        let table = Table::Daily(day).to_string();
        let select = query("SELECT table_name FROM public_dailies WHERE table_name = ?");
        if select.bind(&table).fetch_optional(&self.pool).await?.is_some() {
            return Ok(seed_of(day));
        }
        Ok(Seed(u64::from_be_bytes(self.derive(&table))))
    }

    /// Returns `false` if the try is spent, or under way on another server. The caller must have
    /// checked that it is not under way on this server.
    pub(in crate::server) async fn begin_try(&self, day: Date, player: AccountId) -> Result<bool> {
        let table = Table::Daily(day).to_string();
        let insert = query("INSERT INTO tries (player, table_name, server) VALUES (?, ?, ?)");
        match insert.bind(player.0).bind(&table).bind(self.instance.0).execute(&self.pool).await {
            Err(sqlx::Error::Database(error)) if error.is_unique_violation() => {}
            inserted => return inserted.map(|_| true),
        }
        let Some(Some(server)) = self.server_of_try(day, player).await? else { return Ok(false) };
        if server != self.instance && self.is_running(server).await? {
            return Ok(false);
        }
        let update =
            query("UPDATE tries SET server = ? WHERE player = ? AND table_name = ? AND server = ?");
        let update = update.bind(self.instance.0).bind(player.0).bind(&table).bind(server.0);
        Ok(update.execute(&self.pool).await?.rows_affected() > 0)
    }

    pub(in crate::server) async fn spend_try(&self, day: Date, player: AccountId) -> Result<()> {
        spend_try(&mut *self.pool.acquire().await?, Table::Daily(day), player).await
    }

    pub(in crate::server) async fn has_spent_try(
        &self,
        day: Date,
        player: AccountId,
    ) -> Result<bool> {
        Ok(self.server_of_try(day, player).await? == Some(None))
    }

    /// Returns `None` if the try has not begun, and `Some(None)` if it is spent.
    async fn server_of_try(
        &self,
        day: Date,
        player: AccountId,
    ) -> Result<Option<Option<InstanceId>>> {
        let select = query_scalar("SELECT server FROM tries WHERE player = ? AND table_name = ?");
        let select = select.bind(player.0).bind(Table::Daily(day).to_string());
        let found: Option<Option<i64>> = select.fetch_optional(&self.pool).await?;
        Ok(found.map(|server| server.map(InstanceId)))
    }

    /// Watches the server's heartbeat for a change, which avoids comparing two machines' clocks.
    async fn is_running(&self, InstanceId(server): InstanceId) -> Result<bool> {
        let beat = async || {
            let select = query_scalar::<_, i64>("SELECT beat FROM servers WHERE id = ?");
            select.bind(server).fetch_optional(&self.pool).await
        };
        let Some(first) = beat().await? else { return Ok(false) };
        let until = Instant::now() + Self::MISSED_BEATS * Self::HEARTBEAT;
        while Instant::now() < until {
            sleep(Self::HEARTBEAT / 4).await;
            match beat().await? {
                Some(latest) if latest == first => {}
                latest => return Ok(latest.is_some()),
            }
        }
        // Forget the dead server, so that its other players need not wait too.
        let delete = query("DELETE FROM servers WHERE id = ? AND beat = ?");
        delete.bind(server).bind(first).execute(&self.pool).await.map(|_| false)
    }

    /// Increments this server's heartbeat, which also proves that the database is writable.
    pub(in crate::server) async fn beat(&self) -> Result<()> {
        query(self.dialect.beat).bind(self.instance.0).execute(&self.pool).await.map(drop)
    }

    /// Removes this server's heartbeat, which gives its unspent tries back to their players.
    pub(in crate::server) async fn deregister(&self) -> Result<()> {
        let delete = query("DELETE FROM servers WHERE id = ?");
        delete.bind(self.instance.0).execute(&self.pool).await.map(drop)
    }
}

pub(super) async fn spend_try(
    conn: &mut sqlx::AnyConnection,
    table: Table,
    player: AccountId,
) -> Result<()> {
    let update = query("UPDATE tries SET server = NULL WHERE player = ? AND table_name = ?");
    update.bind(player.0).bind(table.to_string()).execute(conn).await.map(drop)
}
