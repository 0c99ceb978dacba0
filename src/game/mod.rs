//! The game: a window on a [`Run`].

mod album;
mod assets;
mod clipboard;
mod desktop;
mod input;
mod keeping;
mod layout;
mod motion;
mod pace;
mod paint;
mod play;
mod screens;
mod settings;
mod sound;
mod speech;
mod states;
mod table;
#[cfg(test)]
mod tests;
mod theme;
mod toast;
mod widgets;
mod window;

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};
use jiff::civil::{Date, DateTime};

use crate::{
    deal::Seed,
    files::{Config, WindowShape},
    language::{Language, Phrase},
    modes::Run,
    store::{
        ConfigSource,
        data::{Keeper, Memory},
    },
};
pub(crate) use desktop::{Restart, pass_over_dead_wayland, run};
use keeping::{Keeping, Player};
pub(crate) use settings::Settings;
use toast::Toast;

/// All that the command line has settled before the window opens.
#[derive(Resource)]
pub(crate) struct Launch {
    /// The config file with the flags laid over it.
    pub(crate) config: Config,
    /// The same, with the remembered choices between the two.
    pub(crate) settings: Settings,
    pub(crate) source: ConfigSource,
    /// Why the file is not in use, if it is broken.
    pub(crate) config_fault: Option<Phrase>,
    /// A game to play at once, in place of the menu.
    pub(crate) opening: Option<Run>,
    /// For the deals and shuffles that follow.
    pub(crate) seed: Seed,
    /// The first of the user's languages that the game has.
    pub(crate) system_language: Language,
    /// As it was left.
    pub(crate) window: Option<WindowShape>,
    /// Tells the local date and time.
    pub(crate) calendar: fn() -> DateTime,
}

impl Launch {
    fn today(&self) -> Date {
        (self.calendar)().date()
    }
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
fn add_game(app: &mut App, launch: Launch, memory: Memory) {
    let Memory { preferences, games, notices, archive, change } = memory;
    let mut keeping = Keeping::new(Keeper::start(archive));
    change.into_iter().for_each(|change| keeping.send(change));
    app.insert_resource(keeping);
    app.insert_resource(Player { name: preferences.name, is_new: !preferences.was_lesson_offered });
    app.insert_resource(play::Board::new(games, launch.opening.clone()));
    app.insert_resource(album::Importer::new(preferences.pictures.map(Into::into)));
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
        toast::plugin,
        clipboard::plugin,
        keeping::plugin,
        settings::plugin,
        speech::plugin,
        album::plugin,
        window::plugin,
    ));
    app.add_plugins((play::plugin, screens::plugin));
    app.world_mut()
        .write_message_batch(notices.iter().map(|notice| Toast::Warning(notice.phrase())));
    app.sub_apps_mut().iter_mut().for_each(use_one_thread);
}

/// The systems are many and tiny, so handing them out costs more than running them. Their order is
/// then also the same in every run.
fn use_one_thread(app: &mut SubApp) {
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}
