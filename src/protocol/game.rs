//! A game as it is sent: its board, its moves and its racers.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Disagreement, RequestId, RoomCode, SEATS};
use crate::{
    board::{Grid, Link, written},
    modes::{Entrant, Field, Mode, Online, Opening, Table, Tape, Timed, millis},
    round::{AddedPair, Attack, Move, SeatId},
};

/// A move that the server has made or accepted. The seat is the server's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Moved {
    #[serde(default)]
    pub(crate) seat: SeatId,
    #[serde(rename = "millis", with = "millis")]
    pub(crate) time: Duration,
    #[serde(flatten)]
    made: Made,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "move", rename_all = "kebab-case")]
enum Made {
    Link {
        #[serde(with = "written::link")]
        cells: Link,
    },
    Shuffle {
        #[serde(with = "written::grid")]
        grid: Box<Grid>,
    },
    Hint,
    Bomb {
        #[serde(with = "written::link")]
        cells: Link,
    },
    Shield,
    Attack {
        attack: Attack,
    },
    Hit {
        attack: Attack,
        pairs: Vec<AddedPair>,
    },
}

impl Moved {
    /// Returns `None` for a move that no game on a server can have.
    pub(crate) fn of(Timed(time, made): &Timed) -> Option<Self> {
        let (seat, made) = made.split();
        let made = match made.clone() {
            Move::Link(cells) => Made::Link { cells },
            Move::Shuffle(grid) => Made::Shuffle { grid },
            Move::Hint => Made::Hint,
            Move::Bomb(cells) => Made::Bomb { cells },
            Move::Shield => Made::Shield,
            Move::Attack(attack) => Made::Attack { attack },
            Move::Hit(attack, pairs) => Made::Hit { attack, pairs },
            Move::Shown(_) | Move::Undo(_) | Move::Redo | Move::Stage(_) | Move::By(..) => {
                return None;
            }
        };
        Some(Self { seat, time: *time, made })
    }

    /// Returns the move as the tape of a game in this mode has it.
    pub(crate) fn timed(self, mode: &Mode) -> Timed {
        let made = match self.made {
            Made::Link { cells } => Move::Link(cells),
            Made::Shuffle { grid } => Move::Shuffle(grid),
            Made::Hint => Move::Hint,
            Made::Bomb { cells } => Move::Bomb(cells),
            Made::Shield => Move::Shield,
            Made::Attack { attack } => Move::Attack(attack),
            Made::Hit { attack, pairs } => Move::Hit(attack, pairs),
        };
        let field = mode.online().and_then(Online::field);
        Timed(self.time, made.by(field.map_or(self.seat, |field| field.swap(self.seat))))
    }
}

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
    pub(crate) contest: Contest,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Contest {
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

impl Contest {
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
                is_sound.then_some(()).ok_or(Disagreement)?;
                Online::Race(Field { entrants: racers, own: seat, has_items: items })
            }
        }))
    }
}
