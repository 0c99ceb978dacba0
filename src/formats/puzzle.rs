//! The puzzle file: a position, or a shape to deal on, with its rule.

use std::fmt;

use serde::Deserialize;

use super::{
    OnOff, ParseError,
    document::{Document, Value, excerpt},
    text::Backslash,
};
use crate::{
    board::{Cell, Expected, Grid, GridError, Kind, Link, Space, Variant},
    deal::Shape,
    editor::{Draft, Tiling},
    language::{Phrase, say},
    modes::Name,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub(crate) variant: Variant,
    pub(crate) start: Start,
    /// The two cells of each link, in playing order.
    pub(crate) solution: Vec<Link>,
}

/// What a puzzle's `grid` holds. Its tiles have not fallen yet, since a flag may change the
/// gravity.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Start {
    Dealt(Grid),
    /// A grid with `?` cells.
    Undealt(Shape),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields<'a> {
    #[serde(borrow)]
    grid: Value<'a>,
    rule: Option<Value<'a>>,
    gravity: Option<Value<'a>>,
    sliding: Option<Value<'a>>,
    solution: Option<Value<'a>>,
}

/// A puzzle, and what is valid in its file but likely a mistake.
pub(crate) struct PuzzleFile {
    pub(crate) puzzle: Puzzle,
    pub(crate) warning: Option<ParseError>,
}

impl PuzzleFile {
    pub(crate) fn parse(bytes: &[u8]) -> Result<Self, ParseError> {
        let file = Document::new(bytes, Backslash::Escape)?;
        let fields: Fields = file.fields()?;
        let rule = file.scalar("rule", fields.rule)?.unwrap_or_default();
        let gravity = file.scalar("gravity", fields.gravity)?.unwrap_or_default();
        let has_sliding = file.scalar("sliding", fields.sliding)? == Some(OnOff(true));
        let variant = Variant { rule, gravity, has_sliding };
        let (places, rows): (Vec<_>, Vec<_>) =
            file.strings("grid", fields.grid)?.into_iter().unzip();
        let warning = likely_mistake(&rows).map(|(row, cause)| file.error(places[row], cause));
        let start = read_grid(&file, fields.grid, &places, &rows);
        let start = start.map_err(|error| warning.clone().unwrap_or(error))?;
        let solution =
            fields.solution.map_or(Ok(Vec::new()), |value| read_solution(&file, value))?;
        Ok(Self { puzzle: Puzzle { variant, start, solution }, warning })
    }
}

/// Returns the index of the first row that seems to be typed in another way, and the advice.
fn likely_mistake(rows: &[String]) -> Option<(usize, Phrase)> {
    let has_blank_cell =
        |row: &String| row.contains('\t') && row.split('\t').any(|cell| cell.trim().is_empty());
    if let Some(row) = rows.iter().position(has_blank_cell) {
        return Some((row, say!("fault-blank-cell")));
    }
    let width = rows.first()?.trim().len();
    let is_packed = |row: &str| {
        let is_all_cells =
            row.chars().all(|letter| letter.is_ascii_digit() || ".#?,;|".contains(letter));
        is_all_cells && (row.len() == width || row.contains([',', ';', '|']))
    };
    (width > 1 && rows.iter().all(|row| is_packed(row.trim()))).then(|| (0, say!("fault-packed")))
}

fn read_grid(
    file: &Document,
    value: Value,
    places: &[Value],
    rows: &[String],
) -> Result<Start, ParseError> {
    let mut undealt = None;
    let grid = Grid::from_rows_with(rows, |symbol| {
        let space = match symbol {
            "?" => Space::Tile(Kind::FIRST),
            _ => symbol.parse().map_err(|_| Expected("expected-symbol"))?,
        };
        if space.kind().is_some() && *undealt.get_or_insert(symbol == "?") != (symbol == "?") {
            return Err(Expected("expected-one-sort"));
        }
        Ok(space)
    })
    .map_err(|error| {
        let place = match error {
            GridError::Size(_) => value,
            GridError::UnevenRow { row, .. } => places[row - 1],
            GridError::Symbol { cell, .. } => places[usize::from(cell.row()) - 1],
        };
        file.error(place, Phrase::verbatim(error))
    })?;
    match undealt {
        Some(true) if let Some((cell, _)) = grid.marked().next() => {
            let cause = say!("fault-marked-blank", cell = Phrase::verbatim(cell));
            Err(file.error(places[usize::from(cell.row()) - 1], cause))
        }
        Some(true) => Shape::of(&grid)
            .map(Start::Undealt)
            .map_err(|odd| file.error(value, Phrase::verbatim(odd))),
        Some(false) | None => Ok(Start::Dealt(grid)),
    }
}

fn read_solution(file: &Document, value: Value) -> Result<Vec<Link>, ParseError> {
    let read_link = |(place, link): (Value, String)| {
        let cells: Option<Vec<Cell>> =
            link.split_whitespace().map(|cell| cell.parse().ok()).collect();
        cells.and_then(|cells| cells.try_into().ok()).ok_or_else(|| {
            file.error(place, say!("fault-no-link", found = Phrase::verbatim(excerpt(&link))))
        })
    };
    file.strings("solution", value)?.into_iter().map(read_link).collect()
}

impl Puzzle {
    /// A shape with an odd number of tiles cannot be written.
    pub(crate) fn of_draft(draft: &Draft, solution: Vec<Link>) -> Option<Self> {
        let start = match draft.tiling {
            Tiling::Dealt => Start::Undealt(Shape::of(&draft.grid).ok()?),
            Tiling::ByHand => Start::Dealt(draft.grid.clone()),
        };
        Some(Self { variant: draft.variant, start, solution })
    }

    pub(crate) fn into_draft(self, name: Name) -> Draft {
        let (grid, tiling) = match self.start {
            Start::Undealt(shape) => (shape.blank().clone(), Tiling::Dealt),
            Start::Dealt(grid) => (grid, Tiling::ByHand),
        };
        Draft { name, grid, tiling, variant: self.variant }
    }
}

/// Prints a puzzle file.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Variant { rule, gravity, has_sliding } = self.variant;
        writeln!(f, "(")?;
        writeln!(f, "    rule: {rule},")?;
        writeln!(f, "    gravity: {gravity},")?;
        if has_sliding {
            writeln!(f, "    sliding: true,")?;
        }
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
