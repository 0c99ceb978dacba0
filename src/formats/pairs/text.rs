//! Splits a text into rows and cells.
//!
//! A CSV reader will not do, since a separator may be any text, and a quote that does not enclose
//! a whole cell is just a character.

use std::{borrow::Cow, cmp::Reverse};

use super::{
    Choices, MAX_COLUMNS, MAX_LINES, Note, Problem, Reading, Remedy, Table, separator_name,
};
use crate::{
    formats::ParseError,
    language::{Phrase, say},
};

/// Each separator that is looked for, and then the form that an input method types for it.
const SEPARATORS: [[&str; 2]; 3] = [[",", "，"], [";", "；"], ["|", "｜"]];
const SPACES: [char; 3] = [' ', '\u{a0}', '\u{3000}'];

pub(super) fn table(
    bytes: &[u8],
    choices: &Choices,
    reading: &mut Reading,
) -> Result<Table, Problem> {
    let (text, encoding, is_malformed) =
        choices.encoding.unwrap_or(encoding_rs::UTF_8).decode(bytes);
    reading.taken.encoding = Some(encoding);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let is_no_text = |it| it == '\0' || is_malformed && it == char::REPLACEMENT_CHARACTER;
    if let Some(place) = text.find(is_no_text) {
        let cause = say!("pairs-encoding", encoding = Phrase::verbatim(encoding.name()));
        let words = ParseError::after(&text[..place], cause).phrase();
        return Err(Problem { words, remedy: Some(Remedy::Encoding) });
    }

    let (mut rows, mut table) = (Rows { rest: &text, line: 1 }, Table::default());
    let declared = rows.take_header(&mut table.reserved);
    let separator = match choices.separator.as_deref().or(declared).filter(|it| !it.is_empty()) {
        Some(separator) => separator,
        None => find_separator(rows, &mut reading.notes)?,
    };
    reading.taken.separator = Some(separator.to_owned());
    let forms = SEPARATORS.into_iter().find(|forms| forms.contains(&separator));
    let mut cells = Vec::new();
    while rows.has_more() && !table.is_full() {
        let start = rows;
        let mut split = |separator| {
            let mut rest = start;
            cells.clear();
            rest.take_row(&[separator], |cell, _| {
                cells.extend(Some(cell).filter(|_| cells.len() < MAX_COLUMNS))
            });
            (rest, cells.len())
        };
        let count;
        (rows, count) = split(forms.map_or(separator, |[plain, _]| plain));
        // In a row that has the plain form, the full-width one is the punctuation of a side.
        let row = &start.rest[..start.rest.len() - rows.rest.len()];
        if let Some([_, full_width]) = forms.filter(|[_, other]| count == 1 && row.contains(other))
        {
            (rows, _) = split(full_width);
        }
        table.add(start.line, &cells);
    }
    Ok(table)
}

fn find_separator(mut rows: Rows, notes: &mut Vec<Note>) -> Result<&'static str, Problem> {
    let has_an_inner_tab = rows.rest.lines().any(|line| line.trim().contains('\t'));
    let mut parted = Vec::new();
    while rows.has_more() && parted.len() < MAX_LINES {
        let (mut has, mut has_text, mut has_a_tab) = ([false; SEPARATORS.len()], false, false);
        rows.take_row(SEPARATORS.as_flattened(), |cell, separator| {
            has_text |= !cell.trim().is_empty();
            // Only a quoted cell is owned, and a tab within quotes separates nothing.
            has_a_tab |= matches!(cell, Cow::Borrowed(unquoted) if unquoted.contains('\t'));
            separator.inspect(|index| has[index / 2] = true);
        });
        if has_a_tab && has_an_inner_tab {
            return Ok("\t");
        }
        parted.extend(has_text.then_some(has));
    }
    // The first row may be a title, and so it counts only if no other is parted.
    let skipped = usize::from(parted.iter().skip(1).any(|has| has.contains(&true)));
    let count = |index: usize| parted.iter().skip(skipped).filter(|has| has[index]).count();
    let mut ranked = Vec::from_iter((0..SEPARATORS.len()).map(|it| (count(it), SEPARATORS[it][0])));
    ranked.sort_by_key(|&(count, _)| Reverse(count));
    let [(most, best), (next_most, next)] = [ranked[0], ranked[1]];
    if most > 0 && most == next_most {
        let (first, second) = (separator_name(best), separator_name(next));
        let words = say!("pairs-tie", first = first, second = second);
        return Err(Problem { words, remedy: Some(Remedy::Separator([best, next])) });
    }
    notes.extend((2 * next_most > most).then_some(Note::Separator([best, next])));
    Ok(best)
}

