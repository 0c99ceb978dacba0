//! The interface behind which the ways to play differ.

use std::{collections::BTreeMap, fmt::Debug, time::Duration};

use dyn_clone::DynClone;
use serde::{Deserialize, Serialize};

use super::{DuelStyle, DuelTurn, Hand, Offer, Racer, Stage, tape};
use crate::{
    deal::Seed,
    round::{Boss, Item, Move, Played, Round, SeatId, TileId},
};

/// A contest's rules, with the state that they keep for one game. The default methods describe a
/// single board with no limits. All times are on the game's clock.
pub(crate) trait Rules: Debug + DynClone + Send + Sync {
    /// Checks a move and makes it. `round` is the first seat's board.
    fn apply(&mut self, round: &mut Round, made: &Move, _time: Duration) -> Option<Played> {
        round.apply(made)
    }

    fn stock(&self, _: Allowance) -> Stock {
        Stock::Unlimited
    }

    /// Takes one from a stock, which must not be empty.
    fn spend(&mut self, _: Allowance) {}

    /// Scores a move that has been made.
    fn count(&mut self, _: &Played, _time: Duration, _after: &Round) {}

    fn score(&self, time: Duration) -> Score {
        Score::Time(time)
    }

    fn combo(&self) -> Option<Combo> {
        None
    }

    fn tally(&self) -> Option<Tally> {
        None
    }

    fn time_limit(&self) -> Option<TimeLimit> {
        None
    }

    /// Whether a stuck board is shuffled, so a dead end cannot lose and hints need not be safe.
    fn shuffles_when_stuck(&self) -> bool {
        false
    }

    /// Returns the earliest time at which a seat's stuck board is shuffled automatically.
    fn shuffle_at(&self, _: SeatId) -> Duration {
        Duration::ZERO
    }

    /// Returns the delay after which the clock starts, or `None` if it starts at the first pick.
    fn countdown(&self) -> Option<Duration> {
        None
    }

    fn may_pick(&self, _: SeatId, _time: Duration) -> bool {
        true
    }

    /// Returns who has won a game of several players.
    fn winner(&self) -> Option<SeatId> {
        None
    }

    /// Whether a game of several players takes no more moves from any of them.
    fn is_over(&self) -> bool {
        self.winner().is_some()
    }

    /// Ends a race as it stands.
    fn call_off(&mut self) {}

    /// Returns the standings, leader first. Empty in a single-player game.
    fn standings(&self) -> Vec<Placing> {
        Vec::new()
    }

    /// Returns the boards from the second seat on, if each player has their own.
    fn rival_rounds(&self) -> &[Round] {
        &[]
    }

    /// Returns a seat's items, and what rivals have done to it.
    fn racer(&self, _: SeatId) -> &Racer {
        const { &Racer::UNTOUCHED }
    }

    /// Returns the tiles that win an item.
    fn carriers(&self) -> &BTreeMap<TileId, Item> {
        const { &BTreeMap::new() }
    }

    /// Returns how two players share the one board, if they do.
    fn sharing(&self) -> Option<DuelStyle> {
        None
    }

    /// Returns whose turn it is, if the players take turns.
    fn turn_at(&self, _time: Duration) -> Option<DuelTurn> {
        None
    }

    /// Returns the seed of the next shuffle, if the game fixes it.
    fn shuffle_seed(&self) -> Option<Seed> {
        None
    }

    /// Returns the current stage of a game that has several.
    fn stage(&self) -> Option<Stage> {
        None
    }

    /// Returns the stage whose board is awaited, once all is chosen for it.
    fn next_stage(&self) -> Option<Stage> {
        None
    }

    /// Returns the boss of the stage with this index, which may lie ahead.
    fn boss_of(&self, _stage: usize) -> Option<Boss> {
        None
    }

    /// Returns what the player must choose from before the game goes on.
    fn offer(&self) -> Option<Offer> {
        None
    }

    fn hand(&self) -> &Hand {
        const { &Hand::EMPTY }
    }
}

dyn_clone::clone_trait_object!(Rules);

impl dyn Rules + '_ {
    /// Returns the seats that have their own boards, including the first.
    pub(crate) fn boards(&self) -> impl Iterator<Item = SeatId> + Clone + use<> {
        SeatId::all(1 + self.rival_rounds().len())
    }

    pub(crate) fn has_rival_boards(&self) -> bool {
        !self.rival_rounds().is_empty()
    }

    pub(crate) fn has_items(&self) -> bool {
        !self.carriers().is_empty()
    }

    pub(crate) fn placing(&self, seat: SeatId) -> Option<Placing> {
        self.standings().into_iter().find(|placing| placing.seat == seat)
    }
}

/// One line of the standings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placing {
    pub(crate) seat: SeatId,
    /// Counts from 0. Tied players share a place.
    pub(crate) place: usize,
    pub(crate) pairs: Pairs,
}

/// The count that decides a player's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pairs {
    Left(usize),
    Taken(usize),
}

/// The rules of Relaxed, the journey and Daily.
#[derive(Clone, Debug)]
pub(super) struct Untimed;

impl Rules for Untimed {}

/// Something that a mode may limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Allowance {
    Hint,
    Shuffle,
    /// Undo, the rewind, "show me" and the search view.
    Study,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stock {
    Unlimited,
    Left(usize),
    NotOffered,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Score {
    Time(#[serde(with = "tape::millis")] Duration),
    Points(u32),
}

impl Score {
    pub(crate) fn beats(self, other: Self) -> bool {
        match (self, other) {
            (Self::Time(own), Self::Time(other)) => own < other,
            (Self::Points(own), Self::Points(other)) => own > other,
            _ => false,
        }
    }
}

/// What the last link has earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Combo {
    pub(crate) multiplier: u32,
    pub(crate) points: u32,
    /// A link before this time raises the multiplier.
    pub(crate) lapses_at: Duration,
    /// The time from the link until the combo lapses.
    pub(crate) window: Duration,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    /// What the current stage's links have earned.
    pub(crate) link_points: u32,
    /// Zero until the stage is cleared.
    pub(crate) time_bonus: u32,
    /// The most points for one link in the whole run.
    pub(crate) best_link: u32,
    /// The most charms that have acted on one link in the whole run.
    pub(crate) most_charms: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TimeLimit {
    pub(crate) runs_out_at: Duration,
    /// The time left when the bar is full.
    pub(crate) full: Duration,
}

impl TimeLimit {
    pub(crate) fn left(self, time: Duration) -> Duration {
        self.runs_out_at.saturating_sub(time)
    }
}
