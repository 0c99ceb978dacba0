//! Journey: fixed boards in chapters, and the stars for clearing them.

use std::{ops::Range, time::Duration};

use derive_more::{Display, Into};
use serde::{Deserialize, Serialize};

use super::{Mode, Opening, Run, Scene};
use crate::{
    board::{Expected, Position},
    language::Phrase,
    round::Round,
};

/// A level's permanent name, independent of the order of levels. Used in file names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Display, Into)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct LevelId(String);

impl TryFrom<String> for LevelId {
    type Error = Expected;

    fn try_from(id: String) -> Result<Self, Expected> {
        let is_plain = id.chars().all(|letter| matches!(letter, 'a'..='z' | '0'..='9' | '-'));
        (is_plain && (1..=32).contains(&id.len()))
            .then_some(Self(id))
            .ok_or(Expected("expected-id"))
    }
}

/// What earns a level's third star.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Par {
    Time(Duration),
    /// The length of a rescue's shortest way.
    Links(usize),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Stars {
    #[default]
    Zero,
    /// Cleared.
    One,
    /// Cleared without help.
    Two,
    /// Cleared without help, and within the level's par.
    Three,
}

impl Stars {
    pub(crate) const ALL: [Self; 4] = [Self::Zero, Self::One, Self::Two, Self::Three];

    /// Compares times in whole seconds, as the player sees them.
    pub(crate) fn earned(is_helped: bool, time: Duration, links: usize, par: Par) -> Self {
        let is_within_par = match par {
            Par::Time(par) => time.as_secs() <= par.as_secs(),
            Par::Links(par) => links <= par,
        };
        match (is_helped, is_within_par) {
            (true, _) => Self::One,
            (false, false) => Self::Two,
            (false, true) => Self::Three,
        }
    }

    pub(crate) fn count(self) -> usize {
        self as usize
    }

    pub(crate) fn sum(all: &[Self]) -> usize {
        all.iter().map(|stars| stars.count()).sum()
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Level {
    pub(crate) id: LevelId,
    /// A level has one of the two.
    #[serde(default)]
    pub(super) par_seconds: u64,
    #[serde(default)]
    pub(super) par_links: Option<usize>,
    pub(super) board: Opening,
}

impl Level {
    pub(crate) fn mode(&self) -> Mode {
        let par = Duration::from_secs(self.par_seconds);
        Mode::Journey { level: self.id.clone(), par, par_links: self.par_links }
    }

    pub(crate) fn position(&self) -> &Position {
        self.board.position()
    }

    pub(crate) fn begin(&self) -> Run {
        Run::new(self.mode(), Round::new(self.position().clone()))
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Chapter {
    /// The chapter's position in the journey.
    number: usize,
    /// Identifies the chapter's messages in the catalogues.
    pub(super) id: String,
    pub(crate) scene: Scene,
    /// The road past a detour opens together with it, so that it keeps nobody from the rest.
    #[serde(default)]
    pub(crate) is_detour: bool,
    /// A board on which linking the first two tiles of kind 1 shows the chapter's idea.
    pub(crate) example: Opening,
    pub(crate) levels: Vec<Level>,
}

impl Chapter {
    pub(crate) fn title(&self) -> Phrase {
        Phrase::of_family("chapter", &self.id)
    }

    /// Returns a sentence on what is new in the chapter.
    pub(crate) fn idea(&self) -> Phrase {
        Phrase::of_family("idea", &self.id)
    }
}

/// The chapters in order. Level indices run on from one chapter to the next.
#[derive(Clone, Debug, Default)]
pub(crate) struct Journey(Vec<Chapter>);

impl FromIterator<Chapter> for Journey {
    fn from_iter<I: IntoIterator<Item = Chapter>>(chapters: I) -> Self {
        let mut chapters = Vec::from_iter(chapters);
        chapters.sort_by_key(|chapter| chapter.number);
        Self(chapters)
    }
}

impl Journey {
    pub(crate) fn chapters(&self) -> &[Chapter] {
        &self.0
    }

    pub(crate) fn levels(&self) -> impl Iterator<Item = (&Chapter, &Level)> {
        self.0.iter().flat_map(|chapter| chapter.levels.iter().map(move |level| (chapter, level)))
    }

    /// Returns the indices of each chapter's levels.
    pub(crate) fn spans(&self) -> impl Iterator<Item = Range<usize>> {
        self.0.iter().scan(0, |next, chapter| {
            let first = std::mem::replace(next, *next + chapter.levels.len());
            Some(first..*next)
        })
    }

    /// Returns the index of the chapter that has the level with this index.
    pub(crate) fn chapter_at(&self, level: usize) -> usize {
        self.spans().take_while(|span| span.end <= level).count()
    }

    pub(crate) fn chapter_of(&self, id: &LevelId) -> Option<&Chapter> {
        self.levels().find(|(_, level)| level.id == *id).map(|(chapter, _)| chapter)
    }

    pub(crate) fn index_of(&self, id: &LevelId) -> Option<usize> {
        self.levels().position(|(_, level)| level.id == *id)
    }
}
