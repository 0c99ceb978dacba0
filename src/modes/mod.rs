//! The ways to play, and a game of any of them from its start to its end.

mod clock;
mod daily;
mod ghost;
mod journey;
mod name;
mod online;
mod opening;
mod parts;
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
    board::written,
    deal::{Difficulty, Seed},
};
pub(crate) use clock::Moment;
pub(crate) use daily::{Days, Timing, dealer_of, seed_of};
pub(crate) use ghost::{Ghost, GhostRun};
pub(crate) use journey::{Chapter, Journey, Level, LevelId, Par, Stars};
pub(crate) use name::Name;
pub(crate) use online::{Entrant, Online, RaceField, Table};
pub(crate) use opening::{Opening, Unplayable};
pub(crate) use parts::{Contest, GameParts, Racers, Source, Timekeeper};
pub(crate) use past::Past;
pub(crate) use practice::{Goal, Grade};
pub(crate) use rules::{Allowance, Combo, Pairs, Placing, Rules, Score, Stock, Tally, TimeLimit};
pub(crate) use run::{Ending, NextStage, NoShuffle, Occupant, Run, Shuffle};
#[cfg(test)]
pub(crate) use rush::LinkFacts;
pub(crate) use rush::{Gain, Hand, Offer, Question, RunSeed, Rush, Stage};
pub(crate) use scene::{Scene, SceneChoice};
pub(crate) use tape::{InvalidTape, Millis, Saved, Tape, Timed, ToBeat, millis};
pub(crate) use versus::{
    Boards, Bot, Driver, Duel, DuelStyle, DuelTurn, Lineup, Matchup, Mood, Race, Racer, Versus,
    VersusChoice,
};
pub(crate) use words::{
    Answer, Answers, Jpeg, ListId, PairList, PartNumber, Parting, PictureSource, Pictures, Room,
    Row, SentWords, WordSet,
};

/// The way a game is played, as stored on its tape. [`Mode::parts`] interprets it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Mode {
    Relaxed(#[serde(with = "written::text")] Difficulty),
    /// A board from a puzzle file or a code.
    Given,
    /// A given board from the player's own, with its name.
    Named(Name),
    /// A run from before the charms, which has no seed.
    #[serde(rename = "Rush")]
    PlainRush,
    #[serde(rename = "SeededRush")]
    Rush(RunSeed),
    Journey {
        level: LevelId,
        /// The time for three stars.
        #[serde(with = "tape::millis")]
        par: Duration,
        /// A rescue's shortest way, which earns the third star in place of the time.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        par_links: Option<usize>,
    },
    Daily {
        day: Date,
        begun: Timing,
    },
    Versus(Versus),
    #[serde(rename = "WordSet")]
    Words(WordSet),
    #[serde(skip)]
    Online(Online),
    #[serde(skip)]
    Practice(Goal, Option<WordSet>),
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

    /// With no matchup the player plays alone.
    pub(crate) fn on_words(words: WordSet, matchup: Option<Matchup>) -> Self {
        match matchup {
            Some(it) => {
                Self::Versus(Versus { words: Some(words), ..Versus::new(it, Boards::Given) })
            }
            None => Self::Words(words),
        }
    }

    pub(crate) fn family(&self) -> Family {
        let GameParts { contest, source, .. } = self.parts();
        match (contest, source) {
            (Contest::Race { .. } | Contest::Duel { .. } | Contest::Ranked(_), _) => Family::Versus,
            (Contest::Rush(_), _) => Family::Rush,
            (_, Source::Level { .. }) => Family::Journey,
            (_, Source::Day { .. }) => Family::Daily,
            _ => Family::Relaxed,
        }
    }

    /// Returns the save slot: games in the same slot replace each other. Each level and each day
    /// has its own, as do Relaxed, Rush, races, duels and pair lists.
    pub(crate) fn slot(&self) -> String {
        let GameParts { contest, source, .. } = self.parts();
        match (contest, source) {
            (Contest::Race { .. }, _) => "race".to_owned(),
            (Contest::Duel { .. }, _) => "duel".to_owned(),
            (_, Source::Level { id, .. }) => format!("journey-{id}"),
            (_, Source::Day { day, .. }) => format!("daily-{day}"),
            (_, Source::List(_)) => "words".to_owned(),
            _ => self.family().to_string(),
        }
    }

    /// Returns the date of a Daily board, and when the game was begun.
    pub(crate) fn day(&self) -> Option<(Date, Timing)> {
        if let Source::Day { day, begun } = self.parts().source { Some((day, begun)) } else { None }
    }

    /// Returns a level of the journey, with what earns three stars.
    pub(crate) fn level(&self) -> Option<(&LevelId, Par)> {
        if let Source::Level { id, par } = self.parts().source { Some((id, par)) } else { None }
    }

    /// Returns the name that the player has given to the board.
    pub(crate) fn board_name(&self) -> Option<&Name> {
        if let Self::Named(name) = self { Some(name) } else { None }
    }

    /// Returns the rows whose sides the tiles show.
    pub(crate) fn words(&self) -> Option<&WordSet> {
        self.parts().faces
    }

    /// Returns what practice asks for.
    pub(crate) fn goal(&self) -> Option<Goal> {
        if let Contest::Practice(goal) = self.parts().contest { Some(goal) } else { None }
    }

    /// Returns the table that a ranked game is played for.
    pub(crate) fn table(&self) -> Option<Table> {
        if let Contest::Ranked(table) = self.parts().contest { Some(table) } else { None }
    }

    /// Returns the racers of a room.
    pub(crate) fn field(&self) -> Option<&RaceField> {
        match self.parts().contest {
            Contest::Race { racers: Racers::Room(field), .. } => Some(field),
            _ => None,
        }
    }

    /// Whether the boards are dealt at random, so that each is new to the player.
    pub(crate) fn is_dealt(&self) -> bool {
        matches!(self.parts().source, Source::Dealt(_) | Source::List(_))
    }

    /// Returns the seed of the deal, if the mode fixes it.
    pub(crate) fn seed(&self) -> Option<Seed> {
        let of_the_run = self.run_seed().map(|seed| seed.of_board(0, 0));
        self.day().map(|(day, _)| seed_of(day)).or(of_the_run)
    }

    pub(crate) fn run_seed(&self) -> Option<RunSeed> {
        if let Contest::Rush(seed) = self.parts().contest { seed } else { None }
    }

    fn restarted(&self, today: Date) -> Self {
        self.day().map_or_else(|| self.clone(), |(day, _)| Self::daily(day, today))
    }
}
