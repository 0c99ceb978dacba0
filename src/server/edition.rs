//! The kinds of client, which differ in what they can play and in what they are told.

use axum::http::{
    HeaderMap,
    header::{ACCEPT, USER_AGENT},
};

use crate::{language::Language, protocol::RoomSetup};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Edition {
    /// The first game that could play online. It names no edition, and cannot follow a large race.
    FirstGame,
    /// Any other client that names no edition.
    #[default]
    Plain,
    /// A client that plays every race by its own copy of the rules.
    Full,
    /// The web page, which is told what to draw.
    Page(Language),
}

impl Edition {
    /// Only its headers give the first game away: a WebSocket library sends no `Accept`, and any
    /// other HTTP client says who it is.
    pub(super) fn unnamed(headers: &HeaderMap) -> Self {
        match headers.contains_key(ACCEPT) && !headers.contains_key(USER_AGENT) {
            true => Self::FirstGame,
            false => Self::Plain,
        }
    }

    fn is_named(self) -> bool {
        matches!(self, Self::Full | Self::Page(_))
    }

    pub(super) fn can_play(self, setup: &RoomSetup) -> bool {
        self.is_named() || !setup.needs_an_edition()
    }

    pub(super) fn gets_rivals_moves(self, is_large: bool) -> bool {
        self == Self::Full || !self.is_named() && !is_large
    }

    pub(super) fn gets_standings(self, is_large: bool) -> bool {
        self.is_named() || self == Self::Plain && is_large
    }
}
