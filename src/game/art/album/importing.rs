//! Reads the folder that is dropped or set, on a thread of its own so that no deal waits for it.

use std::{
    io,
    ops::ControlFlow,
    path::PathBuf,
    sync::mpsc::{self, Receiver, TryRecvError},
    thread,
};

use bevy::{platform::cell::SyncCell, prelude::*};

use super::{
    Source, cache,
    folder::{self, Contents, MAX_NAMES, Progress},
};
use crate::{
    game::{
        art::Album,
        shell::{Launch, Offered, Setting, Settings, Status, Step, Toast, Waker},
    },
    language::say,
    store::data::DataDir,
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
    source: Source,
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

    fn start(&mut self, source: Source, is_dropped: bool, launch: &Launch, waker: Waker) {
        let ((sender, news), its_source, cache_file) =
            (mpsc::channel(), source.clone(), launch.data_dir.as_ref().map(DataDir::picture_cache));
        thread::spawn(move || {
            let send = |news| sender.send(news).map_or(ControlFlow::Break(()), |()| waker.wake());
            let report = |progress| send(News::Progress(progress));
            let read = folder::read(&its_source.folder, its_source.fit, report);
            // A reading that was called off is incomplete, and a drop that brings nothing changes nothing.
            match (cache_file, &read) {
                (_, Ok(Contents { was_stopped: true, .. })) | (None, _) => {}
                (Some(file), Ok(Contents { photos, .. })) if !photos.is_empty() => {
                    _ = cache::write(&file, &its_source, photos)
                }
                (Some(file), _) if !is_dropped => cache::remove(&file),
                _ => {}
            }
            send(News::Done(read))
        });
        self.reading = Some(Reading { source, is_dropped, news: SyncCell::new(news) });
    }
}

fn take_drops(
    mut offers: MessageReader<Offered>,
    (settings, launch, waker): (Res<Settings>, Res<Launch>, Res<Waker>),
    mut importer: ResMut<Importer>,
) {
    for Offered(folder) in offers.read().filter(|Offered(path)| !path.is_file()) {
        let source = Source { folder: folder.clone(), fit: settings.config.picture_fit };
        importer.start(source, true, &launch, waker.clone());
    }
}

fn follow_settings(
    (settings, launch, waker): (Res<Settings>, Res<Launch>, Res<Waker>),
    album: Res<Album>,
    mut importer: ResMut<Importer>,
) {
    let Some(source) = Source::of(&settings) else { return };
    if album.source.as_ref() != Some(&source) && importer.reading.is_none() {
        importer.start(source, false, &launch, waker.clone());
    }
}

fn collect(
    mut importer: ResMut<Importer>,
    mut album: ResMut<Album>,
    mut settings: ResMut<Settings>,
    mut status: ResMut<Status>,
    mut toasts: MessageWriter<Toast>,
) {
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
    let Reading { source: Source { folder, fit }, is_dropped, .. } = reading;
    let failure = match &read {
        Ok(_) => say!("no-pictures", folder = &*folder),
        Err(cause) => say!("pictures-unreadable", folder = &*folder, cause = cause),
    };
    let contents = read.unwrap_or_default();
    let count = contents.photos.len();
    contents.complaints(usize::MAX).for_each(|complaint| warn!("{complaint}"));
    if is_dropped || count == 0 || importer.familiar.as_ref() != Some(&folder) {
        toasts.write_batch(contents.complaints(MAX_NAMES).map(Toast::Warning));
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
    importer.familiar = Some(folder.clone());
    (album.own, album.source) = (contents.photos, Some(Source { folder, fit }));
}
