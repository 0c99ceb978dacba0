//! Rate limits for each client, and caps on the server's total load.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU32,
    sync::{Arc, Mutex, Weak},
    time::{Duration, Instant},
};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio::sync::Semaphore;

use super::{Shared, database::RemotePlayer, lock};
use crate::protocol::{AccountId, Handle, Problem, Reason};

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
            max_connections: 16_384,
            max_rooms: 4096,
            idle_seconds: const { NonZeroU32::new(900).unwrap() },
            floor_millis: 250,
            proxy: Vec::new(),
            trust: Vec::new(),
        }
    }
}

impl Limits {
    /// The time allowed to read a request's headers, to answer it, or to send a WebSocket frame.
    pub(super) const TIMEOUT: Duration = Duration::from_secs(10);
    /// The bytes that the words and pictures of all rooms may have been sent in.
    pub(super) const WORDS_MEMORY: usize = 64 << 20;
    const CONNECTIONS_PER_ADDRESS: usize = 256;
    pub(super) const MESSAGES_PER_SOCKET: Quota = quota(3000, 400);
    /// Connections accepted beyond the limits, in case they are from players who are reconnecting.
    const SPARE_CONNECTIONS: usize = 64;
    const REQUESTS: Quota = quota(12_000, 2000);
    const NEW_PLAYERS: Quota = quota(10, 200);
    /// Enough for a class of 40 on one address to each get a new board every second.
    const GAMES: Quota = quota(2400, 2000);
    const GAMES_PER_PLAYER: Quota = quota(120, 400);
    /// Wrong room codes and wrong host keys.
    const WRONG_GUESSES: Quota = quota(120, 200);
    /// How long an address may not guess after it has exceeded `WRONG_GUESSES`.
    const GUESS_LOCKOUT: Duration = Duration::from_secs(1);
    /// A seated player's allowance of requests to reconnect, even if their address is over a limit.
    const RECONNECTS: Quota = quota(1200, 100);

    pub(super) fn idle_timeout(&self) -> Duration {
        Duration::from_secs(self.idle_seconds.get().into())
    }

    pub(super) fn min_ranked_time(&self, pairs: usize) -> Duration {
        Duration::from_millis(u64::from(self.floor_millis) * pairs as u64)
    }

    /// Returns the rate-limit key, or `None` for a trusted address. An IPv6 address counts as its
    /// /64 network, since one customer has all of that.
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

/// The rate limits that apply to each address.
#[derive(Clone, Copy)]
pub(super) enum RateLimit {
    Request,
    NewPlayer,
    Game,
    WrongGuess,
}

/// Tracks the usage of each address and each player.
pub(super) struct Limiter {
    /// Indexed by [`RateLimit`].
    rates: [DefaultKeyedRateLimiter<IpAddr>; 4],
    games: DefaultKeyedRateLimiter<AccountId>,
    reconnects: DefaultKeyedRateLimiter<Handle>,
    /// When each locked-out address may guess again.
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
        Self {
            rates: quotas.map(RateLimiter::keyed),
            games: RateLimiter::keyed(Limits::GAMES_PER_PLAYER),
            reconnects: RateLimiter::keyed(Limits::RECONNECTS),
            lockouts: Mutex::default(),
            open: Mutex::default(),
            deal_semaphores: Mutex::default(),
        }
    }
}

impl Limiter {
    pub(super) fn prune(&self) {
        for rate in &self.rates {
            rate.retain_recent();
            rate.shrink_to_fit();
        }
        self.games.retain_recent();
        self.reconnects.retain_recent();
        lock(&self.lockouts).retain(|_, until| Instant::now() < *until);
        lock(&self.deal_semaphores).retain(|_, semaphore| semaphore.strong_count() > 0);
    }
}

/// Counts a connection as open until dropped.
pub(super) struct ConnectionPermit {
    shared: Arc<Shared>,
    key: Option<IpAddr>,
    /// The limit that a spare connection exceeds, or `None` for a connection within the limits.
    pub(super) over_limit: Option<Reason>,
}

impl Shared {
    pub(super) fn allow(&self, limit: RateLimit, address: IpAddr) -> Result<(), Reason> {
        let Some(key) = self.limits.key_of(address) else { return Ok(()) };
        self.limiter.rates[limit as usize].check_key(&key).map_err(|_| Reason::TooMany)
    }

    /// Checks the game quotas, and that the player exists: a removed one may still have a socket open.
    pub(super) async fn allow_game(
        &self,
        player: &RemotePlayer,
        address: IpAddr,
    ) -> Result<(), Problem> {
        if self.limits.key_of(address).is_some() {
            self.limiter.games.check_key(&player.id).map_err(|_| Reason::TooMany)?;
        }
        self.allow(RateLimit::Game, address)?;
        let exists = self.database.has_player(player.id).await?;
        if exists { Ok(()) } else { Err(Reason::BadSecret.into()) }
    }

    /// A lockout refuses right guesses too, or the answer would still reveal which guess is right.
    pub(super) fn allow_guess(&self, address: IpAddr) -> Result<(), Reason> {
        let Some(key) = self.limits.key_of(address) else { return Ok(()) };
        match lock(&self.limiter.lockouts).get(&key) {
            Some(&until) if Instant::now() < until => Err(Reason::TooMany),
            _ => Ok(()),
        }
    }

    pub(super) fn count_wrong_guess(&self, address: IpAddr) {
        if self.allow(RateLimit::WrongGuess, address).is_err() {
            let until = Instant::now() + Limits::GUESS_LOCKOUT;
            lock(&self.limiter.lockouts)
                .extend(self.limits.key_of(address).map(|key| (key, until)));
        }
    }

    pub(super) fn allow_reconnect(&self, handle: Handle) -> bool {
        !self.rooms.seats_of(handle).is_empty()
            && self.limiter.reconnects.check_key(&handle).is_ok()
    }

    /// The rooms of one address deal one at a time, so that its slow deals delay no other address.
    pub(super) fn deal_semaphore(&self, address: IpAddr) -> Arc<Semaphore> {
        let mut semaphores = lock(&self.limiter.deal_semaphores);
        let weak = semaphores.entry(self.limits.key_of(address).unwrap_or(address)).or_default();
        let semaphore = weak.upgrade().unwrap_or_else(|| Semaphore::new(1).into());
        *weak = Arc::downgrade(&semaphore);
        semaphore
    }

    /// Counts a new connection. A proxy carries many clients' connections, so it is exempt from the
    /// limit per address and must limit its clients itself.
    pub(super) fn admit(self: &Arc<Self>, address: IpAddr) -> Result<ConnectionPermit, Reason> {
        let key = self.limits.key_of(address).filter(|_| !self.limits.proxy.contains(&address));
        let mut open = lock(&self.limiter.open);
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
        let mut open = lock(&self.shared.limiter.open);
        open.total -= 1;
        if let Some(key) = self.key
            && let Some(count @ 2..) = open.by_address.remove(&key)
        {
            open.by_address.insert(key, count - 1);
        }
    }
}
