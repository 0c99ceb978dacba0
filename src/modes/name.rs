//! The name that a player signs their records and challenges with.

use derive_more::{Display, Into};
use serde::{Deserialize, Serialize};

/// It may be in any script, and is empty until the player gives one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, Into)]
#[serde(from = "String", into = "String")]
pub(crate) struct Name(String);

impl Name {
    pub(crate) const MOST_CHARACTERS: usize = 32;

    /// Returns the text as one short line. Spaces at its end stay, since more may be typed.
    pub(crate) fn shorten(typed: &str) -> String {
        let is_break =
            |letter: char| letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}');
        typed.replace(is_break, " ").trim_start().chars().take(Self::MOST_CHARACTERS).collect()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl From<String> for Name {
    fn from(typed: String) -> Self {
        Self(Self::shorten(&typed).trim_end().to_owned())
    }
}
