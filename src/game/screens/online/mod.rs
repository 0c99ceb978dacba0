//! The screens of a server: the page with its tables, and a room.

mod connecting;
mod page;
mod room;
mod tables;

use bevy::prelude::*;

pub(super) use room::RoomPage;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((connecting::plugin, page::plugin, room::plugin, tables::plugin));
}
