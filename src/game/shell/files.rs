//! Files and folders that the player hands to the game, by a drop or through a dialog.

use std::path::PathBuf;

use bevy::{prelude::*, window::WindowEvent};

use super::Step;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Offered>().add_systems(Update, take_drops.in_set(Step::Input));
}

/// What a dialog asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileKind {
    Board,
    PairList,
    PictureFolder,
}

#[derive(Message)]
pub(crate) struct Offered(pub(crate) PathBuf);

fn take_drops(mut events: MessageReader<WindowEvent>, mut offers: MessageWriter<Offered>) {
    for event in events.read() {
        if let WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) = event {
            offers.write(Offered(path_buf.clone()));
        }
    }
}
