//! The open rooms, and the channels between a room and the connections of its players.

use std::{
    collections::{HashMap, hash_map::Entry},
    net::IpAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use axum::extract::ws::Utf8Bytes;
use tokio::sync::{mpsc, oneshot};

use super::{Shared, database::Player, room::Room};
use crate::protocol::{Handle, Numbered, Problem, Reason, Request, RoomCode, Setup};

#[derive(Default)]
pub(super) struct Rooms {
    by_code: Mutex<HashMap<RoomCode, mpsc::Sender<Order>>>,
    /// The rooms in which each player has a seat, by the secret that they have come with.
    seats: Mutex<HashMap<Handle, Vec<RoomCode>>>,
}

/// Tells a player's connection from an earlier one of theirs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct VisitId(u64);

pub(super) enum Order {
    Join(Player, Outbox, oneshot::Sender<Result<(), Reason>>),
    Ask(VisitId, Numbered<Request>),
    /// The connection is lost.
    Lose(VisitId),
}

/// A connection's end of the channels to its room.
pub(super) struct Visit {
    id: VisitId,
    orders: mpsc::Sender<Order>,
    messages: mpsc::Receiver<Utf8Bytes>,
}

/// The room's end. Dropping it closes the connection.
pub(super) struct Outbox {
    pub(super) id: VisitId,
    pub(super) messages: mpsc::Sender<Utf8Bytes>,
}

/// A room has its code for as long as this lives.
pub(super) struct Registration {
    pub(super) code: RoomCode,
    pub(super) orders: mpsc::Receiver<Order>,
    pub(super) shared: Arc<Shared>,
}

/// A player counts as seated for as long as this lives.
pub(super) struct SeatRegistration {
    handle: Handle,
    room: RoomCode,
    shared: Arc<Shared>,
}

impl Rooms {
    /// A player who falls this many messages behind loses their connection.
    const BACKLOG: usize = 256;
    const WAITING_ORDERS: usize = 32;

    fn by_code(&self) -> MutexGuard<'_, HashMap<RoomCode, mpsc::Sender<Order>>> {
        self.by_code.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn seats(&self) -> MutexGuard<'_, HashMap<Handle, Vec<RoomCode>>> {
        self.seats.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn seats_of(&self, handle: Handle) -> Vec<RoomCode> {
        self.seats().get(&handle).cloned().unwrap_or_default()
    }

    pub(super) fn count(&self) -> usize {
        self.by_code().len()
    }

    pub(super) async fn join(&self, code: RoomCode, player: &Player) -> Result<Visit, Reason> {
        let orders = self.by_code().get(&code).cloned().ok_or(Reason::NoSuchRoom)?;
        let ((visit, outbox), (answer, answered)) = (Visit::to(orders), oneshot::channel());
        _ = visit.orders.send(Order::Join(player.clone(), outbox, answer)).await;
        answered.await.unwrap_or(Err(Reason::NoSuchRoom)).map(|()| visit)
    }
}

impl Shared {
    pub(super) fn register(self: &Arc<Self>) -> Result<(Registration, Visit, Outbox), Reason> {
        let mut by_code = self.rooms.by_code();
        (by_code.len() < self.limits.max_rooms).then_some(()).ok_or(Reason::ServerFull)?;
        let (sender, orders) = mpsc::channel(Rooms::WAITING_ORDERS);
        loop {
            let code = RoomCode::random();
            if let Entry::Vacant(free) = by_code.entry(code) {
                let (visit, outbox) = Visit::to(free.insert(sender).clone());
                return Ok((Registration { code, orders, shared: self.clone() }, visit, outbox));
            }
        }
    }

    pub(super) async fn open_race(
        self: &Arc<Self>,
        setup: Setup,
        host: &Player,
        address: IpAddr,
    ) -> Result<Visit, Problem> {
        setup.check(1)?;
        let (registration, visit, outbox) = self.register()?;
        self.tasks.spawn(
            Room::for_races(registration, setup, self.turn_to_deal(address), host.clone(), outbox)
                .run(),
        );
        Ok(visit)
    }
}

impl Registration {
    pub(super) fn seat(&self, player: &Player) -> SeatRegistration {
        self.shared.rooms.seats().entry(player.handle).or_default().push(self.code);
        SeatRegistration { handle: player.handle, room: self.code, shared: self.shared.clone() }
    }
}

impl Drop for SeatRegistration {
    fn drop(&mut self) {
        if let Entry::Occupied(mut rooms) = self.shared.rooms.seats().entry(self.handle) {
            rooms.get_mut().retain(|&room| room != self.room);
            if rooms.get().is_empty() {
                rooms.remove();
            }
        }
    }
}

impl Drop for Registration {
    fn drop(&mut self) {
        self.shared.rooms.by_code().remove(&self.code);
    }
}

impl Visit {
    fn to(orders: mpsc::Sender<Order>) -> (Self, Outbox) {
        let (id, (sender, messages)) = (VisitId(rand::random()), mpsc::channel(Rooms::BACKLOG));
        (Self { id, orders, messages }, Outbox { id, messages: sender })
    }

    /// Returns `None` once the room has let go of this connection.
    pub(super) async fn next(&mut self) -> Option<Utf8Bytes> {
        self.messages.recv().await
    }

    pub(super) async fn ask(&self, request: Numbered<Request>) -> Result<(), Reason> {
        self.orders.send(Order::Ask(self.id, request)).await.map_err(|_| Reason::NoSuchRoom)
    }

    pub(super) async fn lose(self) {
        _ = self.orders.send(Order::Lose(self.id)).await;
    }
}
