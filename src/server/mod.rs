//! The server: leaderboards of ranked games, and rooms to race in. See `docs/operate/server.md`.

mod auth;
mod connection;
mod database;
mod drawing;
mod edition;
mod game;
mod guard;
mod limits;
mod listener;
mod ranked;
mod removal;
mod room;
mod rooms;
mod routes;
mod storing;
#[cfg(test)]
mod tests;
mod web;
mod words;

use std::{
    io,
    net::SocketAddr,
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use futures_util::future::join_all;
use tokio::{
    net::TcpListener,
    sync::Semaphore,
    time::{Instant, timeout},
};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::protocol::{HostKey, ServerLetter};
use limits::Limiter;
use ranked::DailyTries;
use removal::Connected;
use rooms::Rooms;

pub(crate) use database::{Database, DatabaseUrl};
pub(crate) use limits::Limits;

#[derive(Debug, thiserror::Error)]
pub(crate) enum StartError {
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    #[error(transparent)]
    Database(#[from] database::OpenError),
}

/// A server's settings, apart from its address.
pub(crate) struct ServerOptions {
    pub(crate) database: DatabaseUrl,
    /// The folder where results wait while the database cannot store them.
    pub(crate) spool: Option<PathBuf>,
    /// If set, the server answers only requests whose path starts with this key.
    pub(crate) key: Option<HostKey>,
    /// If set, every room code of this server begins with it.
    pub(crate) letter: Option<ServerLetter>,
    pub(crate) limits: Limits,
}

pub(crate) struct Server {
    address: SocketAddr,
    listener: TcpListener,
    shared: Arc<Shared>,
}

/// The state that all connections and rooms share.
struct Shared {
    database: Database,
    limits: Limits,
    spool: Option<PathBuf>,
    key: Option<HostKey>,
    letter: Option<ServerLetter>,
    limiter: Limiter,
    connected: Connected,
    /// Has a permit for each byte that the rooms' words may still take.
    words_memory: Arc<Semaphore>,
    rooms: Rooms,
    daily_tries: DailyTries,
    /// When `/health` last found the database writable.
    last_healthy: tokio::sync::Mutex<Option<Instant>>,
    tasks: TaskTracker,
    stop: CancellationToken,
}

impl Shared {
    async fn open(options: &ServerOptions) -> Result<Arc<Self>, StartError> {
        let database = Database::open(&options.database).await?;
        // One data folder may serve several databases.
        let spool = options.spool.as_ref().map(|folder| folder.join(database.id().0));
        Ok(Arc::new(Self {
            database,
            limits: options.limits.clone(),
            spool,
            key: options.key,
            letter: options.letter,
            limiter: Limiter::default(),
            connected: Connected::default(),
            words_memory: Semaphore::new(Limits::WORDS_MEMORY).into(),
            rooms: Rooms::default(),
            daily_tries: DailyTries::default(),
            last_healthy: None.into(),
            tasks: TaskTracker::new(),
            stop: CancellationToken::new(),
        }))
    }
}

/// Ignores poisoning, so that a panic in one task does not spread to the others.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Server {
    /// How long shutdown waits for results that are still being stored.
    const SHUTDOWN_TIMEOUT: Duration = Duration::from_millis(4500);

    pub(crate) async fn open(
        requested: SocketAddr,
        options: &ServerOptions,
    ) -> Result<Self, StartError> {
        let listen_error = |error| StartError::Listen(requested, error);
        let listener = TcpListener::bind(requested).await.map_err(listen_error)?;
        let address = listener.local_addr().map_err(listen_error)?;
        let shared = Shared::open(options).await?;
        // Store spooled results before serving, or their players could take the Daily try again.
        let catch_up = async {
            join_all(shared.drain_spool()).await;
            shared.database.beat().await
        };
        _ = timeout(Database::TIMEOUT, catch_up).await;
        Ok(Self { address, listener, shared })
    }

    pub(crate) fn address(&self) -> SocketAddr {
        self.address
    }

    /// Returns a function that counts the server's rooms and ranked games.
    #[cfg(feature = "game")]
    pub(crate) fn room_counter(&self) -> impl Fn() -> usize + Send + Sync + use<> {
        let shared = Arc::downgrade(&self.shared);
        move || shared.upgrade().map_or(0, |shared| shared.rooms.count())
    }

    pub(crate) async fn run_until(self, stop: impl Future<Output = ()>) {
        let Self { address, listener, shared } = self;
        tracing::info!(%address, "serving");
        tokio::select! {
            () = listener::accept(listener, &shared) => {}
            () = shared.keep_tries_alive() => {}
            () = shared.watch_for_removals() => {}
            () = stop => {}
        }
        shared.stop.cancel();
        shared.tasks.close();
        let finish = async {
            shared.tasks.wait().await;
            _ = shared.database.deregister().await;
            shared.database.close().await;
        };
        _ = timeout(Self::SHUTDOWN_TIMEOUT, finish).await;
        tracing::info!("stopped");
    }
}
