//! The ways to play, and a game of any of them from its start to its end.

mod clock;
mod daily;
mod journey;
mod opening;
mod past;
mod rules;
mod run;
mod rush;
mod saving;
mod scene;
mod tape;
#[cfg(test)]
pub(crate) mod tests;

use std::time::Duration;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::{
    board::{Position, written},
    deal::{Dealer, Difficulty, Seed, Shape},
};
pub(crate) use clock::Moment;
pub(crate) use daily::{Days, Timing, dealer_of};
pub(crate) use journey::{Chapter, Journey, Level, LevelId, Stars};
pub(crate) use opening::{Opening, Unplayable};
pub(crate) use past::Past;
pub(crate) use rules::{Allowance, Combo, Rules, Score, Stage, Stock, Tally, TimeLimit};
pub(crate) use run::{Ending, Need, Run};
pub(crate) use rush::Rush;
pub(crate) use scene::{Scene, SceneChoice};
pub(crate) use tape::{InvalidTape, Saved, Tape, Timed, ToBeat};

/// Which way a game is played, as its tape stores it. [`Mode::rules`] gives what that means.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Mode {
    Relaxed(#[serde(with = "written::text")] Difficulty),
    /// A board from a puzzle file or a code.
    Given,
    Rush,
    Journey {
        level: LevelId,
        /// The time for three stars.
        #[serde(with = "tape::millis")]
        par: Duration,
    },
    Daily {
        day: Date,
        begun: Timing,
    },
}

/// A mode as the menu offers it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Family {
    #[default]
    Relaxed,
    Rush,
    Journey,
    Daily,
}

impl Family {
    pub(crate) const ALL: [Self; 4] = [Self::Relaxed, Self::Rush, Self::Journey, Self::Daily];
}

impl Mode {
    pub(crate) fn daily(day: Date, today: Date) -> Self {
        Self::Daily { day, begun: if day == today { Timing::OnTheDay } else { Timing::Later } }
    }

    pub(crate) fn family(&self) -> Family {
        match self {
            Self::Relaxed(_) | Self::Given => Family::Relaxed,
            Self::Rush => Family::Rush,
            Self::Journey { .. } => Family::Journey,
            Self::Daily { .. } => Family::Daily,
        }
    }

    /// Returns the date of a Daily board.
    pub(crate) fn day(&self) -> Option<Date> {
        if let Self::Daily { day, .. } = *self { Some(day) } else { None }
    }

    /// Returns a name that is the same for games which take each other's place. Each level and each
    /// day has its own, and so do Relaxed and Rush.
    pub(crate) fn slot(&self) -> String {
        match self {
            Self::Journey { level, .. } => format!("journey-{level}"),
            Self::Daily { day, .. } => format!("daily-{day}"),
            _ => self.family().to_string(),
        }
    }

    pub(crate) fn rules(&self) -> Box<dyn Rules> {
        match self {
            Self::Rush => Box::new(Rush::new()),
            _ => Box::new(rules::Untimed),
        }
    }

    /// Returns the seed of its deal, if that is not left to chance.
    pub(crate) fn seed(&self) -> Option<Seed> {
        self.day().map(daily::seed_of)
    }

    fn dealer(&self, start: &Position) -> Option<Dealer> {
        match *self {
            Self::Rush => Some(Rush::STAGES[0].dealer()),
            Self::Relaxed(difficulty) => Some(
                Dealer::new(Shape::of(start.grid()).ok()?, start.rule())
                    .with_gravity(start.gravity())
                    .with_difficulty(difficulty)
                    .with_kinds(start.grid().last_kind()),
            ),
            Self::Given | Self::Journey { .. } | Self::Daily { .. } => None,
        }
    }

    fn restarted(&self, today: Date) -> Self {
        self.day().map_or_else(|| self.clone(), |day| Self::daily(day, today))
    }
}
