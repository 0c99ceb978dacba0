//! A server's address, as people type it and as it appears in an invitation.

use std::{fmt, net::SocketAddr, str::FromStr};

use url::{Host, Url};

use crate::{
    board::Expected,
    protocol::{HostKey, PORT, RoomCode},
};

/// An `http` or `https` URL whose path ends with a slash.
#[derive(Clone, Debug, PartialEq, Eq, derive_more::Display)]
#[display("{}", _0.as_str().trim_end_matches('/'))]
pub(crate) struct Address(Url);

/// A link to a server, and perhaps to a room on it. A browser can follow it too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Invitation {
    pub(crate) address: Address,
    pub(crate) room: Option<RoomCode>,
}

impl Address {
    pub(super) fn join(&self, path: &str) -> Url {
        self.0.join(path).expect("the paths are relative")
    }

    /// Returns the host, the port and the path, which is what people read out.
    pub(crate) fn name(&self) -> &str {
        self.0[url::Position::BeforeHost..].trim_end_matches('/')
    }

    pub(crate) fn with_key(&self, key: HostKey) -> Self {
        Self(self.join(&format!("{key}/")))
    }
}

impl From<SocketAddr> for Address {
    fn from(address: SocketAddr) -> Self {
        let without_zone = SocketAddr::new(address.ip(), address.port());
        Self(format!("http://{without_zone}/").parse().expect("an IP address is a host"))
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/", self.address)?;
        self.room.map_or(Ok(()), |room| write!(f, "#room={room}"))
    }
}

impl FromStr for Invitation {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        // A Chinese keyboard types full-width punctuation in place of ASCII.
        let text = text.replace('：', ":").replace(['。', '．'], ".").replace('／', "/");
        let mut url = find_url(&text)
            .or_else(|| parse_bare_address(text.trim()))
            .ok_or(Expected("expected-server"))?;
        let room = url.fragment().and_then(|fragment| fragment.strip_prefix("room=")?.parse().ok());
        let folder =
            format!("{}/", url.path().trim_end_matches("/api/v1/play").trim_end_matches('/'));
        url.set_path(&folder);
        url.set_query(None);
        url.set_fragment(None);
        Ok(Self { address: Address(url), room })
    }
}

/// Finds a URL among other words, without the punctuation that follows it.
fn find_url(text: &str) -> Option<Url> {
    let (before, after) = text.split_once("://")?;
    let last_word = before.rsplit(|character: char| !character.is_ascii_alphabetic()).next()?;
    let scheme = match last_word.to_lowercase().as_str() {
        "http" | "ws" => "http",
        "https" | "wss" => "https",
        _ => return None,
    };
    let rest = after
        .split(|character: char| character.is_whitespace() || "<>\"，、）」".contains(character))
        .next()?;
    let url: Url =
        format!("{scheme}://{}", rest.trim_end_matches(['.', ',', ')', '!', '！'])).parse().ok()?;
    (url.username().is_empty() && url.password().is_none()).then_some(url)
}

/// Parses an address without a scheme. An IP address or a local name means a server with no proxy,
/// reached by http. Any other name is on the internet, and is reached by https.
fn parse_bare_address(text: &str) -> Option<Url> {
    let host = text.split(['/', '#']).next()?;
    let is_one_word = !text.contains(char::is_whitespace) && !text.contains("://");
    // A board's code or any other single word must not be sent to a name server.
    if !is_one_word || !host.contains(['.', ':']) && host != "localhost" {
        return None;
    }
    let mut url = find_url(&format!("http://{text}"))?;
    if url.domain().is_some_and(is_public) {
        return find_url(&format!("https://{text}"));
    }
    if Host::parse(host).is_ok() {
        url.set_port(Some(PORT)).ok()?;
    }
    Some(url)
}

/// No certificate authority certifies a name without dots, or with a local suffix.
fn is_public(name: &str) -> bool {
    const LOCAL_SUFFIXES: [&str; 7] =
        [".local", ".localhost", ".localdomain", ".lan", ".home", ".home.arpa", ".internal"];
    let name = name.trim_end_matches('.');
    name.contains('.') && !LOCAL_SUFFIXES.iter().any(|suffix| name.ends_with(suffix))
}
