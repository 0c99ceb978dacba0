//! The rules of a duel. Two players share one board, and the one who takes most pairs wins.
//!
//! Stored duels are checked against these numbers, so a change to one needs a new format version.

use std::{cmp::Ordering, time::Duration};

use serde::{Deserialize, Serialize};

use super::COUNTDOWN;
use crate::{
    modes::{Allowance, Pairs, Placing, Rules, Score, Stock},
    round::{Move, Played, Round, SeatId},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum DuelStyle {
    AtOnce,
    InTurns,
}

#[derive(Clone, Debug)]
pub(crate) struct Duel {
    pairs: [u32; 2],
    /// The turn as of the last move, or `None` if both play at once.
    turn: Option<DuelTurn>,
    is_over: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DuelTurn {
    pub(crate) seat: SeatId,
    /// How many links the player has made in this turn.
    links: u32,
    pub(crate) ends_at: Duration,
}

impl DuelTurn {
    /// A link keeps the turn, since strict alternation would nearly always end in a draw. Each link
    /// shortens the shot clock, and the turn passes when none of it is left.
    fn new(seat: SeatId, links: u32, time: Duration) -> Self {
        match Duel::SHOT_CLOCK.saturating_sub(Duel::CUT_PER_LINK * links) {
            Duration::ZERO => Self::new(other(seat), 0, time),
            clock => Self { seat, links, ends_at: time + clock },
        }
    }

    /// Returns the turn at a later time, assuming that nobody links before then.
    fn at(self, time: Duration) -> Self {
        let Some(overdue) = time.checked_sub(self.ends_at) else { return self };
        let (overdue, clock) = (overdue.as_millis(), Duel::SHOT_CLOCK.as_millis());
        let seat = if (overdue / clock).is_multiple_of(2) { other(self.seat) } else { self.seat };
        Self::new(seat, 0, time - Duration::from_millis((overdue % clock) as u64))
    }
}

fn other(seat: SeatId) -> SeatId {
    if seat == SeatId::FIRST { SeatId::SECOND } else { SeatId::FIRST }
}

impl Duel {
    pub(crate) const SEATS: [SeatId; 2] = [SeatId::FIRST, SeatId::SECOND];
    pub(crate) const SHOT_CLOCK: Duration = Duration::from_secs(10);
    pub(crate) const CUT_PER_LINK: Duration = Duration::from_secs(2);

    /// The players of a series take it in turns to begin.
    pub(in crate::modes) fn new(style: DuelStyle, games_before: usize) -> Self {
        let first = DuelTurn::new(Self::SEATS[games_before % 2], 0, Duration::ZERO);
        Self { pairs: [0; 2], turn: (style == DuelStyle::InTurns).then_some(first), is_over: false }
    }
}

impl Rules for Duel {
    fn apply(&mut self, round: &mut Round, made: &Move, time: Duration) -> Option<Played> {
        let (seat, made) = made.split();
        let links = match made {
            Move::Link(_) if self.may_pick(seat, time) => 1,
            Move::Shuffle(_) if seat == SeatId::FIRST => 0,
            _ => return None,
        };
        let played = round.apply(made)?;
        self.pairs[seat.index()] += links;
        self.turn =
            self.turn_at(time).map(|turn| DuelTurn::new(turn.seat, turn.links + links, time));
        self.is_over = round.is_won();
        Some(played)
    }

    fn stock(&self, _: Allowance) -> Stock {
        Stock::NotOffered
    }

    fn score(&self, _: Duration) -> Score {
        Score::Points(self.pairs[0])
    }

    fn shuffles_when_stuck(&self) -> bool {
        true
    }

    fn countdown(&self) -> Option<Duration> {
        Some(COUNTDOWN)
    }

    fn may_pick(&self, seat: SeatId, time: Duration) -> bool {
        Self::SEATS.contains(&seat) && self.turn_at(time).is_none_or(|turn| turn.seat == seat)
    }

    fn winner(&self) -> Option<SeatId> {
        match self.pairs[0].cmp(&self.pairs[1]) {
            Ordering::Greater if self.is_over => Some(SeatId::FIRST),
            Ordering::Less if self.is_over => Some(SeatId::SECOND),
            _ => None,
        }
    }

    fn standings(&self) -> Vec<Placing> {
        let pairs = |seat: SeatId| self.pairs[seat.index()];
        let mut standings = Self::SEATS.map(|seat| Placing {
            seat,
            place: usize::from(pairs(seat) < pairs(other(seat))),
            pairs: Pairs::Taken(pairs(seat) as usize),
        });
        standings.sort_by_key(|placing| placing.place);
        standings.into()
    }

    fn sharing(&self) -> Option<DuelStyle> {
        Some(self.turn.map_or(DuelStyle::AtOnce, |_| DuelStyle::InTurns))
    }

    fn turn_at(&self, time: Duration) -> Option<DuelTurn> {
        self.turn.map(|turn| turn.at(time))
    }
}
