//! What a game against others has around its board.

mod countdown;
mod duel;
mod field;
mod items;
mod rivals;
mod status;
mod weather;

use bevy::prelude::*;

use crate::game::{
    shell::{Phase, Step},
    view::Draw,
};
pub(super) use rivals::width as rivals_width;

pub(super) fn plugin(app: &mut App) {
    let steps = (Hud::Build, Hud::Follow).chain().in_set(Step::Show).after(Draw::Feed);
    app.configure_sets(Update, steps.run_if(in_state(Phase::Running)));
    app.add_plugins((
        countdown::plugin,
        duel::plugin,
        field::plugin,
        rivals::plugin,
        status::plugin,
        weather::plugin,
    ));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Hud {
    /// Parts are built here, since a new game can start without a change of screen.
    Build,
    Follow,
}
