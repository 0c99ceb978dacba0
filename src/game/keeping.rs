//! The game's end of the data folder: changes go out, and records and notices come back.

use std::time::Duration;

use bevy::{prelude::*, window::ExitSystems};

use super::{Step, pace::Pace, toast::Toast};
use crate::{
    modes::{Name, Records},
    store::data::{Change, Keeper},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tables>().add_message::<MayQuit>();
    app.add_systems(Update, take_news.before(Step::Input));
    app.add_systems(Last, await_news.after(LastChanges));
    app.configure_sets(Last, LastChanges.after(ExitSystems));
}

/// What is sent here is still written if the game ends on this frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct LastChanges;

/// The system may be about to end the program without a last frame.
#[derive(Message)]
pub(super) struct MayQuit;

/// Tells whether what is usually saved a little later must be saved now.
pub(super) fn may_end(
    mut exits: MessageReader<AppExit>,
    mut quits: MessageReader<MayQuit>,
) -> bool {
    exits.read().count() + quits.read().count() > 0
}

#[derive(Resource)]
pub(super) struct Keeping {
    keeper: Keeper,
    /// Whether a screen may be waiting for what the keeper is doing.
    is_awaited: bool,
}

impl Keeping {
    pub(super) fn new(keeper: Keeper) -> Self {
        Self { keeper, is_awaited: true }
    }

    pub(super) fn send(&mut self, change: Change) {
        self.is_awaited |= !matches!(change, Change::Game(_));
        self.keeper.send(change);
    }

    #[cfg(test)]
    pub(super) fn finish(&self) {
        self.keeper.finish();
    }
}

#[derive(Resource, Default, PartialEq, Deref)]
pub(super) struct Tables(Records);

#[derive(Resource)]
pub(super) struct Player {
    /// `None` until they have been asked.
    pub(super) name: Option<Name>,
    pub(super) is_new: bool,
}

fn take_news(
    mut keeping: ResMut<Keeping>,
    mut tables: ResMut<Tables>,
    mut toasts: MessageWriter<Toast>,
) {
    let news = keeping.keeper.news();
    keeping.is_awaited &= news.is_busy;
    if let Some(records) = news.records {
        tables.set_if_neq(Tables(records));
    }
    for notice in news.notices {
        warn!("{notice}");
        toasts.write(Toast::Warning(notice.phrase()));
    }
}

/// The keeper does not wake the event loop.
fn await_news(mut pace: Pace, keeping: Res<Keeping>) {
    if keeping.is_awaited {
        pace.wake_at(pace.now() + Duration::from_millis(30));
    }
}
