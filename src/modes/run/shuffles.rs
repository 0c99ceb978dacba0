//! When a stuck board is shuffled automatically, and how a shuffle found elsewhere is played.

use std::time::Duration;

use super::Run;
use crate::{
    board::Position,
    deal::{self, Deal, Seed},
    modes::Timed,
    round::{Move, Played, SeatId},
    solver::Stop,
};

/// The result of searching for a shuffle of one seat's board.
pub(crate) struct Shuffle {
    pub(crate) seat: SeatId,
    of: Position,
    deal: Option<Deal>,
}

/// Why a [`Shuffle`] was not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoShuffle {
    /// The board has changed during the search.
    Outdated,
    NotFound,
    /// The rules allow no shuffle now.
    Refused,
}

impl Run {
    /// Returns when the seat's board is due for an automatic shuffle, if it is stuck.
    pub(crate) fn shuffle_due(&self, seat: SeatId) -> Option<Duration> {
        let is_on = self.rules.shuffles_when_stuck() && !self.is_over();
        (is_on && self.round_of(seat).is_stuck()).then(|| self.rules.shuffle_at(seat))
    }

    /// Returns the next shuffle that is due, among the seats for which no search is running.
    pub(crate) fn next_shuffle(
        &self,
        is_idle: impl Fn(SeatId) -> bool,
    ) -> Option<(Duration, SeatId)> {
        let idle = self.rules.boards().filter(|&seat| is_idle(seat));
        idle.filter_map(|seat| Some((self.shuffle_due(seat)?, seat))).min()
    }

    /// Returns the search for a shuffle of this seat's board, for another thread to run.
    pub(crate) fn shuffle_search(
        &self,
        seat: SeatId,
    ) -> impl FnOnce(Seed, &Stop) -> Shuffle + use<> {
        let round = self.round_of(seat);
        let (of, earlier) = (round.position().clone(), round.latest_deal());
        let fixed = self.rules.shuffle_seed();
        move |seed, stop| {
            let deal = deal::shuffle(&of, earlier.as_ref(), fixed.unwrap_or(seed), stop);
            Shuffle { seat, of, deal }
        }
    }

    /// Plays the shuffle at this time of the game's clock, and keeps the order that clears it.
    pub(crate) fn play_shuffle(
        &mut self,
        Shuffle { seat, of, deal }: Shuffle,
        time: Duration,
    ) -> Result<Played, NoShuffle> {
        if *self.round_of(seat).position() != of {
            return Err(NoShuffle::Outdated);
        }
        let deal = deal.ok_or(NoShuffle::NotFound)?;
        let made = Move::Shuffle(deal.position().grid().clone().into()).by(seat);
        let played = self.apply(Timed(time, made)).ok_or(NoShuffle::Refused)?;
        self.learn_order(&deal);
        Ok(played)
    }
}
