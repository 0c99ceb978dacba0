//! Words that are not in any one language yet.

use std::{borrow::Cow, fmt, io, path::Path};

use super::Language;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Phrase {
    /// A key of the catalogues, with its arguments.
    Message(Cow<'static, str>, Vec<(&'static str, Phrase)>),
    Number(usize),
    /// A name, a path or a figure is the same in every language.
    Verbatim(String),
    /// The parts are joined with the first phrase between them.
    Joined(Box<Phrase>, Vec<Phrase>),
    Capitalised(Box<Phrase>),
}

/// A message of the catalogues: `say!("pairs", count = 3)`. A test looks each key up.
macro_rules! say {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::language::Phrase::Message(
            $key.into(),
            vec![$((stringify!($name), $crate::language::Phrase::from($value))),*],
        )
    };
}
pub(crate) use say;

impl Phrase {
    pub(crate) const NOTHING: Self = Self::Verbatim(String::new());

    /// Returns one of a family of messages, such as `shape-heart`.
    pub(crate) fn of_family(family: &str, member: impl fmt::Display) -> Self {
        Self::Message(format!("{family}-{member}").to_ascii_lowercase().into(), Vec::new())
    }

    /// Gives a message these arguments.
    #[cfg(feature = "server")]
    pub(crate) fn with(self, arguments: impl Into<Vec<(&'static str, Phrase)>>) -> Self {
        if let Self::Message(key, _) = self { Self::Message(key, arguments.into()) } else { self }
    }

    pub(crate) fn verbatim(text: impl ToString) -> Self {
        Self::Verbatim(text.to_string())
    }

    /// Puts facts in a row, with dots between them.
    pub(crate) fn series(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::Joined(Self::verbatim(" · ").into(), Vec::from_iter(parts))
    }

    pub(crate) fn list(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::Joined(say!("list-separator").into(), Vec::from_iter(parts))
    }

    pub(crate) fn sentences(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::Joined(say!("sentence-separator").into(), Vec::from_iter(parts))
    }

    #[cfg_attr(not(feature = "game"), expect(dead_code, reason = "only screens need capitals"))]
    pub(crate) fn capitalised(self) -> Self {
        Self::Capitalised(self.into())
    }
}

impl From<usize> for Phrase {
    fn from(number: usize) -> Self {
        Self::Number(number)
    }
}

impl From<&Path> for Phrase {
    fn from(path: &Path) -> Self {
        Self::verbatim(path.display())
    }
}

/// A rare cause keeps the system's own words.
impl From<&io::Error> for Phrase {
    fn from(error: &io::Error) -> Self {
        use io::ErrorKind as Kind;
        match error.kind() {
            Kind::NotFound => say!("io-not-found"),
            Kind::PermissionDenied => say!("io-denied"),
            Kind::ReadOnlyFilesystem => say!("io-read-only"),
            Kind::StorageFull | Kind::QuotaExceeded => say!("io-full"),
            Kind::IsADirectory => say!("io-is-a-folder"),
            Kind::NotADirectory => say!("io-not-a-folder"),
            Kind::FileTooLarge => say!("io-too-large"),
            Kind::ResourceBusy => say!("io-busy"),
            _ => Self::verbatim(error),
        }
    }
}

/// Prints in English, as the commands and the log do.
impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::English.say(self))
    }
}
