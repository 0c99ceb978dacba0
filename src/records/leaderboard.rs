//! The best games of a category, and how one player has done in it.

use std::time::Duration;

use jiff::civil::{Date, DateTime};

use super::{Category, GameId, Player};
use crate::modes::{Score, Stars};

/// How one player has done in one category.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Summary {
    pub(crate) category: Category,
    /// A game counts from its first move.
    pub(crate) played: u32,
    pub(crate) won: u32,
    pub(crate) stars: Stars,
    /// The player's best without help, or else their best with it. `None` for Daily.
    pub(crate) best: Option<Score>,
    pub(crate) is_best_clean: bool,
}

/// One line of a ranking.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) game: GameId,
    /// A record of version 1 keeps the name that it was signed with.
    pub(crate) player: Player,
    pub(crate) when: DateTime,
    /// The date of a Daily board.
    pub(crate) day: Option<Date>,
    pub(crate) score: Score,
    /// A lost race has the winner's time, so it ranks after all the races that were won.
    pub(crate) is_lost_race: bool,
    pub(crate) is_retry: bool,
    /// Version 1 kept the moves of only the best games.
    pub(crate) has_tape: bool,
}

/// How quickly one game was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Speed {
    pub(crate) when: DateTime,
    pub(crate) per_pair: Duration,
}

impl Speed {
    pub(crate) fn median(speeds: &[Self]) -> Option<Self> {
        let mut speeds = speeds.to_vec();
        speeds.sort_by_key(|speed| speed.per_pair);
        speeds.get(speeds.len() / 2).copied()
    }
}

/// The games of a category with help, or those without.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ranking {
    /// All players' best games: best first, and the earlier of two equal ones first. Daily boards
    /// differ, so each day is ranked separately, latest day first.
    pub(crate) best: Vec<Entry>,
    /// The mean of the player's own recent games. `None` for Daily.
    pub(crate) recent_average: Option<Score>,
    /// The player's own recent games and their quickest ever, oldest first.
    pub(crate) speeds: Vec<Speed>,
}

impl Ranking {
    pub(crate) const PLACES: usize = 20;
    pub(crate) const AVERAGED: usize = 10;
    pub(crate) const CHARTED: usize = 60;

    /// Returns the game's place, from 0.
    pub(crate) fn place_of(&self, game: GameId) -> Option<usize> {
        let day = self.best.iter().find(|entry| entry.game == game)?.day;
        self.best.iter().filter(|entry| entry.day == day).position(|entry| entry.game == game)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Leaderboard {
    pub(crate) summary: Summary,
    pub(crate) clean: Ranking,
    pub(crate) helped: Ranking,
}

impl Leaderboard {
    pub(crate) fn ranking(&self, is_helped: bool) -> &Ranking {
        if is_helped { &self.helped } else { &self.clean }
    }
}
