//! The game's end of the data folder: changes go out, and records and notices come back.

use bevy::{prelude::*, window::ExitSystems};

use super::{Step, Toast, Waker};
use crate::{
    records::{Name, Records},
    store::data::{Change, SaveThread, Store},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Leaderboards>().add_message::<MayQuit>();
    app.add_systems(Update, take_news.before(Step::Input));
    app.configure_sets(Last, LastChanges.after(ExitSystems));
}

/// What is sent here is still written if the game ends on this frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct LastChanges;

/// The system may be about to end the program without a last frame.
#[derive(Message)]
pub(crate) struct MayQuit;

/// Tells whether what is usually saved a little later must be saved now.
pub(crate) fn may_end(
    mut exits: MessageReader<AppExit>,
    mut quits: MessageReader<MayQuit>,
) -> bool {
    exits.read().count() + quits.read().count() > 0
}

#[derive(Resource, Deref)]
pub(crate) struct Saver(SaveThread);

impl Saver {
    pub(crate) fn start(store: Store, first: Option<Change>, waker: Waker) -> Self {
        let thread = SaveThread::start(store, move || _ = waker.wake());
        first.into_iter().for_each(|change| thread.send(change));
        Self(thread)
    }
}

#[derive(Resource, Default, PartialEq, Deref)]
pub(crate) struct Leaderboards(Records);

#[derive(Resource)]
pub(crate) struct Player {
    /// It is `None` until they have been asked.
    pub(crate) name: Option<Name>,
    pub(crate) is_new: bool,
}

fn take_news(
    saver: Res<Saver>,
    mut leaderboards: ResMut<Leaderboards>,
    mut toasts: MessageWriter<Toast>,
) {
    let news = saver.news();
    if let Some(records) = news.records {
        leaderboards.set_if_neq(Leaderboards(records));
    }
    for notice in news.notices {
        warn!("{notice}");
        toasts.write(Toast::Warning(notice.phrase()));
    }
}
