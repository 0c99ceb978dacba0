//! What the reader tells of a pair list: each thing that it has assumed or left out, or why it failed.

use super::MAX_BYTES;
use crate::{
    formats::{ParseError, document::excerpt},
    language::{Phrase, say},
    modes::PairList,
};

/// Rows count from 1, and columns from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Note {
    Sheet {
        name: String,
        count: usize,
    },
    /// The first separator is taken, and the second parts many rows too.
    Separator([&'static str; 2]),
    Title(String),
    /// Some other column has text, first in this row.
    Columns {
        sides: [usize; 2],
        row: usize,
        found: String,
    },
    Headings([String; 2]),
    /// Markup is removed, first in this row.
    Markup(usize),
    /// A spreadsheet may have turned what was typed into a date, first in this row.
    Date {
        row: usize,
        found: String,
    },
    Missing {
        row: usize,
        column: usize,
        found: String,
    },
    Long {
        row: usize,
        column: usize,
        found: String,
    },
    Repeated {
        row: usize,
        first: usize,
    },
}

impl Note {
    pub(crate) fn is_about_a_row(&self) -> bool {
        matches!(self, Self::Missing { .. } | Self::Long { .. } | Self::Repeated { .. })
    }

    pub(crate) fn phrase(&self) -> Phrase {
        let short = |text: &str| Phrase::Verbatim(excerpt(text));
        match *self {
            Self::Sheet { ref name, count } => {
                say!("pairs-sheet", name = short(name), count = count)
            }
            Self::Separator(both) => {
                let [taken, other] = both.map(separator_name);
                say!("pairs-separator", taken = taken, other = other)
            }
            Self::Title(ref title) => say!("pairs-title", title = short(title)),
            Self::Columns { sides: [left, right], row, ref found } => {
                let (left, right) = (left + 1, right + 1);
                say!("pairs-columns", left = left, right = right, row = row, found = short(found))
            }
            Self::Headings([ref left, ref right]) => {
                say!("pairs-headings", left = short(left), right = short(right))
            }
            Self::Markup(row) => say!("pairs-markup", row = row),
            Self::Date { row, ref found } => say!("pairs-date", row = row, found = short(found)),
            Self::Missing { row, column, ref found } => {
                say!("pairs-missing", row = row, column = column + 1, found = short(found))
            }
            Self::Long { row, column, ref found } => {
                let (column, most) = (column + 1, PairList::MAX_SIDE_CHARS);
                say!("pairs-long", row = row, column = column, found = short(found), most = most)
            }
            Self::Repeated { row, first } => say!("pairs-repeated", row = row, first = first),
        }
    }
}

pub(crate) fn separator_name(separator: &str) -> Phrase {
    match separator {
        "\t" => say!("separator-tab"),
        "," => say!("separator-comma"),
        ";" => say!("separator-semicolon"),
        "|" => say!("separator-bar"),
        " " => say!("separator-space"),
        other => say!("separator-other", text = Phrase::Verbatim(excerpt(other))),
    }
}

/// Why a file gives no list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Problem {
    pub(crate) words: Phrase,
    pub(crate) remedy: Option<Remedy>,
}

/// The choice that may solve a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Remedy {
    Encoding,
    /// These two separators part as many rows.
    Separator([&'static str; 2]),
    /// Another separator or other columns may give pairs.
    Sides,
}

impl Problem {
    pub(super) fn without_remedy(words: Phrase) -> Self {
        Self { words, remedy: None }
    }

    pub(super) fn no_pair(first_left_out: Option<&Note>) -> Self {
        match first_left_out {
            Some(note) => Self {
                words: say!("pairs-none-left", first = note.phrase()),
                remedy: Some(Remedy::Sides),
            },
            None => Self::without_remedy(say!("pairs-none")),
        }
    }

    pub(super) fn too_many_rows(line: usize) -> Self {
        let cause = say!("pairs-too-many", most = PairList::MAX_ROWS);
        Self::without_remedy(ParseError { line, column: 1, cause }.phrase())
    }

    pub(super) fn too_large_unpacked() -> Self {
        Self::without_remedy(say!("pairs-unpacked", most = (MAX_BYTES >> 20) as usize))
    }
}
