//! The thread that works the [`Store`], so that no frame waits for the disk.

use std::{
    collections::VecDeque,
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

use super::{Change, Notice, Store};
use crate::records::Records;

pub(crate) struct SaveThread(Arc<Shared>);

struct Shared {
    queue: Mutex<Queue>,
    changed: Condvar,
}

#[derive(Default)]
struct Queue {
    changes: VecDeque<Change>,
    news: News,
    is_idle: bool,
    is_closed: bool,
}

/// What the thread has found since it was last asked.
#[derive(Default)]
pub(crate) struct News {
    pub(crate) records: Option<Records>,
    pub(crate) notices: Vec<Notice>,
}

impl SaveThread {
    /// `on_news` is called from the thread whenever [`SaveThread::news`] has something new.
    pub(crate) fn start(store: Store, on_news: impl Fn() + Send + 'static) -> Self {
        let shared = Arc::new(Shared { queue: Mutex::default(), changed: Condvar::new() });
        let its_shared = shared.clone();
        thread::spawn(move || its_shared.work(store, on_news));
        Self(shared)
    }

    pub(crate) fn send(&self, change: Change) {
        let mut queue = self.0.queue();
        // A slow disk gets only the latest state of a game.
        if let (Some(Change::Game(old)), Change::Game(new)) = (queue.changes.back(), &change)
            && old.tape.mode.family() == new.tape.mode.family()
        {
            queue.changes.pop_back();
        }
        queue.changes.push_back(change);
        queue.is_idle = false;
        self.0.changed.notify_all();
    }

    pub(crate) fn news(&self) -> News {
        std::mem::take(&mut self.0.queue().news)
    }

    /// Waits until all is written, but not for a disk that hangs.
    pub(crate) fn finish(&self) {
        const PATIENCE: Duration = Duration::from_secs(15);
        drop(self.0.changed.wait_timeout_while(self.0.queue(), PATIENCE, |queue| !queue.is_idle));
    }
}

/// This is the one step that every way of quitting takes: Cmd+Q on macOS only drops the resources.
impl Drop for SaveThread {
    fn drop(&mut self) {
        self.finish();
        self.0.queue().is_closed = true;
        self.0.changed.notify_all();
    }
}

impl Shared {
    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Changes come before the leaderboards that are still unread.
    fn work(&self, mut store: Store, on_news: impl Fn()) {
        let mut told = None;
        loop {
            let change = self.queue().changes.pop_front();
            if change.map(|change| store.apply(change)).is_some() || store.read_a_leaderboard() {
                continue;
            }
            let (records, mut queue) = (store.records(), self.queue());
            queue.news.notices.extend(store.take_notices());
            if told.replace(records.clone()).as_ref() != Some(&records)
                || !queue.news.notices.is_empty()
            {
                queue.news.records = Some(records);
                on_news();
            }
            queue.is_idle = queue.changes.is_empty();
            self.changed.notify_all();
            let woken = self.changed.wait_while(queue, |queue| queue.is_idle && !queue.is_closed);
            if woken.unwrap_or_else(PoisonError::into_inner).is_idle {
                return;
            }
        }
    }
}
