//! The button that names and opens the config file in use, or says where to save one.

use bevy::prelude::*;

use crate::{
    game::{
        input::{Action, Actions, MenuAction},
        shell::{Launch, OpenOutside, Step, Toast},
        ui::{self, words},
    },
    language::say,
    store::{ConfigSource, Input},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open.in_set(Step::Intent));
}

pub(super) fn button(source: &ConfigSource) -> impl Bundle + use<> {
    let label = match source {
        ConfigSource::Given(Input::File(path)) if let Some(name) = path.file_name() => {
            say!("open-config", file = words::short(&name.to_string_lossy(), 20))
        }
        _ => say!("config-file"),
    };
    ui::slim_button(label, MenuAction::OpenConfig)
}

fn open(
    mut actions: Actions,
    launch: Res<Launch>,
    (mut files, mut toasts): (MessageWriter<OpenOutside>, MessageWriter<Toast>),
) {
    for _ in actions.read().filter(|&&action| action == Action::Menu(MenuAction::OpenConfig)) {
        // The whole path serves a player whose system has no program for the file.
        toasts.write(Toast::Done(launch.source.phrase()));
        if let ConfigSource::Given(Input::File(path)) = &launch.source {
            files.write(OpenOutside(path.clone()));
        }
    }
}
