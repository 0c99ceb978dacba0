//! The four independent parts of a game: its contest, its board's source, its faces and its clock.

use jiff::civil::Date;

use super::{
    Boards, Duel, DuelStyle, Goal, LevelId, Lineup, Matchup, Mode, Online, Par, Race, RaceField,
    Rules, RunSeed, Rush, Stage, Table, Timing, Versus, WordSet, online::Ranked, rules::Untimed,
};
use crate::{
    board::Position,
    deal::{Dealer, Difficulty, Shape},
    round::Round,
};

#[derive(Clone, Copy, Debug)]
pub(crate) struct GameParts<'a> {
    pub(crate) contest: Contest<'a>,
    pub(crate) source: Source<'a>,
    /// The rows whose sides the tiles show, or `None` if they show pictures.
    pub(crate) faces: Option<&'a WordSet>,
    pub(crate) timekeeper: Timekeeper,
}

/// Who plays, and what they may do.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Contest<'a> {
    Solo,
    Rush(Option<RunSeed>),
    Practice(Goal),
    Ranked(Table),
    Race { racers: Racers<'a>, has_items: bool },
    Duel { style: DuelStyle, games_before: usize },
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Racers<'a> {
    /// The player races these bots.
    Bots(&'a Lineup),
    Room(&'a RaceField),
}

/// Where a game's board, and so the next game's, comes from.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Source<'a> {
    /// The board is dealt as the player has set it up.
    Dealt(Difficulty),
    /// The board comes from a file, a code, an earlier game or a server.
    Given,
    /// The boards are Rush's stages.
    Stages,
    Level {
        id: &'a LevelId,
        par: Par,
    },
    Day {
        day: Date,
        begun: Timing,
    },
    /// The board has one pair for each row.
    List(&'a WordSet),
}

/// Who keeps the clock, and therefore makes the shuffles and the rivals' moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Timekeeper {
    Local,
    Server,
}

impl Mode {
    pub(crate) fn parts(&self) -> GameParts<'_> {
        let plain = GameParts {
            contest: Contest::Solo,
            source: Source::Given,
            faces: None,
            timekeeper: Timekeeper::Local,
        };
        match *self {
            Self::Given | Self::Named(_) => plain,
            Self::Relaxed(difficulty) => GameParts { source: Source::Dealt(difficulty), ..plain },
            Self::PlainRush => {
                GameParts { contest: Contest::Rush(None), source: Source::Stages, ..plain }
            }
            Self::Rush(seed) => {
                GameParts { contest: Contest::Rush(Some(seed)), source: Source::Stages, ..plain }
            }
            Self::Journey { level: ref id, par, par_links } => {
                let par = par_links.map_or(Par::Time(par), Par::Links);
                GameParts { source: Source::Level { id, par }, ..plain }
            }
            Self::Daily { day, begun } => GameParts { source: Source::Day { day, begun }, ..plain },
            Self::Words(ref words) => {
                GameParts { source: Source::List(words), faces: Some(words), ..plain }
            }
            Self::Practice(goal, ref words) => {
                GameParts { contest: Contest::Practice(goal), faces: words.as_ref(), ..plain }
            }
            Self::Versus(Versus { ref matchup, boards, ref winners, ref words }) => {
                let contest = match *matchup {
                    Matchup::Race { ref rivals, has_items } => {
                        Contest::Race { racers: Racers::Bots(rivals), has_items }
                    }
                    Matchup::Duel(style) => Contest::Duel { style, games_before: winners.len() },
                };
                let source = match (words, boards) {
                    (Some(words), _) => Source::List(words),
                    (None, Boards::Dealt(difficulty)) => Source::Dealt(difficulty),
                    (None, Boards::Given) => Source::Given,
                };
                GameParts { contest, source, faces: words.as_ref(), ..plain }
            }
            Self::Online(ref online) => {
                let contest = match *online {
                    Online::Ranked(table) => Contest::Ranked(table),
                    Online::Race(ref field) => {
                        Contest::Race { racers: Racers::Room(field), has_items: field.has_items }
                    }
                };
                let faces =
                    if let Online::Race(field) = online { field.words.as_ref() } else { None };
                GameParts { contest, faces, timekeeper: Timekeeper::Server, ..plain }
            }
        }
    }
}

impl Contest<'_> {
    pub(super) fn rules(self, start: &Round) -> Box<dyn Rules> {
        match self {
            Self::Solo => Box::new(Untimed),
            Self::Rush(seed) => Box::new(Rush::new(seed)),
            Self::Practice(goal) => Box::new(goal),
            Self::Ranked(_) => Box::new(Ranked),
            Self::Race { racers, has_items } => Box::new(Race::new(start, racers, has_items)),
            Self::Duel { style, games_before } => Box::new(Duel::new(style, games_before)),
        }
    }
}

impl Source<'_> {
    /// Returns a dealer of more boards like `start`, or `None` if the board is fixed.
    pub(super) fn dealer(self, start: &Position) -> Option<Dealer> {
        match self {
            Self::Dealt(difficulty) => {
                let dealer = Dealer::of(Shape::of(start.grid()).ok()?, start.variant());
                let dealer =
                    dealer.with_difficulty(difficulty).with_kinds(start.grid().last_kind());
                Some(dealer.with_marks(start.grid().marks().families()))
            }
            Self::Stages => Some(Stage::default().dealer()),
            Self::List(words) => Some(words.dealer(start.variant())),
            Self::Given | Self::Level { .. } | Self::Day { .. } => None,
        }
    }
}
