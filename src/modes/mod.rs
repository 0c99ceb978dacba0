//! The ways to play, a game of any of them from its start to its end, and the records.

mod category;
mod daily;
mod journey;
mod name;
mod opening;
mod playback;
mod records;
mod run;
mod rush;
mod tape;
#[cfg(test)]
pub(crate) mod tests;

use std::time::Duration;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::{
    board::{Gravity, Rule, Size, written},
    deal::{Dealer, Difficulty, Seed, Shape},
};
pub(crate) use category::{Category, Setting};
pub(crate) use daily::{Days, Timing, dealer_of};
pub(crate) use journey::{Chapter, Journey, LevelId, Stars};
pub(crate) use name::Name;
pub(crate) use opening::{Opening, Unplayable};
pub(crate) use playback::{Playback, Seen};
pub(crate) use records::{Ranking, Record, Records, Score, Table};
pub(crate) use run::{Act, Aid, Ending, Need, Run, Stock};
pub(crate) use rush::{Rush, STAGES};
pub(crate) use tape::{Broken, Saved, Tape};

/// All that a game is played by, apart from its board.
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

/// A mode as the menu offers it. Each keeps one unfinished game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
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

    /// The seed of its deal, if that is not left to chance.
    pub(crate) fn seed(&self) -> Option<Seed> {
        if let Self::Daily { day, .. } = self { Some(daily::seed_of(*day)) } else { None }
    }
}

/// For the full rectangles of Rush and Daily.
fn classic_dealer(size: Size, gravity: Gravity) -> Dealer {
    let shape = Shape::rectangle(size).expect("each of their sizes is even");
    Dealer::new(shape, Rule::CLASSIC).with_gravity(gravity)
}
