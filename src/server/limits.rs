//! How much one client may ask for, and how much the server takes on.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU32,
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
    time::{Duration, Instant},
};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio::sync::Semaphore;

use super::{Shared, database::RemotePlayer};
use crate::protocol::{Handle, PlayerId, Problem, Reason};

/// The limits that an operator can set.
#[derive(Clone, Debug, clap::Args)]
pub(crate) struct Limits {
    /// The most connections at a time
    #[arg(long, value_name = "N", default_value_t = Self::default().max_connections)]
    pub(crate) max_connections: usize,

    /// The most rooms at a time, each ranked game counting as one
    #[arg(long, value_name = "N", default_value_t = Self::default().max_rooms)]
    pub(crate) max_rooms: usize,

    /// Close a WebSocket that has carried no message for this long
    #[arg(long, value_name = "N", default_value_t = Self::default().idle_seconds)]
    pub(crate) idle_seconds: NonZeroU32,

    /// A game that takes less than this for each pair is not ranked
    #[arg(long, value_name = "N", default_value_t = Self::default().floor_millis)]
    pub(crate) floor_millis: u16,

    /// A reverse proxy, whose X-Forwarded-For names the client; may be repeated
    #[arg(long, value_name = "IP")]
    pub(crate) proxy: Vec<IpAddr>,

    /// Lift the limits for one address, which many players share; may be repeated
    #[arg(long, value_name = "IP")]
    pub(crate) trust: Vec<IpAddr>,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            max_connections: 4096,
            max_rooms: 4096,
            idle_seconds: const { NonZeroU32::new(900).unwrap() },
            floor_millis: 250,
            proxy: Vec::new(),
            trust: Vec::new(),
        }
    }
}

impl Limits {
    /// A request has this long to arrive and be answered, and a message this long to be taken.
    pub(super) const TIMEOUT: Duration = Duration::from_secs(10);
    const CONNECTIONS_PER_ADDRESS: usize = 256;
    /// This one is for each WebSocket.
    pub(super) const MESSAGES_PER_SOCKET: Quota = quota(3000, 400);
    /// Past the limits on connections, so many more are read in case a player is coming back.
    const SPARE_CONNECTIONS: usize = 64;
    const REQUESTS: Quota = quota(12_000, 2000);
    const NEW_PLAYERS: Quota = quota(10, 200);
    /// A class of 40 can each have a new board every second.
    const GAMES: Quota = quota(2400, 2000);
    const GAMES_PER_PLAYER: Quota = quota(120, 400);
    /// Room codes and keys that are wrong.
    const WRONG_GUESSES: Quota = quota(120, 200);
    /// After one wrong guess too many, an address may make none for this long.
    const GUESS_LOCKOUT: Duration = Duration::from_secs(1);
    /// A player who has a seat gets this many requests to come back, whatever their address has used.
    const RECONNECTS: Quota = quota(1200, 100);

    pub(super) fn idle_timeout(&self) -> Duration {
        Duration::from_secs(self.idle_seconds.get().into())
    }

    pub(super) fn min_ranked_time(&self, pairs: usize) -> Duration {
        Duration::from_millis(u64::from(self.floor_millis) * pairs as u64)
    }

    /// A trusted address has none. One IPv6 customer has a whole /64 network.
    fn key_of(&self, address: IpAddr) -> Option<IpAddr> {
        (!self.trust.contains(&address)).then(|| match address {
            IpAddr::V4(_) => address,
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        })
    }
}

const fn quota(per_minute: u32, burst: u32) -> Quota {
    Quota::per_minute(NonZeroU32::new(per_minute).unwrap())
        .allow_burst(NonZeroU32::new(burst).unwrap())
}

/// What is counted for each address.
#[derive(Clone, Copy)]
pub(super) enum RateLimit {
    Request,
    NewPlayer,
    Game,
    WrongGuess,
}

/// Counts what each address and each player has asked for.
pub(super) struct Limiter {
    /// They are in the order of [`Demand`].
    rates: [DefaultKeyedRateLimiter<IpAddr>; 4],
    games: DefaultKeyedRateLimiter<PlayerId>,
    reconnects: DefaultKeyedRateLimiter<Handle>,
    /// These addresses may not guess until then.
    lockouts: Mutex<HashMap<IpAddr, Instant>>,
    open: Mutex<OpenConnections>,
    deal_semaphores: Mutex<HashMap<IpAddr, Weak<Semaphore>>>,
}

#[derive(Default)]
struct OpenConnections {
    total: usize,
    by_address: HashMap<IpAddr, usize>,
}

impl Default for Limiter {
    fn default() -> Self {
        let quotas = [Limits::REQUESTS, Limits::NEW_PLAYERS, Limits::GAMES, Limits::WRONG_GUESSES];
        let (lockouts, open, deal_semaphores) = Default::default();
        Self {
            rates: quotas.map(RateLimiter::keyed),
            games: RateLimiter::keyed(Limits::GAMES_PER_PLAYER),
            reconnects: RateLimiter::keyed(Limits::RECONNECTS),
            lockouts,
            open,
            deal_semaphores,
        }
    }
}

