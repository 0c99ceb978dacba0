//! The bodies of the HTTP requests and responses.

use std::time::Duration;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{AccountId, Reason, Recording, ReplayId, RoomCode, Secret, ServerId, TransferCode};
use crate::{
    board::written,
    modes::{Name, Table, millis},
};

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Health {
    /// The protocol versions that the server speaks.
    pub(crate) protocols: Vec<u32>,
    /// `None` from a server that is too old to prove that it knows a secret.
    pub(crate) id: Option<ServerId>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct TransferBody {
    #[serde(with = "written::text")]
    pub(crate) code: TransferCode,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Naming {
    pub(crate) name: String,
}

impl Naming {
    /// Refuses a name that needs shortening, since the game shortens names as they are typed.
    pub(crate) fn checked(&self) -> Result<Name, Reason> {
        let (typed, name) = (self.name.trim(), Name::from(self.name.clone()));
        (!name.is_empty() && name.to_string() == typed).then_some(name).ok_or(Reason::BadName)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Credentials {
    pub(crate) secret: Secret,
    pub(crate) player: AccountId,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ServerRanking {
    pub(crate) entries: Vec<RankingRow>,
    /// Present if the request carries the secret of a player who is on this table.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) own: Option<BestGame>,
}

impl ServerRanking {
    pub(crate) const PLACES: usize = 20;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RankingRow {
    #[serde(flatten)]
    pub(crate) place: BestGame,
    pub(crate) name: Name,
    pub(crate) player: AccountId,
    pub(crate) date: Date,
}

/// A player's best game on a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BestGame {
    /// Counts from 1.
    pub(crate) rank: usize,
    #[serde(rename = "millis", with = "millis")]
    pub(crate) time: Duration,
    pub(crate) replay: ReplayId,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ServerReplay {
    pub(crate) name: Name,
    pub(crate) player: AccountId,
    #[serde(with = "written::text")]
    pub(crate) table: Table,
    #[serde(rename = "millis", with = "millis")]
    pub(crate) time: Duration,
    pub(crate) date: Date,
    #[serde(flatten)]
    pub(crate) recording: Recording,
}

/// The query that names a room, so that a proxy can choose its server.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct RoomQuery {
    pub(crate) room: RoomCode,
}
