//! The server's database, which is SQLite or MySQL. Nothing is cached, so servers can share one.

mod dailies;
mod players;
mod results;
mod url;

use std::time::Duration;

use data_encoding::HEXLOWER;
use hmac::Mac;
use sqlx::{
    AnyConnection, AnyPool, Connection, SqlStr,
    any::AnyPoolOptions,
    migrate::{MigrateError, Migration, MigrationType, Migrator},
};
use tokio::time::timeout;

use crate::protocol::{Problem, Reason, Secret, ServerId, mac};
use dailies::InstanceId;
pub(super) use players::{KnownSecret, RemotePlayer};
pub(super) use results::NewResult;
pub(crate) use url::DatabaseUrl;

type Result<T> = sqlx::Result<T>;

pub(crate) struct Database {
    pool: AnyPool,
    dialect: &'static Dialect,
    /// The database's own secret, from which its id and its Daily seeds are derived.
    origin: Secret,
    instance: InstanceId,
}

/// Everything that differs between SQLite and MySQL.
struct Dialect {
    /// A released migration must never change, since its checksum is stored.
    migrations: &'static [&'static str],
    on_connect: &'static str,
    add_to_tally: &'static str,
    beat: &'static str,
    max_connections: u32,
}

const SQLITE: Dialect = Dialect {
    migrations: &[include_str!("sqlite-1.sql"), include_str!("sqlite-2.sql")],
    // A commit waits for the disk, so that a result survives even a power cut. A write-ahead log
    // would be faster, but its shared memory does not work on a network share.
    on_connect: "PRAGMA journal_mode = TRUNCATE; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON",
    add_to_tally: "INSERT INTO tallies VALUES (?, ?, ?)
        ON CONFLICT DO UPDATE SET players = players + excluded.players",
    beat: "INSERT INTO servers VALUES (?, 0) ON CONFLICT DO UPDATE SET beat = beat + 1",
    // In this journal mode a writer blocks readers, and waiting in the pool is fairer than polling.
    max_connections: 1,
};

const MYSQL: Dialect = Dialect {
    migrations: &[include_str!("mysql-1.sql"), include_str!("mysql-2.sql")],
    // Writers lock the player's row, and need no locks on the gaps between rows.
    on_connect: "SET SESSION TRANSACTION ISOLATION LEVEL READ COMMITTED",
    add_to_tally: "INSERT INTO tallies VALUES (?, ?, ?)
        ON DUPLICATE KEY UPDATE players = players + VALUES(players)",
    beat: "INSERT INTO servers VALUES (?, 0) ON DUPLICATE KEY UPDATE beat = beat + 1",
    max_connections: 8,
};

#[derive(Debug, thiserror::Error)]
#[error("cannot open the database {location}: {cause}")]
pub(crate) struct OpenError {
    location: String,
    cause: Box<dyn std::error::Error + Send + Sync>,
}

impl Database {
    /// Shorter than the request timeout, so that a client learns that the database is at fault.
    pub(super) const TIMEOUT: Duration = Duration::from_secs(8);

    pub(crate) async fn open(url: &DatabaseUrl) -> std::result::Result<Self, OpenError> {
        let dialect = if matches!(url, DatabaseUrl::Sqlite(_)) { &SQLITE } else { &MYSQL };
        let open = async {
            sqlx::any::install_default_drivers();
            let address = url.prepare()?;
            // Connect directly first: a pool would retry until it timed out, and then hide the cause.
            let mut connection = timeout(Self::TIMEOUT, AnyConnection::connect(&address)).await??;
            sqlx::raw_sql(dialect.on_connect).execute(&mut connection).await?;
            dialect.migrator().run_direct(None, &mut connection, false).await.map_err(explain)?;
            let origin = load_origin(&mut connection).await?;
            connection.close().await?;
            let pool = AnyPoolOptions::new()
                .max_connections(dialect.max_connections)
                .acquire_timeout(Self::TIMEOUT);
            let pool = pool.after_connect(|connection, _| {
                Box::pin(async {
                    sqlx::raw_sql(dialect.on_connect).execute(connection).await.map(drop)
                })
            });
            let pool = pool.connect_lazy(&address)?;
            Ok(Self { pool, dialect, origin, instance: InstanceId::random() })
        };
        open.await.map_err(|cause| OpenError { location: url.to_string(), cause })
    }

    pub(super) fn id(&self) -> ServerId {
        ServerId(HEXLOWER.encode(&self.derive::<12>("id")))
    }

    /// Derives bytes from the origin and the label, without revealing the origin.
    fn derive<const N: usize>(&self, label: &str) -> [u8; N] {
        let bytes = mac(self.origin.0.as_bytes(), label).finalize().into_bytes();
        std::array::from_fn(|index| bytes[index])
    }

    pub(crate) async fn close(&self) {
        self.pool.close().await;
    }
}

/// Returns the database's secret. The first server to start on the database creates it.
async fn load_origin(connection: &mut AnyConnection) -> Result<Secret> {
    loop {
        let select = sqlx::query_scalar("SELECT secret FROM origin");
        if let Some(secret) = select.fetch_optional(&mut *connection).await? {
            return Ok(Secret(secret));
        }
        let insert = sqlx::query("INSERT INTO origin VALUES (1, ?)").bind(Secret::random().0);
        match insert.execute(&mut *connection).await {
            Err(sqlx::Error::Database(error)) if error.is_unique_violation() => {}
            inserted => _ = inserted?,
        }
    }
}

impl Dialect {
    fn migrator(&self) -> Migrator {
        let migration = |(version, &sql)| {
            let sql = SqlStr::from_static(sql);
            Migration::new(version, "tables".into(), MigrationType::Simple, sql, false)
        };
        Migrator::with_migrations((1..).zip(self.migrations).map(migration).collect())
    }
}

fn explain(error: MigrateError) -> Box<dyn std::error::Error + Send + Sync> {
    match error {
        MigrateError::VersionMissing(_) => {
            "a newer version has changed it, so it is left as it is".into()
        }
        other => other.into(),
    }
}

/// Logs the cause for the operator, and hides it from the client.
impl From<sqlx::Error> for Problem {
    fn from(error: sqlx::Error) -> Self {
        tracing::error!(%error, "the database has failed");
        Reason::Database.into()
    }
}
