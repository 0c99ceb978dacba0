//! Errors in talking to a server, and their wording for the player.

use std::error::Error;

use crate::{
    language::{Phrase, say, shortened},
    protocol::{Disagreement, Problem},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ClientError {
    Unreachable,
    Slow,
    /// TLS has failed, for the given reason.
    Insecure(String),
    /// Something other than this game's server has answered.
    Foreign,
    /// The server claims to know the player's secret, but cannot prove it.
    Impostor,
    Busy,
    UnknownTransferCode,
    Older,
    Newer,
    Disagreement,
    /// The connection was lost, and reconnecting did not succeed in time.
    Lost,
    Refused(Problem),
}

impl ClientError {
    pub(crate) fn phrase(&self) -> Phrase {
        match self {
            Self::Unreachable => say!("server-unreachable"),
            Self::Slow => say!("server-slow"),
            Self::Insecure(cause) => say!("server-insecure", cause = Phrase::verbatim(cause)),
            Self::Foreign => say!("server-foreign"),
            Self::Impostor => say!("server-impostor"),
            Self::Busy => say!("server-busy"),
            Self::UnknownTransferCode => say!("transfer-unknown"),
            Self::Older => say!("server-older"),
            Self::Newer => say!("server-newer"),
            Self::Disagreement => say!("server-disagrees"),
            Self::Lost => say!("server-lost"),
            Self::Refused(problem) => problem.phrase(),
        }
    }
}

impl From<reqwest::Error> for ClientError {
    fn from(error: reqwest::Error) -> Self {
        match tls_error(&error) {
            Some(cause) => Self::Insecure(shortened(&cause.to_string(), 100)),
            None if error.is_timeout() => Self::Slow,
            None => Self::Unreachable,
        }
    }
}

/// Finds a TLS error among the causes. An `io::Error` does not give its inner error as its source.
fn tls_error<'a>(error: &'a (dyn Error + 'static)) -> Option<&'a rustls::Error> {
    let wrapped = error.downcast_ref::<std::io::Error>().and_then(std::io::Error::get_ref);
    error
        .downcast_ref()
        .or_else(|| tls_error(wrapped.map(|inner| inner as &dyn Error).or(error.source())?))
}

impl From<Disagreement> for ClientError {
    fn from(_: Disagreement) -> Self {
        Self::Disagreement
    }
}