#[derive(Clone, Copy)]
struct Rows<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Rows<'a> {
    /// Skips empty lines.
    fn has_more(&mut self) -> bool {
        let rest = self.rest.trim_start_matches('\n');
        (self.line, self.rest) = (self.line + self.rest.len() - rest.len(), rest);
        !rest.is_empty()
    }

    /// Takes Excel's `sep=` line and Anki's `#` lines, and returns the separator that they name.
    fn take_header(&mut self, reserved: &mut Vec<usize>) -> Option<&'a str> {
        let mut separator = None;
        while self.has_more() {
            let (line, rest) = self.rest.split_once('\n').unwrap_or((self.rest, ""));
            let excel = line.trim_matches('"').strip_prefix("sep=").map(|it| ("separator", it));
            match excel.or_else(|| line.strip_prefix('#')?.split_once(':')) {
                Some(("separator", name)) => separator = separator_named(name),
                Some(("guid column" | "notetype column" | "deck column" | "tags column", at)) => {
                    let column = at.trim().parse::<usize>().ok().and_then(|it| it.checked_sub(1));
                    reserved
                        .extend(column.filter(|it| *it < MAX_COLUMNS && !reserved.contains(it)));
                }
                Some(("html" | "tags" | "columns" | "notetype" | "deck" | "if matches", _)) => {}
                _ => break,
            }
            (self.rest, self.line) = (rest, self.line + 1);
        }
        separator
    }

    /// Hands over each cell of the next row, with the index of the separator after it.
    fn take_row(&mut self, separators: &[&str], mut take: impl FnMut(Cow<'a, str>, Option<usize>)) {
        loop {
            let (cell, after) = quoted(self.rest, separators).unwrap_or_else(|| {
                let mut places = self.rest.char_indices().map(|(place, _)| place);
                let end = places.find(|&place| ends_a_cell(&self.rest[place..], separators));
                let (cell, after) = self.rest.split_at(end.unwrap_or(self.rest.len()));
                (cell.into(), after)
            });
            let separator = separators.iter().position(|it| after.starts_with(it));
            self.line += cell.matches('\n').count() + usize::from(separator.is_none());
            self.rest = after.get(separator.map_or(1, |it| separators[it].len())..).unwrap_or("");
            take(cell, separator);
            if separator.is_none() {
                return;
            }
        }
    }
}

fn separator_named(name: &str) -> Option<&str> {
    Some(match name.trim().to_ascii_lowercase().as_str() {
        "tab" => "\t",
        "comma" => ",",
        "semicolon" => ";",
        "pipe" => "|",
        "colon" => ":",
        "space" => " ",
        _ => name.get(..name.chars().next()?.len_utf8())?,
    })
}

fn ends_a_cell(rest: &str, separators: &[&str]) -> bool {
    let Some(&first) = rest.as_bytes().first() else { return true };
    let begins_here = |it: &&str| it.as_bytes().first() == Some(&first) && rest.starts_with(it);
    first == b'\n' || separators.iter().any(begins_here)
}

/// Returns a cell that is quoted from its start to its end, and the text after it.
fn quoted<'a>(text: &'a str, separators: &[&str]) -> Option<(Cow<'a, str>, &'a str)> {
    let unspaced = |text: &'a str| match ends_a_cell(text, separators) {
        true => text,
        false => text.trim_start_matches(SPACES),
    };
    let (inside, mut end) = (unspaced(text).strip_prefix('"')?, 0);
    loop {
        end += inside[end..].find('"')?;
        if !inside[end + 1..].starts_with('"') {
            break;
        }
        end += 2;
    }
    let (cell, after) = (&inside[..end], unspaced(&inside[end + 1..]));
    // Quizlet quotes nothing, so a quote that reaches past a tab belongs to another cell.
    let is_one_cell = separators != ["\t"] || !cell.contains('\t');
    (is_one_cell && ends_a_cell(after, separators))
        .then(|| (cell.replace("\"\"", "\"").into(), after))
}
