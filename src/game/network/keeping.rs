//! Stores what must outlast the game: the players' identities, and the seat that one of them has.

use bevy::prelude::*;
use jiff::Timestamp;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use super::Network;
use crate::{
    client::Invitation,
    formats::{Identities, Identity, KeptSeat},
    game::shell::{OwnProgress, Saver},
    protocol::RoomCode,
    records::PlayerId,
    store::data::Request,
};

pub(super) struct Keeper {
    pub(super) identities: Identities,
    pub(super) sender: UnboundedSender<Identity>,
    learnt: UnboundedReceiver<Identity>,
    /// The current visit's seat, as last sent to the store.
    pub(super) seat: Option<(PlayerId, RoomCode)>,
}

impl Keeper {
    pub(super) fn new(identities: Identities) -> Self {
        let (sender, learnt) = unbounded_channel();
        Self { identities, sender, learnt, seat: None }
    }

    fn set_seat(&mut self, player: PlayerId, seat: Option<KeptSeat>, saver: &Saver) {
        self.identities.set_seat(player, seat.clone());
        saver.send(Request::Seat(player, seat));
    }
}

impl Network {
    /// Returns the way back to a seat that the player had when the game last ended.
    pub(crate) fn way_back(&self, player: PlayerId) -> Option<Invitation> {
        let seat = self.keeper.identities.seat_of(player, Timestamp::now());
        let seat = seat.filter(|_| self.keeper.seat.is_none())?;
        Some(Invitation { room: Some(seat.room), ..seat.address.parse().ok()? })
    }

    /// Returns the way back and forgets it, so that it is offered only once.
    pub(crate) fn take_way_back(&mut self, player: PlayerId, saver: &Saver) -> Option<Invitation> {
        self.way_back(player).inspect(|_| self.keeper.set_seat(player, None, saver))
    }
}

pub(super) fn keep_identities(mut network: ResMut<Network>, saver: Res<Saver>) {
    let keeper = &mut network.bypass_change_detection().keeper;
    while let Ok(identity) = keeper.learnt.try_recv() {
        keeper.identities.add(identity.clone());
        saver.send(Request::Identity(identity));
    }
}

/// A room of the game's own server ends with the game, so its seat is not kept.
pub(super) fn keep_seat(
    mut network: ResMut<Network>,
    progress: Res<OwnProgress>,
    saver: Res<Saver>,
) {
    let room =
        network.visit.as_ref().filter(|_| !network.is_hosting()).and_then(|visit| visit.room);
    let seat = room.map(|room| (progress.player.id, room));
    if seat == network.keeper.seat {
        return;
    }
    if let Some((player, _)) = std::mem::replace(&mut network.keeper.seat, seat) {
        network.keeper.set_seat(player, None, &saver);
    }
    if let Some(((player, room), address)) = seat.zip(network.address().map(ToString::to_string)) {
        let seat = KeptSeat { player, address, room, since: Timestamp::now() };
        network.keeper.set_seat(player, Some(seat), &saver);
    }
}
