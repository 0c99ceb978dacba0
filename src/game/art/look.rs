//! The line's colour and the tiles' back, as far as the player has unlocked those that are chosen.

use bevy::prelude::*;

use super::Levels;
use crate::{
    game::shell::{OwnProgress, Settings, Step, is_loaded},
    records::Look,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OwnLook>();
    app.add_systems(Update, follow.after(Step::Resolve).before(Step::Fit).run_if(is_loaded));
}

#[derive(Resource, Default, PartialEq, Deref)]
pub(crate) struct OwnLook(Look);

fn follow(
    (settings, progress, levels): (Res<Settings>, Res<OwnProgress>, Res<Levels>),
    mut look: ResMut<OwnLook>,
) {
    if settings.is_changed() || progress.is_changed() {
        look.set_if_neq(OwnLook(progress.usable_look(settings.look, &levels)));
    }
}
