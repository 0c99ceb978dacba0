//! What a server and its clients say to each other. `docs/server.md` describes it for other clients.
//!
//! Neither side refuses a field that it does not know, so that a later version can add some.

mod bodies;
mod codes;
mod game;
mod ids;
mod messages;
mod moves;
mod prediction;
#[cfg(feature = "server")]
mod proof;
mod reason;
mod setup;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub(crate) use bodies::{Account, Entry, Health, Naming, Place, Ranking, Replay, Transfer};
pub(crate) use codes::{HostKey, RoomCode, TransferCode};
pub(crate) use game::{Recording, Snapshot, Stake};
pub(crate) use ids::{PlayerId, ReplayId, RequestId, Secret, ServerId};
pub(crate) use messages::{Finish, Lobby, Member, Message, Numbered, Request};
pub(crate) use moves::Moved;
pub(crate) use prediction::{Disagreement, Prediction};
#[cfg(feature = "server")]
pub(crate) use proof::{Challenge, Handle, Proof, Sealed, SecretHash, mac};
pub(crate) use reason::{Problem, Reason};
pub(crate) use setup::Setup;

/// This is the number in `/api/v1`.
pub(crate) const VERSION: u32 = 1;
pub(crate) const PORT: u16 = 7654;
/// People and bots count alike.
pub(crate) const SEATS: usize = 6;
/// No body and no message from a client may have more bytes than this.
pub(crate) const MOST_BYTES: usize = 4096;
/// A player whose connection is lost keeps their seat for this long.
pub(crate) const GRACE: Duration = Duration::from_secs(30);
/// In a Daily the seat is kept for this long, since the player has no other try. The clock runs on.
pub(crate) const DAILY_GRACE: Duration = Duration::from_secs(3600);
