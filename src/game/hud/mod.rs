//! The bar, the strips, the notes and the panels around and over a board.

mod advice;
mod bar;
mod bring_back;
mod dead_end;
mod more;
mod note;
mod replay_strip;
mod rush;
mod search_strip;
mod waiting;

use bevy::prelude::*;

use crate::game::{
    play::{Margins, Playing},
    shell::Step,
    ui::theme,
};
pub(crate) use note::Note;
pub(crate) use rush::Interlude;
#[cfg(test)]
pub(crate) use rush::{ComboMeter, Gauge};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, set_margins.after(Step::Resolve).before(Step::Fit));
    app.add_plugins((
        bar::plugin,
        bring_back::plugin,
        rush::plugin,
        note::plugin,
        more::plugin,
        search_strip::plugin,
        replay_strip::plugin,
        dead_end::plugin,
        waiting::plugin,
    ));
}

/// The board keeps clear of whatever stands across the top and the foot of the window.
fn set_margins(playing: Option<Playing>, mut margins: ResMut<Margins>) {
    let Some(playing) = playing else { return *margins = default() };
    let has_foot =
        playing.lesson().is_some() || playing.replay().is_some() || playing.shows_searches();
    let dead_end = playing.dead_end().map_or(0.0, |_| theme::DEAD_END_HEIGHT);
    margins.bottom = dead_end + if has_foot { theme::BAR_HEIGHT } else { 0.0 };
    margins.top = match playing.run().rules().time_limit() {
        _ if playing.lesson().is_some() => theme::LESSON_HEIGHT,
        Some(_) => theme::BAR_HEIGHT + theme::GAUGE_HEIGHT,
        None => theme::BAR_HEIGHT,
    };
}
