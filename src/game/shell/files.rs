//! Files and folders that the player hands to the game, by a drop or through a dialog.

use std::{
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError},
};

use bevy::{prelude::*, window::WindowEvent};

use super::Step;
use crate::{formats::pairs::Reading, modes::Lineup, store::ListFile};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Destination>().add_message::<OpenedList>().init_resource::<SuggestedName>();
    app.add_message::<OpenOutside>();
    app.add_message::<Offered>().add_systems(Update, take_drops.in_set(Step::Input));
}

/// What a dialog asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileKind {
    Board,
    PairList,
    PictureFolder,
    /// A place to save a list.
    Export,
}

#[derive(Message)]
pub(crate) struct Offered(pub(crate) PathBuf);

/// A file that the system has opened with the game, and that waits to be played. macOS hands one
/// over at any time, from outside a frame.
#[derive(Clone)]
pub(crate) struct ToOpen(Arc<Mutex<Option<PathBuf>>>);

impl ToOpen {
    pub(crate) fn of(file: Option<PathBuf>) -> Self {
        Self(Mutex::new(file).into())
    }

    /// Returns the file that was waiting.
    pub(crate) fn replace(&self, file: Option<PathBuf>) -> Option<PathBuf> {
        std::mem::replace(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner), file)
    }
}

/// Asks the system to open this file in its own program. Only a real desktop does so.
#[derive(Message)]
pub(crate) struct OpenOutside(pub(crate) PathBuf);

/// Where the player wants an export saved.
#[derive(Message)]
pub(crate) struct Destination(pub(crate) PathBuf);

/// The file name that the dialog for an export begins with.
#[derive(Resource, Default)]
pub(crate) struct SuggestedName(pub(crate) String);

/// A pair list from a file or the clipboard, as it was read before any choice.
#[derive(Message, Clone)]
pub(crate) struct OpenedList {
    pub(crate) file: ListFile,
    pub(crate) reading: Reading,
    /// The list is to be raced against these bots.
    pub(crate) rivals: Option<Lineup>,
}

fn take_drops(mut events: MessageReader<WindowEvent>, mut offers: MessageWriter<Offered>) {
    for event in events.read() {
        if let WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) = event {
            offers.write(Offered(path_buf.clone()));
        }
    }
}
