//! Tells the player of a new title, feat or keepsake when a game has earned it.

use bevy::prelude::*;

use super::collection::keepsake_name;
use crate::{
    game::{
        art::Levels,
        shell::{OwnProgress, Screen, Step, Toast, is_loaded},
    },
    language::{Phrase, say},
    records::{Keepsake, Progress},
};

pub(super) fn plugin(app: &mut App) {
    let has_news = is_loaded.and_then(resource_changed::<OwnProgress>);
    app.add_systems(Update, announce.in_set(Step::Show).run_if(has_news));
}

fn announce(
    (progress, levels, screen): (Res<OwnProgress>, Res<Levels>, Res<State<Screen>>),
    mut toasts: MessageWriter<Toast>,
    mut last: Local<Option<Progress>>,
) {
    let before = last.replace(progress.0.clone());
    let is_own = |before: &Progress| before.player.id == progress.player.id && screen.has_game();
    let Some(before) = before.filter(is_own) else { return };
    let title = progress.ladder().rating().title();
    let title = (title > before.ladder().rating().title())
        .then(|| say!("new-title", title = Phrase::of_family("title", title)));
    let feats = progress.feats().filter(|&feat| !before.has_earned(feat));
    let feats = feats.map(|feat| say!("new-feat", feat = Phrase::of_family("feat", feat)));
    let is_new =
        |&it: &Keepsake| progress.has_unlocked(it, &levels) && !before.has_unlocked(it, &levels);
    let keepsakes =
        Keepsake::all().filter(is_new).map(|it| say!("new-keepsake", name = keepsake_name(it)));
    let news = Vec::from_iter(title.into_iter().chain(feats).chain(keepsakes));
    if !news.is_empty() {
        toasts.write(Toast::Done(Phrase::series(news)));
    }
}
