//! The thread that works the [`Archive`], so that no frame waits for the disk.

use std::{
    collections::VecDeque,
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

use super::{Archive, Change, Notice};
use crate::modes::Records;

pub(crate) struct Keeper(Arc<Desk>);

struct Desk {
    tray: Mutex<Tray>,
    bell: Condvar,
}

#[derive(Default)]
struct Tray {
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
    /// Whether more may follow without a new change.
    pub(crate) is_busy: bool,
}

impl Keeper {
    pub(crate) fn start(archive: Archive) -> Self {
        let desk = Arc::new(Desk { tray: Mutex::default(), bell: Condvar::new() });
        let its_desk = desk.clone();
        thread::spawn(move || its_desk.work(archive));
        Self(desk)
    }

    pub(crate) fn send(&self, change: Change) {
        let mut tray = self.0.tray();
        // A slow disk gets only the latest state of a game.
        if let (Some(Change::Game(old)), Change::Game(new)) = (tray.changes.back(), &change)
            && old.tape.mode.family() == new.tape.mode.family()
        {
            tray.changes.pop_back();
        }
        tray.changes.push_back(change);
        tray.is_idle = false;
        self.0.bell.notify_all();
    }

    pub(crate) fn news(&self) -> News {
        let mut tray = self.0.tray();
        News { is_busy: !tray.is_idle, ..std::mem::take(&mut tray.news) }
    }

    /// Waits until all is written, but not for a disk that hangs.
    pub(crate) fn finish(&self) {
        const PATIENCE: Duration = Duration::from_secs(15);
        drop(self.0.bell.wait_timeout_while(self.0.tray(), PATIENCE, |tray| !tray.is_idle));
    }
}

/// This is the one step that every way of quitting takes: Cmd+Q on macOS only drops the resources.
impl Drop for Keeper {
    fn drop(&mut self) {
        self.finish();
        self.0.tray().is_closed = true;
        self.0.bell.notify_all();
    }
}

impl Desk {
    fn tray(&self) -> MutexGuard<'_, Tray> {
        self.tray.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Changes come before the tables that are still unread.
    fn work(&self, mut archive: Archive) {
        loop {
            let change = self.tray().changes.pop_front();
            if change.map(|change| archive.apply(change)).is_some() || archive.read_a_table() {
                continue;
            }
            let (records, mut tray) = (archive.records(), self.tray());
            tray.news.records = Some(records);
            tray.news.notices.extend(archive.take_notices());
            tray.is_idle = tray.changes.is_empty();
            self.bell.notify_all();
            let woken = self.bell.wait_while(tray, |tray| tray.is_idle && !tray.is_closed);
            if woken.unwrap_or_else(PoisonError::into_inner).is_idle {
                return;
            }
        }
    }
}
