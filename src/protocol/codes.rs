//! The short codes that people read out and type.

use std::{fmt, str::FromStr};

use derive_more::Display;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::Secret;
use crate::board::written;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Display)]
#[serde(transparent)]
pub(crate) struct RoomCode(#[serde(with = "written::text")] Code<5>);

/// No two symbols look alike, and without vowels they spell no words.
const SYMBOLS: &[u8] = b"23456789BCDFGHJKMNPQRSTVWXYZ";

/// The first symbol of the room codes of one server among several.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ServerLetter(u8);

#[derive(Debug, thiserror::Error)]
#[error("expected one of {}", SYMBOLS.escape_ascii())]
pub(crate) struct LetterError;

/// The path prefix that a server hosted by the game requires of every request.
pub(crate) type HostKey = Code<6>;

/// Whoever first enters this code, within a few minutes, gets a secret for the requesting player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TransferCode(Code<12>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display)]
#[display("{}", _0.escape_ascii())]
pub(crate) struct Code<const LENGTH: usize>([u8; LENGTH]);

#[derive(Debug, thiserror::Error)]
#[error("the code has {0} letters and digits")]
pub(crate) struct CodeError(usize);

impl<const LENGTH: usize> Code<LENGTH> {
    pub(crate) fn random() -> Self {
        let symbol = |_| *SYMBOLS.choose(&mut rand::rng()).expect("there are some");
        Self(std::array::from_fn(symbol))
    }
}

impl<const LENGTH: usize> FromStr for Code<LENGTH> {
    type Err = CodeError;

    fn from_str(typed: &str) -> Result<Self, CodeError> {
        let symbols: Option<[u8; LENGTH]> =
            typed.trim().to_ascii_uppercase().as_bytes().try_into().ok();
        let symbols = symbols.filter(|symbols| symbols.iter().all(u8::is_ascii_alphanumeric));
        symbols.map(Self).ok_or(CodeError(LENGTH))
    }
}

impl RoomCode {
    pub(crate) fn random(first: Option<ServerLetter>) -> Self {
        let Code(mut symbols) = Code::random();
        symbols[0] = first.map_or(symbols[0], |letter| letter.0);
        Self(Code(symbols))
    }
}

impl FromStr for ServerLetter {
    type Err = LetterError;

    fn from_str(typed: &str) -> Result<Self, LetterError> {
        let Code([symbol]) = typed.parse().map_err(|_| LetterError)?;
        SYMBOLS.contains(&symbol).then_some(Self(symbol)).ok_or(LetterError)
    }
}

impl FromStr for RoomCode {
    type Err = CodeError;

    fn from_str(typed: &str) -> Result<Self, CodeError> {
        typed.parse().map(Self)
    }
}

impl TransferCode {
    pub(crate) const MINUTES: u8 = 10;

    pub(crate) fn random() -> Self {
        Self(Code::random())
    }

    /// Returns the code without hyphens, to be presented to its server like any other secret.
    pub(crate) fn secret(self) -> Secret {
        Secret(self.0.to_string())
    }
}

/// Ignores hyphens and spaces of any width.
impl FromStr for TransferCode {
    type Err = CodeError;

    fn from_str(typed: &str) -> Result<Self, CodeError> {
        typed.replace(|it: char| it.is_whitespace() || "-‐–—－".contains(it), "").parse().map(Self)
    }
}

impl fmt::Display for TransferCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let groups = self.0.0.chunks(4).map(|group| group.escape_ascii().to_string());
        f.write_str(&Vec::from_iter(groups).join("-"))
    }
}
