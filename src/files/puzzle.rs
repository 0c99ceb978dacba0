//! The puzzle file: a position, or a shape to deal on, with its rule.

use std::fmt;

use serde::Deserialize;

use super::{
    Fault,
    document::{Document, Value, excerpt},
    text::Backslash,
};
use crate::{
    board::{Cell, Expected, Gravity, Grid, GridError, Kind, Link, Rule, Space},
    deal::Shape,
    language::{Phrase, say},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub(crate) rule: Rule,
    pub(crate) gravity: Gravity,
    pub(crate) start: Start,
    /// The two cells of each link, in playing order.
    pub(crate) solution: Vec<Link>,
}

/// What a puzzle's `grid` holds. It is not settled yet, as a flag may change the gravity.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Start {
    Dealt(Grid),
    /// It has `?` cells.
    Undealt(Shape),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields<'a> {
    #[serde(borrow)]
    grid: Value<'a>,
    rule: Option<Value<'a>>,
    gravity: Option<Value<'a>>,
    solution: Option<Value<'a>>,
}

impl Puzzle {
    pub(crate) fn parse(bytes: &[u8]) -> Result<Self, Fault> {
        let file = Document::new(bytes, Backslash::Escape)?;
        let fields: Fields = file.fields()?;
        Ok(Self {
            rule: file.scalar("rule", fields.rule)?.unwrap_or_default(),
            gravity: file.scalar("gravity", fields.gravity)?.unwrap_or_default(),
            start: read_grid(&file, fields.grid)?,
            solution: fields
                .solution
                .map_or(Ok(Vec::new()), |value| read_solution(&file, value))?,
        })
    }
}

fn read_grid(file: &Document, value: Value) -> Result<Start, Fault> {
    let (places, rows): (Vec<_>, Vec<_>) = file.strings("grid", value)?.into_iter().unzip();
    let mut undealt = None;
    let grid = Grid::from_rows_with(&rows, |symbol| {
        let space = match symbol {
            "?" => Space::Tile(Kind::FIRST),
            _ => symbol.parse().map_err(|_| Expected("expected-symbol"))?,
        };
        if space.kind().is_some() && *undealt.get_or_insert(symbol == "?") != (symbol == "?") {
            return Err(Expected("expected-one-sort"));
        }
        Ok(space)
    })
    .map_err(|error| match error {
        GridError::Size(_) => file.fault(value, Phrase::verbatim(error)),
        GridError::UnevenRow { row, .. } => file.fault(places[row - 1], Phrase::verbatim(error)),
        GridError::Symbol { cell, .. } => {
            file.fault(places[usize::from(cell.row()) - 1], Phrase::verbatim(error))
        }
    })?;
    match undealt {
        Some(true) => Shape::of(&grid)
            .map(Start::Undealt)
            .map_err(|odd| file.fault(value, Phrase::verbatim(odd))),
        Some(false) | None => Ok(Start::Dealt(grid)),
    }
}

fn read_solution(file: &Document, value: Value) -> Result<Vec<Link>, Fault> {
    let read_link = |(place, link): (Value, String)| {
        let cells: Option<Vec<Cell>> =
            link.split_whitespace().map(|cell| cell.parse().ok()).collect();
        cells.and_then(|cells| cells.try_into().ok()).ok_or_else(|| {
            file.fault(place, say!("fault-no-link", found = Phrase::verbatim(excerpt(&link))))
        })
    };
    file.strings("solution", value)?.into_iter().map(read_link).collect()
}

/// As a puzzle file.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "(")?;
        writeln!(f, "    rule: {},", self.rule)?;
        writeln!(f, "    gravity: {},", self.gravity)?;
        match &self.start {
            Start::Dealt(grid) => write_list(f, "grid", grid.rows())?,
            Start::Undealt(shape) => {
                write_list(f, "grid", shape.blank().rows().map(|row| row.replace('1', "?")))?
            }
        }
        if !self.solution.is_empty() {
            write_list(f, "solution", self.solution.iter().map(|[a, b]| format!("{a} {b}")))?;
        }
        writeln!(f, ")")
    }
}

fn write_list(
    f: &mut fmt::Formatter<'_>,
    name: &str,
    mut items: impl Iterator<Item = String>,
) -> fmt::Result {
    writeln!(f, "    {name}: [")?;
    items.try_for_each(|item| writeln!(f, "        \"{item}\","))?;
    writeln!(f, "    ],")
}
