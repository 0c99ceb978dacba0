//! Why a board is on screen.

use super::{Playback, Practising, Reviewing, Rivals};
use crate::{language::Phrase, records::Entry, seat::Lesson};

#[derive(strum::EnumIs)]
pub(crate) enum Session {
    /// The player's own game, which is the only kind that is saved.
    Local(Option<Box<Rivals>>),
    /// A server's game, of which the board holds a prediction.
    Online,
    Lesson(Lesson),
    Watch(Playback, Watched),
    Review(Playback, Box<Reviewing>),
    Practice(Practising),
}

/// Whose game is watched.
pub(crate) enum Watched {
    Record(Box<Entry>),
    /// A game from a server's table, with words that say whose entry it is.
    Online(Phrase),
}

impl Session {
    pub(crate) fn rivals(&self) -> Option<&Rivals> {
        if let Self::Local(rivals) = self { rivals.as_deref() } else { None }
    }

    pub(crate) fn lesson(&self) -> Option<Lesson> {
        if let &Self::Lesson(lesson) = self { Some(lesson) } else { None }
    }

    /// Returns the tape that makes the moves, where the player does not.
    pub(crate) fn playback(&self) -> Option<&Playback> {
        match self {
            Self::Watch(playback, _) | Self::Review(playback, _) => Some(playback),
            _ => None,
        }
    }

    pub(super) fn playback_mut(&mut self) -> Option<&mut Playback> {
        match self {
            Self::Watch(playback, _) | Self::Review(playback, _) => Some(playback),
            _ => None,
        }
    }

    pub(crate) fn reviewing(&self) -> Option<&Reviewing> {
        if let Self::Review(_, reviewing) = self { Some(reviewing) } else { None }
    }

    pub(crate) fn practising(&self) -> Option<&Practising> {
        if let Self::Practice(practising) = self { Some(practising) } else { None }
    }
}
