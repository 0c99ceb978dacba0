//! Reading a file or standard input, so that every failure names it.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use crate::{
    formats::{MAX_BYTES, ParseError, pairs},
    language::{Phrase, say},
    modes::PairList,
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
    TooLarge(Input),
    Faulty(Input, ParseError),
}

impl ReadError {
    pub(crate) fn phrase(&self) -> Phrase {
        match self {
            Self::Unreadable(file, cause) => say!("read-failed", file = file.name(), cause = cause),
            Self::TooLarge(file) => say!("read-too-large", file = file.name()),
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
        let bytes = self.bytes().map_err(|error| ReadError::Unreadable(self.clone(), error))?;
        if bytes.len() as u64 > MAX_BYTES {
            return Err(ReadError::TooLarge(self.clone()));
        }
        parse(&bytes).map_err(|fault| ReadError::Faulty(self.clone(), fault))
    }

    /// A list from a file has its pictures beside it.
    pub(crate) fn read_pairs(&self) -> Result<PairList, ReadError> {
        let list = self.read(pairs::parse)?;
        let Self::File(path) = self else { return Ok(list) };
        let path = std::path::absolute(path).unwrap_or_else(|_| path.clone());
        let [folder, name] = [path.parent().map(Path::as_os_str), path.file_stem()]
            .map(|part| part.unwrap_or_default().to_string_lossy());
        Ok(list.read_from(&folder, &name))
    }

    pub(super) fn name(&self) -> Phrase {
        match self {
            Self::File(path) => path.as_path().into(),
            Self::Stdin => say!("standard-input"),
        }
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

/// The name `-` is standard input, as on a command line.
impl From<std::ffi::OsString> for Input {
    fn from(name: std::ffi::OsString) -> Self {
        if name == "-" { Self::Stdin } else { Self::File(name.into()) }
    }
}
