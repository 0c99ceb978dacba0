//! The ways to play, and a game of any of them from its start to its end.

mod clock;
mod daily;
mod ghost;
mod journey;
mod mix_ups;
mod name;
mod online;
mod opening;
mod past;
mod practice;
mod rules;
mod run;
mod rush;
mod saving;
mod scene;
mod tape;
#[cfg(test)]
pub(crate) mod tests;
mod versus;
mod words;

use std::time::Duration;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::{
    board::{Position, written},
    deal::{Dealer, Difficulty, Seed, Shape},
    round::Round,
};
pub(crate) use clock::Moment;
pub(crate) use daily::{Days, Timing, dealer_of, seed_of};
pub(crate) use ghost::{Ghost, GhostRun};
pub(crate) use journey::{Chapter, Journey, Level, LevelId, Stars};
pub(crate) use mix_ups::MixUps;
pub(crate) use name::Name;
pub(crate) use online::{Entrant, Field, Online, Table};
pub(crate) use opening::{Opening, Unplayable};
pub(crate) use past::Past;
pub(crate) use practice::{Goal, Grade};
pub(crate) use rules::{Allowance, Combo, Rules, Score, Stage, Stock, Tally, TimeLimit};
pub(crate) use run::{Ending, Need, Run};
pub(crate) use rush::Rush;
pub(crate) use scene::{Scene, SceneChoice};
pub(crate) use tape::{InvalidTape, Saved, Tape, Timed, ToBeat, millis};
pub(crate) use versus::{
    Bot, Contest, Driver, Duel, DuelStyle, Lineup, Race, Source, Versus, VersusChoice,
};
pub(crate) use words::{Flaw, PairList, Part, Row, short_title};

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
    Versus(Versus),
    Words(Part),
    #[serde(skip)]
    Online(Online),
    #[serde(skip)]
    Practice(Goal, Option<Part>),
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
    Versus,
}

impl Family {
    pub(crate) const ALL: [Self; 5] =
        [Self::Relaxed, Self::Rush, Self::Journey, Self::Daily, Self::Versus];
}

impl Mode {
    pub(crate) fn daily(day: Date, today: Date) -> Self {
        Self::Daily { day, begun: if day == today { Timing::OnTheDay } else { Timing::Later } }
    }

    pub(crate) fn family(&self) -> Family {
        match self {
            Self::Relaxed(_) | Self::Given | Self::Words(_) | Self::Practice(..) => Family::Relaxed,
            Self::Rush => Family::Rush,
            Self::Journey { .. } => Family::Journey,
            Self::Daily { .. } => Family::Daily,
            Self::Versus(_) | Self::Online(_) => Family::Versus,
        }
    }

    /// Returns the date of a Daily board.
    pub(crate) fn day(&self) -> Option<Date> {
        if let Self::Daily { day, .. } = *self { Some(day) } else { None }
    }

    /// Returns a name that is the same for games which take each other's place. Each level and each
    /// day has its own, and so do Relaxed, Rush, races, duels and pair lists.
    pub(crate) fn slot(&self) -> String {
        match self {
            Self::Journey { level, .. } => format!("journey-{level}"),
            Self::Daily { day, .. } => format!("daily-{day}"),
            Self::Versus(Versus { contest: Contest::Race { .. }, .. }) => "race".to_owned(),
            Self::Versus(Versus { contest: Contest::Duel(_), .. }) => "duel".to_owned(),
            Self::Words(_) => "words".to_owned(),
            _ => self.family().to_string(),
        }
    }

    pub(crate) fn versus(&self) -> Option<&Versus> {
        if let Self::Versus(versus) = self { Some(versus) } else { None }
    }

    pub(crate) fn online(&self) -> Option<&Online> {
        if let Self::Online(online) = self { Some(online) } else { None }
    }

    /// Returns the rows whose sides its tiles show.
    pub(crate) fn words(&self) -> Option<&Part> {
        match self {
            Self::Words(part) => Some(part),
            Self::Practice(_, part) => part.as_ref(),
            _ => None,
        }
    }

    /// Only practice has one.
    pub(crate) fn goal(&self) -> Option<Goal> {
        if let Self::Practice(goal, _) = *self { Some(goal) } else { None }
    }

    /// A server's game and practice are not stored, and so take the place of no other game.
    pub(crate) fn is_stored(&self) -> bool {
        !matches!(self, Self::Online(_) | Self::Practice(..))
    }

    /// Tells whether its boards are dealt by chance, so that each is new to the player.
    pub(crate) fn is_dealt(&self) -> bool {
        matches!(self, Self::Rush | Self::Words(_)) || self.difficulty().is_some()
    }

    /// A mode has one if it deals the board that the player has set up.
    fn difficulty(&self) -> Option<Difficulty> {
        match *self {
            Self::Relaxed(level) | Self::Versus(Versus { source: Source::Dealt(level), .. }) => {
                Some(level)
            }
            _ => None,
        }
    }

    fn rules(&self, start: &Round) -> Box<dyn Rules> {
        match self {
            Self::Versus(versus) => versus.rules(start),
            Self::Online(online) => online.rules(start),
            Self::Rush => Box::new(Rush::new()),
            &Self::Practice(goal, _) => Box::new(goal),
            _ => Box::new(rules::Untimed),
        }
    }

    /// Returns the seed of its deal, if that is not left to chance.
    pub(crate) fn seed(&self) -> Option<Seed> {
        self.day().map(seed_of)
    }

    fn dealer(&self, start: &Position) -> Option<Dealer> {
        if *self == Self::Rush {
            return Some(Rush::STAGES[0].dealer());
        }
        if let Self::Words(part) = self {
            return Some(part.dealer(start.rule(), start.gravity()));
        }
        let difficulty = self.difficulty()?;
        let dealer = Dealer::new(Shape::of(start.grid()).ok()?, start.rule());
        Some(
            dealer
                .with_gravity(start.gravity())
                .with_difficulty(difficulty)
                .with_kinds(start.grid().last_kind()),
        )
    }

    fn restarted(&self, today: Date) -> Self {
        self.day().map_or_else(|| self.clone(), |day| Self::daily(day, today))
    }
}
