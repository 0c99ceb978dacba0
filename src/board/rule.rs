//! How often a path may turn.

use std::{fmt, str::FromStr};

use super::Expected;

/// The number of turns that a link may take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rule {
    max_turns: Option<u8>,
}

impl Rule {
    /// Any number of turns. The default.
    pub const FREE: Self = Self { max_turns: None };
    /// At most two turns; the same rule as `Turns(2)`.
    pub const CLASSIC: Self = Self { max_turns: Some(2) };
    pub(crate) const ONE_TURN: Self = Self { max_turns: Some(1) };
    const HIGHEST_LIMIT: u8 = 9;

    /// At most this many turns, if it is from 0 to 9.
    pub fn turns(limit: u8) -> Option<Self> {
        (limit <= Self::HIGHEST_LIMIT).then_some(Self { max_turns: Some(limit) })
    }

    /// The limit, or `None` under [`Rule::FREE`].
    pub const fn max_turns(self) -> Option<u8> {
        self.max_turns
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.max_turns {
            None => f.write_str("Free"),
            Some(2) => f.write_str("Classic"),
            Some(limit) => write!(f, "Turns({limit})"),
        }
    }
}

/// Reads the files' `Free`, `Classic` and `Turns(3)` and the flag's bare `3`, in any letter case.
impl FromStr for Rule {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        let text = text.split_whitespace().collect::<Vec<_>>().join("").to_ascii_lowercase();
        let limit = match text.as_str() {
            "free" => return Ok(Self::FREE),
            "classic" => return Ok(Self::CLASSIC),
            other => other
                .strip_prefix("turns(")
                .and_then(|rest| rest.strip_suffix(')'))
                .map_or(other, |inner| inner.trim_end_matches(',')),
        };
        limit.parse().ok().and_then(Self::turns).ok_or(Expected("expected-rule"))
    }
}
