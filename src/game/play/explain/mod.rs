//! What the game draws on the board to explain itself.

mod marked;
pub(super) mod pointed;
mod search_view;
mod wave;
mod why_not;

use bevy::prelude::*;

pub(crate) use search_view::SearchView;
pub(crate) use why_not::STAY as WHY_NOT_STAYS;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        marked::plugin,
        pointed::plugin,
        why_not::plugin,
        search_view::plugin,
        wave::plugin,
    ));
}
