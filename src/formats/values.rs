//! The settings' small value types, read alike from files and from flags.

use std::{str::FromStr, time::Duration};

use derive_more::Display;
use strum::VariantArray;

use crate::{
    board::{Expected, Size, one_of},
    language::Language,
};

/// A number of rows or of columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub(crate) struct Side(usize);

impl Side {
    /// Returns the rows and the columns.
    pub(super) fn both_of(size: Size) -> [Self; 2] {
        [size.rows(), size.columns()].map(|side| Self(side.into()))
    }

    /// Returns `size` with the given sides in place of its own.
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
        side.map(Self).ok_or(Expected("expected-side"))
    }
}

/// The time that a whole line takes to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display)]
#[display("{}", _0.as_nanos() as f64 / 1e9)]
pub(crate) struct LineTime(pub(crate) Duration);

impl FromStr for LineTime {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        let seconds = text.parse::<f64>().ok().filter(|seconds| (0.0..=10.0).contains(seconds));
        seconds
            .map(|seconds| Self(Duration::from_secs_f64(seconds.abs())))
            .ok_or(Expected("expected-seconds"))
    }
}

/// A field that is `true` or `false`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub(crate) struct OnOff(pub(crate) bool);

impl FromStr for OnOff {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        text.to_ascii_lowercase().parse().map(Self).map_err(|_| Expected("expected-bool"))
    }
}

/// When the player hears that the board can no longer be cleared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, VariantArray)]
pub(crate) enum DeadEnds {
    WhenStuck,
    AtOnce,
}

/// A built-in tile set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, VariantArray)]
pub(crate) enum TileStyle {
    Jiangnan,
    Medley,
    Animals,
    Food,
    Things,
    Mahjong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, VariantArray)]
pub(crate) enum Theme {
    Dark,
    Light,
    HighContrast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub(crate) enum ThemeChoice {
    System,
    Always(Theme),
}

impl ThemeChoice {
    pub(crate) const ALL: [Self; 4] = [
        Self::System,
        Self::Always(Theme::Light),
        Self::Always(Theme::Dark),
        Self::Always(Theme::HighContrast),
    ];
}

impl FromStr for ThemeChoice {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        one_of(&Self::ALL, text).ok_or(Expected("expected-theme"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub(crate) enum LanguageChoice {
    System,
    Always(Language),
}

impl FromStr for LanguageChoice {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        match one_of(&Language::ALL, text).or(Language::of_locale(text)) {
            Some(language) => Ok(Self::Always(language)),
            None => one_of(&[Self::System], text).ok_or(Expected("expected-language")),
        }
    }
}

/// The volume in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display)]
pub(crate) struct Volume(pub(crate) u8);

impl Volume {
    /// The share is squared, so that equal steps of the setting sound about equal.
    pub(crate) fn gain(self) -> f32 {
        (f32::from(self.0) / 100.0).powi(2)
    }
}

impl FromStr for Volume {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        let percent = text.parse().ok().filter(|&percent| percent <= 100);
        percent.map(Self).ok_or(Expected("expected-volume"))
    }
}

/// How a player's picture is put on a tile of another shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, VariantArray)]
pub(crate) enum PictureFit {
    Crop,
    Whole,
}

/// Lets each enum be parsed from the name of a variant, with the given error for any other text.
macro_rules! parse_by_name {
    ($($name:ident: $expected:expr,)*) => {$(
        impl FromStr for $name {
            type Err = Expected;

            fn from_str(text: &str) -> Result<Self, Expected> {
                one_of(Self::VARIANTS, text).ok_or($expected)
            }
        }
    )*};
}

parse_by_name! {
    DeadEnds: Expected("expected-dead-ends"),
    TileStyle: Expected("expected-tiles"),
    PictureFit: Expected("expected-picture-fit"),
}
