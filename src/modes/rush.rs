//! Rush: nine stages against a draining bar. All of it follows from the timed moves.
//!
//! Stored games are checked against these numbers, so a change to one needs a new format version.

use std::time::Duration;

use super::classic_dealer;
use crate::{
    board::{Gravity, Grid, Position, Rule, Size},
    deal::Dealer,
};

pub(crate) struct Stage {
    pub(crate) gravity: Gravity,
    size: Size,
    /// The full bar.
    bar: Duration,
    /// What a link adds to it.
    refill: Duration,
}

const fn stage(gravity: Gravity, size: Size, bar: u64, refill: u64) -> Stage {
    Stage { gravity, size, bar: Duration::from_secs(bar), refill: Duration::from_millis(refill) }
}

pub(crate) const STAGES: [Stage; 9] = [
    stage(Gravity::Off, Size::of::<6, 8>(), 60, 3000),
    stage(Gravity::Down, Size::of::<6, 8>(), 58, 2950),
    stage(Gravity::Up, Size::of::<6, 10>(), 56, 2900),
    stage(Gravity::Left, Size::of::<6, 10>(), 54, 2850),
    stage(Gravity::Right, Size::of::<6, 12>(), 52, 2800),
    stage(Gravity::SplitLeftRight, Size::of::<6, 12>(), 50, 2750),
    stage(Gravity::MeetLeftRight, Size::of::<6, 12>(), 48, 2700),
    stage(Gravity::SplitUpDown, Size::of::<7, 12>(), 46, 2650),
    stage(Gravity::MeetUpDown, Size::of::<7, 12>(), 44, 2600),
];

impl Stage {
    pub(crate) fn dealer(&self) -> Dealer {
        classic_dealer(self.size, self.gravity)
    }

    /// `None` unless the grid is full, and of this stage's size.
    pub(super) fn position(&self, grid: &Grid) -> Option<Position> {
        (grid.size() == self.size && grid.tiles().count() == self.size.area())
            .then(|| Position::new(grid.clone(), Rule::CLASSIC, self.gravity))
    }
}

/// Times are those of the game's clock.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rush {
    /// Into [`STAGES`].
    pub(crate) stage: usize,
    pub(crate) points: u32,
    pub(super) hints: usize,
    pub(super) shuffles: usize,
    pub(crate) runs_out_at: Duration,
    /// The last link's time and multiplier.
    last_link: Option<(Duration, u32)>,
}

impl Default for Rush {
    fn default() -> Self {
        Self {
            stage: 0,
            points: 0,
            hints: 3,
            shuffles: 2,
            runs_out_at: STAGES[0].bar,
            last_link: None,
        }
    }
}

impl Rush {
    /// A link within this time of the last raises the multiplier.
    const QUICK: Duration = Duration::from_millis(2500);
    pub(crate) const HIGHEST_COMBO: u32 = 8;
    pub(crate) const POINTS_A_LINK: u32 = 10;
    const POINTS_A_SECOND_LEFT: u32 = 10;

    pub(super) fn link(&mut self, time: Duration, clears_the_stage: bool) {
        let Stage { bar, refill, .. } = STAGES[self.stage];
        let combo = self.combo(time).map_or(1, |combo| (combo + 1).min(Self::HIGHEST_COMBO));
        self.last_link = Some((time, combo));
        self.points += Self::POINTS_A_LINK * combo;
        self.runs_out_at = (self.runs_out_at + refill).min(time + bar);
        if clears_the_stage {
            self.points += Self::POINTS_A_SECOND_LEFT * self.time_left(time).as_secs() as u32;
        }
    }

    pub(super) fn next_stage(&self) -> Option<&'static Stage> {
        STAGES.get(self.stage + 1)
    }

    pub(super) fn enter_next_stage(&mut self, time: Duration) {
        self.stage += 1;
        (self.hints, self.shuffles) = (self.hints + 1, self.shuffles + 1);
        (self.runs_out_at, self.last_link) = (time + STAGES[self.stage].bar, None);
    }

    /// The last link's multiplier, until it has lapsed.
    pub(crate) fn combo(&self, time: Duration) -> Option<u32> {
        self.combo_lapses_at().filter(|&end| time < end).map(|_| self.last_multiplier())
    }

    pub(crate) fn combo_lapses_at(&self) -> Option<Duration> {
        self.last_link.map(|(made, _)| made + Self::QUICK)
    }

    pub(crate) fn last_multiplier(&self) -> u32 {
        self.last_link.map_or(1, |(_, combo)| combo)
    }

    pub(crate) fn time_left(&self, time: Duration) -> Duration {
        self.runs_out_at.saturating_sub(time)
    }

    /// How full the bar is, from 0 to 1.
    pub(crate) fn share_left(&self, time: Duration) -> f32 {
        self.time_left(time).div_duration_f32(STAGES[self.stage].bar).min(1.0)
    }
}
