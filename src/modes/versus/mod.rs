//! Games against others: a race on equal boards, and a duel on one.

mod bot;
mod driver;
mod duel;
mod mood;
mod race;
mod racer;

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::WordSet;
use crate::{board::written, deal::Difficulty, round::SeatId};
pub(crate) use bot::Bot;
pub(crate) use driver::Driver;
pub(crate) use duel::{Duel, DuelStyle, DuelTurn};
pub(crate) use mood::Mood;
pub(crate) use race::Race;
pub(crate) use racer::Racer;

/// How long the tiles stay hidden before the clock starts automatically.
const COUNTDOWN: Duration = Duration::from_secs(3);

/// One game of a series among the same players.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Versus {
    #[serde(rename = "contest")]
    pub(crate) matchup: Matchup,
    #[serde(rename = "source")]
    pub(crate) boards: Boards,
    /// The winners of the series' earlier games, with `None` for a draw.
    pub(super) winners: Vec<Option<SeatId>>,
    /// With these rows, every board is dealt of them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) words: Option<WordSet>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) enum Matchup {
    Race { rivals: Lineup, has_items: bool },
    Duel(DuelStyle),
}

/// Where the boards of a series come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Boards {
    Dealt(#[serde(with = "written::text")] Difficulty),
    /// Every game is on the board of one puzzle file or code.
    Given,
}

/// One to five rivals, in the order of their seats.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, derive_more::Into)]
#[serde(try_from = "Vec<Bot>", into = "Vec<Bot>")]
pub(crate) struct Lineup(Vec<Bot>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a race has 1 to {most} rivals, not {0}", most = Lineup::MAX_RIVALS)]
pub(crate) struct LineupError(usize);

impl TryFrom<Vec<Bot>> for Lineup {
    type Error = LineupError;

    fn try_from(bots: Vec<Bot>) -> Result<Self, LineupError> {
        match bots.len() {
            1..=Self::MAX_RIVALS => Ok(Self(bots)),
            count => Err(LineupError(count)),
        }
    }
}

impl From<Bot> for Lineup {
    fn from(bot: Bot) -> Self {
        Self(vec![bot])
    }
}

impl Lineup {
    const MAX_RIVALS: usize = 5;

    pub(crate) fn bots(&self) -> &[Bot] {
        &self.0
    }

    /// Adds or removes the bot, but never removes the last one.
    pub(crate) fn toggled(&self, bot: Bot) -> Self {
        let is_in = |other: &Bot| self.0.contains(other) != (*other == bot);
        Self::try_from(Vec::from_iter(Bot::ALL.into_iter().filter(is_in))).unwrap_or(self.clone())
    }
}

impl Versus {
    pub(crate) fn new(matchup: Matchup, boards: Boards) -> Self {
        Self { matchup, boards, winners: Vec::new(), words: None }
    }

    /// Counts the earlier games of the series that this seat has won.
    pub(crate) fn wins(&self, seat: SeatId) -> usize {
        self.winners.iter().filter(|&&winner| winner == Some(seat)).count()
    }
}

/// What the player has chosen on the Versus page.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct VersusChoice {
    /// `None` means a race.
    pub(crate) duel: Option<DuelStyle>,
    /// `None` until the player picks rivals; a closely matched bot is used meanwhile.
    pub(crate) rivals: Option<Lineup>,
    pub(crate) has_items: bool,
}

impl VersusChoice {
    pub(crate) fn lineup(&self, close_match: Bot) -> Lineup {
        self.rivals.clone().unwrap_or(close_match.into())
    }

    pub(crate) fn matchup(&self, close_match: Bot) -> Matchup {
        let race = Matchup::Race { rivals: self.lineup(close_match), has_items: self.has_items };
        self.duel.map_or(race, Matchup::Duel)
    }
}
