//! Work on the network's threads, which exist only once the player has asked for a server.

use std::{io, sync::LazyLock, time::Duration};

use tokio::{
    runtime::{Builder, Runtime},
    sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel},
    task::JoinHandle,
    time::timeout,
};
use tokio_util::task::TaskTracker;

use crate::game::shell::Waker;

static RUNTIME: LazyLock<io::Result<Runtime>> =
    LazyLock::new(|| Builder::new_multi_thread().worker_threads(2).enable_all().build());

/// Starts tasks, and tracks which are still running.
#[derive(Clone)]
pub(super) struct Tasks {
    waker: Waker,
    running: TaskTracker,
}

/// Sends a task's news to the game, and wakes it.
pub(super) struct EventSender<T> {
    news: UnboundedSender<T>,
    waker: Waker,
}

impl<T> EventSender<T> {
    pub(super) fn send(&self, news: T) {
        _ = self.news.send(news);
        _ = self.waker.wake();
    }
}

impl Tasks {
    /// How long the game waits at exit for its goodbyes to be sent.
    const GOODBYE: Duration = Duration::from_millis(300);

    pub(super) fn new(waker: Waker) -> Self {
        Self { waker, running: TaskTracker::new() }
    }

    pub(super) fn start<T, Work: Future<Output = ()> + Send + 'static>(
        &self,
        work: impl FnOnce(EventSender<T>) -> Work,
    ) -> Result<(JoinHandle<()>, UnboundedReceiver<T>), &'static io::Error> {
        let (news, heard) = unbounded_channel();
        let work = work(EventSender { news, waker: self.waker.clone() });
        Ok((self.running.spawn_on(work, RUNTIME.as_ref()?.handle()), heard))
    }

    /// Must be called from within a task.
    pub(super) fn detach(&self, work: impl Future<Output = ()> + Send + 'static) {
        self.running.spawn(work);
    }

    pub(super) fn finish(&self) {
        self.running.close();
        if !self.running.is_empty()
            && let Ok(runtime) = &*RUNTIME
        {
            _ = runtime.block_on(async { timeout(Self::GOODBYE, self.running.wait()).await });
        }
    }
}
