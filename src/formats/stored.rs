//! The wrapping of a RON file that only the game edits: a version, a check sum and the content.

use ron::{ser::PrettyConfig, value::RawValue};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{ParseError, document::excerpt};
use crate::language::{Phrase, say};

/// The format version that is written.
const VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.phrase())]
pub(crate) enum StoredError {
    Damaged(Phrase),
    Newer { found: u64, known: u64 },
}

impl StoredError {
    pub(crate) fn phrase(&self) -> Phrase {
        match self {
            Self::Damaged(cause) => cause.clone(),
            Self::Newer { found, known } => say!(
                "stored-version",
                found = Phrase::verbatim(found),
                known = Phrase::verbatim(known)
            ),
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Wrapping<'a> {
    version: u64,
    sum: String,
    #[serde(borrow)]
    content: &'a RawValue,
}

/// Every later version promises to keep these fields.
#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

pub(crate) trait Stored: Serialize + DeserializeOwned {
    fn to_text(&self) -> String {
        let layout = PrettyConfig::new().depth_limit(3).indentor("  ").new_line("\n");
        let content = ron::ser::to_string_pretty(self, layout).expect("RON can write these types");
        wrap(VERSION, &content)
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, StoredError> {
        let text = String::from_utf8_lossy(bytes);
        // A tool that syncs the folder may have changed these.
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let content = unwrap(&text)?;
        content.into_rust().map_err(|error| {
            let start = content.get_ron().as_ptr().addr() - text.as_ptr().addr();
            damage(error, text[..start].matches('\n').count())
        })
    }
}

pub(super) fn wrap(version: u64, content: &str) -> String {
    format!("(version: {version}, sum: \"{}\", content: {content})\n", check_sum(content))
}

pub(super) fn options() -> ron::Options {
    ron::Options::default().with_recursion_limit(32)
}

/// Refuses a file that says it is of a later version, whatever else it holds.
pub(super) fn check_version(text: &str, known: u64) -> Result<(), StoredError> {
    match options().from_str::<Versioned>(text) {
        Ok(Versioned { version: found }) if found > known => {
            Err(StoredError::Newer { found, known })
        }
        _ => Ok(()),
    }
}

fn unwrap(text: &str) -> Result<&RawValue, StoredError> {
    let wrapping = options().from_str::<Wrapping>(text);
    if !wrapping.as_ref().is_ok_and(|wrapping| wrapping.version <= VERSION) {
        check_version(text, VERSION)?;
    }
    match wrapping.map_err(|error| damage(error, 0))? {
        Wrapping { version: 1.., sum, content } if sum == check_sum(content.get_ron()) => {
            Ok(content)
        }
        _ => Err(StoredError::Damaged(say!("stored-sum"))),
    }
}

fn check_sum(content: &str) -> String {
    format!("{:08x}", crc32fast::hash(content.trim().as_bytes()))
}

pub(super) fn damage(error: ron::error::SpannedError, lines_before: usize) -> StoredError {
    let (place, detail) = (error.span.end, excerpt(&error.code.to_string()).to_lowercase());
    let cause = say!("fault-syntax", detail = Phrase::Verbatim(detail));
    let error = ParseError { line: lines_before + place.line, column: place.col, cause };
    StoredError::Damaged(error.phrase())
}
