//! The server's database, which is SQLite or MySQL. Nothing is cached, so servers can share one.

mod players;
mod results;
mod url;

use std::time::Duration;

use sqlx::{
    AnyConnection, AnyPool, Connection, SqlStr,
    any::AnyPoolOptions,
    migrate::{MigrateError, Migration, MigrationType, Migrator},
};
use tokio::time::timeout;

use crate::protocol::{Problem, Reason};
pub(super) use players::Player;
pub(crate) use url::DatabaseUrl;

type Result<T> = sqlx::Result<T>;

pub(crate) struct Database {
    pool: AnyPool,
    dialect: &'static Dialect,
}

/// All that differs between the two databases.
struct Dialect {
    /// One that has been released must never change, since its check sum is stored.
    migrations: &'static [&'static str],
    on_connecting: &'static str,
    add_to_tally: &'static str,
    connections: u32,
}

const SQLITE: Dialect = Dialect {
    migrations: &[include_str!("sqlite-1.sql")],
    // A commit waits for the disk, so that not even a power cut takes a result back.
    on_connecting: "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL",
    add_to_tally: "INSERT INTO tallies VALUES (?, ?, ?)
        ON CONFLICT DO UPDATE SET players = players + excluded.players",
    connections: 4,
};

const MYSQL: Dialect = Dialect {
    migrations: &[include_str!("mysql-1.sql")],
    // Writers lock the player's row, and need no locks on the gaps between rows.
    on_connecting: "SET SESSION TRANSACTION ISOLATION LEVEL READ COMMITTED",
    add_to_tally: "INSERT INTO tallies VALUES (?, ?, ?)
        ON DUPLICATE KEY UPDATE players = players + VALUES(players)",
    connections: 8,
};

#[derive(Debug, thiserror::Error)]
#[error("cannot open the database {place}: {cause}")]
pub(crate) struct OpenError {
    place: String,
    cause: Box<dyn std::error::Error + Send + Sync>,
}

impl Database {
    /// It is shorter than a request's, so that a client learns that the database is at fault.
    const PATIENCE: Duration = Duration::from_secs(8);

    pub(crate) async fn open(url: &DatabaseUrl) -> std::result::Result<Self, OpenError> {
        let dialect = if matches!(url, DatabaseUrl::Sqlite(_)) { &SQLITE } else { &MYSQL };
        let open = async {
            sqlx::any::install_default_drivers();
            let address = url.prepare()?;
            // A pool would try again until its time is up, and then not say what was wrong.
            let mut connection =
                timeout(Self::PATIENCE, AnyConnection::connect(&address)).await??;
            sqlx::raw_sql(dialect.on_connecting).execute(&mut connection).await?;
            dialect.migrator().run_direct(None, &mut connection, false).await.map_err(explained)?;
            connection.close().await?;
            let pool = AnyPoolOptions::new()
                .max_connections(dialect.connections)
                .acquire_timeout(Self::PATIENCE);
            let pool = pool.after_connect(|connection, _| {
                Box::pin(async {
                    sqlx::raw_sql(dialect.on_connecting).execute(connection).await.map(drop)
                })
            });
            Ok(Self { pool: pool.connect_lazy(&address)?, dialect })
        };
        open.await.map_err(|cause| OpenError { place: url.to_string(), cause })
    }

    pub(super) async fn ping(&self) -> Result<()> {
        sqlx::query("SELECT 1 FROM players LIMIT 1").execute(&self.pool).await.map(drop)
    }

    pub(crate) async fn close(&self) {
        self.pool.close().await;
    }
}

impl Dialect {
    fn migrator(&self) -> Migrator {
        let migration = |(version, &sql)| {
            Migration::new(
                version,
                "tables".into(),
                MigrationType::Simple,
                SqlStr::from_static(sql),
                false,
            )
        };
        Migrator::with_migrations((1..).zip(self.migrations).map(migration).collect())
    }
}

fn explained(error: MigrateError) -> Box<dyn std::error::Error + Send + Sync> {
    match error {
        MigrateError::VersionMissing(_) => {
            "a newer version has changed it, so it is left as it is".into()
        }
        other => other.into(),
    }
}

/// The operator gets the cause, and the client does not.
impl From<sqlx::Error> for Problem {
    fn from(error: sqlx::Error) -> Self {
        tracing::error!(%error, "the database has failed");
        Reason::Database.into()
    }
}
