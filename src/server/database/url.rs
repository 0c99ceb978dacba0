//! Where a database is.

use std::{fmt, fs, io, path::PathBuf, str::FromStr};

use url::Url;

#[derive(Clone)]
pub(crate) enum DatabaseUrl {
    Sqlite(PathBuf),
    MySql(Url),
}

/// It does not quote the text, which may hold a password.
#[derive(Debug, thiserror::Error)]
#[error("expected sqlite://PATH or mysql://USER:PASSWORD@HOST/NAME")]
pub(crate) struct DatabaseUrlError;

impl DatabaseUrl {
    /// Makes the folder of a file, and returns the URL as the driver reads it.
    pub(super) fn prepare(&self) -> io::Result<String> {
        match self {
            Self::MySql(url) => Ok(url.to_string()),
            Self::Sqlite(file) => {
                let file = std::path::absolute(file)?;
                file.parent().map(fs::create_dir_all).transpose()?;
                let url = Url::from_file_path(file).map_err(|()| io::ErrorKind::InvalidFilename)?;
                Ok(format!("sqlite://{}?mode=rwc", url.path()))
            }
        }
    }
}

impl FromStr for DatabaseUrl {
    type Err = DatabaseUrlError;

    fn from_str(text: &str) -> Result<Self, DatabaseUrlError> {
        match text.split_once("://") {
            Some(("sqlite", path)) if !path.is_empty() => Ok(Self::Sqlite(path.into())),
            Some(("mysql" | "mariadb", _)) => {
                text.parse().map(Self::MySql).map_err(|_| DatabaseUrlError)
            }
            _ => Err(DatabaseUrlError),
        }
    }
}

/// It leaves out the user and the password.
impl fmt::Display for DatabaseUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(file) => file.display().fmt(f),
            Self::MySql(url) => {
                f.write_str(&url[url::Position::BeforeHost..url::Position::AfterPath])
            }
        }
    }
}
