//! A game as it is sent: its board, its moves and its racers.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Disagreement, MAX_SEATS, Moved, RequestId, RoomCode};
use crate::{
    board::written,
    modes::{Entrant, Mode, Online, Opening, RaceField, SentWords, Table, Tape},
    round::SeatId,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Recording {
    #[serde(flatten)]
    pub(crate) start: Opening,
    #[serde(default)]
    pub(crate) moves: Vec<Moved>,
}

impl Recording {
    pub(crate) fn of(tape: &Tape) -> Self {
        Self { start: tape.start.clone(), moves: tape.moves.iter().filter_map(Moved::of).collect() }
    }

    /// The returned tape is unchecked.
    pub(crate) fn into_tape(self, mode: Mode) -> Tape {
        let time = self.moves.last().map_or(Duration::ZERO, |last| last.time);
        let moves = self.moves.into_iter().map(|moved| moved.timed(&mode)).collect();
        Tape { mode, start: self.start, moves, time }
    }
}

/// The whole game so far, sent to a player at the start and again on reconnection.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Snapshot {
    #[serde(flatten)]
    pub(crate) recording: Recording,
    pub(crate) room: RoomCode,
    /// The game's number in its room, from 1.
    pub(crate) game: u32,
    /// The server's clock in milliseconds, negative during the countdown.
    pub(crate) clock: i32,
    /// The last of this player's requests that the server has handled.
    pub(crate) answered: RequestId,
    #[serde(flatten)]
    pub(crate) stake: Stake,
}

/// What a game on a server is played for: a place on a table, or a race.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Stake {
    Ranked {
        #[serde(with = "written::text")]
        table: Table,
    },
    Race {
        racers: Vec<Entrant>,
        seat: SeatId,
        items: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        words: Option<SentWords>,
    },
}

impl Stake {
    /// Describes the game to the player in `seat`.
    pub(crate) fn of(online: &Online, seat: SeatId) -> Self {
        match online {
            &Online::Ranked(table) => Self::Ranked { table },
            Online::Race(field) => Self::Race {
                racers: field.entrants.clone(),
                seat,
                items: field.has_items,
                words: field.words.as_ref().map(SentWords::of),
            },
        }
    }

    pub(super) fn into_mode(self) -> Result<Mode, Disagreement> {
        Ok(Mode::Online(match self {
            Self::Ranked { table } => Online::Ranked(table),
            Self::Race { racers, seat, items, words } => {
                let is_valid =
                    (2..=MAX_SEATS).contains(&racers.len()) && seat.index() < racers.len();
                if !is_valid {
                    return Err(Disagreement);
                }
                let words = words.map(|sent| sent.checked().ok_or(Disagreement)).transpose()?;
                Online::Race(RaceField { entrants: racers, own: seat, has_items: items, words })
            }
        }))
    }
}
