//! Reads the sheets of an `.xlsx`, `.xls` or `.ods` file within the limits of a list.

use std::{
    collections::BTreeMap,
    fmt::Display,
    io::{Cursor, Read},
    panic,
};

use calamine::{Data, DataRef, Ods, Reader, SheetType, SheetVisible, Xls, XlsOptions, Xlsx};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::{Choices, MAX_BYTES, MAX_COLUMNS, MAX_LINES, Note, Problem, Reading, Table};
use crate::{
    formats::document::excerpt,
    language::{Phrase, say},
};

const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";
/// Calamine keeps a sheet of `.xls` or `.ods` as a full rectangle, however few cells are used.
const MAX_CELLS: usize = MAX_LINES * MAX_COLUMNS;

#[derive(Default)]
struct Sheet {
    name: String,
    /// The rows by their numbers, from 1.
    rows: BTreeMap<usize, Vec<String>>,
    first_date: Option<Note>,
}

/// The sheets that have something in them.
#[derive(Default)]
struct Sheets {
    all: Vec<Sheet>,
    /// One shared string can fill any number of cells, so the text has a limit of its own.
    bytes: u64,
}

pub(super) fn is_one(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

pub(super) fn table(
    bytes: &[u8],
    choices: &Choices,
    reading: &mut Reading,
) -> Result<Table, Problem> {
    // Calamine indexes by what a damaged file says, and can panic.
    let read = panic::catch_unwind(|| sheets(bytes));
    let Sheets { all, .. } = read.unwrap_or_else(|_| Err(unreadable("")))?;
    reading.sheets = all.iter().map(|sheet| super::tidy(&sheet.name)).collect();
    // A cover sheet has no row of two cells.
    let has_a_pair = |row: &Vec<String>| row.iter().filter(|cell| !cell.is_empty()).count() > 1;
    let first = all.iter().position(|sheet| sheet.rows.values().any(has_a_pair));
    let (index, count) = (choices.sheet.or(first).unwrap_or(0), all.len());
    let sheet = all.into_iter().nth(index).ok_or_else(|| match count {
        0 => Problem::no_pair(None),
        _ => Problem::without_remedy(say!("pairs-no-sheet", count = count)),
    })?;
    reading.taken.sheet = Some(index);
    if count > 1 && choices.sheet.is_none() {
        reading.notes.push(Note::Sheet { name: reading.sheets[index].clone(), count });
    }
    reading.notes.extend(sheet.first_date);
    let mut table = Table::default();
    sheet.rows.iter().for_each(|(&number, cells)| table.add(number, cells));
    Ok(table)
}

fn unreadable(cause: impl Display) -> Problem {
    let cause = Phrase::Verbatim(super::tidy(&excerpt(&cause.to_string())));
    Problem::without_remedy(say!("pairs-no-workbook", cause = cause))
}

fn sheets(bytes: &[u8]) -> Result<Sheets, Problem> {
    if bytes.starts_with(COMPOUND_FILE) {
        let mut options = XlsOptions::default();
        options.max_cells = MAX_CELLS;
        return dense_sheets(
            Xls::new_with_options(Cursor::new(bytes), options).map_err(unreadable)?,
        );
    }
    match unpacked_content(bytes)? {
        Some(content) => {
            check_repeats(&content)?;
            dense_sheets(Ods::new(Cursor::new(bytes)).map_err(unreadable)?)
        }
        None => sparse_sheets(Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?),
    }
}

/// Unpacks the archive up to the limit, since its stated sizes may be false. Returns the content
/// of an `.ods`.
fn unpacked_content(bytes: &[u8]) -> Result<Option<Vec<u8>>, Problem> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let (mut left, mut content) = (MAX_BYTES, None);
    for index in 0..archive.len() {
        let (entry, mut data) = (archive.by_index(index).map_err(unreadable)?, Vec::new());
        let is_content = entry.name_raw() == b"content.xml";
        entry.take(left + 1).read_to_end(&mut data).map_err(unreadable)?;
        left = left.checked_sub(data.len() as u64).ok_or_else(Problem::too_large_unpacked)?;
        if is_content {
            content = Some(data);
        }
    }
    Ok(content)
}

