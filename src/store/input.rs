//! Reading a file or standard input, so that every failure names it.

use std::{
    fs::File,
    io::{self, Read},
    path::PathBuf,
};

use crate::{
    formats::{MAX_BYTES, ParseError},
    language::{Phrase, say},
};

#[derive(Clone, Debug, PartialEq, Eq, derive_more::Display)]
#[display("{}", self.name())]
pub(crate) enum Input {
    File(PathBuf),
    Stdin,
}

#[derive(Debug, thiserror::Error)]
#[error("{}", self.phrase())]
pub(crate) enum ReadError {
    Unreadable(Input, io::Error),
    /// The input has more than this many bytes.
    TooLarge(Input, u64),
    Faulty(Input, ParseError),
}

impl ReadError {
    pub(crate) fn phrase(&self) -> Phrase {
        match self {
            Self::Unreadable(file, cause) => say!("read-failed", file = file.name(), cause = cause),
            Self::TooLarge(file, most) => {
                say!("read-too-large", file = file.name(), most = (most >> 20) as usize)
            }
            Self::Faulty(file, fault) => {
                say!("read-faulty", file = file.name(), fault = fault.phrase())
            }
        }
    }
}

impl Input {
    pub(crate) fn read<T>(
        &self,
        parse: fn(&[u8]) -> Result<T, ParseError>,
    ) -> Result<T, ReadError> {
        parse(&self.bytes(MAX_BYTES)?).map_err(|fault| ReadError::Faulty(self.clone(), fault))
    }

    pub(super) fn name(&self) -> Phrase {
        match self {
            Self::File(path) => path.as_path().into(),
            Self::Stdin => say!("standard-input"),
        }
    }

    /// Stops one byte past the limit, as the input may be endless.
    pub(super) fn bytes(&self, limit: u64) -> Result<Vec<u8>, ReadError> {
        let unreadable = |error| ReadError::Unreadable(self.clone(), error);
        let reader: Box<dyn Read> = match self {
            Self::File(path) => Box::new(File::open(path).map_err(unreadable)?),
            Self::Stdin => Box::new(io::stdin()),
        };
        let mut bytes = Vec::new();
        reader.take(limit + 1).read_to_end(&mut bytes).map_err(unreadable)?;
        if bytes.len() as u64 > limit {
            return Err(ReadError::TooLarge(self.clone(), limit));
        }
        Ok(bytes)
    }
}

/// The name `-` is standard input, as on a command line.
impl From<std::ffi::OsString> for Input {
    fn from(name: std::ffi::OsString) -> Self {
        if name == "-" { Self::Stdin } else { Self::File(name.into()) }
    }
}
