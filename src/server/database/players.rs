//! The players and their secrets.

use jiff::{SignedDuration, Timestamp};
use sqlx::{AssertSqlSafe, query, query_as, query_scalar};
use tokio::time::Instant;

use super::{Database, Result};
use crate::{
    modes::Name,
    protocol::{AccountId, Credentials, Handle, Secret, SecretHash, TransferCode},
    server::edition::Edition,
};

#[derive(Clone, Debug)]
pub(in crate::server) struct RemotePlayer {
    pub(in crate::server) id: AccountId,
    pub(in crate::server) name: Name,
    /// The handle of the secret that the player has signed in with.
    pub(in crate::server) handle: Handle,
    /// What the client on the player's WebSocket can play.
    pub(in crate::server) edition: Edition,
    /// When the client signed in, or last answered a roll call.
    pub(in crate::server) proved_alive: Instant,
}

/// A stored secret or transfer code, with its player.
pub(in crate::server) struct KnownSecret {
    pub(in crate::server) hash: SecretHash,
    pub(in crate::server) player: RemotePlayer,
    /// A transfer code cannot sign a player in. It can only be redeemed for a secret.
    pub(in crate::server) is_transfer_code: bool,
}

impl Database {
    pub(in crate::server) async fn add_player(&self, name: &Name) -> Result<Credentials> {
        let account = Credentials { secret: Secret::random(), player: AccountId::random() };
        let insert = query("INSERT INTO players (id, name, secret_hash) VALUES (?, ?, ?)");
        let insert = insert.bind(account.player.0).bind(name.to_string());
        insert.bind(account.secret.hash().0.to_vec()).execute(&self.pool).await?;
        Ok(account)
    }

    pub(in crate::server) async fn find_secret(
        &self,
        handle: Handle,
    ) -> Result<Option<KnownSecret>> {
        let range = [0, u8::MAX].map(|rest| [&handle.0[..], &[rest; 24]].concat());
        let first = query_as::<_, (Vec<u8>, i64, String)>(
            "SELECT secret_hash, id, name FROM players WHERE secret_hash BETWEEN ? AND ?",
        );
        let later = query_as(
            "SELECT hash, id, name, expires FROM secrets JOIN players ON id = player
            WHERE hash BETWEEN ? AND ? AND (expires IS NULL OR expires > ?)",
        );
        let found = match first.bind(&range[0]).bind(&range[1]).fetch_optional(&self.pool).await? {
            Some((hash, id, name)) => Some((hash, id, name, None::<i64>)),
            None => {
                let later =
                    later.bind(&range[0]).bind(&range[1]).bind(Timestamp::now().as_second());
                later.fetch_optional(&self.pool).await?
            }
        };
        Ok(found.and_then(|(hash, id, name, expires)| {
            Some(KnownSecret {
                hash: SecretHash(hash.try_into().ok()?),
                player: RemotePlayer {
                    id: AccountId(id),
                    name: name.into(),
                    handle,
                    edition: Edition::default(),
                    proved_alive: Instant::now(),
                },
                is_transfer_code: expires.is_some(),
            })
        }))
    }

    pub(in crate::server) async fn has_player(&self, player: AccountId) -> Result<bool> {
        let select = query("SELECT id FROM players WHERE id = ?").bind(player.0);
        Ok(select.fetch_optional(&self.pool).await?.is_some())
    }

    /// Returns those of these players who do not exist. There must be at least one to ask for.
    pub(in crate::server) async fn missing_players(
        &self,
        players: &[AccountId],
    ) -> Result<Vec<AccountId>> {
        let ids = Vec::from_iter(players.iter().map(AccountId::to_string)).join(",");
        let select =
            query_scalar(AssertSqlSafe(format!("SELECT id FROM players WHERE id IN ({ids})")));
        let found: Vec<i64> = select.fetch_all(&self.pool).await?;
        Ok(players.iter().copied().filter(|player| !found.contains(&player.0)).collect())
    }

    pub(in crate::server) async fn rename_player(
        &self,
        player: AccountId,
        name: &Name,
    ) -> Result<()> {
        let update = query("UPDATE players SET name = ? WHERE id = ?");
        update.bind(name.to_string()).bind(player.0).execute(&self.pool).await.map(drop)
    }

    /// Creates a transfer code, which replaces any earlier code of the player's.
    pub(in crate::server) async fn add_transfer_code(
        &self,
        player: AccountId,
    ) -> Result<TransferCode> {
        let (code, mut tx) = (TransferCode::random(), self.pool.begin().await?);
        let expires = Timestamp::now() + SignedDuration::from_mins(TransferCode::MINUTES.into());
        let delete = query("DELETE FROM secrets WHERE player = ? AND expires IS NOT NULL");
        delete.bind(player.0).execute(&mut *tx).await?;
        let insert = query("INSERT INTO secrets VALUES (?, ?, ?)");
        let insert = insert.bind(code.secret().hash().0.to_vec()).bind(player.0);
        insert.bind(expires.as_second()).execute(&mut *tx).await?;
        tx.commit().await.map(|()| code)
    }

    /// Turns a transfer code into a secret. Returns `None` if the code was redeemed meanwhile.
    pub(in crate::server) async fn redeem(
        &self,
        code: &KnownSecret,
    ) -> Result<Option<Credentials>> {
        let account = Credentials { secret: Secret::random(), player: code.player.id };
        let update = query("UPDATE secrets SET hash = ?, expires = NULL WHERE hash = ?");
        let update = update.bind(account.secret.hash().0.to_vec()).bind(code.hash.0.to_vec());
        Ok((update.execute(&self.pool).await?.rows_affected() > 0).then_some(account))
    }
}
