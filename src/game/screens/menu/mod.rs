//! The menu: Home, and a page for each way to play.

mod any_size;
mod config_button;
mod daily;
pub(super) mod frame;
mod home;
mod journey;
mod page;
mod preview;
pub(super) mod relaxed;
mod rush;
mod starting;
mod twists;
pub(super) mod versus;
mod welcome;

use bevy::{ecs::system::SystemParam, prelude::*, window::PrimaryWindow};

use crate::{
    game::{
        art::{Levels, Palette, Shapes},
        network::Network,
        shell::{Launch, Newcomer, OwnProgress, Screen, Settings, Step},
        ui::{self, Layer},
    },
    modes::Family,
};
pub(crate) use page::Page;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        page::plugin,
        starting::plugin,
        frame::plugin,
        (home::plugin, daily::plugin, config_button::plugin),
        journey::plugin,
        relaxed::plugin,
        any_size::plugin,
        twists::plugin,
        preview::plugin,
        versus::plugin,
        welcome::plugin,
    ));
    app.add_systems(Update, fill.in_set(Step::Fit).run_if(in_state(Screen::Menu)));
}

/// The mode whose page this is, or `None` for Home.
#[derive(Component)]
struct Root(Option<Family>);

/// All that the menu's pages are built from.
#[derive(SystemParam)]
pub(super) struct Content<'w> {
    page: Res<'w, Page>,
    launch: Res<'w, Launch>,
    pub(super) settings: Res<'w, Settings>,
    palette: Res<'w, Palette>,
    progress: Res<'w, OwnProgress>,
    levels: Res<'w, Levels>,
    pub(super) shapes: Res<'w, Shapes>,
    network: Res<'w, Network>,
    newcomer: Option<Res<'w, Newcomer>>,
}

/// Another page gets another root, so that the focus starts on its main button.
fn fill(
    mut commands: Commands,
    content: Content,
    shown: Option<Single<(Entity, &Root)>>,
    (window, interface): (Single<&Window, With<PrimaryWindow>>, Res<UiScale>),
    mut last_width: Local<f32>,
) {
    let Content { page, progress, palette, settings, .. } = &content;
    let shows_settings = page.open == Some(Family::Versus) && !page.shows_board_options;
    let width = window.width() / interface.0;
    let has_new_width = std::mem::replace(&mut *last_width, width) != width;
    let is_outdated = page.is_changed()
        || has_new_width && page.open == Some(Family::Journey)
        || progress.is_changed()
        || palette.is_changed()
        || shows_settings && settings.is_changed();
    let root = match shown.map(Single::into_inner) {
        Some((_, root)) if root.0 == page.open && !is_outdated => return,
        Some((entity, root)) if root.0 == page.open => entity,
        other => {
            other.inspect(|&(entity, _)| commands.entity(entity).despawn());
            let screen = ui::screen("Menu", Layer::Screen);
            commands.spawn((Root(page.open), screen, DespawnOnExit(Screen::Menu))).id()
        }
    };
    commands.entity(root).despawn_children().with_children(|root| match page.open {
        None => home::fill(root, &content),
        Some(Family::Relaxed) => relaxed::fill(root, &content),
        Some(Family::Versus) => versus::fill(root, &content),
        Some(Family::Rush) => rush::fill(root, &content),
        Some(Family::Journey) => journey::fill(root, &content, width),
        Some(Family::Daily) => daily::fill(root, &content),
    });
}
