//! How the moves of a game are written in messages.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{
    board::{Grid, written},
    modes::{Mode, Timed, millis},
    round::{AddedPair, Attack, Move, SeatId},
};

/// Declares an enum with an extra variant for each move that a player can send. Requests and the
/// server's answers write those moves alike, but under different tags.
macro_rules! with_player_moves {
    ($(#[$attribute:meta])* $visibility:vis enum $name:ident { $($others:tt)* }) => {
        $(#[$attribute])*
        $visibility enum $name {
            $($others)*
            Link {
                #[serde(with = "crate::board::written::link")]
                cells: crate::board::Link,
            },
            Hint,
            Bomb {
                #[serde(with = "crate::board::written::link")]
                cells: crate::board::Link,
            },
            Shield,
            Attack { attack: crate::round::Attack },
        }

        impl $name {
            /// Returns `None` for a move that a player cannot send.
            $visibility fn of_player_move(made: &Move) -> Option<Self> {
                Some(match *made {
                    Move::Link(cells) => Self::Link { cells },
                    Move::Hint => Self::Hint,
                    Move::Bomb(cells) => Self::Bomb { cells },
                    Move::Shield => Self::Shield,
                    Move::Attack(attack) => Self::Attack { attack },
                    _ => return None,
                })
            }

            $visibility fn player_move(&self) -> Option<Move> {
                Some(match *self {
                    Self::Link { cells } => Move::Link(cells),
                    Self::Hint => Move::Hint,
                    Self::Bomb { cells } => Move::Bomb(cells),
                    Self::Shield => Move::Shield,
                    Self::Attack { attack } => Move::Attack(attack),
                    _ => return None,
                })
            }
        }
    };
}

pub(super) use with_player_moves;

/// A move that the server has made or accepted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Moved {
    /// The mover's seat on the server.
    #[serde(default)]
    pub(crate) seat: SeatId,
    #[serde(rename = "millis", with = "millis")]
    pub(crate) time: Duration,
    #[serde(flatten)]
    made: SentMove,
}

with_player_moves! {
    #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
    #[serde(tag = "move", rename_all = "kebab-case")]
    enum SentMove {
        Shuffle {
            #[serde(with = "written::grid")]
            grid: Box<Grid>,
        },
        Hit { attack: Attack, pairs: Vec<AddedPair> },
    }
}

impl Moved {
    /// Returns `None` for a move that no game on a server can have.
    pub(crate) fn of(Timed(time, made): &Timed) -> Option<Self> {
        let (seat, made) = made.split();
        let made = match made.clone() {
            Move::Shuffle(grid) => SentMove::Shuffle { grid },
            Move::Hit(attack, pairs) => SentMove::Hit { attack, pairs },
            other => SentMove::of_player_move(&other)?,
        };
        Some(Self { seat, time: *time, made })
    }

    /// Returns the move as it appears on the tape of a game in this mode.
    pub(crate) fn timed(self, mode: &Mode) -> Timed {
        let made = match self.made {
            SentMove::Shuffle { grid } => Move::Shuffle(grid),
            SentMove::Hit { attack, pairs } => Move::Hit(attack, pairs),
            other => other.player_move().expect("every other variant is a player's move"),
        };
        Timed(self.time, made.by(mode.field().map_or(self.seat, |field| field.swap(self.seat))))
    }
}
