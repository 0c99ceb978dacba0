//! The server: tables of ranked games, and rooms to race in. `docs/server.md` is its manual.

mod connection;
mod database;
mod game;
mod limits;
mod listener;
mod room;
mod rooms;
mod routes;
#[cfg(test)]
mod tests;
mod web;

use std::{io, net::SocketAddr, sync::Arc, time::Duration};

use tokio::{net::TcpListener, time::timeout};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

pub(crate) use database::{Database, DatabaseUrl};
use limits::Gate;
pub(crate) use limits::Limits;
use rooms::Rooms;

#[derive(Debug, thiserror::Error)]
pub(crate) enum StartError {
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    #[error(transparent)]
    Database(#[from] database::OpenError),
}

pub(crate) struct Server {
    address: SocketAddr,
    listener: TcpListener,
    shared: Arc<Shared>,
}

/// What all connections and rooms have in common.
struct Shared {
    database: Database,
    limits: Limits,
    gate: Gate,
    rooms: Rooms,
    tasks: TaskTracker,
    stop: CancellationToken,
}

impl Shared {
    fn new(database: Database, limits: Limits) -> Arc<Self> {
        let (gate, rooms, tasks, stop) = Default::default();
        Arc::new(Self { database, limits, gate, rooms, tasks, stop })
    }
}

impl Server {
    /// After the signal to stop, results that are being stored get this long.
    const LAST_WORK: Duration = Duration::from_secs(5);

    pub(crate) async fn open(
        wanted: SocketAddr,
        database: &DatabaseUrl,
        limits: Limits,
    ) -> Result<Self, StartError> {
        let refuse = |error| StartError::Listen(wanted, error);
        let listener = TcpListener::bind(wanted).await.map_err(refuse)?;
        let address = listener.local_addr().map_err(refuse)?;
        Ok(Self { address, listener, shared: Shared::new(Database::open(database).await?, limits) })
    }

    pub(crate) fn address(&self) -> SocketAddr {
        self.address
    }

    pub(crate) async fn run_until(self, stop: impl Future<Output = ()>) {
        let Self { address, listener, shared } = self;
        tracing::info!(%address, "serving");
        tokio::select! {
            () = listener::accept(listener, &shared) => {}
            () = stop => {}
        }
        shared.stop.cancel();
        shared.tasks.close();
        let finish = async {
            shared.tasks.wait().await;
            shared.database.close().await;
        };
        _ = timeout(Self::LAST_WORK, finish).await;
        tracing::info!("stopped");
    }
}
