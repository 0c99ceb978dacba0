//! Which games are ranked against each other.

use serde::{Deserialize, Serialize};

use crate::{
    board::{Grid, Kind, MarkFamilies, Position, Size, Variant, written},
    deal::{Difficulty, Shape},
    modes::{Contest, DuelStyle, Family, GameParts, LevelId, Source, Tape},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Category {
    Relaxed(Setup, #[serde(with = "written::text")] Difficulty),
    /// A single board, with the checksum of its grid.
    Given(Setup, u32),
    /// The runs from before the charms.
    #[serde(rename = "Rush")]
    #[strum(serialize = "rush")]
    PlainRush,
    #[serde(rename = "SeededRush")]
    Rush,
    Journey(LevelId),
    Daily,
    Race {
        setup: Setup,
        has_items: bool,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        has_words: bool,
    },
    Duel(Setup, DuelStyle),
    /// A pair list, with the checksum of a part's rows or else of the list, and with its title.
    Words(Setup, u32, Option<String>),
}

/// What all boards from one dealer have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub(crate) size: Size,
    /// The checksum of the shape, or `None` for a full rectangle.
    pub(crate) shape: Option<u32>,
    pub(crate) kinds: Kind,
    pub(crate) variant: Variant,
    pub(crate) marks: MarkFamilies,
}

written::with_variant! {
    #[serde(deny_unknown_fields)]
    Setup {
        #[serde(with = "written::size")]
        size: Size,
        shape: Option<u32>,
        #[serde(with = "written::text")]
        kinds: Kind,
        ..variant,
        #[serde(default, with = "written::families", skip_serializing_if = "MarkFamilies::is_empty")]
        marks: MarkFamilies,
    }
}

impl Setup {
    pub(crate) fn of(start: &Position) -> Self {
        let (grid, size) = (start.grid(), start.grid().size());
        let shape = Shape::of(grid).ok().filter(|_| grid.tiles().count() < size.area());
        Self {
            size,
            shape: shape.map(|shape| check_sum(shape.blank())),
            kinds: grid.last_kind().unwrap_or(Kind::FIRST),
            variant: start.variant(),
            marks: grid.marks().families(),
        }
    }

    fn name(self) -> String {
        let Self { size, shape, kinds, variant: Variant { rule, gravity, has_sliding }, marks } =
            self;
        let shape = shape.map(|sum| format!("-{sum:08x}")).unwrap_or_default();
        let rule = rule.max_turns().map_or("free".to_owned(), |turns| format!("turns{turns}"));
        let sliding = if has_sliding { "-sliding" } else { "" };
        let marks = String::from_iter(marks.iter().map(|family| format!("-{family}")));
        format!(
            "{}x{}{shape}-{kinds}-{rule}-{gravity}{sliding}{marks}",
            size.rows(),
            size.columns()
        )
    }
}

fn check_sum(grid: &Grid) -> u32 {
    let symbols: Vec<_> = grid.size().cells().map(|cell| grid.symbol(cell)).collect();
    crc32fast::hash(symbols.join(" ").as_bytes())
}

impl Category {
    pub(crate) fn of(tape: &Tape) -> Self {
        let start = tape.start.position();
        let (GameParts { contest, source, faces, .. }, setup) =
            (tape.mode.parts(), Setup::of(start));
        match (contest, source) {
            (Contest::Race { has_items, .. }, _) => {
                Self::Race { setup, has_items, has_words: faces.is_some() }
            }
            (Contest::Duel { style, .. }, _) => Self::Duel(setup, style),
            (_, Source::Dealt(difficulty)) => Self::Relaxed(setup, difficulty),
            (_, Source::Given) => Self::Given(setup, check_sum(start.grid())),
            (Contest::Rush(None), _) => Self::PlainRush,
            (_, Source::Stages) => Self::Rush,
            (_, Source::Level { id, .. }) => Self::Journey(id.clone()),
            (_, Source::Day { .. }) => Self::Daily,
            (_, Source::List(words)) => {
                let sum = match words.part {
                    Some(_) => crc32fast::hash(words.rows().concat().join("\n").as_bytes()),
                    None => crc32fast::hash(&words.list.0.to_be_bytes()),
                };
                Self::Words(setup, sum, Some(words.title()))
            }
        }
    }

    /// Returns a name that is unique to this category. Version 1 used it as a file name.
    pub(crate) fn name(&self) -> String {
        match self {
            Self::Relaxed(setup, difficulty) => {
                format!("relaxed-{}-{difficulty}", setup.name())
            }
            Self::Given(setup, sum) => format!("given-{}-{sum:08x}", setup.name()),
            Self::Words(setup, sum, _) => format!("words-{}-{sum:08x}", setup.name()),
            Self::PlainRush => "rush".to_owned(),
            Self::Rush => "rush-charms".to_owned(),
            Self::Journey(level) => format!("journey-{level}"),
            Self::Daily => "daily".to_owned(),
            Self::Race { setup, has_words: true, .. } => format!("race-{}-words", setup.name()),
            Self::Race { setup, has_items: false, .. } => format!("race-{}", setup.name()),
            Self::Race { setup, has_items: true, .. } => format!("race-{}-items", setup.name()),
            Self::Duel(setup, style) => format!("duel-{}-{style}", setup.name()),
        }
        .to_ascii_lowercase()
    }

    pub(crate) fn family(&self) -> Family {
        match self {
            Self::Relaxed(..) | Self::Given(..) | Self::Words(..) => Family::Relaxed,
            Self::PlainRush | Self::Rush => Family::Rush,
            Self::Journey(_) => Family::Journey,
            Self::Daily => Family::Daily,
            Self::Race { .. } | Self::Duel(..) => Family::Versus,
        }
    }
}
