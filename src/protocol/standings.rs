//! How a race stands, for those who do not follow its moves.

use serde::{Deserialize, Serialize};

use crate::{
    modes::{Entrant, Millis},
    round::SeatId,
};

/// What a race's standings leave out, since it does not change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RaceStart {
    /// The game's number in its room, from 1.
    pub(crate) game: u32,
    pub(crate) racers: Vec<Entrant>,
    /// `None` for a recipient who watches.
    pub(crate) seat: Option<SeatId>,
    pub(crate) pairs: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Standings {
    /// The leader comes first.
    pub(crate) places: Vec<Place>,
    #[serde(rename = "over")]
    pub(crate) is_over: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Place {
    pub(crate) seat: SeatId,
    /// Counts from 1. Tied racers share a place.
    pub(crate) place: usize,
    #[serde(rename = "left")]
    pub(crate) pairs_left: usize,
    /// When the racer cleared their board.
    #[serde(default, rename = "millis", skip_serializing_if = "Option::is_none")]
    pub(crate) time: Option<Millis>,
    #[serde(default, skip_serializing_if = "Presence::is_here")]
    pub(crate) presence: Presence,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::EnumIs)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Presence {
    #[default]
    Here,
    /// The racer has lost their connection, and may come back.
    Away,
    Gone,
}
