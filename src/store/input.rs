//! Reading a file or standard input, so that every failure names it.

use std::{
    fmt,
    fs::File,
    io::{self, Read},
    path::PathBuf,
};

use crate::files::{Fault, MAX_BYTES};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    File(PathBuf),
    Stdin,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum ReadError {
    #[error("cannot read {0}: {1}")]
    Unreadable(Input, io::Error),
    #[error("{0} is larger than the limit of 1 MiB")]
    TooLarge(Input),
    #[error("{0}, {1}")]
    Faulty(Input, Fault),
}

impl Input {
    pub(crate) fn read<T>(&self, parse: fn(&[u8]) -> Result<T, Fault>) -> Result<T, ReadError> {
        let bytes = self.bytes().map_err(|error| ReadError::Unreadable(self.clone(), error))?;
        if bytes.len() as u64 > MAX_BYTES {
            return Err(ReadError::TooLarge(self.clone()));
        }
        parse(&bytes).map_err(|fault| ReadError::Faulty(self.clone(), fault))
    }

    /// Stops one byte past the limit, as the input may be endless.
    fn bytes(&self) -> io::Result<Vec<u8>> {
        let reader: Box<dyn Read> = match self {
            Self::File(path) => Box::new(File::open(path)?),
            Self::Stdin => Box::new(io::stdin()),
        };
        let mut bytes = Vec::new();
        reader.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

/// As on a command line: `-` is standard input.
impl From<std::ffi::OsString> for Input {
    fn from(name: std::ffi::OsString) -> Self {
        if name == "-" { Self::Stdin } else { Self::File(name.into()) }
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => path.display().fmt(f),
            Self::Stdin => f.write_str("standard input"),
        }
    }
}
