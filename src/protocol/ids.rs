//! The names of players, replays, rooms and requests.

use std::{fmt, str::FromStr};

use derive_more::Display;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use crate::board::written;

/// The ids travel as strings, since JavaScript would round such large numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display)]
pub(crate) struct PlayerId(#[serde(with = "written::text")] pub(crate) i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display)]
pub(crate) struct ReplayId(#[serde(with = "written::text")] pub(crate) i64);

impl PlayerId {
    pub(crate) fn random() -> Self {
        Self(rand::random_range(1..i64::MAX))
    }
}

impl ReplayId {
    /// Ids rise with time, so of two equal results the earlier leads. The random part lets several
    /// servers make them without agreeing on the next.
    pub(crate) fn at(now: jiff::Timestamp) -> Self {
        Self(now.as_millisecond() << 20 | rand::random_range(0..1 << 20))
    }
}

/// A client numbers its requests from 1 upwards, to learn which of them an answer is about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct RequestId(u32);

impl RequestId {
    pub(crate) fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }
}

/// Whoever knows it is that player.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Secret(pub(crate) String);

impl Secret {
    pub(crate) fn random() -> Self {
        Self(data_encoding::HEXLOWER.encode(&rand::random::<[u8; 24]>()))
    }
}

/// It must never reach a log.
impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(…)")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct RoomCode([u8; RoomCode::LENGTH]);

#[derive(Debug, thiserror::Error)]
#[error("a room's code has {} letters and digits", RoomCode::LENGTH)]
pub(crate) struct RoomCodeError;

impl RoomCode {
    const LENGTH: usize = 5;
    /// None looks like another, and with no vowels they spell no word.
    const SYMBOLS: &[u8] = b"23456789BCDFGHJKMNPQRSTVWXYZ";

    pub(crate) fn random() -> Self {
        Self(std::array::from_fn(|_| {
            *Self::SYMBOLS.choose(&mut rand::rng()).expect("there are some")
        }))
    }
}

impl FromStr for RoomCode {
    type Err = RoomCodeError;

    fn from_str(typed: &str) -> Result<Self, RoomCodeError> {
        let symbols = typed.trim().to_ascii_uppercase().into_bytes();
        symbols.iter().all(u8::is_ascii_alphanumeric).then_some(()).ok_or(RoomCodeError)?;
        symbols.try_into().map(Self).map_err(|_| RoomCodeError)
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.escape_ascii().fmt(f)
    }
}

impl TryFrom<String> for RoomCode {
    type Error = RoomCodeError;

    fn try_from(typed: String) -> Result<Self, RoomCodeError> {
        typed.parse()
    }
}

impl From<RoomCode> for String {
    fn from(code: RoomCode) -> Self {
        code.to_string()
    }
}
