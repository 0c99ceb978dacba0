//! The pair list: a table as a spreadsheet, Anki or Quizlet saves it, or as a person types it.

mod cells;
mod columns;
mod export;
mod notes;
mod text;
mod workbook;

use std::collections::HashMap;

pub(crate) use cells::tidy;
use encoding_rs::Encoding;
pub(crate) use export::{workbook_of, workbook_of_report};
pub(crate) use notes::{Note, Problem, Remedy, separator_name};

use crate::modes::PairList;

/// The limit of a file, and of a workbook once it is unpacked.
pub(crate) const MAX_BYTES: u64 = 16 << 20;
/// Cells further right are never read.
pub(crate) const MAX_COLUMNS: usize = 64;
/// Reading stops one line after the most rows with a title and headings.
const MAX_LINES: usize = PairList::MAX_ROWS + 3;

/// What the player has decided. Indices count from 0, and `None` leaves a question to the reader.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Choices {
    pub(crate) encoding: Option<&'static Encoding>,
    pub(crate) separator: Option<String>,
    /// An index among the sheets that are not empty.
    pub(crate) sheet: Option<usize>,
    pub(crate) has_headings: Option<bool>,
    pub(crate) sides: Option<[usize; 2]>,
}

/// The result of reading a file one way.
#[derive(Clone, Debug)]
pub(crate) struct Reading {
    pub(crate) list: Result<PairList, Problem>,
    pub(crate) notes: Vec<Note>,
    /// The choices in effect. A question that does not arise stays `None`.
    pub(crate) taken: Choices,
    pub(crate) sheets: Vec<String>,
    /// The first text in each column.
    pub(crate) columns: Vec<String>,
}

/// A row that has something in it.
struct Line {
    /// Counts from 1, as the player's editor does.
    number: usize,
    cells: Vec<String>,
}

impl Line {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn texts(&self) -> impl Iterator<Item = &String> {
        self.cells.iter().filter(|cell| !cell.is_empty())
    }
}

#[derive(Default)]
struct Table {
    lines: Vec<Line>,
    /// The columns in which, by Anki's header, there are no fields.
    reserved: Vec<usize>,
    /// The first line from which markup was removed.
    first_cleaned: Option<usize>,
}

impl Table {
    /// Cleans the cells, and leaves out a row that has nothing left.
    fn add(&mut self, number: usize, cells: &[impl AsRef<str>]) {
        let Some(last) = cells.iter().rposition(|cell| !cell.as_ref().trim().is_empty()) else {
            return;
        };
        let clean = |cell: &str| {
            let plain = cells::without_markup(cell);
            if plain != cell {
                self.first_cleaned.get_or_insert(number);
            }
            tidy(&plain)
        };
        let cells = cells[..=last].iter().map(AsRef::as_ref).map(clean).collect();
        self.lines.extend(Some(Line { number, cells }).filter(|it| it.texts().next().is_some()));
    }

    fn is_full(&self) -> bool {
        self.lines.len() >= MAX_LINES
    }
}

pub(crate) fn read(bytes: &[u8], choices: &Choices) -> Reading {
    let (notes, taken, sheets, columns) = Default::default();
    let mut reading = Reading { list: Err(Problem::no_pair(None)), notes, taken, sheets, columns };
    let table = match workbook::is_one(bytes) {
        true => workbook::table(bytes, choices, &mut reading),
        false => text::table(bytes, choices, &mut reading),
    };
    reading.list = table.and_then(|table| list_of(&table, choices, &mut reading));
    reading
}

impl Reading {
    /// Whether the player should see the reading before they play. A title shows in the game itself.
    pub(crate) fn calls_for_a_preview(&self) -> bool {
        match &self.list {
            Ok(_) => self.notes.iter().any(|note| !matches!(note, Note::Title(_))),
            Err(problem) => problem.remedy.is_some(),
        }
    }
}

fn list_of(table: &Table, choices: &Choices, reading: &mut Reading) -> Result<PairList, Problem> {
    let mut lines = &table.lines[..];
    let title = match lines {
        [first, _, ..] if first.texts().count() == 1 => lines.split_off_first(),
        _ => None,
    };
    let title = title.and_then(|line| line.texts().next());
    reading.notes.extend(title.cloned().map(Note::Title));

    // More lines of one cell may stand between the title and the headings.
    let start = lines.iter().position(|line| line.texts().count() > 1).unwrap_or(0);
    let (sides, has_headings) = columns::choose(&lines[start..], &table.reserved, choices, reading);
    let mut lines = Vec::from_iter(lines);
    if has_headings && start < lines.len() {
        let first = lines.remove(start);
        reading.notes.push(Note::Headings(sides.map(|column| first.cell(column).to_owned())));
    }
    if let Some(line) = lines.get(PairList::MAX_ROWS) {
        return Err(Problem::too_many_rows(line.number));
    }
    reading.notes.extend(table.first_cleaned.map(Note::Markup));

    let (mut rows, mut first_seen) = (Vec::new(), HashMap::new());
    for line in lines {
        let (row, texts) = (line.number, sides.map(|column| line.cell(column)));
        let is_long = |text: &str| text.chars().nth(PairList::MAX_SIDE_CHARS).is_some();
        let found = || {
            let other_side = texts.into_iter().find(|text| !text.is_empty());
            other_side.or(line.texts().next().map(String::as_str)).unwrap_or_default().to_owned()
        };
        if let Some(side) = texts.iter().position(|text| text.is_empty()) {
            reading.notes.push(Note::Missing { row, column: sides[side], found: found() });
        } else if let Some(side) = texts.into_iter().position(is_long) {
            reading.notes.push(Note::Long { row, column: sides[side], found: texts[side].into() });
        } else if let Some(&first) = first_seen.get(&texts) {
            reading.notes.push(Note::Repeated { row, first });
        } else {
            first_seen.insert(texts, row);
            rows.push(texts.map(str::to_owned));
        }
    }
    let first_left_out = reading.notes.iter().find(|note| note.is_about_a_row());
    PairList::new(title.map(String::as_str), rows).ok_or_else(|| Problem::no_pair(first_left_out))
}
