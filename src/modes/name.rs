//! The name that a player signs their records with.

use std::fmt;

use serde::{Deserialize, Serialize};

/// In any script. It is empty until they give one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub(crate) struct Name(String);

impl Name {
    pub(crate) const MOST_CHARACTERS: usize = 32;

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// Keeps it to one short line.
impl From<String> for Name {
    fn from(typed: String) -> Self {
        let is_break =
            |letter: char| letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}');
        let line = typed.replace(is_break, " ");
        let short: String = line.trim_start().chars().take(Self::MOST_CHARACTERS).collect();
        Self(short.trim_end().to_owned())
    }
}

impl From<Name> for String {
    fn from(name: Name) -> Self {
        name.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
