//! Who sits where in a game, and how they have done.

use super::{Ending, Run};
use crate::{
    modes::{Bot, Mode, Name},
    round::{Round, SeatId},
};

/// Who plays from a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Occupant<'a> {
    You,
    Bot(Bot),
    /// A person at another computer.
    Remote(&'a Name),
    /// One of two people at this computer.
    Duellist(SeatId),
}

impl Run {
    /// Returns the seat's board. A seat without its own plays on the first seat's.
    pub(crate) fn round_of(&self, seat: SeatId) -> &Round {
        let rival = seat.index().checked_sub(1);
        rival.and_then(|rival| self.rules.rival_rounds().get(rival)).unwrap_or(&self.round)
    }

    pub(crate) fn occupant(&self, seat: SeatId) -> Occupant<'_> {
        match (self.rules.racer(seat).bot, self.mode().field()) {
            _ if self.rules.sharing().is_some() => Occupant::Duellist(seat),
            (Some(bot), _) => Occupant::Bot(bot),
            (_, Some(field)) if seat != SeatId::FIRST => {
                Occupant::Remote(&field.entrant(seat).name)
            }
            _ => Occupant::You,
        }
    }

    /// Whether several people or bots play.
    pub(crate) fn is_contested(&self) -> bool {
        self.rules.has_rival_boards() || self.rules.sharing().is_some()
    }

    /// Whether the game's own player has won.
    pub(crate) fn is_won(&self) -> bool {
        match self.is_contested() {
            true => self.rules.winner() == Some(SeatId::FIRST),
            false => self.ending() == Some(Ending::Won),
        }
    }

    /// Counts the seat's wins in the series, including the current game.
    pub(crate) fn wins(&self, seat: SeatId) -> usize {
        let earlier = match self.mode() {
            Mode::Versus(series) => series.wins(seat),
            mode => mode.field().map_or(0, |field| field.entrant(seat).wins),
        };
        earlier.saturating_add((self.rules.winner() == Some(seat)).into())
    }
}
