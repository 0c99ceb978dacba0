//! The thread that works the [`Store`], so that no frame waits for the disk.

use std::{
    sync::{
        Mutex, PoisonError,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::Duration,
};

use super::{News, Request, Store, import};

/// A write that has failed is tried again this often, at every later request, and at the end.
const RETRY: Duration = Duration::from_secs(5);

pub(crate) struct SaveThread {
    inbox: Sender<Message>,
    news: Mutex<Receiver<News>>,
}

enum Message {
    Request(Request),
    /// The thread answers once all that came before is written, or has failed.
    Finish(Sender<()>),
    /// It answers when it has closed the database.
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

    /// It does not wait for a disk that hangs.
    fn wait_for(&self, message: fn(Sender<()>) -> Message) {
        let (done, answer) = mpsc::channel();
        _ = self.inbox.send(message(done));
        _ = answer.recv_timeout(Duration::from_secs(15));
    }
}

/// This is the one step that every way of quitting takes: Cmd+Q on macOS only drops the resources.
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
    loop {
        // Moves that have queued up behind a slow disk are written together.
        let next = messages.try_recv().or_else(|_| {
            messages.recv_timeout(if save(&mut store) { RETRY } else { Duration::MAX })
        });
        match next {
            Ok(Message::Request(request)) => {
                store.handle(request);
                store.take_news().into_iter().for_each(&tell);
            }
            Ok(Message::Finish(done)) => {
                save(&mut store);
                _ = done.send(());
            }
            Ok(Message::Close(done)) => {
                save(&mut store);
                drop(store);
                _ = done.send(());
                return;
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
