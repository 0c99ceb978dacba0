//! Games that a server runs. The server and each player keep a copy, and none is stored as a save.

use std::{fmt, str::FromStr, time::Duration};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Allowance, Bot, Name, Rules, Stock, WordSet, daily};
use crate::{
    board::{Expected, Rule, Size},
    deal::{Dealer, Shape},
    language::{Phrase, say},
    round::{Move, Played, Round, SeatId},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Online {
    Ranked(Table),
    Race(RaceField),
}

/// A leaderboard on a server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Table {
    Original,
    Classic,
    Daily(Date),
}

/// The racers of a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RaceField {
    /// Two or more racers, in the order of the server's seats.
    pub(crate) entrants: Vec<Entrant>,
    /// The server's seat for the player who holds this copy.
    pub(crate) own: SeatId,
    pub(crate) has_items: bool,
    pub(crate) words: Option<WordSet>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entrant {
    pub(crate) name: Name,
    pub(crate) bot: Option<Bot>,
    /// How many earlier races the entrant has won in this room.
    pub(crate) wins: usize,
}

impl RaceField {
    /// Converts between local and server seats, in either direction. Each player has the first seat
    /// in their own copy of the race, so that seat is swapped with their seat on the server.
    pub(crate) fn swap(&self, seat: SeatId) -> SeatId {
        match seat {
            SeatId::FIRST => self.own,
            _ if seat == self.own => SeatId::FIRST,
            _ => seat,
        }
    }

    /// `seat` is a local seat, not the server's.
    pub(crate) fn entrant(&self, seat: SeatId) -> &Entrant {
        &self.entrants[self.swap(seat).index()]
    }
}

impl Table {
    pub(crate) fn dealer(self) -> Dealer {
        let (size, rule) = match self {
            Self::Original => (Size::of::<10, 10>(), Rule::FREE),
            Self::Classic => (Size::of::<8, 18>(), Rule::CLASSIC),
            Self::Daily(day) => return daily::dealer_of(day),
        };
        Dealer::new(Shape::rectangle(size).expect("both sizes are even"), rule)
    }

    pub(crate) fn title(self) -> Phrase {
        match self {
            Self::Original => say!("table-original"),
            Self::Classic => say!("table-classic"),
            Self::Daily(day) => say!("table-daily", day = Phrase::verbatim(day)),
        }
    }

    pub(crate) fn about(self) -> Phrase {
        match self {
            Self::Original => say!("table-about-original"),
            Self::Classic => say!("table-about-classic"),
            Self::Daily(_) => say!("table-about-daily"),
        }
    }

    pub(crate) fn day(self) -> Option<Date> {
        if let Self::Daily(day) = self { Some(day) } else { None }
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Original => f.write_str("original"),
            Self::Classic => f.write_str("classic"),
            Self::Daily(day) => write!(f, "daily-{day}"),
        }
    }
}

/// Accepts only the canonical spelling, though a date has many.
impl FromStr for Table {
    type Err = Expected;

    fn from_str(name: &str) -> Result<Self, Expected> {
        let daily = name.strip_prefix("daily-").and_then(|day| day.parse().ok()).map(Self::Daily);
        let mut tables = [Self::Original, Self::Classic].into_iter().chain(daily);
        tables.find(|table| table.to_string() == name).ok_or(Expected("expected-table"))
    }
}

/// The rules of a ranked game: no help, only links and the shuffle of a stuck board.
#[derive(Clone, Debug)]
pub(super) struct Ranked;

impl Rules for Ranked {
    fn apply(&mut self, round: &mut Round, made: &Move, _time: Duration) -> Option<Played> {
        match made {
            Move::Link(_) => round.apply(made),
            Move::Shuffle(_) if round.is_stuck() => round.apply(made),
            _ => None,
        }
    }

    fn stock(&self, _: Allowance) -> Stock {
        Stock::NotOffered
    }

    fn shuffles_when_stuck(&self) -> bool {
        true
    }
}
