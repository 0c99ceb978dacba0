//! The pair list: two columns, as a spreadsheet saves them or a person types them.

use super::{ParseError, document::excerpt};
use crate::{
    language::{Phrase, say},
    modes::{Flaw, PairList, Row},
};

/// Of those that make as many rows of two cells, the first is taken.
const SEPARATORS: [char; 5] = ['\t', ';', ',', '；', '，'];
/// The CSV reader takes a separator of one byte, so each is replaced by this control character.
const STAND_IN: char = '\u{1f}';

/// A row with something in it, and the line on which it begins. Its empty cells are left out.
struct Line {
    number: usize,
    cells: Vec<String>,
}

impl Line {
    fn error(&self, cell: usize, cause: Phrase) -> ParseError {
        ParseError { line: self.number, column: cell + 1, cause }
    }

    fn is_one_cell(&self) -> bool {
        self.cells.len() == 1
    }

    fn row(&self) -> Result<Row, ParseError> {
        let found = |cell: &str| Phrase::verbatim(excerpt(cell));
        match &self.cells[..] {
            [only] => {
                Err(self.error(0, say!("pairs-one-cell", row = self.number, found = found(only))))
            }
            [left, right] => Ok([left.clone(), right.clone()]),
            cells => {
                let last = cells.len() - 1;
                let cause =
                    say!("pairs-more-cells", row = self.number, found = found(&cells[last]));
                Err(self.error(last, cause))
            }
        }
    }
}

pub(crate) fn parse(bytes: &[u8]) -> Result<PairList, ParseError> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let is_no_text =
        |letter| letter == '\0' || is_malformed && letter == char::REPLACEMENT_CHARACTER;
    if let Some(place) = text.find(is_no_text) {
        return Err(ParseError::after(&text[..place], say!("pairs-encoding")));
    }
    let readings = SEPARATORS.into_iter().rev().map(|separator| lines(&text, separator));
    let pairs_in = |lines: &Vec<Line>| lines.iter().filter(|line| line.cells.len() == 2).count();
    let split_in = |lines: &Vec<Line>| lines.iter().filter(|line| line.cells.len() > 1).count();
    let mut lines =
        readings.max_by_key(|lines| (split_in(lines), pairs_in(lines))).unwrap_or_default();
    // Excel reads its separator from such a line.
    if lines.first().is_some_and(|first| first.is_one_cell() && first.cells[0].starts_with("sep="))
    {
        lines.remove(0);
    }
    let title =
        lines.first().is_some_and(Line::is_one_cell).then(|| lines.remove(0).cells.concat());
    let rows = lines.iter().map(Line::row).collect::<Result<_, _>>()?;
    PairList::new(title, rows).map_err(|flaw| match flaw {
        Flaw::Empty => ParseError::after("", say!("pairs-none")),
        Flaw::TooMany => {
            lines[PairList::MAX_ROWS].error(0, say!("pairs-too-many", most = PairList::MAX_ROWS))
        }
        Flaw::Side(row, side) => lines[row].error(
            side,
            say!("pairs-too-long", row = lines[row].number, most = PairList::MAX_SIDE_CHARS),
        ),
        Flaw::Shared { rows: [first, second], side } => {
            let (first, second) = (lines[first].number, &lines[second]);
            let found = Phrase::verbatim(&second.cells[side]);
            let cause = say!("pairs-shared", first = first, second = second.number, found = found);
            second.error(side, cause)
        }
    })
}

/// Stops reading soon after the most rows that a list may have.
fn lines(text: &str, separator: char) -> Vec<Line> {
    // The reader takes a quote for one only at a cell's very start.
    let unspaced = |piece| {
        Some(str::trim_start_matches(piece, [' ', '\u{a0}', '\u{3000}']))
            .filter(|rest| rest.starts_with('"') && !rest.starts_with("\"\""))
    };
    let pieces = |line| {
        Vec::from_iter(str::split(line, separator).map(|piece| unspaced(piece).unwrap_or(piece)))
    };
    let text =
        Vec::from_iter(text.split('\n').map(|line| pieces(line).join(&STAND_IN.to_string())))
            .join("\n");
    let mut builder = csv::ReaderBuilder::new();
    let reader = builder
        .has_headers(false)
        .flexible(true)
        .delimiter(STAND_IN as u8)
        .from_reader(text.as_bytes());
    let line = |record: csv::StringRecord| {
        let start = record.position()?;
        // A record's position is that of the empty lines before it.
        let skipped = text.as_bytes()[start.byte() as usize..]
            .iter()
            .take_while(|&&byte| byte == b'\n')
            .count();
        let tidy = |cell: &str| {
            let cell = cell.replace(STAND_IN, &separator.to_string());
            let words = cell.split(|it: char| {
                it.is_whitespace() || it.is_control() || "\u{200b}\u{feff}".contains(it)
            });
            Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ")
        };
        let cells = Vec::from_iter(record.iter().map(tidy).filter(|cell| !cell.is_empty()));
        (!cells.is_empty()).then(|| Line { number: start.line() as usize + skipped, cells })
    };
    reader.into_records().flatten().filter_map(line).take(PairList::MAX_ROWS + 3).collect()
}
