//! The thread that works the [`Store`], so that no frame waits for the disk.

use std::{
    sync::{
        Mutex, PoisonError,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use super::{News, Request, Store, database::Backup, import};

/// A write that has failed is tried again this often, at every later request, and at the end.
const RETRY: Duration = Duration::from_secs(5);
/// A backup begins this long after a start or a game's end, when the screen has had its answers.
const BACKUP_DELAY: Duration = Duration::from_secs(1);
/// Between two steps of a backup, other copies of the game get their turn.
const BACKUP_PAUSE: Duration = Duration::from_millis(20);

pub(crate) struct SaveThread {
    inbox: Sender<Message>,
    news: Mutex<Receiver<News>>,
}

enum Message {
    Request(Request),
    /// The thread answers once all that came before is written, or has failed.
    Finish(Sender<()>),
    /// The thread answers when it has saved for the last time.
    Close(Sender<()>),
}

impl SaveThread {
    /// `on_news` is called from the thread whenever [`SaveThread::news`] has something new.
    pub(crate) fn start(mut store: Store, on_news: impl Fn() + Send + 'static) -> Self {
        let ((inbox, messages), (outbox, news)) = (mpsc::channel(), mpsc::channel());
        let reports = inbox.clone();
        thread::spawn(move || {
            start_import(&mut store, reports);
            work(store, &messages, |news| {
                _ = outbox.send(news);
                on_news();
            });
        });
        Self { inbox, news: Mutex::new(news) }
    }

    pub(crate) fn send(&self, request: Request) {
        _ = self.inbox.send(Message::Request(request));
    }

    pub(crate) fn news(&self) -> Vec<News> {
        self.news.lock().unwrap_or_else(PoisonError::into_inner).try_iter().collect()
    }

    #[cfg_attr(not(test), expect(dead_code, reason = "only tests wait for the disk"))]
    pub(crate) fn finish(&self) {
        self.wait_for(Message::Finish);
    }

    /// Times out rather than wait for a disk that hangs.
    fn wait_for(&self, message: fn(Sender<()>) -> Message) {
        let (done, answer) = mpsc::channel();
        _ = self.inbox.send(message(done));
        _ = answer.recv_timeout(Duration::from_secs(15));
    }
}

/// Dropping is the one step that every way of quitting takes: Cmd+Q on macOS does nothing else.
impl Drop for SaveThread {
    fn drop(&mut self) {
        self.wait_for(Message::Close);
    }
}

/// The import has a thread of its own, so that neither a save nor the end of the game waits for it.
fn start_import(store: &mut Store, reports: Sender<Message>) {
    let files = store.files_to_import();
    if let Some(folder) = store.folder.clone().filter(|_| !files.is_empty()) {
        store.handle(Request::Import(super::ImportReport::Reached(0, files.len())));
        thread::spawn(move || {
            import::run(&folder, files, |report| {
                _ = reports.send(Message::Request(Request::Import(report)))
            })
        });
    }
}

fn work(mut store: Store, messages: &Receiver<Message>, tell: impl Fn(News)) {
    let save = |store: &mut Store| {
        let must_retry = store.save();
        store.take_news().into_iter().for_each(&tell);
        must_retry
    };
    let mut backup_due = Some(Instant::now() + BACKUP_DELAY);
    loop {
        // Moves that have queued up behind a slow disk are written together.
        let next = messages.try_recv().or_else(|_| {
            let retry = save(&mut store).then_some(RETRY);
            let backup = backup_due.map(|due| due.saturating_duration_since(Instant::now()));
            messages.recv_timeout(retry.into_iter().chain(backup).min().unwrap_or(Duration::MAX))
        });
        match next {
            Ok(Message::Request(request)) => {
                if request.calls_for_a_backup() {
                    backup_due.get_or_insert(Instant::now() + BACKUP_DELAY);
                }
                store.handle(request);
                store.take_news().into_iter().for_each(&tell);
            }
            Ok(Message::Finish(done)) => {
                save(&mut store);
                _ = done.send(());
            }
            Ok(Message::Close(done)) => {
                store.access.end_repair_pause();
                save(&mut store);
                store.back_up();
                _ = done.send(());
                return;
            }
            Err(RecvTimeoutError::Timeout)
                if backup_due.is_some_and(|due| due <= Instant::now()) =>
            {
                backup_due =
                    (store.back_up() == Backup::Behind).then(|| Instant::now() + BACKUP_PAUSE);
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
