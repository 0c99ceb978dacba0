//! Reads the folder that is dropped or set, on a thread of its own so that no deal waits for it.

use std::{
    io,
    ops::ControlFlow,
    path::PathBuf,
    sync::mpsc::{self, Receiver, TryRecvError},
    thread,
};

use bevy::{platform::cell::SyncCell, prelude::*, window::WindowEvent};

use super::folder::{self, Contents, Progress};
use crate::{
    game::{
        art::Album,
        shell::{Setting, Settings, Status, Step, Toast, Waker},
    },
    language::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (take_drops, follow_settings, collect).chain().in_set(Step::Intent));
}

#[derive(Resource)]
pub(crate) struct Importer {
    /// The player heard what this folder holds when they dropped it, and is not told at every
    /// start.
    familiar: Option<PathBuf>,
    /// Dropping it stops the thread after its present file.
    reading: Option<Reading>,
}

struct Reading {
    folder: PathBuf,
    is_dropped: bool,
    news: SyncCell<Receiver<News>>,
}

enum News {
    Progress(Progress),
    Done(io::Result<Contents>),
}

impl Importer {
    pub(crate) fn new(familiar: Option<PathBuf>) -> Self {
        Self { familiar, reading: None }
    }

    #[cfg(test)]
    pub(crate) fn is_reading(&self) -> bool {
        self.reading.is_some()
    }

    fn start(&mut self, folder: PathBuf, is_dropped: bool, waker: Waker) {
        let ((sender, news), path) = (mpsc::channel(), folder.clone());
        thread::spawn(move || {
            let tell = |news| sender.send(news).map_or(ControlFlow::Break(()), |()| waker.wake());
            tell(News::Done(folder::read(&path, |progress| tell(News::Progress(progress)))))
        });
        self.reading = Some(Reading { folder, is_dropped, news: SyncCell::new(news) });
    }
}

fn take_drops(
    mut events: MessageReader<WindowEvent>,
    waker: Res<Waker>,
    mut importer: ResMut<Importer>,
    mut toasts: MessageWriter<Toast>,
) {
    for event in events.read() {
        match event {
            WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. })
                if path_buf.is_file() =>
            {
                toasts.write(Toast::Refusal(say!("drop-a-folder")));
            }
            WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
                importer.start(path_buf.clone(), true, waker.clone())
            }
            _ => {}
        }
    }
}

fn follow_settings(
    settings: Res<Settings>,
    album: Res<Album>,
    waker: Res<Waker>,
    mut importer: ResMut<Importer>,
) {
    if let Some(folder) = &settings.pictures
        && settings.config.use_pictures.0
        && album.folder != settings.pictures
        && importer.reading.is_none()
    {
        importer.start(folder.clone(), false, waker.clone());
    }
}

fn collect(
    mut importer: ResMut<Importer>,
    mut album: ResMut<Album>,
    mut settings: ResMut<Settings>,
    mut status: ResMut<Status>,
    mut toasts: MessageWriter<Toast>,
) {
    const MOST_NAMES: usize = 6;
    let Some(mut reading) = importer.reading.take() else { return };
    let read = loop {
        match reading.news.get().try_recv() {
            Ok(News::Progress(Progress { done, all })) => {
                status.pictures = Some(say!("reading-pictures", number = done + 1, all = all))
            }
            Ok(News::Done(read)) => break read,
            Err(TryRecvError::Disconnected) => break Err(io::ErrorKind::InvalidData.into()),
            Err(TryRecvError::Empty) => {
                importer.reading = Some(reading);
                return;
            }
        }
    };
    status.pictures = None;
    let Reading { folder, is_dropped, .. } = reading;
    let failure = match &read {
        Ok(_) => say!("no-pictures", folder = &*folder),
        Err(cause) => say!("pictures-unreadable", folder = &*folder, cause = cause),
    };
    let contents = read.unwrap_or_default();
    let count = contents.photos.len();
    contents.complaints(usize::MAX).for_each(|complaint| warn!("{complaint}"));
    if is_dropped || count == 0 || importer.familiar.as_ref() != Some(&folder) {
        toasts.write_batch(contents.complaints(MOST_NAMES).map(Toast::Warning));
        toasts.write(match count {
            0 if is_dropped => Toast::Refusal(failure),
            0 => Toast::Warning(failure),
            _ => Toast::Done(folder::description(&folder, &contents.photos)),
        });
    }
    if is_dropped {
        // A drop that brings nothing leaves the tiles as they are.
        if count == 0 {
            return;
        }
        settings.pictures = Some(folder.clone());
        settings.set(Setting::OwnPictures);
    }
    (album.own, album.folder) = (contents.photos, Some(folder));
}
