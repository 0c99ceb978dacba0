//! Which games are ranked against each other.

use serde::{Deserialize, Serialize};

use crate::{
    board::{Gravity, Grid, Kind, Position, Rule, Size, written},
    deal::{Difficulty, Shape},
    modes::{Contest, DuelStyle, Family, LevelId, Mode, Tape},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Category {
    Relaxed(Setup, #[serde(with = "written::text")] Difficulty),
    /// One board, with the check sum of its grid.
    Given(Setup, u32),
    Rush,
    Journey(LevelId),
    Daily,
    Race {
        setup: Setup,
        has_items: bool,
    },
    Duel(Setup, DuelStyle),
    /// One part of a pair list, with the check sum of its rows and the list's title.
    Words(Setup, u32, Option<String>),
}

/// What boards have in common when one dealer has made them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Setup {
    #[serde(with = "written::size")]
    pub(crate) size: Size,
    /// The check sum of the shape, unless that is a full rectangle.
    pub(crate) shape: Option<u32>,
    #[serde(with = "written::text")]
    pub(crate) kinds: Kind,
    #[serde(with = "written::text")]
    pub(crate) rule: Rule,
    #[serde(with = "written::text")]
    pub(crate) gravity: Gravity,
}

impl Setup {
    pub(crate) fn of(start: &Position) -> Self {
        let (grid, size) = (start.grid(), start.grid().size());
        let shape = Shape::of(grid).ok().filter(|_| grid.tiles().count() < size.area());
        Self {
            size,
            shape: shape.map(|shape| check_sum(shape.blank())),
            kinds: grid.last_kind().unwrap_or(Kind::FIRST),
            rule: start.rule(),
            gravity: start.gravity(),
        }
    }

    fn name(self) -> String {
        let Self { size, shape, kinds, rule, gravity } = self;
        let shape = shape.map(|sum| format!("-{sum:08x}")).unwrap_or_default();
        let rule = rule.max_turns().map_or("free".to_owned(), |turns| format!("turns{turns}"));
        format!("{}x{}{shape}-{kinds}-{rule}-{gravity}", size.rows(), size.columns())
    }
}

fn check_sum(grid: &Grid) -> u32 {
    let symbols: Vec<_> = grid.size().cells().map(|cell| grid.get(cell).to_string()).collect();
    crc32fast::hash(symbols.join(" ").as_bytes())
}

impl Category {
    pub(crate) fn of(tape: &Tape) -> Self {
        let start = tape.start.position();
        match &tape.mode {
            Mode::Relaxed(difficulty) => Self::Relaxed(Setup::of(start), *difficulty),
            Mode::Given | Mode::Online(_) | Mode::Practice(..) => {
                Self::Given(Setup::of(start), check_sum(start.grid()))
            }
            Mode::Words(part) => {
                let sum = crc32fast::hash(part.rows().concat().join("\n").as_bytes());
                Self::Words(Setup::of(start), sum, part.list.title().map(str::to_owned))
            }
            Mode::Rush => Self::Rush,
            Mode::Journey { level, .. } => Self::Journey(level.clone()),
            Mode::Daily { .. } => Self::Daily,
            Mode::Versus(versus) => match versus.contest {
                Contest::Race { has_items, .. } => {
                    Self::Race { setup: Setup::of(start), has_items }
                }
                Contest::Duel(style) => Self::Duel(Setup::of(start), style),
            },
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
            Self::Rush => "rush".to_owned(),
            Self::Journey(level) => format!("journey-{level}"),
            Self::Daily => "daily".to_owned(),
            Self::Race { setup, has_items: false } => format!("race-{}", setup.name()),
            Self::Race { setup, has_items: true } => format!("race-{}-items", setup.name()),
            Self::Duel(setup, style) => format!("duel-{}-{style}", setup.name()),
        }
        .to_ascii_lowercase()
    }

    pub(crate) fn family(&self) -> Family {
        match self {
            Self::Relaxed(..) | Self::Given(..) | Self::Words(..) => Family::Relaxed,
            Self::Rush => Family::Rush,
            Self::Journey(_) => Family::Journey,
            Self::Daily => Family::Daily,
            Self::Race { .. } | Self::Duel(..) => Family::Versus,
        }
    }
}
