//! All that follows from a run's seed: its boards, its offers, its twists and its bosses.

use std::fmt::Display;

use jiff::civil::Date;
use rand::Rng;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Hand, Stage};
use crate::{
    deal::Seed,
    modes::seed_of,
    round::{Boss, Charm, StageTwist},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum RunSeed {
    Number(u64),
    /// The run of this day, which is the same for everyone.
    Day(Date),
}

impl From<Seed> for RunSeed {
    fn from(Seed(number): Seed) -> Self {
        Self::Number(number)
    }
}

impl RunSeed {
    pub(crate) fn number(self) -> u64 {
        match self {
            Self::Number(number) => number,
            Self::Day(day) => seed_of(day).0,
        }
    }

    /// Draws a number for one purpose. Stored runs rely on it, so it takes the generator's raw
    /// output, which no update of a library can change.
    fn draw(self, purpose: impl Display) -> u64 {
        let mut rng = Seed(self.number()).rng();
        rng.set_stream(crc32fast::hash(purpose.to_string().as_bytes()).into());
        rng.next_u64()
    }

    fn shuffled<T: Copy + Display>(self, items: &[T], round: usize) -> Vec<T> {
        let mut items = items.to_vec();
        items.sort_by_cached_key(|item| self.draw(format_args!("{item} {round}")));
        items
    }

    /// Returns the seed of a stage's deal, or of its shuffle with this number from 1.
    pub(crate) fn of_board(self, stage: usize, shuffle: usize) -> Seed {
        Seed(self.draw(format_args!("board {stage} {shuffle}")))
    }

    pub(super) fn charms_after(self, stage: usize, hand: &Hand) -> impl Iterator<Item = Charm> {
        let charms = self.shuffled(Charm::VARIANTS, stage).into_iter();
        charms.filter(|&charm| !hand.has(charm)).take(3)
    }

    /// Every twist comes up before any does again.
    pub(super) fn twist_of(self, stage: usize) -> StageTwist {
        let count = StageTwist::VARIANTS.len();
        // The first stage has no way to choose.
        self.shuffled(StageTwist::VARIANTS, (stage - 1) / count)[(stage - 1) % count]
    }

    pub(super) fn boss_of(self, stage: usize) -> Option<Boss> {
        let place = stage / Stage::PER_BOSS % Boss::VARIANTS.len();
        (stage + 1).is_multiple_of(Stage::PER_BOSS).then(|| self.shuffled(Boss::VARIANTS, 0)[place])
    }
}
