//! The messages on the WebSocket.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    BestGame, Moved, Naming, Problem, RaceStart, ReplayId, RequestId, RoomCode, RoomSetup,
    Snapshot, Standings, moves::with_player_moves,
};
use crate::{
    board::written,
    modes::{Name, Table, millis},
    records::Report,
    round::{Item, Move, SeatId, TileId},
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
        /// Begins the race with the members who are ready.
        Start,
        /// Ends the race as it stands.
        End,
        Lock { locked: bool },
        /// A host who presents has no seat, and alone decides when a race begins.
        Present { presenting: bool },
        Remove {
            member: usize,
            /// The request is refused if someone else has come to that index meanwhile.
            #[serde(default, skip_serializing_if = "Option::is_none")]
            name: Option<Name>,
        },
        /// Tells of two words that the player has taken for partners.
        Mistake { tiles: [TileId; 2] },
        /// The web page sends each tap, and the server keeps its selection.
        Pick { tile: TileId },
        /// The web page uses an item, and the server finds the tiles for it.
        Use {
            #[serde(with = "written::text")]
            item: Item,
        },
        /// A browser cannot send the WebSocket's own ping.
        Ping,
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
    Race(RaceStart),
    Standings(Standings),
    Report(Box<Report>),
    Pong,
    /// A race is over. If its host has ended it, the winner is the one who led.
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
    #[serde(default, rename = "locked")]
    pub(crate) is_locked: bool,
    /// Whether the host only presents.
    #[serde(default, rename = "presenting")]
    pub(crate) is_presented: bool,
    /// The words that the room deals, which nobody sees before the race.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) list: Option<ListTitle>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ListTitle {
    pub(crate) name: String,
    pub(crate) pairs: usize,
}

impl Lobby {
    pub(crate) fn may_choose(&self) -> bool {
        self.is_own() && !self.is_racing
    }

    /// Whether the recipient is the host.
    pub(crate) fn is_own(&self) -> bool {
        self.you == 0
    }

    /// Returns the members who have a seat.
    pub(crate) fn seated(&self) -> &[Member] {
        self.members.get(usize::from(self.is_presented)..).unwrap_or_default()
    }

    pub(crate) fn ready_count(&self) -> usize {
        self.seated().iter().filter(|member| member.is_ready).count()
    }

    /// Whether the recipient is ready.
    pub(crate) fn is_ready(&self) -> bool {
        self.members.get(self.you).is_some_and(|you| you.is_ready)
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
