//! What any part of the game can tell the player. `ui/toast` shows it.

use bevy::prelude::*;

use crate::language::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Toast>().init_resource::<Status>();
}

#[derive(Message, Clone, Debug, PartialEq)]
pub(crate) enum Toast {
    /// Disappears by itself.
    Done(Phrase),
    /// Says why something that the player tried has failed, and disappears when they try again.
    Refusal(Phrase),
    /// Stays until the player has had time to read it, and has then done something.
    Warning(Phrase),
}

/// What is going on in the background, shown for as long as it lasts.
#[derive(Resource, Default)]
pub(crate) struct Status {
    pub(crate) pictures: Option<Phrase>,
    pub(crate) old_files: Option<Phrase>,
    pub(crate) server: Option<Phrase>,
}
