//! How much one client may ask for, and how much the server takes on.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU32,
    sync::{Arc, Mutex, PoisonError, Weak},
    time::Duration,
};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio::sync::Semaphore;

use super::Shared;
use crate::protocol::Reason;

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
    pub(super) const PATIENCE: Duration = Duration::from_secs(10);
    const CONNECTIONS_AN_ADDRESS: usize = 256;
    /// This one is for each WebSocket.
    pub(super) const MESSAGES: Quota = quota(3000, 400);
    const REQUESTS: Quota = quota(3000, 500);
    const NEW_PLAYERS: Quota = quota(10, 200);
    /// A try at a room's code counts too, so that codes cannot be guessed.
    const GAMES: Quota = quota(120, 200);

    pub(super) fn idle(&self) -> Duration {
        Duration::from_secs(self.idle_seconds.get().into())
    }

    pub(super) fn floor(&self, pairs: usize) -> Duration {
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

const fn quota(a_minute: u32, at_once: u32) -> Quota {
    Quota::per_minute(NonZeroU32::new(a_minute).unwrap())
        .allow_burst(NonZeroU32::new(at_once).unwrap())
}

/// What is counted for each address.
#[derive(Clone, Copy)]
pub(super) enum Demand {
    Request,
    NewPlayer,
    Game,
}

/// Counts what each address has asked for.
pub(super) struct Gate {
    /// They are in the order of [`Demand`].
    rates: [DefaultKeyedRateLimiter<IpAddr>; 3],
    open: Mutex<Open>,
    turns: Mutex<HashMap<IpAddr, Weak<Semaphore>>>,
}

#[derive(Default)]
struct Open {
    in_all: usize,
    by_address: HashMap<IpAddr, usize>,
}

impl Default for Gate {
    fn default() -> Self {
        let rates = [Limits::REQUESTS, Limits::NEW_PLAYERS, Limits::GAMES].map(RateLimiter::keyed);
        Self { rates, open: Mutex::default(), turns: Mutex::default() }
    }
}

impl Gate {
    pub(super) fn forget_quiet_addresses(&self) {
        for rate in &self.rates {
            rate.retain_recent();
            rate.shrink_to_fit();
        }
        self.turns
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .retain(|_, turn| turn.strong_count() > 0);
    }
}

/// A connection counts as open for as long as this lives.
pub(super) struct Admission {
    shared: Arc<Shared>,
    key: Option<IpAddr>,
}

impl Shared {
    pub(super) fn allow(&self, demand: Demand, address: IpAddr) -> Result<(), Reason> {
        let Some(key) = self.limits.key_of(address) else { return Ok(()) };
        self.gate.rates[demand as usize].check_key(&key).map_err(|_| Reason::TooMany)
    }

    /// The rooms of one address deal one at a time, so that their slow boards hold up no others.
    pub(super) fn turn_to_deal(&self, address: IpAddr) -> Arc<Semaphore> {
        let mut turns = self.gate.turns.lock().unwrap_or_else(PoisonError::into_inner);
        let known = turns.entry(self.limits.key_of(address).unwrap_or(address)).or_default();
        let turn = known.upgrade().unwrap_or_else(|| Semaphore::new(1).into());
        *known = Arc::downgrade(&turn);
        turn
    }

    /// A proxy carries the connections of many, so it must limit each of them itself.
    pub(super) fn admit(self: &Arc<Self>, address: IpAddr) -> Result<Admission, Reason> {
        let key = self.limits.key_of(address).filter(|_| !self.limits.proxy.contains(&address));
        let mut open = self.gate.open.lock().unwrap_or_else(PoisonError::into_inner);
        (open.in_all < self.limits.max_connections).then_some(()).ok_or(Reason::ServerFull)?;
        if let Some(key) = key {
            let own = open.by_address.entry(key).or_default();
            (*own < Limits::CONNECTIONS_AN_ADDRESS).then_some(()).ok_or(Reason::TooMany)?;
            *own += 1;
        }
        open.in_all += 1;
        Ok(Admission { shared: self.clone(), key })
    }
}

impl Drop for Admission {
    fn drop(&mut self) {
        let mut open = self.shared.gate.open.lock().unwrap_or_else(PoisonError::into_inner);
        open.in_all -= 1;
        if let Some(key) = self.key
            && let Some(own @ 2..) = open.by_address.remove(&key)
        {
            open.by_address.insert(key, own - 1);
        }
    }
}
