//! Rush: nine stages against a draining bar. Its whole state is derived from the timed moves.
//!
//! Stored games are checked against these numbers, so a change to one needs a new format version.

use std::time::Duration;

use super::{Allowance, Combo, Rules, Score, Stage, Stock, Tally, TimeLimit};
use crate::{
    board::{Gravity, Size},
    round::{Act, Played},
};

#[derive(Clone, Debug)]
pub(crate) struct Rush {
    /// An index into [`Rush::STAGES`].
    stage: usize,
    points: u32,
    hints: usize,
    shuffles: usize,
    runs_out_at: Duration,
    combo: Option<Combo>,
    tally: Tally,
}

impl Rush {
    pub(crate) const STAGES: [Stage; 9] = [
        Stage { size: Size::of::<6, 8>(), gravity: Gravity::Off },
        Stage { size: Size::of::<6, 8>(), gravity: Gravity::Down },
        Stage { size: Size::of::<6, 10>(), gravity: Gravity::Up },
        Stage { size: Size::of::<6, 10>(), gravity: Gravity::Left },
        Stage { size: Size::of::<6, 12>(), gravity: Gravity::Right },
        Stage { size: Size::of::<6, 12>(), gravity: Gravity::SplitLeftRight },
        Stage { size: Size::of::<6, 12>(), gravity: Gravity::MeetLeftRight },
        Stage { size: Size::of::<7, 12>(), gravity: Gravity::SplitUpDown },
        Stage { size: Size::of::<7, 12>(), gravity: Gravity::MeetUpDown },
    ];
    pub(crate) const MAX_COMBO: u32 = 8;
    /// A link within this time of the last raises the multiplier.
    pub(crate) const COMBO_WINDOW: Duration = Duration::from_millis(2500);
    const POINTS_PER_LINK: u32 = 10;
    const POINTS_PER_SECOND_LEFT: u32 = 10;

    pub(super) fn new() -> Self {
        let runs_out_at = Self::full_bar(0);
        let tally = Tally::default();
        Self { stage: 0, points: 0, hints: 3, shuffles: 2, runs_out_at, combo: None, tally }
    }

    fn full_bar(stage: usize) -> Duration {
        Duration::from_secs(60 - 2 * stage as u64)
    }

    /// Returns what a link adds to the bar.
    fn refill(stage: usize) -> Duration {
        Duration::from_millis(3000 - 50 * stage as u64)
    }

    fn count_link(&mut self, time: Duration, clears_the_stage: bool) {
        let before = self.combo.filter(|combo| time < combo.lapses_at);
        let multiplier = before.map_or(1, |combo| (combo.multiplier + 1).min(Self::MAX_COMBO));
        let points = Self::POINTS_PER_LINK * multiplier;
        self.combo = Some(Combo { multiplier, points, lapses_at: time + Self::COMBO_WINDOW });
        self.points += points;
        self.tally.link_points += points;
        self.tally.best_combo = self.tally.best_combo.max(multiplier);
        self.runs_out_at =
            (self.runs_out_at + Self::refill(self.stage)).min(time + Self::full_bar(self.stage));
        if clears_the_stage {
            self.tally.seconds_left = (self.runs_out_at - time).as_secs() as u32;
            self.tally.time_bonus = Self::POINTS_PER_SECOND_LEFT * self.tally.seconds_left;
            self.points += self.tally.time_bonus;
        }
    }
}

impl Rules for Rush {
    fn stock(&self, allowance: Allowance) -> Stock {
        match allowance {
            Allowance::Hint => Stock::Left(self.hints),
            Allowance::Shuffle => Stock::Left(self.shuffles),
            Allowance::Study => Stock::NotOffered,
        }
    }

    fn spend(&mut self, allowance: Allowance) {
        match allowance {
            Allowance::Hint => self.hints -= 1,
            Allowance::Shuffle => self.shuffles -= 1,
            Allowance::Study => {}
        }
    }

    fn count(&mut self, played: &Played, time: Duration, is_board_clear: bool) {
        match played.act {
            Act::Linked(_) => self.count_link(time, is_board_clear),
            Act::NextStage => {
                (self.stage, self.tally) = (self.stage + 1, Tally::default());
                (self.hints, self.shuffles) = (self.hints + 1, self.shuffles + 1);
                (self.runs_out_at, self.combo) = (time + Self::full_bar(self.stage), None);
            }
            _ => {}
        }
    }

    fn score(&self, _: Duration) -> Score {
        Score::Points(self.points)
    }

    fn combo(&self) -> Option<Combo> {
        self.combo
    }

    fn tally(&self) -> Option<Tally> {
        Some(self.tally)
    }

    fn time_limit(&self) -> Option<TimeLimit> {
        Some(TimeLimit { runs_out_at: self.runs_out_at, full: Self::full_bar(self.stage) })
    }

    fn shuffles_when_stuck(&self) -> bool {
        true
    }

    fn stages(&self) -> Option<(&'static [Stage], usize)> {
        Some((&Self::STAGES, self.stage))
    }
}
