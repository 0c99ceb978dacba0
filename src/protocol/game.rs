//! A game as it is sent: its board, its moves and its racers.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Disagreement, Moved, RequestId, RoomCode, SEATS};
use crate::{
    board::written,
    modes::{Entrant, Field, Mode, Online, Opening, Table, Tape},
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

    /// The tape is not checked yet.
    pub(crate) fn into_tape(self, mode: Mode) -> Tape {
        let time = self.moves.last().map_or(Duration::ZERO, |last| last.time);
        let moves = self.moves.into_iter().map(|moved| moved.timed(&mode)).collect();
        Tape { mode, start: self.start, moves, time }
    }
}

/// All of a game so far. A player gets it at the start, and again when they come back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Snapshot {
    #[serde(flatten)]
    pub(crate) recording: Recording,
    pub(crate) room: RoomCode,
    /// A room counts its games from 1.
    pub(crate) game: u32,
    /// The server's clock shows this. It is below zero during the countdown.
    pub(crate) clock: i32,
    /// The server has dealt with this player's requests up to this one.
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
    },
}

impl Stake {
    /// Returns the game as the player in this seat is to hear of it.
    pub(crate) fn of(online: &Online, seat: SeatId) -> Self {
        match online {
            &Online::Ranked(table) => Self::Ranked { table },
            Online::Race(field) => {
                Self::Race { racers: field.entrants.clone(), seat, items: field.has_items }
            }
        }
    }

    pub(super) fn into_mode(self) -> Result<Mode, Disagreement> {
        Ok(Mode::Online(match self {
            Self::Ranked { table } => Online::Ranked(table),
            Self::Race { racers, seat, items } => {
                let is_sound = (2..=SEATS).contains(&racers.len()) && seat.index() < racers.len();
                if !is_sound {
                    return Err(Disagreement);
                }
                Online::Race(Field { entrants: racers, own: seat, has_items: items })
            }
        }))
    }
}
