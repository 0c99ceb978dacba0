//! A RON file read in two steps: first its fields, then each value with its place still known.

use std::str::FromStr;

use ron::{error::SpannedError, extensions::Extensions, value::RawValue};
use serde::Deserialize;

use super::{
    ParseError,
    text::{self, Backslash},
};
use crate::{
    board::Expected,
    language::{Phrase, say, shortened},
};

/// A field's value, still as text within its [`Document`].
pub(super) type Value<'a> = &'a RawValue;

pub(super) struct Document {
    text: String,
    /// If the text turns out not to be RON, this is the likely cause.
    habit: Option<ParseError>,
}

impl Document {
    /// No file of ours nests deeper, and RON takes longer over each level.
    const MAX_DEPTH: usize = 12;

    pub(super) fn new(bytes: &[u8], backslash: Backslash) -> Result<Self, ParseError> {
        let (mut text, habit) = text::clean(bytes, backslash)?;
        if text.trim().is_empty() {
            text = "()".to_owned();
        }
        Ok(Self { text, habit })
    }

    pub(super) fn fields<'a, Fields: Deserialize<'a>>(&'a self) -> Result<Fields, ParseError> {
        Self::options().from_str(&self.text).map_err(|error| {
            let error = self.syntax_error(&error);
            self.habit.clone().filter(|habit| habit.line <= error.line).unwrap_or(error)
        })
    }

    fn options() -> ron::Options {
        ron::Options::default()
            .with_default_extension(Extensions::IMPLICIT_SOME)
            .with_recursion_limit(Self::MAX_DEPTH)
    }

    /// Reads a number or a word, if the field is there.
    pub(super) fn scalar<T: FromStr<Err = Expected>>(
        &self,
        name: &str,
        value: Option<Value>,
    ) -> Result<Option<T>, ParseError> {
        let Some(value) = value else { return Ok(None) };
        match without_some(value).trim_matches('"') {
            "none" => Ok(None),
            bare => {
                bare.parse().map(Some).map_err(|expected| self.wrong_value(name, value, expected))
            }
        }
    }

    /// Reads a path as it is written, if the field is there and not empty.
    pub(super) fn path(
        &self,
        name: &str,
        value: Option<Value>,
    ) -> Result<Option<String>, ParseError> {
        let Some(value) = value.filter(|value| without_some(value) != "none") else {
            return Ok(None);
        };
        let path: String = ron::from_str(without_some(value))
            .map_err(|_| self.wrong_value(name, value, Expected("expected-path")))?;
        Ok(Some(path).filter(|path| !path.is_empty()))
    }

    /// Reads a list of strings, each with its place.
    pub(super) fn strings<'a>(
        &self,
        name: &str,
        value: Value<'a>,
    ) -> Result<Vec<(Value<'a>, String)>, ParseError> {
        let wrong = |value| self.wrong_value(name, value, Expected("expected-strings"));
        let items: Vec<Value> =
            Self::options().from_str(value.get_ron()).map_err(|_| wrong(value))?;
        // A tab stays one, since it shows that the string came from a spreadsheet.
        let plain = |typed| if typed == '\t' { typed } else { text::plain(typed) };
        let narrowed = |string: String| string.chars().map(plain).collect();
        items
            .into_iter()
            .map(|item| Ok((item, item.into_rust().map(narrowed).map_err(|_| wrong(item))?)))
            .collect()
    }

    fn wrong_value(&self, name: &str, value: Value, expected: Expected) -> ParseError {
        let [field, found] = [name, &excerpt(value.get_ron())].map(Phrase::verbatim);
        self.error(
            value,
            say!("fault-value", field = field, found = found, expected = expected.phrase()),
        )
    }

    pub(super) fn error(&self, value: Value, cause: Phrase) -> ParseError {
        let offset = value.get_ron().trim_start().as_ptr().addr() - self.text.as_ptr().addr();
        ParseError::after(&self.text[..offset], cause)
    }

    fn syntax_error(&self, error: &SpannedError) -> ParseError {
        use ron::Error as Ron;
        let (start, end) = (error.span.start, error.span.end);
        let (place, cause) = match &error.code {
            Ron::NoSuchStructField { expected, found, .. } => {
                let found = excerpt(found);
                let likeness = |field: &str| strsim::jaro_winkler(field, &found);
                let nearest = expected.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
                let [found, nearest] = [&found, *nearest.unwrap_or(&"")].map(Phrase::verbatim);
                (start, say!("fault-no-such-field", found = found, nearest = nearest))
            }
            Ron::DuplicateStructField { field, .. } => {
                (start, say!("fault-twice", field = Phrase::verbatim(field)))
            }
            Ron::MissingStructField { field, .. } => {
                (end, say!("fault-missing", field = Phrase::verbatim(field)))
            }
            Ron::ExpectedNamedStructLike(_) | Ron::ExpectedDifferentStructName { .. } => {
                let before = self.text.len() - self.text.trim_start().len();
                return ParseError::after(&self.text[..before], say!("fault-no-bracket"));
            }
            _ if self.ends_at(end) => (end, say!("fault-early-end")),
            Ron::ExpectedComma | Ron::ExpectedStructLikeEnd => {
                (end, say!("fault-comma", closing = Phrase::verbatim(')')))
            }
            Ron::ExpectedArrayEnd => (end, say!("fault-comma", closing = Phrase::verbatim(']'))),
            Ron::ExpectedMapColon => (end, say!("fault-colon")),
            Ron::ExpectedIdentifier | Ron::SuggestRawIdentifier(_) => (end, say!("fault-name")),
            Ron::UnexpectedChar(found) => {
                (end, say!("fault-no-value", found = Phrase::verbatim(found)))
            }
            Ron::TrailingCharacters => (end, say!("fault-trailing")),
            Ron::ExceededRecursionLimit => (end, say!("fault-depth")),
            other => (end, say!("fault-syntax", detail = Phrase::verbatim(other))),
        };
        ParseError { line: place.line, column: place.col, cause }
    }

    fn ends_at(&self, place: ron::error::Position) -> bool {
        let end = ParseError::after(self.text.trim_end(), Phrase::NOTHING);
        (place.line, place.col) >= (end.line, end.column)
    }
}

/// Letter case is gone by now, so RON no longer knows `Some` and `None` itself.
fn without_some(value: Value<'_>) -> &str {
    let written = value.get_ron().trim();
    let inner = written
        .strip_prefix("some")
        .and_then(|rest| rest.trim().strip_prefix('(')?.strip_suffix(')'));
    inner.unwrap_or(written).trim()
}

/// Returns enough of a value to know it by, on one line.
pub(super) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 30;
    shortened(text.trim().lines().next().unwrap_or_default(), LONGEST)
}
