//! The ids of servers, players, replays and requests.

use std::fmt;

use derive_more::Display;
use serde::{Deserialize, Serialize};

use crate::board::written;

/// Ids are sent as strings, since JavaScript would round such large numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Display)]
pub(crate) struct AccountId(#[serde(with = "written::text")] pub(crate) i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display)]
pub(crate) struct ReplayId(#[serde(with = "written::text")] pub(crate) i64);

impl AccountId {
    pub(crate) fn random() -> Self {
        Self(rand::random_range(1..i64::MAX))
    }
}

impl ReplayId {
    /// Ids rise with time, so the earlier of two equal results leads. The random part lets several
    /// servers create ids without coordinating.
    pub(crate) fn at(now: jiff::Timestamp) -> Self {
        Self(now.as_millisecond() << 20 | rand::random_range(0..1 << 20))
    }
}

/// Identifies a server's database at any address. Anyone can claim an id, so it proves nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Display)]
#[serde(transparent)]
pub(crate) struct ServerId(pub(crate) String);

/// A client numbers its requests from 1, to match answers to them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct RequestId(u32);

impl RequestId {
    pub(crate) fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }
}

/// A player's credential: whoever knows it can act as that player.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Secret(pub(crate) String);

impl Secret {
    pub(crate) fn random() -> Self {
        Self(data_encoding::HEXLOWER.encode(&rand::random::<[u8; 24]>()))
    }
}

/// Redacted, so that a secret never reaches a log.
impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(…)")
    }
}
