//! Reads the rows of a damaged database straight from its pages.
//!
//! SQLite reaches a row only through the header, the schema and the pages above it, so one ruined
//! page can hide a whole table. Here each page stands for itself, and a row's table is told by the
//! types of its columns. The layout is that of <https://sqlite.org/fileformat2.html>.

use std::collections::HashSet;

use rusqlite::types::Value;

/// Every version of the game has made its database with this size.
const PAGE_SIZE: usize = 4096;
const FILE_HEADER: usize = 100;

const INDEX_BRANCH: u8 = 2;
const INDEX_LEAF: u8 = 10;
const TABLE_LEAF: u8 = 13;

pub(super) struct FoundRow {
    pub(super) table: &'static str,
    pub(super) values: Vec<Value>,
}

/// Returns every row that can be read, in the order of the file.
pub(super) fn rows(file: &[u8]) -> impl Iterator<Item = FoundRow> {
    let free = free_pages(file).unwrap_or_default();
    let used = (1..=file.len().div_ceil(PAGE_SIZE)).filter(move |number| !free.contains(number));
    used.filter_map(move |number| rows_of_page(file, number)).flatten()
}

/// Pages count from 1. The last may be cut short.
fn page(file: &[u8], number: usize) -> Option<&[u8]> {
    file.chunks(PAGE_SIZE).nth(number.checked_sub(1)?)
}

fn number_at(bytes: &[u8], offset: usize, width: usize) -> Option<usize> {
    let digits = bytes.get(offset..offset + width)?;
    Some(digits.iter().fold(0, |number, &byte| number << 8 | usize::from(byte)))
}

/// A free page may still hold rows that were deleted. Returns `None` unless the list adds up.
fn free_pages(file: &[u8]) -> Option<HashSet<usize>> {
    let (mut trunk, mut free) = (number_at(file, 32, 4)?, HashSet::new());
    while trunk != 0 && free.insert(trunk) {
        let list = page(file, trunk)?;
        for index in 0..number_at(list, 4, 4)? {
            free.insert(number_at(list, 8 + 4 * index, 4)?);
        }
        trunk = number_at(list, 0, 4)?;
    }
    (free.len() == number_at(file, 36, 4)?).then_some(free)
}

fn rows_of_page(file: &[u8], number: usize) -> Option<impl Iterator<Item = FoundRow>> {
    let (page, header) = (page(file, number)?, if number == 1 { FILE_HEADER } else { 0 });
    let kind = *page.get(header)?;
    // A branch has a child's page number at the end of its header and at the start of each cell.
    let child = match kind {
        INDEX_BRANCH => 4,
        INDEX_LEAF | TABLE_LEAF => 0,
        _ => return None,
    };
    let cells = number_at(page, header + 3, 2)?;
    let starts =
        (0..cells).map_while(move |cell| number_at(page, header + 8 + child + 2 * cell, 2));
    Some(starts.filter_map(move |start| row_of_cell(file, page.get(start + child..)?, kind)))
}

fn row_of_cell(file: &[u8], mut cell: &[u8], kind: u8) -> Option<FoundRow> {
    let size = usize::try_from(take_varint(&mut cell)?).ok().filter(|&size| size < file.len())?;
    let row_id = if kind == TABLE_LEAF { Some(take_varint(&mut cell)?) } else { None };
    let mut values = values_of(&payload(file, cell, size, kind)?)?;
    let table = table_of(&values, row_id.is_some())?;
    if let Some(id) = row_id {
        values[0] = Value::Integer(id);
    }
    Some(FoundRow { table, values })
}

/// A long row goes on in a chain of other pages.
fn payload(file: &[u8], cell: &[u8], size: usize, kind: u8) -> Option<Vec<u8>> {
    let share = |of_255| (PAGE_SIZE - 12) * of_255 / 255 - 23;
    let (least, most) = (share(32), if kind == TABLE_LEAF { PAGE_SIZE - 35 } else { share(64) });
    if size <= most {
        return Some(cell.get(..size)?.to_vec());
    }
    let filling = least + (size - least) % (PAGE_SIZE - 4);
    let here = if filling <= most { filling } else { least };
    let (mut bytes, mut next) = (cell.get(..here)?.to_vec(), number_at(cell, here, 4)?);
    while bytes.len() < size {
        let more = page(file, next)?;
        bytes.extend(more.get(4..4 + (size - bytes.len()).min(PAGE_SIZE - 4))?);
        next = number_at(more, 0, 4)?;
    }
    Some(bytes)
}

fn take_varint(bytes: &mut &[u8]) -> Option<i64> {
    let mut number = 0;
    for _ in 0..8 {
        let &byte = bytes.split_off_first()?;
        number = number << 7 | i64::from(byte & 0x7f);
        if byte < 0x80 {
            return Some(number);
        }
    }
    Some(number << 8 | i64::from(*bytes.split_off_first()?))
}

/// Returns `None` for a record that does not add up, or has a type that no table of ours has.
fn values_of(record: &[u8]) -> Option<Vec<Value>> {
    let header_size = usize::try_from(take_varint(&mut { record })?).ok()?;
    let (mut types, mut body) = record.split_at_checked(header_size)?;
    take_varint(&mut types)?;
    let mut values = Vec::new();
    while !types.is_empty() {
        values.push(match usize::try_from(take_varint(&mut types)?).ok()? {
            0 => Value::Null,
            code @ 1..=6 => {
                let digits = body.split_off(..[1, 2, 3, 4, 6, 8][code - 1])?;
                let sign = -i64::from(digits[0] >> 7);
                Value::Integer(digits.iter().fold(sign, |sum, &byte| sum << 8 | i64::from(byte)))
            }
            code @ (8 | 9) => Value::Integer((code == 9).into()),
            code @ 13.. if code % 2 == 1 => {
                Value::Text(str::from_utf8(body.split_off(..(code - 13) / 2)?).ok()?.to_owned())
            }
            _ => return None,
        });
    }
    body.is_empty().then_some(values)
}

/// No two tables have the same types, and no index has a table's. A row id is stored as null.
fn table_of(values: &[Value], has_row_id: bool) -> Option<&'static str> {
    use Value::{Integer as Int, Null, Text};
    Some(match (has_row_id, values) {
        (true, [Null, Int(_), Text(_) | Null, Int(_)]) => "players",
        (true, [Null, Text(_), Text(_)]) => "categories",
        (true, [Null, Text(_), Text(_), Text(_)]) => "boards",
        (true, [Null, Int(_), _, Int(_), _, _]) => "changes",
        (true, [Null, Text(_), _, _, Text(_), Text(_)]) => "lists",
        (true, [Null, Int(_), Int(_), Text(_), Text(_)]) => "reports",
        (true, [Null, Int(_), Text(_), ..]) if values.len() == 12 => "games",
        (true, [Null, Int(_), Int(_), ..]) if values.len() == 12 => "results",
        (false, [Int(_), Int(_), Int(_), Text(_)]) => "moves",
        (false, [Int(_), Int(_), Int(_), Int(_), Int(_), Text(_)]) => "summaries",
        (false, [Int(_), Text(_), Int(_)]) => "days",
        (false, [Int(_), Int(_), Int(_), Int(_)]) => "deals",
        (false, [Int(_), Int(_), Int(_)]) => "mix_ups",
        (false, [Int(_), Text(_), Text(_)]) => "cards",
        (false, [Int(_), Text(_)]) => "honours",
        (false, [Int(_), Int(_), Int(_) | Null, Int(_), Text(_)]) => "puzzles",
        (false, [Text(file), Int(_) | Null]) if file.ends_with(".ron") => "imports",
        _ => return None,
    })
}
