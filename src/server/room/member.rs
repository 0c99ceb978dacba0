//! A player in a room.

use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use tokio::time::Instant;

use crate::{
    protocol::{self, GRACE, Message, Numbered, RequestId},
    round::{SeatId, TileId},
    server::{
        database::RemotePlayer,
        edition::Edition,
        rooms::{ChannelId, Outbox, RoomRegistration, SeatRegistration},
    },
};

/// A phone that is locked loses its socket, and a class should outlast its teacher's reconnecting.
const LONG_GRACE: Duration = Duration::from_secs(600);

pub(super) struct RoomMember {
    pub(super) player: RemotePlayer,
    pub(super) line: Line,
    pub(super) is_ready: bool,
    /// Only the host can present.
    pub(super) is_presenting: bool,
    pub(super) wins: usize,
    /// `None` for a player who is not in this race.
    pub(super) seat: Option<SeatId>,
    /// The id of the member's last move request that was handled in this game.
    pub(super) answered: RequestId,
    /// The tile that a web page has selected.
    pub(super) selected: Option<TileId>,
    /// Whether the lobby has changed since the member was sent it.
    pub(super) lacks_the_lobby: bool,
    /// The least time for which the member keeps their place without a connection.
    grace: Duration,
    pub(super) registration: SeatRegistration,
}

pub(super) enum Line {
    Connected(Outbox),
    LostAt(Instant),
}

impl RoomMember {
    pub(super) fn new(
        room: &RoomRegistration,
        player: RemotePlayer,
        outbox: Outbox,
        grace: Duration,
    ) -> Self {
        Self {
            registration: room.register_seat(&player),
            player,
            line: Line::Connected(outbox),
            is_ready: false,
            is_presenting: false,
            wins: 0,
            seat: None,
            answered: RequestId::default(),
            selected: None,
            lacks_the_lobby: true,
            grace,
        }
    }

    pub(super) fn uses_channel(&self, channel: ChannelId) -> bool {
        matches!(&self.line, Line::Connected(outbox) if outbox.id == channel)
    }

    pub(super) fn is_away(&self) -> bool {
        matches!(self.line, Line::LostAt(_))
    }

    /// Whether the member is away for longer than a short break in the connection would take.
    pub(super) fn is_long_away(&self) -> bool {
        matches!(self.line, Line::LostAt(since) if since.elapsed() > GRACE)
    }

    /// Returns when a member who is away loses their place.
    pub(super) fn away_until(&self) -> Option<Instant> {
        let Line::LostAt(since) = self.line else { return None };
        let needs_long = self.is_presenting || matches!(self.player.edition, Edition::Page(_));
        Some(since + if needs_long { self.grace.max(LONG_GRACE) } else { self.grace })
    }

    pub(super) fn disconnect(&mut self) {
        self.line = Line::LostAt(Instant::now());
    }

    pub(super) fn send(&mut self, message: impl Into<Numbered<Message>>) {
        self.send_text(message.into().to_json().into());
    }

    /// A room never waits for a player: a member whose queue is full is disconnected.
    pub(super) fn send_text(&mut self, text: Utf8Bytes) {
        if let Line::Connected(outbox) = &self.line
            && outbox.messages.try_send(text).is_err()
        {
            self.disconnect();
        }
    }

    pub(super) fn to_protocol(&self) -> protocol::Member {
        let Self { is_ready, wins, .. } = *self;
        protocol::Member { name: self.player.name.clone(), is_ready, is_away: self.is_away(), wins }
    }
}
