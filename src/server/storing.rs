//! Stores a finished ranked game, however long the database takes.
//!
//! A result gets its id before the first attempt, so a retry cannot store it twice. A delayed
//! result is also written to the spool, a folder that the server drains when it next starts.

use std::{
    fs, io,
    path::{Path, PathBuf},
    pin::pin,
    sync::Arc,
    time::Duration,
};

use tokio::{
    task::{JoinHandle, spawn_blocking},
    time::{sleep, timeout},
};

use super::{Database, Shared, database::NewResult};
use crate::{
    protocol::{BestGame, Reason},
    store::private,
};

const RETRY_PAUSE: Duration = Duration::from_millis(500);
/// A result that is not stored within this time is written to the spool.
const SPOOL_AFTER: Duration = Duration::from_millis(250);
/// How long a result keeps waiting for the database after the signal to stop.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(3);

/// Repeats `attempt` until it succeeds, logging only the first failure.
pub(super) async fn retry<T, Attempt: Future<Output = sqlx::Result<T>>>(
    attempt: impl Fn() -> Attempt,
) -> T {
    let mut is_logged = false;
    loop {
        match timeout(Database::TIMEOUT, attempt()).await {
            Ok(Ok(done)) => return done,
            _ if is_logged => {}
            Ok(Err(error)) => tracing::error!(%error, "the database has failed; trying again"),
            Err(_) => tracing::error!("the database does not answer; trying again"),
        }
        is_logged = true;
        sleep(RETRY_PAUSE).await;
    }
}

impl Shared {
    /// Returns the player's place once the result is stored.
    pub(super) async fn store(&self, result: NewResult) -> Result<BestGame, Reason> {
        let file = self.spool.as_ref().map(|folder| folder.join(format!("{}.json", result.id)));
        let mut storing = pin!(retry(|| self.database.add_result(&result)));
        let place = match timeout(SPOOL_AFTER, &mut storing).await {
            Ok(place) => place,
            Err(_) => self.spool_and_wait(file.as_deref(), &result, storing).await?,
        };
        if let Some(file) = file {
            _ = fs::remove_file(file);
        }
        let NewResult { id, table, player, time, .. } = result;
        let place = place.ok_or(Reason::BadSecret)?;
        tracing::info!(%player, %table, ?time, replay = %id, "ranked");
        Ok(place)
    }

    /// Spools the result and waits for `storing`. Gives up only when the server is stopping.
    async fn spool_and_wait(
        &self,
        file: Option<&Path>,
        result: &NewResult,
        mut storing: impl Future<Output = Option<BestGame>> + Unpin,
    ) -> Result<Option<BestGame>, Reason> {
        let mut is_spooled = false;
        let wait = async {
            loop {
                is_spooled = is_spooled || write_to_spool(file, result).await.is_ok();
                if let Ok(place) = timeout(RETRY_PAUSE, &mut storing).await {
                    break place;
                }
            }
        };
        let give_up = async {
            self.stop.cancelled().await;
            sleep(SHUTDOWN_GRACE).await;
        };
        tokio::select! {
            place = wait => return Ok(place),
            () = give_up => {}
        }
        // If the spool has failed too, as on a full disk, the log keeps the whole result.
        let kept = if is_spooled { "in the spool".to_owned() } else { result.to_json() };
        tracing::error!(replay = %result.id, %kept, "a result is not stored yet");
        Err(Reason::Stopping)
    }

    /// Starts a task to store each result that an earlier run has left in the spool.
    pub(super) fn drain_spool(self: &Arc<Self>) -> Vec<JoinHandle<()>> {
        let files =
            self.spool.iter().flat_map(fs::read_dir).flatten().flatten().map(|entry| entry.path());
        let json_files =
            files.filter(|file| file.extension().is_some_and(|extension| extension == "json"));
        let read =
            |file: &Path| Ok::<NewResult, io::Error>(serde_json::from_slice(&fs::read(file)?)?);
        let start = |file: PathBuf| {
            let result = read(&file).inspect_err(
                |error| tracing::error!(?file, %error, "cannot read a spooled result"),
            );
            let (result, shared) = (result.ok()?, self.clone());
            Some(self.tasks.spawn(async move { _ = shared.store(result).await }))
        };
        json_files.filter_map(start).collect()
    }
}

async fn write_to_spool(file: Option<&Path>, result: &NewResult) -> io::Result<()> {
    let (file, text) = (file.ok_or(io::ErrorKind::NotFound)?.to_owned(), result.to_json());
    spawn_blocking(move || private::write(&file, text.as_bytes())).await?
}
