//! The open rooms, and the channels between a room and the connections of its players.

use std::{
    collections::{HashMap, hash_map::Entry},
    net::IpAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use axum::extract::ws::Utf8Bytes;
use jiff::{SignedDuration, Timestamp, civil::Date, tz::Offset};
use tokio::sync::{mpsc, oneshot};

use super::{Shared, database::Player, game, room::Room};
use crate::{
    modes::Table,
    protocol::{Numbered, Problem, Reason, Request, RoomCode, Setup},
};

#[derive(Default)]
pub(super) struct Rooms {
    by_code: Mutex<HashMap<RoomCode, mpsc::Sender<Order>>>,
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

impl Rooms {
    /// A player who falls this many messages behind loses their connection.
    const BACKLOG: usize = 256;
    const WAITING_ORDERS: usize = 32;

    fn by_code(&self) -> MutexGuard<'_, HashMap<RoomCode, mpsc::Sender<Order>>> {
        self.by_code.lock().unwrap_or_else(PoisonError::into_inner)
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
    fn register(self: &Arc<Self>) -> Result<(Registration, Visit, Outbox), Reason> {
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

    /// The one try at a Daily is spent last, once nothing else can fail.
    pub(super) async fn open_ranked(
        self: &Arc<Self>,
        table: Table,
        player: &Player,
    ) -> Result<Visit, Problem> {
        table
            .day()
            .is_none_or(|day| is_open(day, Timestamp::now()))
            .then_some(())
            .ok_or(Reason::DayClosed)?;
        let (registration, visit, outbox) = self.register()?;
        let deal = game::deal(table.dealer(), table.seed()).await.ok_or(Reason::NoDeal)?;
        if table.day().is_some() && !self.database.spend_try(table, player.id).await? {
            return Err(Reason::SecondTry.into());
        }
        self.tasks.spawn(Room::for_ranked(registration, table, deal, player.clone(), outbox).run());
        Ok(visit)
    }
}

/// Tells whether it is that date anywhere on earth, where clocks run from UTC−12 to UTC+14.
pub(super) fn is_open(day: Date, now: Timestamp) -> bool {
    let date_at = |hours| Offset::UTC.to_datetime(now + SignedDuration::from_hours(hours)).date();
    (date_at(-12)..=date_at(14)).contains(&day)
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
