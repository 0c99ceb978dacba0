//! The screens of a server: the page with its tables, and a room.

mod connecting;
mod page;
mod room;
mod tables;
mod transfer;
mod words;

use bevy::prelude::*;
pub(super) use words::HostWords;

use crate::{client::Invitation, game::shell::Launch};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Invited(app.world().resource::<Launch>().invitation.clone()));
    app.add_plugins((
        connecting::plugin,
        page::plugin,
        room::plugin,
        tables::plugin,
        transfer::plugin,
        words::plugin,
    ));
}

/// An invitation from the command line or pasted on the menu, to follow when the page opens.
#[derive(Resource)]
pub(super) struct Invited(pub(super) Option<Invitation>);