/// An `.ods` says how often a row or a cell repeats, and calamine writes out every repeat.
fn check_repeats(content: &[u8]) -> Result<(), Problem> {
    let repeats = |element: &BytesStart, name: &str| {
        let value = element.try_get_attribute(name).ok().flatten();
        value.and_then(|it| it.value.parse().ok()).unwrap_or(1.0_f64).max(1.0)
    };
    let mut reader = quick_xml::Reader::from_reader(content);
    // These are floats so that no product overflows.
    let [mut rows, mut row_repeats, mut columns, mut width, mut bytes] = [0.0_f64; 5];
    let [mut cells_before, mut cells] = [0.0; 2];
    loop {
        let (event, start) = (reader.read_event().map_err(unreadable)?, reader.buffer_position());
        let element = match &event {
            Event::Start(element) | Event::Empty(element) => element,
            Event::Eof => return Ok(()),
            _ => continue,
        };
        match element.name().into_inner() {
            "table:table" => (rows, width, cells_before) = (0.0, 0.0, cells),
            "table:table-row" => {
                row_repeats = repeats(element, "table:number-rows-repeated");
                (rows, columns) = (rows + row_repeats, 0.0);
            }
            "table:table-cell" | "table:covered-table-cell" => {
                let count = repeats(element, "table:number-columns-repeated");
                columns += count;
                if matches!(event, Event::Start(_)) {
                    reader.read_to_end(element.name()).map_err(unreadable)?;
                } else if !element.contains("value") && !element.contains("formula") {
                    continue;
                }
                let length = element.len() as u64 + reader.buffer_position() - start;
                bytes += length as f64 * count * row_repeats;
                width = width.max(columns);
                cells = cells_before + rows * width;
            }
            _ => {}
        }
        if bytes > MAX_BYTES as f64 || cells > MAX_CELLS as f64 {
            return Err(Problem::too_large_unpacked());
        }
    }
}

fn visible_sheets<'a>(workbook: &impl Reader<Cursor<&'a [u8]>>) -> Vec<String> {
    let sheets = workbook.sheets_metadata().iter();
    let shown =
        sheets.filter(|it| (it.typ, it.visible) == (SheetType::WorkSheet, SheetVisible::Visible));
    shown.map(|sheet| sheet.name.clone()).collect()
}

fn dense_sheets<'a, Workbook>(mut workbook: Workbook) -> Result<Sheets, Problem>
where
    Workbook: Reader<Cursor<&'a [u8]>, Error: Display>,
{
    let mut sheets = Sheets::default();
    for name in visible_sheets(&workbook) {
        let range = workbook.worksheet_range(&name).map_err(unreadable)?;
        let ((top, left), mut sheet) = (range.start().unwrap_or_default(), Sheet::named(name));
        for (row, column, value) in range.used_cells() {
            sheets.put(&mut sheet, [top as usize + row, left as usize + column], value)?;
        }
        sheets.add(sheet);
    }
    Ok(sheets)
}

fn sparse_sheets(mut workbook: Xlsx<Cursor<&[u8]>>) -> Result<Sheets, Problem> {
    let mut sheets = Sheets::default();
    for name in visible_sheets(&workbook) {
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(unreadable)?;
        let mut sheet = Sheet::named(name);
        while let Some(cell) = cells.next_cell().map_err(unreadable)? {
            let (row, column) = cell.get_position();
            let value = DataRef::clone(cell.get_value()).into();
            sheets.put(&mut sheet, [row as usize, column as usize], &value)?;
        }
        sheets.add(sheet);
    }
    Ok(sheets)
}

impl Sheet {
    fn named(name: String) -> Self {
        Self { name, ..Self::default() }
    }
}

impl Sheets {
    fn add(&mut self, sheet: Sheet) {
        self.all.extend(Some(sheet).filter(|sheet| !sheet.rows.is_empty()));
    }

    fn put(
        &mut self,
        sheet: &mut Sheet,
        [row, column]: [usize; 2],
        value: &Data,
    ) -> Result<(), Problem> {
        let (row, text) = (row + 1, text_of(value));
        self.bytes += text.len() as u64;
        if self.bytes > MAX_BYTES {
            return Err(Problem::too_large_unpacked());
        }
        if text.trim().is_empty() || column >= MAX_COLUMNS || sheet.rows.len() >= MAX_LINES {
            return Ok(());
        }
        if matches!(value, Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_)) {
            sheet.first_date.get_or_insert_with(|| Note::Date { row, found: super::tidy(&text) });
        }
        let cells = sheet.rows.entry(row).or_default();
        self.bytes += column.saturating_sub(cells.len()) as u64 * 8;
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text;
        Ok(())
    }
}

fn text_of(value: &Data) -> String {
    match value {
        // A spreadsheet shows 15 digits, which hides the error in a sum such as 0.1 + 0.2.
        Data::Float(number) => format!("{number:.14e}").parse().unwrap_or(*number).to_string(),
        Data::Bool(truth) => truth.to_string().to_uppercase(),
        Data::DateTime(time) => {
            let (year, month, day, hour, minute, ..) = time.to_ymd_hms_milli();
            match time.as_f64() < 1.0 {
                true => format!("{hour}:{minute:02}"),
                false => format!("{year}-{month:02}-{day:02}"),
            }
        }
        Data::Error(_) => String::new(),
        other => other.to_string(),
    }
}
