//! Daily: the board of each date, and the days that have been cleared.

use std::collections::BTreeMap;

use jiff::civil::{Date, Weekday};
use serde::{Deserialize, Serialize};

use super::Stage;
use crate::{
    board::{Gravity, Size},
    deal::{Dealer, Seed},
};

/// When a day's board was begun.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Timing {
    Later,
    OnTheDay,
}

/// Returns the dealer of a day's board. The boards grow through the week.
pub(crate) fn dealer_of(day: Date) -> Dealer {
    let (size, gravity) = match day.weekday() {
        Weekday::Monday => (Size::of::<6, 10>(), Gravity::Off),
        Weekday::Tuesday => (Size::of::<6, 12>(), Gravity::Down),
        Weekday::Wednesday => (Size::of::<8, 12>(), Gravity::Off),
        Weekday::Thursday => (Size::of::<8, 12>(), Gravity::SplitLeftRight),
        Weekday::Friday => (Size::of::<8, 14>(), Gravity::Off),
        Weekday::Saturday => (Size::of::<8, 14>(), Gravity::MeetUpDown),
        Weekday::Sunday => (Size::of::<8, 18>(), Gravity::Off),
    };
    Stage { size, gravity }.dealer()
}

/// Returns the date's digits, as in 20261225.
pub(crate) fn seed_of(day: Date) -> Seed {
    let [year, month, day] = [day.year(), day.month().into(), day.day().into()].map(i64::from);
    Seed((year * 10_000 + month * 100 + day).cast_unsigned())
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Days(BTreeMap<Date, Timing>);

impl Days {
    pub(crate) fn mark(&mut self, day: Date, begun: Timing) {
        let best = self.0.entry(day).or_insert(begun);
        *best = begun.max(*best);
    }

    pub(crate) fn get(&self, day: Date) -> Option<Timing> {
        self.0.get(&day).copied()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (Date, Timing)> {
        self.0.iter().map(|(&day, &begun)| (day, begun))
    }

    fn streak_to(&self, last: Date) -> usize {
        let back = std::iter::successors(Some(last), |day| day.yesterday().ok());
        back.take_while(|&day| self.get(day) == Some(Timing::OnTheDay)).count()
    }

    /// Counts the current streak. Today's board does not break it until the day is over.
    pub(crate) fn streak(&self, today: Date) -> usize {
        self.streak_to(today).max(today.yesterday().map_or(0, |day| self.streak_to(day)))
    }

    pub(crate) fn longest_streak(&self) -> usize {
        let continues =
            |day: Date| day.tomorrow().is_ok_and(|next| self.get(next) == Some(Timing::OnTheDay));
        let ends = self.0.keys().filter(|&&day| !continues(day));
        ends.map(|&day| self.streak_to(day)).max().unwrap_or(0)
    }
}
