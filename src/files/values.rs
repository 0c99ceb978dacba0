//! The settings' small value types, read alike from files and from flags.

use std::{fmt, str::FromStr, time::Duration};

use crate::board::{Expected, Size};

/// A number of rows or of columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Side(usize);

impl Side {
    /// `size` with the given sides in place of its own.
    pub(crate) fn resize(size: Size, rows: Option<Self>, columns: Option<Self>) -> Size {
        let or = |side: Option<Self>, own: u8| side.map_or(usize::from(own), |side| side.0);
        Size::new(or(rows, size.rows()), or(columns, size.columns()))
            .expect("each side is in range")
    }
}

impl FromStr for Side {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        let side = text.parse().ok().filter(|side| (1..=Size::MAX_SIDE).contains(side));
        side.map(Self).ok_or(Expected("a whole number from 1 to 100"))
    }
}

/// The time that a whole line takes to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LineTime(pub(crate) Duration);

impl FromStr for LineTime {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        let seconds = text.parse::<f64>().ok().filter(|seconds| (0.0..=10.0).contains(seconds));
        seconds
            .map(|seconds| Self(Duration::from_secs_f64(seconds.abs())))
            .ok_or(Expected("a number from 0 to 10"))
    }
}

impl fmt::Display for LineTime {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0.as_nanos() as f64 / 1e9)
    }
}

/// Whether something is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shown(pub(crate) bool);

impl FromStr for Shown {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        text.to_ascii_lowercase().parse().map(Self).map_err(|_| Expected("true or false"))
    }
}

/// When the player hears that the board can no longer be cleared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DeadEnds {
    WhenStuck,
    AtOnce,
}

impl FromStr for DeadEnds {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        match text.to_ascii_lowercase().replace(['-', '_', ' '], "").as_str() {
            "whenstuck" => Ok(Self::WhenStuck),
            "atonce" => Ok(Self::AtOnce),
            _ => Err(Expected("WhenStuck or AtOnce")),
        }
    }
}
