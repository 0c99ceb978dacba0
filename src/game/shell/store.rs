//! The game's end of the data folder: requests go out, and news comes back.

use bevy::{prelude::*, window::ExitSystems};

use super::{Status, Step, Toast, Waker};
use crate::{
    language::say,
    records::Progress,
    store::data::{News, SaveThread, Store},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<StoreNews>().add_message::<MayQuit>();
    app.add_systems(Update, take_news.before(Step::Input));
    app.configure_sets(Last, LastChanges.after(ExitSystems));
}

/// Requests sent in this set are still written if the game exits on this frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct LastChanges;

/// The system may be about to end the program without a last frame.
#[derive(Message)]
pub(crate) struct MayQuit;

/// Whether saves that are usually delayed must happen now.
pub(crate) fn may_end(
    mut exits: MessageReader<AppExit>,
    mut quits: MessageReader<MayQuit>,
) -> bool {
    exits.read().count() + quits.read().count() > 0
}

#[derive(Resource, Deref)]
pub(crate) struct Saver(SaveThread);

impl Saver {
    pub(crate) fn start(store: Store, waker: Waker) -> Self {
        Self(SaveThread::start(store, move || _ = waker.wake()))
    }
}

/// The chosen player's progress, as last reported by the store.
#[derive(Resource, PartialEq, Deref)]
pub(crate) struct OwnProgress(pub(crate) Progress);

/// Exists until the player has answered the offer of the lesson.
#[derive(Resource)]
pub(crate) struct Newcomer;

/// News from the store for whichever system has asked for it.
#[derive(Message)]
pub(crate) struct StoreNews(pub(crate) News);

fn take_news(
    saver: Res<Saver>,
    mut progress: ResMut<OwnProgress>,
    mut status: ResMut<Status>,
    mut toasts: MessageWriter<Toast>,
    mut others: MessageWriter<StoreNews>,
) {
    for news in saver.news() {
        match news {
            News::Progress(latest) => _ = progress.set_if_neq(OwnProgress(*latest)),
            News::Importing(reached) => {
                status.old_files =
                    reached.map(|(done, all)| say!("importing", number = done + 1, all = all));
            }
            News::Notice(notice) => {
                warn!("{notice}");
                toasts.write(Toast::Warning(notice.phrase()));
            }
            other => _ = others.write(StoreNews(other)),
        }
    }
}
