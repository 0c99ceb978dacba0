//! Every format: bytes in, checked types out.

pub(crate) mod code;
mod config;
mod document;
mod field_file;
mod identities;
pub(crate) mod layout;
pub(crate) mod pairs;
mod preferences;
mod puzzle;
#[cfg(any(fuzzing, test))]
pub mod round_trip;
mod stored;
#[cfg(test)]
mod tests;
mod text;
mod values;
mod version1;

pub(crate) use config::{Config, Patch};
pub(crate) use field_file::{FieldFile, Fielded};
pub(crate) use identities::{Identities, Identity, KeptSeat};
pub(crate) use preferences::{Preferences, WindowShape};
pub(crate) use puzzle::{Puzzle, PuzzleFile, Start};
pub(crate) use stored::{Stored, StoredError};
pub(crate) use values::{
    DeadEnds, LanguageChoice, LineTime, OnOff, PictureFit, Side, Theme, ThemeChoice, TileStyle,
    Volume,
};
pub(crate) use version1::{OldLeaderboard, OldRecord};

use crate::language::{Phrase, say};

/// A file that a player edits may be at most this large.
pub(crate) const MAX_BYTES: u64 = 1 << 20;

/// What is wrong with a file, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.phrase())]
pub(crate) struct ParseError {
    line: usize,
    column: usize,
    cause: Phrase,
}

impl ParseError {
    /// Returns an error at the character that follows `before`.
    fn after(before: &str, cause: Phrase) -> Self {
        let last_line = before.rsplit('\n').next().unwrap_or_default();
        Self {
            line: before.matches('\n').count() + 1,
            column: last_line.chars().count() + 1,
            cause,
        }
    }

    pub(crate) fn phrase(&self) -> Phrase {
        say!("fault", line = self.line, column = self.column, cause = self.cause.clone())
    }
}
