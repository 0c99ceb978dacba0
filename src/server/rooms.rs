//! The open rooms, and the channels between a room and the connections of its players.

use std::{
    collections::{HashMap, hash_map::Entry},
    net::IpAddr,
    sync::{Arc, Mutex},
};

use axum::extract::ws::Utf8Bytes;
use tokio::sync::{mpsc, oneshot};

use super::{Shared, database::RemotePlayer, lock, room::Room, words::RoomWords};
use crate::protocol::{Handle, Numbered, Problem, Reason, Request, RoomCode, RoomSetup};

#[derive(Default)]
pub(super) struct Rooms {
    by_code: Mutex<HashMap<RoomCode, mpsc::Sender<RoomCommand>>>,
    /// The rooms in which each player has a seat, keyed by the handle of their secret.
    seats: Mutex<HashMap<Handle, Vec<RoomCode>>>,
}

/// Distinguishes a player's current connection from their earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ChannelId(u64);

pub(super) enum RoomCommand {
    Join(RemotePlayer, Outbox, oneshot::Sender<Result<(), Reason>>),
    Request(ChannelId, Numbered<Request>),
    Words(Box<RoomWords>, oneshot::Sender<Result<(), Reason>>),
    /// The connection is lost, but the player keeps their seat for a grace period.
    Disconnect(ChannelId),
}

/// A connection's end of the channels to its room.
pub(super) struct RoomChannel {
    id: ChannelId,
    commands: mpsc::Sender<RoomCommand>,
    messages: mpsc::Receiver<Utf8Bytes>,
}

/// A room's end of a [`RoomChannel`]. Dropping the outbox closes the connection.
pub(super) struct Outbox {
    pub(super) id: ChannelId,
    pub(super) messages: mpsc::Sender<Utf8Bytes>,
}

/// Reserves a room's code until dropped.
pub(super) struct RoomRegistration {
    pub(super) code: RoomCode,
    pub(super) commands: mpsc::Receiver<RoomCommand>,
    pub(super) shared: Arc<Shared>,
}

/// Lists a player as seated in a room until dropped.
pub(super) struct SeatRegistration {
    handle: Handle,
    room: RoomCode,
    shared: Arc<Shared>,
}

impl Rooms {
    /// A player who falls this many messages behind is disconnected.
    const MAX_QUEUED_MESSAGES: usize = 256;
    const MAX_QUEUED_COMMANDS: usize = 32;

    pub(super) fn seats_of(&self, handle: Handle) -> Vec<RoomCode> {
        lock(&self.seats).get(&handle).cloned().unwrap_or_default()
    }

    pub(super) fn count(&self) -> usize {
        lock(&self.by_code).len()
    }

    fn commands_of(&self, code: RoomCode) -> Result<mpsc::Sender<RoomCommand>, Reason> {
        lock(&self.by_code).get(&code).cloned().ok_or(Reason::NoSuchRoom)
    }

    pub(super) async fn set_words(&self, code: RoomCode, words: RoomWords) -> Result<(), Reason> {
        let (reply, replied) = oneshot::channel();
        _ = self.commands_of(code)?.send(RoomCommand::Words(words.into(), reply)).await;
        replied.await.unwrap_or(Err(Reason::NoSuchRoom))
    }

    pub(super) async fn join(
        &self,
        code: RoomCode,
        player: &RemotePlayer,
    ) -> Result<RoomChannel, Reason> {
        let commands = self.commands_of(code)?;
        let ((channel, outbox), (reply, replied)) =
            (RoomChannel::new(commands), oneshot::channel());
        _ = channel.commands.send(RoomCommand::Join(player.clone(), outbox, reply)).await;
        replied.await.unwrap_or(Err(Reason::NoSuchRoom)).map(|()| channel)
    }
}

impl Shared {
    pub(super) fn register_room(
        self: &Arc<Self>,
    ) -> Result<(RoomRegistration, RoomChannel, Outbox), Reason> {
        let mut by_code = lock(&self.rooms.by_code);
        if by_code.len() >= self.limits.max_rooms {
            return Err(Reason::ServerFull);
        }
        let (sender, commands) = mpsc::channel(Rooms::MAX_QUEUED_COMMANDS);
        loop {
            let code = RoomCode::random(self.letter);
            if let Entry::Vacant(free) = by_code.entry(code) {
                let (channel, outbox) = RoomChannel::new(free.insert(sender).clone());
                let registration = RoomRegistration { code, commands, shared: self.clone() };
                return Ok((registration, channel, outbox));
            }
        }
    }

    pub(super) async fn open_race(
        self: &Arc<Self>,
        setup: RoomSetup,
        host: &RemotePlayer,
        address: IpAddr,
    ) -> Result<RoomChannel, Problem> {
        setup.check(1)?;
        if setup.has_words {
            return Err(Reason::BadList.into());
        }
        if !host.edition.can_play(&setup) {
            return Err(Reason::OldClient.into());
        }
        let (registration, channel, outbox) = self.register_room()?;
        let semaphore = self.deal_semaphore(address);
        let room = Room::for_races(registration, setup, semaphore, host.clone(), outbox);
        self.tasks.spawn(room.run());
        Ok(channel)
    }
}

impl RoomRegistration {
    pub(super) fn register_seat(&self, player: &RemotePlayer) -> SeatRegistration {
        lock(&self.shared.rooms.seats).entry(player.handle).or_default().push(self.code);
        SeatRegistration { handle: player.handle, room: self.code, shared: self.shared.clone() }
    }
}

impl Drop for SeatRegistration {
    fn drop(&mut self) {
        if let Entry::Occupied(mut rooms) = lock(&self.shared.rooms.seats).entry(self.handle) {
            rooms.get_mut().retain(|&room| room != self.room);
            if rooms.get().is_empty() {
                rooms.remove();
            }
        }
    }
}

impl Drop for RoomRegistration {
    fn drop(&mut self) {
        lock(&self.shared.rooms.by_code).remove(&self.code);
    }
}

impl RoomChannel {
    fn new(commands: mpsc::Sender<RoomCommand>) -> (Self, Outbox) {
        let (id, (sender, messages)) =
            (ChannelId(rand::random()), mpsc::channel(Rooms::MAX_QUEUED_MESSAGES));
        (Self { id, commands, messages }, Outbox { id, messages: sender })
    }

    /// Returns `None` once the room has dropped this connection's [`Outbox`].
    pub(super) async fn receive_text(&mut self) -> Option<Utf8Bytes> {
        self.messages.recv().await
    }

    pub(super) async fn send(&self, request: Numbered<Request>) -> Result<(), Reason> {
        let command = RoomCommand::Request(self.id, request);
        self.commands.send(command).await.map_err(|_| Reason::NoSuchRoom)
    }

    pub(super) async fn disconnect(self) {
        _ = self.commands.send(RoomCommand::Disconnect(self.id)).await;
    }
}
