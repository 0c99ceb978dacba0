//! What every other part of the game stands on: states, the steps of a frame, time and settings.

pub(crate) mod clipboard;
mod files;
mod job;
mod launch;
mod locale;
mod notices;
mod pace;
mod settings;
mod states;
mod store;
mod waker;
pub(crate) mod window;

use bevy::prelude::*;

pub(crate) use clipboard::{Clip, Pasted};
pub(crate) use files::{
    Destination, FileKind, Offered, OpenOutside, OpenedList, SuggestedName, ToOpen,
};
pub(crate) use job::{Job, JobResults, Jobs, Pending};
pub(crate) use launch::Launch;
pub(crate) use locale::Locale;
pub(crate) use notices::{Status, Toast};
pub(crate) use pace::{Expires, NextFrame, Pace};
pub(crate) use settings::{Setting, Settings, Switch};
pub(crate) use states::{More, Overlay, Phase, Screen, is_loaded};
pub(crate) use store::{LastChanges, MayQuit, Newcomer, OwnProgress, Saver, StoreNews, may_end};
pub(crate) use waker::Waker;
pub(crate) use window::{SetFullScreen, WindowState};

pub(super) fn plugin(app: &mut App) {
    let steps = (Step::Input, Step::Navigate, Step::Intent, Step::Resolve, Step::Fit, Step::Show);
    app.configure_sets(Update, steps.chain().run_if(is_loaded));
    app.add_plugins((
        states::plugin,
        pace::plugin,
        notices::plugin,
        clipboard::plugin,
        files::plugin,
        store::plugin,
        settings::plugin,
        locale::plugin,
        window::plugin,
    ));
}

/// A frame runs through these steps in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Step {
    /// The devices' events become actions.
    Input,
    /// Esc becomes the action that it stands for, and actions become changes of screen.
    Navigate,
    /// Actions become intents on the board, and changes to the open screen.
    Intent,
    /// Intents change the game, which no other step does, and the results become outcomes.
    Resolve,
    /// The board is fitted to the window, and pages whose content has changed are built again.
    Fit,
    /// Sprites, text, sounds and the log follow the board and the outcomes.
    Show,
}

pub(crate) fn visible_if(is_shown: bool) -> Visibility {
    if is_shown { Visibility::Inherited } else { Visibility::Hidden }
}
