//! Parses and checks the URL of the server's database.

use std::{io, path::PathBuf, str::FromStr};

use url::{Position, Url, form_urlencoded};

use crate::store::private;

/// The URL is displayed without the user and the password.
#[derive(Clone, derive_more::Display)]
pub(crate) enum DatabaseUrl {
    #[display("{}", _0.display())]
    Sqlite(PathBuf),
    #[display("{}", &_0[Position::BeforeHost..Position::AfterPath])]
    MySql(Url),
}

/// No message quotes the URL, which may hold a password.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum DatabaseUrlError {
    #[error("expected sqlite://PATH or mysql://USER:PASSWORD@HOST/NAME")]
    Unreadable,
    #[error(
        "the URL has a `/`, `?`, `#` or `@` where none belongs; in a password write these as %2F, %3F, %23 and %40"
    )]
    Unescaped,
    #[error("option {0} of the URL is unknown; did you mean `{1}`?")]
    UnknownOption(usize, &'static str),
    #[error("`ssl-ca` has no effect without `ssl-mode=verify_ca` or `ssl-mode=verify_identity`")]
    UnusedSslCa,
}

/// The driver ignores any other option, so a mistyped `ssl-mode` would connect unverified.
const KNOWN_OPTIONS: [&str; 15] = [
    "ssl-mode",
    "ssl-ca",
    "ssl-cert",
    "ssl-key",
    "sslmode",
    "sslca",
    "sslcert",
    "sslkey",
    "tls-sni-servername",
    "socket",
    "charset",
    "collation",
    "timezone",
    "time-zone",
    "statement-cache-capacity",
];

fn mysql_url(text: &str) -> Result<Url, DatabaseUrlError> {
    // An unescaped `/`, `?` or `#` ends a password early, and the rest would be shown as a path.
    let after_scheme = text.split_once("://").map_or(text, |(_, rest)| rest);
    let (authority, rest) =
        after_scheme.split_at(after_scheme.find(['/', '?', '#']).unwrap_or(after_scheme.len()));
    let path = rest.split('?').next().unwrap_or_default();
    if text.contains('#') || path.contains('@') || rest.contains('@') && !authority.contains('@') {
        return Err(DatabaseUrlError::Unescaped);
    }
    let url: Url = text.parse().map_err(|_| DatabaseUrlError::Unreadable)?;
    if let Some((index, (name, _))) =
        url.query_pairs().enumerate().find(|(_, (name, _))| !KNOWN_OPTIONS.contains(&&**name))
    {
        let nearest =
            KNOWN_OPTIONS.into_iter().min_by_key(|known| strsim::levenshtein(known, &name));
        return Err(DatabaseUrlError::UnknownOption(index + 1, nearest.unwrap_or_default()));
    }
    let value = |names: [&str; 2]| url.query_pairs().find(|(name, _)| names.contains(&&**name));
    let mode = value(["ssl-mode", "sslmode"]).map(|(_, mode)| mode.to_lowercase());
    if value(["ssl-ca", "sslca"]).is_some() && !mode.is_some_and(|mode| mode.starts_with("verify"))
    {
        return Err(DatabaseUrlError::UnusedSslCa);
    }
    Ok(url)
}

impl DatabaseUrl {
    /// Returns the URL in the driver's form. For SQLite, first creates the file and its folder.
    pub(super) fn prepare(&self) -> io::Result<String> {
        match self {
            Self::MySql(url) => Ok(url.to_string()),
            Self::Sqlite(file) => {
                let file = std::path::absolute(file)?;
                file.parent().map(private::create_folder).transpose()?;
                // The file is private, since anyone who reads it can derive all future Daily boards.
                private::create_file(&file)?;
                private::restrict(&file);
                // The path is passed on whole, since a file URL's path would lack a network share's host.
                let path = file.to_str().ok_or(io::ErrorKind::InvalidFilename)?;
                let escaped = String::from_iter(form_urlencoded::byte_serialize(path.as_bytes()));
                Ok(format!("sqlite:{}?mode=rwc", escaped.replace('+', "%20")))
            }
        }
    }
}

impl FromStr for DatabaseUrl {
    type Err = DatabaseUrlError;

    fn from_str(text: &str) -> Result<Self, DatabaseUrlError> {
        match text.split_once("://") {
            Some(("sqlite", path)) if !path.is_empty() => Ok(Self::Sqlite(path.into())),
            Some(("mysql" | "mariadb", _)) => mysql_url(text).map(Self::MySql),
            _ => Err(DatabaseUrlError::Unreadable),
        }
    }
}
