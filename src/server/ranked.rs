//! Starts ranked games, and tracks each player's single try at a Daily.

use std::{
    collections::{HashMap, hash_map::Entry},
    net::IpAddr,
    sync::{Arc, Mutex},
};

use jiff::{SignedDuration, Timestamp, civil::Date, tz::Offset};
use tokio::time::{MissedTickBehavior, interval, timeout};
use tokio_util::sync::CancellationToken;

use super::{
    Database, Shared, database::RemotePlayer, game, lock, room::Room, rooms::RoomChannel,
    storing::retry,
};
use crate::{
    modes::Table,
    protocol::{AccountId, Problem, Reason, RoomCode},
};

/// The Daily tries that are under way on this server.
pub(super) type DailyTries = Mutex<HashMap<(AccountId, Date), TryHold>>;

#[derive(Clone)]
pub(super) struct TryHold {
    room: RoomCode,
    released: CancellationToken,
}

/// A Daily try that is under way. Dropping it unspent gives the try back to the player.
pub(super) struct DailyTry {
    shared: Arc<Shared>,
    key: (AccountId, Date),
}

impl DailyTry {
    pub(super) async fn spend(self) {
        let (Self { shared, key: (player, day) }, stop) = (&self, &self.shared.stop);
        stop.run_until_cancelled(retry(|| shared.database.spend_try(*day, *player))).await;
    }
}

impl Drop for DailyTry {
    fn drop(&mut self) {
        if let Some(hold) = lock(&self.shared.daily_tries).remove(&self.key) {
            hold.released.cancel();
        }
    }
}

impl Shared {
    /// Starts a ranked game, or rejoins the player's game of this Daily if one is under way.
    pub(super) async fn open_ranked(
        self: &Arc<Self>,
        table: Table,
        player: &RemotePlayer,
        address: IpAddr,
    ) -> Result<RoomChannel, Problem> {
        let key = table.day().map(|day| (player.id, day));
        if let Some(hold) = key.and_then(|key| lock(&self.daily_tries).get(&key).cloned()) {
            match self.rooms.join(hold.room, player).await {
                Err(Reason::NoSuchRoom) => {}
                joined => return Ok(joined?),
            }
            // That room has closed. Wait until the database knows what has become of the try.
            let released = timeout(Database::TIMEOUT, hold.released.cancelled()).await;
            released.map_err(|_| Reason::Database)?;
        }
        if table.day().is_some_and(|day| !is_open(day, Timestamp::now())) {
            return Err(Reason::DayClosed.into());
        }
        let (registration, channel, outbox) = self.register_room()?;
        let daily_try = key.map(|key| self.hold_try(key, registration.code)).transpose()?;
        // Nothing is awaited between registering and holding, so a second request joins this game.
        self.allow_game(player, address).await?;
        let deal = match table.day() {
            Some(day) => {
                game::deal_from(table.dealer(), self.database.daily_seed(day).await?).await
            }
            None => game::deal(table.dealer()).await,
        };
        let deal = deal.ok_or(Reason::NoDeal)?;
        if let Some(day) = table.day()
            && !self.database.begin_try(day, player.id).await?
        {
            return Err(Reason::SecondTry.into());
        }
        let room = Room::for_ranked(registration, table, daily_try, deal, player.clone(), outbox);
        self.tasks.spawn(room.run());
        Ok(channel)
    }

    fn hold_try(
        self: &Arc<Self>,
        key: (AccountId, Date),
        room: RoomCode,
    ) -> Result<DailyTry, Reason> {
        match lock(&self.daily_tries).entry(key) {
            // Another of the player's connections has asked at the same moment.
            Entry::Occupied(_) => Err(Reason::NotNow),
            Entry::Vacant(free) => {
                free.insert(TryHold { room, released: CancellationToken::new() });
                Ok(DailyTry { shared: self.clone(), key })
            }
        }
    }

    /// Writes the heartbeat while this server has tries under way, so that no other server takes them.
    pub(super) async fn keep_tries_alive(&self) {
        let mut beats = interval(Database::HEARTBEAT);
        beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            beats.tick().await;
            if !lock(&self.daily_tries).is_empty() {
                // A failure is ignored: the games go on, and their results wait for the database.
                _ = timeout(Database::TIMEOUT, self.database.beat()).await;
            }
        }
    }
}

/// Whether `day` is the current date anywhere on earth, from UTC−12 to UTC+14.
pub(super) fn is_open(day: Date, now: Timestamp) -> bool {
    !is_over(day, now) && day <= date_at(14, now)
}

/// Whether `day` has ended in every time zone.
pub(super) fn is_over(day: Date, now: Timestamp) -> bool {
    day < date_at(-12, now)
}

fn date_at(hours: i64, now: Timestamp) -> Date {
    Offset::UTC.to_datetime(now + SignedDuration::from_hours(hours)).date()
}
