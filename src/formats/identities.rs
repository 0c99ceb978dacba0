//! Who this computer's players are on servers, and where one of them still has a seat.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::Fielded;
use crate::{
    protocol::{RoomCode, Secret, ServerId},
    records::PlayerId,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Identities {
    /// The latest comes last. None is ever dropped, since any server can claim not to know one.
    identities: Vec<Identity>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    seats: Vec<KeptSeat>,
}

/// What one of this computer's players is known by on one server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Identity {
    pub(crate) player: PlayerId,
    pub(crate) secret: Secret,
    /// The server that has issued the secret. `None` until one has proved that it knows an old one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) issuer: Option<ServerId>,
    /// Where version 2 of the settings had the secret from, or `None` for the game's own server.
    #[serde(default, rename = "server", skip_serializing_if = "Option::is_none")]
    pub(crate) old_address: Option<String>,
}

/// A room or a ranked game that a player has entered and not left.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct KeptSeat {
    pub(crate) player: PlayerId,
    pub(crate) address: String,
    pub(crate) room: RoomCode,
    pub(crate) since: Timestamp,
}

impl Fielded for Identities {
    const VERSION: u64 = 1;
}

impl Identities {
    /// A seat that was taken longer ago is no longer offered.
    const SEAT_LIFETIME: SignedDuration = SignedDuration::from_hours(2);

    /// Makes this the player's latest identity.
    pub(crate) fn add(&mut self, identity: Identity) {
        self.identities.retain(|known| known.secret != identity.secret);
        self.identities.push(identity);
    }

    /// Takes in one from older settings, unless it is here already.
    pub(crate) fn adopt(&mut self, identity: Identity) {
        if self.identities.iter().all(|known| known.secret != identity.secret) {
            self.identities.push(identity);
        }
    }

    /// Returns the player's identities that this server may know, the likeliest first.
    pub(crate) fn candidates(
        &self,
        player: PlayerId,
        server: &ServerId,
        address: Option<&str>,
    ) -> Vec<Identity> {
        let may_be_known = |identity: &&Identity| {
            identity.player == player && identity.issuer.as_ref().is_none_or(|it| it == server)
        };
        let mut found = Vec::from_iter(self.identities.iter().rev().filter(may_be_known).cloned());
        found.sort_by_key(|it| it.issuer.is_none().then(|| it.old_address.as_deref() != address));
        found
    }

    pub(crate) fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.identities.iter().map(|identity| identity.player)
    }

    pub(crate) fn seat_of(&self, player: PlayerId, now: Timestamp) -> Option<&KeptSeat> {
        let is_fresh = |seat: &KeptSeat| now.duration_since(seat.since) < Self::SEAT_LIFETIME;
        self.seats.iter().find(|seat| seat.player == player && is_fresh(seat))
    }

    pub(crate) fn set_seat(&mut self, player: PlayerId, seat: Option<KeptSeat>) {
        self.seats.retain(|seat| seat.player != player);
        self.seats.extend(seat);
    }
}
