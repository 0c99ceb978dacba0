//! Daily: the board of each date, and the days that have been cleared.

use std::{collections::BTreeMap, time::Duration};

use jiff::civil::{Date, Weekday};
use serde::{Deserialize, Serialize};

use super::Bot;
use crate::{
    board::{Gravity, Size, Variant},
    deal::{Dealer, Seed, Shape},
};

/// When a day's board was begun.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Timing {
    Later,
    OnTheDay,
}

/// Returns the day's board, and the seconds that Hop takes for it on average. The boards grow
/// through the week.
fn board_of(day: Date) -> (Size, Gravity, u64) {
    match day.weekday() {
        Weekday::Monday => (Size::of::<6, 10>(), Gravity::Off, 58),
        Weekday::Tuesday => (Size::of::<6, 12>(), Gravity::Down, 76),
        Weekday::Wednesday => (Size::of::<8, 12>(), Gravity::Off, 109),
        Weekday::Thursday => (Size::of::<8, 12>(), Gravity::SplitLeftRight, 110),
        Weekday::Friday => (Size::of::<8, 14>(), Gravity::Off, 133),
        Weekday::Saturday => (Size::of::<8, 14>(), Gravity::MeetUpDown, 143),
        Weekday::Sunday => (Size::of::<8, 18>(), Gravity::Off, 183),
    }
}

pub(crate) fn dealer_of(day: Date) -> Dealer {
    let (size, gravity, _) = board_of(day);
    Dealer::of(Shape::rectangle(size).expect("a day has an even size"), Variant::classic(gravity))
}

impl Bot {
    /// Returns the bot's mean time for a board like this day's.
    pub(crate) fn time_on(self, day: Date) -> Duration {
        let (.., hops_seconds) = board_of(day);
        Duration::from_secs(hops_seconds).mul_f64(self.pace().div_duration_f64(Self::Hop.pace()))
    }

    /// Returns the strongest bot that takes longer than this on the day's board.
    pub(crate) fn best_beaten(day: Date, time: Duration) -> Option<Self> {
        Self::ALL.into_iter().rfind(|bot| time < bot.time_on(day))
    }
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
