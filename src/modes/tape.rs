//! A game as it is stored: its start board and its timed moves.

use std::time::Duration;

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use super::{Answers, Ghost, Mode, Opening, Past, Score};
use crate::{
    board::{Link, written},
    language::{Phrase, say},
    round::{Move, SeatId},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tape {
    pub(crate) mode: Mode,
    pub(crate) start: Opening,
    pub(crate) moves: Vec<Timed>,
    /// The clock's last reading.
    #[serde(with = "millis")]
    pub(crate) time: Duration,
}

/// A move, with the clock's reading when it was made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Timed(#[serde(with = "millis")] pub(crate) Duration, pub(crate) Move);

/// A record that a game sets out to beat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ToBeat {
    pub(super) score: Score,
    /// The record's boards after the first.
    pub(super) stages: Vec<Opening>,
    /// Absent in format version 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) ghost: Option<Box<Ghost>>,
}

/// Everything needed to resume a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Saved {
    /// When the game was saved, by the player's own clock.
    pub(crate) when: DateTime,
    pub(crate) tape: Tape,
    /// The known clearing order, saved because the solver may not find it again.
    #[serde(with = "written::links")]
    pub(crate) order: Vec<Link>,
    #[serde(rename = "rival")]
    pub(crate) to_beat: Option<ToBeat>,
    /// Absent in format version 1.
    #[serde(skip)]
    pub(crate) past: Past,
    #[serde(skip)]
    pub(crate) answers: Answers,
}

/// Why a stored game cannot have come from real play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.phrase())]
pub(crate) enum InvalidTape {
    Move(usize),
    Clock,
    Board,
    Record,
    /// Part of the stored game cannot be read.
    Incomplete,
    /// The player's own moves do not clear the board of a challenge.
    Uncleared,
}

impl InvalidTape {
    pub(crate) fn phrase(&self) -> Phrase {
        match *self {
            Self::Move(number) => say!("broken-move", number = number),
            Self::Clock => say!("broken-clock"),
            Self::Board => say!("broken-board"),
            Self::Record => say!("broken-record"),
            Self::Incomplete => say!("broken-incomplete"),
            Self::Uncleared => say!("broken-uncleared"),
        }
    }
}

/// Truncates a clock reading, so that a stored game scores exactly as it did in play.
pub(super) fn whole_millis(time: Duration) -> Duration {
    Duration::new(time.as_secs(), time.subsec_millis() * 1_000_000)
}

pub(crate) mod millis {
    use std::time::Duration;

    use serde::{Deserialize, Deserializer, Serializer};

    pub(crate) fn serialize<S: Serializer>(time: &Duration, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_u64(time.as_millis() as u64)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Duration, D::Error> {
        u64::deserialize(from).map(Duration::from_millis)
    }
}

impl Tape {
    /// Counts the shuffles of a seat's board.
    pub(crate) fn shuffles_of(&self, seat: SeatId) -> usize {
        let moves = self.moves.iter().map(|Timed(_, made)| made.split());
        moves.filter(|&(by, made)| by == seat && matches!(made, Move::Shuffle(_))).count()
    }
}

/// A time that is written in milliseconds, for a field that may be missing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Millis(#[serde(with = "millis")] pub(crate) Duration);
