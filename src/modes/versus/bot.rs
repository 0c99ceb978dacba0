//! The computer players. A bot sees what a person sees: its own board, and no verdict on it.

use std::{str::FromStr, time::Duration};

use rand::{
    Rng, RngExt,
    seq::{IndexedRandom, IteratorRandom},
};
use serde::{Deserialize, Serialize};

use crate::{
    board::{Expected, Link, Mark, Position},
    language::Phrase,
};

/// The bots, weakest first.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Bot {
    Shell,
    Bao,
    Hop,
    Stripes,
    Jade,
}

/// The link that a bot will find, and how long finding it takes.
pub(super) struct FoundLink {
    pub(super) link: Link,
    pub(super) duration: Duration,
}

impl Bot {
    pub(crate) const ALL: [Self; 5] =
        [Self::Shell, Self::Bao, Self::Hop, Self::Stripes, Self::Jade];
    /// The share of a bot's pace that goes on the two clicks.
    const CLICK_SHARE: f32 = 0.35;
    /// Scales the search time so that the mean on Classic 8×18 matches the stated pace.
    const SEARCH_SCALE: f32 = 0.18;

    /// Returns the bot's mean time per pair on Classic 8×18.
    pub(crate) fn pace(self) -> Duration {
        Duration::from_millis(match self {
            Self::Shell => 6000,
            Self::Bao => 4000,
            Self::Hop => 2500,
            Self::Stripes => 1500,
            Self::Jade => 1000,
        })
    }

    /// Returns how long a pair takes on a board of this many tiles, as a share of its time on 8×18.
    /// The power is a rough fit to the bots.
    pub(crate) fn size_factor(tiles: usize) -> f64 {
        (tiles as f64 / 144.0).powf(0.2)
    }

    /// Returns the bot whose pace differs from `pace` by the smallest factor.
    pub(crate) fn nearest_to(pace: Duration) -> Self {
        let pace = pace.max(Self::Jade.pace());
        let gap = |bot: &Self| pace.div_duration_f32(bot.pace()).ln().abs();
        Self::ALL.into_iter().min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or(Self::Shell)
    }

    pub(super) fn clicking_time(self) -> Duration {
        self.pace().mul_f32(Self::CLICK_SHARE)
    }

    /// Returns `None` if the board is stuck. Near and straight pairs are the likeliest to be found,
    /// and the search is longer the more tiles there are for each open link. A bot cannot see
    /// through a hidden tile: it looks at those last, and pays for turning them over.
    pub(super) fn find(self, position: &Position, rng: &mut impl Rng) -> Option<FoundLink> {
        /// A large board has more links than anyone would look at.
        const MAX_OPEN: usize = 512;
        const MAX_COMPARED: usize = 24;
        const MAX_PEEKS: usize = 16;
        let is_hidden = |cell| position.grid().mark(cell) == Some(Mark::Hidden);
        let (blind, seen): (Vec<_>, Vec<_>) =
            position.links().take(MAX_OPEN).partition(|link| link.iter().copied().any(is_hidden));
        let (open, peeks) = match seen.is_empty() {
            true => (blind, position.grid().marks().of(Mark::Hidden).min(MAX_PEEKS)),
            false => (seen, 0),
        };
        let weigh = |[from, to]: Link| {
            let segments = position.route([from, to]).ok()?.points().len() - 1;
            Some(([from, to], 1.0 / (segments.pow(2) as f32 * f32::from(from.distance(to)))))
        };
        let compared = open.iter().copied().sample(rng, MAX_COMPARED);
        let weighed = Vec::from_iter(compared.into_iter().filter_map(weigh));
        let &(link, _) = weighed.choose_weighted(rng, |&(_, weight)| weight).ok()?;

        let scarcity =
            (position.grid().tiles().count() as f32 / open.len() as f32).sqrt().clamp(1.0, 8.0);
        // The mean of two exponential waits is rarely very short, and occasionally long.
        let luck = (0..2).map(|_| -(1.0 - rng.random::<f32>()).ln()).sum::<f32>() / 2.0;
        let search = self.pace().mul_f32(Self::SEARCH_SCALE * scarcity * luck);
        // On average half of the hidden tiles are turned over, with one click each.
        let peeking = self.clicking_time() * peeks as u32 / 4;
        Some(FoundLink { link, duration: self.clicking_time() + search + peeking })
    }

    pub(crate) fn name(self) -> Phrase {
        Phrase::of_family("bot", self)
    }
}

/// Reads a strength from 1 to 5.
impl FromStr for Bot {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        let index = text.parse::<usize>().ok().and_then(|strength| strength.checked_sub(1));
        index.and_then(|index| Self::ALL.get(index).copied()).ok_or(Expected("expected-rival"))
    }
}
