//! The players, and the Daily boards that they have tried.

use sha2::{Digest, Sha256};
use sqlx::{query, query_as};

use super::{Database, Result};
use crate::{
    modes::{Name, Table},
    protocol::{Account, PlayerId, Secret},
};

#[derive(Clone, Debug)]
pub(in crate::server) struct Player {
    pub(in crate::server) id: PlayerId,
    pub(in crate::server) name: Name,
}

/// A secret is random and too long to guess, so a quick hash with no salt protects it.
fn hash(secret: &Secret) -> Vec<u8> {
    Sha256::digest(&secret.0).to_vec()
}

impl Database {
    pub(in crate::server) async fn add_player(&self, name: &Name) -> Result<Account> {
        let account = Account { secret: Secret::random(), player: PlayerId::random() };
        let insert = query("INSERT INTO players (id, name, secret_hash) VALUES (?, ?, ?)");
        insert
            .bind(account.player.0)
            .bind(name.to_string())
            .bind(hash(&account.secret))
            .execute(&self.pool)
            .await?;
        Ok(account)
    }

    pub(in crate::server) async fn player(&self, secret: &Secret) -> Result<Option<Player>> {
        let select =
            query_as::<_, (i64, String)>("SELECT id, name FROM players WHERE secret_hash = ?");
        let found = select.bind(hash(secret)).fetch_optional(&self.pool).await?;
        Ok(found.map(|(id, name)| Player { id: PlayerId(id), name: name.into() }))
    }

    pub(in crate::server) async fn rename_player(
        &self,
        player: PlayerId,
        name: &Name,
    ) -> Result<()> {
        let update = query("UPDATE players SET name = ? WHERE id = ?");
        update.bind(name.to_string()).bind(player.0).execute(&self.pool).await.map(drop)
    }

    /// Returns `false` if the player has had their try, on whichever server.
    pub(in crate::server) async fn spend_try(
        &self,
        table: Table,
        player: PlayerId,
    ) -> Result<bool> {
        let insert = query("INSERT INTO tries (player, table_name) VALUES (?, ?)");
        match insert.bind(player.0).bind(table.to_string()).execute(&self.pool).await {
            Err(sqlx::Error::Database(error)) if error.is_unique_violation() => Ok(false),
            inserted => inserted.map(|_| true),
        }
    }
}