impl Limiter {
    fn lockouts(&self) -> MutexGuard<'_, HashMap<IpAddr, Instant>> {
        self.lockouts.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn prune(&self) {
        for rate in &self.rates {
            rate.retain_recent();
            rate.shrink_to_fit();
        }
        self.games.retain_recent();
        self.reconnects.retain_recent();
        self.lockouts().retain(|_, until| Instant::now() < *until);
        self.deal_semaphores
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .retain(|_, semaphore| semaphore.strong_count() > 0);
    }
}

/// A connection counts as open for as long as this lives.
pub(super) struct ConnectionPermit {
    shared: Arc<Shared>,
    key: Option<IpAddr>,
    /// A spare connection has the limit that it is past.
    pub(super) over_limit: Option<Reason>,
}

impl Shared {
    pub(super) fn allow(&self, limit: RateLimit, address: IpAddr) -> Result<(), Reason> {
        let Some(key) = self.limits.key_of(address) else { return Ok(()) };
        self.limiter.rates[limit as usize].check_key(&key).map_err(|_| Reason::TooMany)
    }

    /// A player who has been removed may still have a socket open.
    pub(super) async fn allow_game(
        &self,
        player: &RemotePlayer,
        address: IpAddr,
    ) -> Result<(), Problem> {
        if self.limits.key_of(address).is_some() {
            self.limiter.games.check_key(&player.id).map_err(|_| Reason::TooMany)?;
        }
        self.allow(RateLimit::Game, address)?;
        if self.database.has_player(player.id).await? {
            Ok(())
        } else {
            Err(Reason::BadSecret.into())
        }
    }

    /// A right guess is refused too during a pause, or the pause would hide nothing.
    pub(super) fn allow_guess(&self, address: IpAddr) -> Result<(), Reason> {
        let until =
            self.limits.key_of(address).and_then(|key| self.limiter.lockouts().get(&key).copied());
        if until.is_some_and(|until| Instant::now() < until) {
            Err(Reason::TooMany)
        } else {
            Ok(())
        }
    }

    pub(super) fn count_wrong_guess(&self, address: IpAddr) {
        if self.allow(RateLimit::WrongGuess, address).is_err() {
            let until = Instant::now() + Limits::GUESS_LOCKOUT;
            self.limiter.lockouts().extend(self.limits.key_of(address).map(|key| (key, until)));
        }
    }

    pub(super) fn allow_reconnect(&self, handle: Handle) -> bool {
        !self.rooms.seats_of(handle).is_empty()
            && self.limiter.reconnects.check_key(&handle).is_ok()
    }

    /// The rooms of one address deal one at a time, so that their slow boards hold up no others.
    pub(super) fn deal_semaphore(&self, address: IpAddr) -> Arc<Semaphore> {
        let mut deal_semaphores =
            self.limiter.deal_semaphores.lock().unwrap_or_else(PoisonError::into_inner);
        let weak =
            deal_semaphores.entry(self.limits.key_of(address).unwrap_or(address)).or_default();
        let semaphore = weak.upgrade().unwrap_or_else(|| Semaphore::new(1).into());
        *weak = Arc::downgrade(&semaphore);
        semaphore
    }

    /// A proxy carries the connections of many, so it must limit each of them itself.
    pub(super) fn admit(self: &Arc<Self>, address: IpAddr) -> Result<ConnectionPermit, Reason> {
        let key = self.limits.key_of(address).filter(|_| !self.limits.proxy.contains(&address));
        let mut open = self.limiter.open.lock().unwrap_or_else(PoisonError::into_inner);
        let count = key.and_then(|key| open.by_address.get(&key)).copied().unwrap_or(0);
        let exceeded = |spare| {
            if open.total >= self.limits.max_connections.saturating_add(spare) {
                Some(Reason::ServerFull)
            } else {
                (count >= Limits::CONNECTIONS_PER_ADDRESS + spare).then_some(Reason::TooMany)
            }
        };
        let over_limit = exceeded(0);
        if let Some(reason) = exceeded(Limits::SPARE_CONNECTIONS) {
            return Err(reason);
        }
        if let Some(key) = key {
            open.by_address.insert(key, count + 1);
        }
        open.total += 1;
        Ok(ConnectionPermit { shared: self.clone(), key, over_limit })
    }
}

impl Drop for ConnectionPermit {
    fn drop(&mut self) {
        let mut open = self.shared.limiter.open.lock().unwrap_or_else(PoisonError::into_inner);
        open.total -= 1;
        if let Some(key) = self.key
            && let Some(count @ 2..) = open.by_address.remove(&key)
        {
            open.by_address.insert(key, count - 1);
        }
    }
}
