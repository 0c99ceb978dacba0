//! What any part of the game can tell the player. `ui/toast` shows it.

use bevy::prelude::*;

use crate::language::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Toast>().init_resource::<Status>();
}

#[derive(Message, Clone, Debug, PartialEq)]
pub(crate) enum Toast {
    /// It goes by itself.
    Done(Phrase),
    /// It says why something that the player has tried failed, and goes when they try again.
    Refusal(Phrase),
    /// It stays until the player has had time to read it, and has then done something.
    Warning(Phrase),
}

/// This says what is going on in the background, for as long as it goes on.
#[derive(Resource, Default)]
pub(crate) struct Status {
    pub(crate) pictures: Option<Phrase>,
    pub(crate) old_files: Option<Phrase>,
    pub(crate) server: Option<Phrase>,
}
