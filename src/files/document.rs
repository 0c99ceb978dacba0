//! A RON file read in two steps: first its fields, then each value with its place still known.

use std::str::FromStr;

use ron::{error::SpannedError, extensions::Extensions, value::RawValue};
use serde::Deserialize;

use super::{Fault, text};
use crate::board::Expected;

/// A field's value, still as text within its [`Document`].
pub(super) type Value<'a> = &'a RawValue;

pub(super) struct Document {
    text: String,
}

impl Document {
    /// No file of ours nests deeper, and RON takes longer over each level.
    const MAX_DEPTH: usize = 12;

    pub(super) fn new(bytes: &[u8]) -> Result<Self, Fault> {
        let mut text = text::clean(bytes)?;
        if text.trim().is_empty() {
            text = "()".to_owned();
        }
        Ok(Self { text })
    }

    pub(super) fn fields<'a, Fields: Deserialize<'a>>(&'a self) -> Result<Fields, Fault> {
        Self::options().from_str(&self.text).map_err(|error| self.syntax_fault(&error))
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
    ) -> Result<Option<T>, Fault> {
        let Some(value) = value else { return Ok(None) };
        // Letter case is gone by now, so RON no longer knows `Some` and `None` itself.
        let written = value.get_ron().trim();
        let inner = written
            .strip_prefix("some")
            .and_then(|rest| rest.trim().strip_prefix('(')?.strip_suffix(')'));
        match inner.unwrap_or(written).trim().trim_matches('"') {
            "none" => Ok(None),
            bare => {
                bare.parse().map(Some).map_err(|expected| self.wrong_value(name, value, expected))
            }
        }
    }

    /// Reads a list of strings, each with its place.
    pub(super) fn strings<'a>(
        &self,
        name: &str,
        value: Value<'a>,
    ) -> Result<Vec<(Value<'a>, String)>, Fault> {
        let wrong =
            |value| self.wrong_value(name, value, Expected("a list of strings: [\"…\", \"…\"]"));
        let items: Vec<Value> =
            Self::options().from_str(value.get_ron()).map_err(|_| wrong(value))?;
        let narrowed = |string: String| string.chars().map(text::plain).collect();
        items
            .into_iter()
            .map(|item| Ok((item, item.into_rust().map(narrowed).map_err(|_| wrong(item))?)))
            .collect()
    }

    fn wrong_value(&self, name: &str, value: Value, expected: Expected) -> Fault {
        self.fault(value, format!("`{name}` cannot be `{}`; {expected}", excerpt(value.get_ron())))
    }

    pub(super) fn fault(&self, value: Value, cause: impl ToString) -> Fault {
        let offset = value.get_ron().trim_start().as_ptr().addr() - self.text.as_ptr().addr();
        Fault::after(&self.text[..offset], cause)
    }

    fn syntax_fault(&self, error: &SpannedError) -> Fault {
        use ron::Error as Ron;
        let (start, end) = (error.span.start, error.span.end);
        let (place, cause) = match &error.code {
            Ron::NoSuchStructField { expected, found, .. } => {
                let found = excerpt(found);
                let nearest = expected
                    .iter()
                    .max_by(|a, b| likeness(a, &found).total_cmp(&likeness(b, &found)));
                (
                    start,
                    format!(
                        "there is no field `{found}`; did you mean `{}`?",
                        nearest.unwrap_or(&"")
                    ),
                )
            }
            Ron::DuplicateStructField { field, .. } => {
                (start, format!("`{field}` is given twice; keep one"))
            }
            Ron::MissingStructField { field, .. } => {
                (end, format!("the field `{field}` is missing"))
            }
            Ron::ExpectedNamedStructLike(_) | Ron::ExpectedDifferentStructName { .. } => {
                let before = self.text.len() - self.text.trim_start().len();
                return Fault::after(
                    &self.text[..before],
                    "expected `(`: the fields stand between round brackets",
                );
            }
            _ if self.ends_at(end) => {
                (end, "the file ends too early; a value or a closing bracket is missing".to_owned())
            }
            Ron::ExpectedComma | Ron::ExpectedStructLikeEnd => {
                (end, "expected `,` or `)` before this".to_owned())
            }
            Ron::ExpectedArrayEnd => (end, "expected `,` or `]` before this".to_owned()),
            Ron::ExpectedMapColon => (end, "expected `:` after the field's name".to_owned()),
            Ron::ExpectedIdentifier | Ron::SuggestRawIdentifier(_) => {
                (end, "expected a field's name".to_owned())
            }
            Ron::UnexpectedChar(found) => (end, format!("expected a value, not `{found}`")),
            Ron::TrailingCharacters => (end, "nothing may follow the closing bracket".to_owned()),
            Ron::ExceededRecursionLimit => (end, "the brackets are nested too deeply".to_owned()),
            other => (end, other.to_string()),
        };
        Fault { line: place.line, column: place.col, cause }
    }

    fn ends_at(&self, place: ron::error::Position) -> bool {
        let end = Fault::after(self.text.trim_end(), "");
        (place.line, place.col) >= (end.line, end.column)
    }
}

fn likeness(a: &str, b: &str) -> f64 {
    strsim::jaro_winkler(a, b)
}

/// Enough of a value to know it by, on one line.
pub(super) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 30;
    let line = text.trim().lines().next().unwrap_or_default();
    match line.char_indices().nth(LONGEST) {
        Some((cut, _)) => format!("{}…", &line[..cut]),
        None => line.to_owned(),
    }
}
