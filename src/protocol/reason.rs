//! Why a server refuses something.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::{MAX_BYTES, MAX_SEATS, RoomSetup};
use crate::{
    language::{Phrase, say, shortened},
    modes::{Jpeg, Name, PairList, Room},
};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumIter,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Reason {
    Unreadable,
    TooLarge,
    TooSlow,
    TooMany,
    BadName,
    BadSecret,
    NotFound,
    ServerFull,
    Database,
    Stopping,
    Idle,
    DayClosed,
    SecondTry,
    NoSuchRoom,
    RoomFull,
    BadBoard,
    NoDeal,
    NotNow,
    NotHost,
    Illegal,
    Replaced,
    NotInvited,
    ReplayHidden,
    OldClient,
    OldMember,
    RoomLocked,
    Removed,
    HostLeft,
    RaceEnded,
    TooFew,
    BadList,
    /// A reason from a later version that this version does not know.
    #[default]
    #[serde(other)]
    Unknown,
}

/// A refusal as it is sent: in English for people, and as a code for programs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Problem {
    pub(crate) error: String,
    #[serde(default)]
    pub(crate) code: Reason,
}

impl Reason {
    fn phrase(self) -> Phrase {
        match self {
            Self::TooLarge => say!("reason-too-large", bytes = MAX_BYTES),
            Self::BadName => say!("reason-bad-name", most = Name::MAX_CHARACTERS),
            Self::BadList => say!(
                "reason-bad-list",
                rows = Room::MAX_PAIRS,
                letters = PairList::MAX_SIDE_CHARS,
                bytes = Jpeg::MAX_BYTES
            ),
            Self::BadBoard => {
                say!("reason-bad-board", cells = RoomSetup::MAX_CELLS, seats = MAX_SEATS)
            }
            _ => Phrase::of_family("reason", self),
        }
    }

    /// Adds a detail, which is truncated because it may quote the client.
    pub(crate) fn because(self, detail: impl Display) -> Problem {
        let detail = shortened(&detail.to_string(), 200);
        Problem { error: format!("{} ({detail})", self.phrase()), code: self }
    }
}

impl From<Reason> for Problem {
    fn from(code: Reason) -> Self {
        Self { error: code.phrase().to_string(), code }
    }
}

impl Problem {
    pub(crate) fn phrase(&self) -> Phrase {
        match self.code {
            Reason::Unknown => {
                let words = shortened(&self.error.replace(char::is_control, " "), 160);
                Phrase::series([Reason::Unknown.phrase(), Phrase::Verbatim(words)])
            }
            known => known.phrase(),
        }
    }
}
