//! The game: a window on a [`Round`].

mod assets;
mod desktop;
mod input;
mod layout;
mod motion;
mod pace;
mod paint;
mod play;
mod screens;
mod settings;
mod sound;
mod states;
mod table;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

use bevy::prelude::*;

use crate::{
    deal::{Dealer, Seed},
    files::Config,
    round::Round,
    store::{ConfigSource, DataDir},
};
pub(crate) use desktop::run;

/// All that the command line has settled before the window opens.
#[derive(Resource)]
pub(crate) struct Launch {
    pub(crate) config: Config,
    pub(crate) source: ConfigSource,
    /// Why the file is not in use, if it is broken.
    pub(crate) config_fault: Option<String>,
    /// A board to play at once, in place of the menu.
    pub(crate) opening: Option<Opening>,
    /// For the deals and shuffles that follow.
    pub(crate) seed: Seed,
    /// A user with no home has none.
    pub(crate) data: Option<DataDir>,
}

#[derive(Clone)]
pub(crate) struct Opening {
    pub(crate) round: Round,
    /// What deals the next board. A puzzle with a fixed grid has none.
    pub(crate) dealer: Option<Dealer>,
}

/// A frame flows one way, through these in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    /// Devices become actions.
    Input,
    /// Actions become changes of screen, and intents on the board.
    Intent,
    /// Intents change the board, which nothing else does, and become outcomes.
    Resolve,
    /// The board is fitted to the window.
    Fit,
    /// Sprites, text, sounds and the log follow the board and the outcomes.
    Show,
}

fn visible_if(is_shown: bool) -> Visibility {
    if is_shown { Visibility::Inherited } else { Visibility::Hidden }
}

/// Everything but Bevy's own plugins, so that the tests can run it without a window.
fn add_game(app: &mut App, launch: Launch) {
    app.insert_resource(launch);
    app.configure_sets(
        Update,
        (Step::Input, Step::Intent, Step::Resolve, Step::Fit, Step::Show)
            .chain()
            .run_if(states::is_loaded),
    );
    app.add_plugins((
        states::plugin,
        pace::plugin,
        assets::plugin,
        table::plugin,
        input::plugin,
        widgets::plugin,
        sound::plugin,
        settings::plugin,
        play::plugin,
        screens::plugin,
    ));
}
