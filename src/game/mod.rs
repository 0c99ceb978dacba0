//! The game, which is the only part that knows Bevy.
//!
//! Each folder imports only from the folders that are listed before it in [`add_game`], and
//! `desktop` stands above them all.

mod art;
mod desktop;
mod hud;
mod input;
mod network;
mod play;
mod screens;
mod shell;
#[cfg(test)]
mod tests;
mod ui;
mod view;

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};

use crate::{
    game::{
        art::Importer,
        network::Network,
        shell::{Jobs, Newcomer, OwnProgress, Saver, Toast, Waker},
    },
    store::data::Loaded,
};
pub(crate) use desktop::{Restart, pass_over_dead_wayland, run};
pub(crate) use shell::{Launch, OpenedList, Settings, ToOpen};

/// Adds everything but Bevy's own plugins and the desktop, so that tests can run it with no window.
fn add_game(app: &mut App, launch: Launch, loaded: Loaded, waker: Waker) {
    let Loaded { preferences, identities, draft, progress, notices, store } = loaded;
    if !preferences.was_lesson_offered {
        app.insert_resource(Newcomer);
    }
    app.insert_resource(Saver::start(store, waker.clone()))
        .insert_resource(OwnProgress(progress))
        .insert_resource(Importer::new(preferences.pictures.map(Into::into)))
        .insert_resource(Network::new(waker.clone(), preferences.server, identities))
        .insert_resource(screens::Editing::new(draft.draft))
        .insert_resource(launch)
        .insert_resource(Jobs::new(waker.clone()))
        .insert_resource(waker);
    app.add_plugins((
        shell::plugin,
        art::plugin,
        input::plugin,
        network::plugin,
        ui::plugin,
        view::plugin,
        play::plugin,
        hud::plugin,
        screens::plugin,
    ));
    app.world_mut()
        .write_message_batch(notices.iter().map(|notice| Toast::Warning(notice.phrase())));
    app.sub_apps_mut().iter_mut().for_each(use_one_thread);
}

/// The systems are many and tiny, so handing them out to threads costs more than running them. On
/// one thread their order is also the same in every run.
fn use_one_thread(app: &mut SubApp) {
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}
