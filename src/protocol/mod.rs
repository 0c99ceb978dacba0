//! What a server and its clients say to each other. `docs/operate/server.md` describes it for other clients.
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
mod standings;
#[cfg(test)]
mod tests;

use std::time::Duration;

use crate::modes::Run;

pub(crate) use bodies::{
    BestGame, Credentials, Health, Naming, RankingRow, RoomQuery, ServerRanking, ServerReplay,
    TransferBody,
};
pub(crate) use codes::{HostKey, RoomCode, ServerLetter, TransferCode};
pub(crate) use game::{Recording, Snapshot, Stake};
pub(crate) use ids::{AccountId, ReplayId, RequestId, Secret, ServerId};
pub(crate) use messages::{Finish, ListTitle, Lobby, Member, Message, Numbered, Request};
pub(crate) use moves::Moved;
pub(crate) use prediction::{Disagreement, Prediction};
#[cfg(feature = "server")]
pub(crate) use proof::{Challenge, Handle, Proof, Sealed, SecretHash, mac};
pub(crate) use reason::{Problem, Reason};
pub(crate) use setup::RoomSetup;
pub(crate) use standings::{Place, Presence, RaceStart, Standings};

/// The number in `/api/v1`.
pub(crate) const VERSION: u32 = 1;
pub(crate) const PORT: u16 = 7654;
/// A client that connects with this number knows twists and words, and follows a race of any size.
pub(crate) const EDITION: u32 = 1;

/// The most seats in a room, for people and bots together.
pub(crate) const MAX_SEATS: usize = 40;

/// The seats of a room that asks for no number.
pub(crate) const USUAL_SEATS: usize = 6;

/// The size limit for a room's words with their pictures.
pub(crate) const MAX_WORDS_BYTES: usize = 960 * 1024;
/// The size limit for a client's request body or message.
pub(crate) const MAX_BYTES: usize = 4096;
/// How long a disconnected player keeps their seat.
pub(crate) const GRACE: Duration = Duration::from_secs(30);
/// The longer grace period of a Daily, where the player has no second try. The clock keeps running.
pub(crate) const DAILY_GRACE: Duration = Duration::from_secs(3600);

/// Whether a race has too many racers to pass every move on to each, or to show all their boards.
pub(crate) fn is_large(run: &Run) -> bool {
    run.rules().boards().count() > USUAL_SEATS
}
