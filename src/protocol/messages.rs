//! The messages on the WebSocket.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    BestGame, Moved, Naming, Problem, ReplayId, RequestId, RoomCode, RoomSetup, Snapshot,
    moves::with_player_moves,
};
use crate::{
    board::written,
    modes::{Name, Table, millis},
    round::{Move, SeatId},
};

/// A request with the id that its sender gave it, or the answer to such a request.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Numbered<T> {
    #[serde(flatten)]
    pub(crate) content: T,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) id: Option<RequestId>,
}

impl<T> From<T> for Numbered<T> {
    fn from(content: T) -> Self {
        Self { content, id: None }
    }
}

impl<T: Serialize> Numbered<T> {
    pub(crate) fn to_json(&self) -> String {
        serde_json::to_string(self).expect("JSON can write the protocol's types")
    }
}

with_player_moves! {
    /// What a player sends. No request can carry a board, a shuffle, a time or a seat.
    #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
    #[serde(tag = "type", rename_all = "kebab-case")]
    pub(crate) enum Request {
        Ranked {
            #[serde(with = "written::text")]
            table: Table,
        },
        Open { setup: Box<RoomSetup> },
        /// A player who already has a seat in the room gets it back.
        Join { room: RoomCode },
        Leave,
        /// Changes the player's name for this room.
        Rename(Naming),
        Choose { setup: Box<RoomSetup> },
        Ready { ready: bool },
        Shuffle {
            /// How many shuffles of their board the player has seen.
            #[serde(default, skip_serializing_if = "Option::is_none")]
            seen: Option<usize>,
        },
    }
}

/// What the server sends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum Message {
    Room(Box<Lobby>),
    Board(Box<Snapshot>),
    Moved(Moved),
    /// A race is over.
    Ended {
        winner: SeatId,
    },
    /// A ranked game is over, and is stored if it counts.
    Finished(Finish),
    Refused(Problem),
    /// The server closes the connection after this message, and reconnecting will not help.
    Closed(Problem),
    /// A message from a later version that this version does not know.
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Lobby {
    pub(crate) room: RoomCode,
    /// In order of arrival. The first member is the host.
    pub(crate) members: Vec<Member>,
    /// The recipient's index in `members`.
    pub(crate) you: usize,
    pub(crate) setup: RoomSetup,
    #[serde(rename = "racing")]
    pub(crate) is_racing: bool,
}

impl Lobby {
    pub(crate) fn may_choose(&self) -> bool {
        self.you == 0 && !self.is_racing
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Member {
    pub(crate) name: Name,
    #[serde(rename = "ready")]
    pub(crate) is_ready: bool,
    /// The member is disconnected, but may still come back.
    #[serde(rename = "away")]
    pub(crate) is_away: bool,
    pub(crate) wins: usize,
}

/// The result of a ranked game. Only `time` is set if the game was too quick to count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Finish {
    #[serde(rename = "millis", with = "millis")]
    pub(crate) time: Duration,
    /// The player's rank on the table, which may come from an earlier game.
    pub(crate) rank: Option<usize>,
    pub(crate) replay: Option<ReplayId>,
    pub(crate) best: Option<BestGame>,
}
