//! A player in a room.

use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use tokio::time::Instant;

use crate::{
    protocol::{self, Message, Numbered, RequestId},
    round::SeatId,
    server::{
        database::RemotePlayer,
        rooms::{ChannelId, Outbox, RoomRegistration, SeatRegistration},
    },
};

pub(super) struct RoomMember {
    pub(super) player: RemotePlayer,
    pub(super) presence: Presence,
    pub(super) is_ready: bool,
    pub(super) wins: usize,
    /// `None` for a player who joined during this race.
    pub(super) seat: Option<SeatId>,
    /// The id of the member's last move request that was handled in this game.
    pub(super) answered: RequestId,
    /// How long the member keeps their place without a connection.
    grace: Duration,
    pub(super) registration: SeatRegistration,
}

pub(super) enum Presence {
    Connected(Outbox),
    /// Disconnected. The member keeps their place until this deadline.
    Away(Instant),
}

impl RoomMember {
    pub(super) fn new(
        room: &RoomRegistration,
        player: RemotePlayer,
        outbox: Outbox,
        grace: Duration,
    ) -> Self {
        let (is_ready, wins, seat, answered) = Default::default();
        let (presence, registration) = (Presence::Connected(outbox), room.register_seat(&player));
        Self { player, presence, is_ready, wins, seat, answered, grace, registration }
    }

    pub(super) fn uses_channel(&self, channel: ChannelId) -> bool {
        matches!(&self.presence, Presence::Connected(outbox) if outbox.id == channel)
    }

    pub(super) fn away_until(&self) -> Option<Instant> {
        if let Presence::Away(until) = self.presence { Some(until) } else { None }
    }

    pub(super) fn disconnect(&mut self) {
        self.presence = Presence::Away(Instant::now() + self.grace);
    }

    pub(super) fn send(&mut self, message: impl Into<Numbered<Message>>) {
        self.send_text(message.into().to_json().into());
    }

    /// A room never waits for a player: a member whose queue is full is disconnected.
    pub(super) fn send_text(&mut self, text: Utf8Bytes) {
        if let Presence::Connected(outbox) = &self.presence
            && outbox.messages.try_send(text).is_err()
        {
            self.disconnect();
        }
    }

    pub(super) fn to_protocol(&self) -> protocol::Member {
        let Self { is_ready, wins, .. } = *self;
        let (name, is_away) = (self.player.name.clone(), self.away_until().is_some());
        protocol::Member { name, is_ready, is_away, wins }
    }
}
