//! Under X11, winit silently ignores a drop whose path is not UTF-8. The game is told what is
//! dragged over its window and not whether it is let go, so it gives the reason at that moment.

use bevy::prelude::*;
use percent_encoding::percent_decode;

use crate::{
    game::shell::{Step, Toast},
    language::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Dragged>().add_systems(Update, refuse_other_encodings.in_set(Step::Input));
}

/// It holds the `text/uri-list` of the files that have come over the window.
#[derive(Message)]
pub(super) struct Dragged(pub(super) Vec<u8>);

fn refuse_other_encodings(mut drags: MessageReader<Dragged>, mut toasts: MessageWriter<Toast>) {
    for Dragged(uris) in drags.read() {
        if percent_decode(uris).decode_utf8().is_err() {
            warn!("cannot take the drop of {}", uris.trim_ascii().escape_ascii());
            toasts.write(Toast::Refusal(say!("drop-not-utf-8")));
        }
    }
}
