//! A simulated player of human pace. The pace is an assumption, and was not fitted to people.

use std::time::Duration;

use rand::{Rng, RngExt, seq::IteratorRandom};

use crate::{board::Position, deal::Seed};

/// Multiplies every time.
#[derive(Clone, Copy)]
pub(super) struct Pace(pub(super) f32);

impl Pace {
    pub(super) const STEADY: Self = Self(1.0);
    pub(super) const SLOW: Self = Self(1.4);
    /// The seconds for two clicks.
    pub(super) const CLICKS: f32 = 0.8;

    /// The mean seconds to spot a link: it grows with the tiles for each one that is easy to see.
    fn search(position: &Position) -> f32 {
        let tiles = position.grid().tiles().count();
        let links = position.count_easy_links() + position.pushes().count();
        0.4 + 0.3 * tiles as f32 / links.max(1) as f32
    }

    /// A search is as likely to end in one second as in the next.
    pub(super) fn time_to_link(self, position: &Position, rng: &mut impl Rng) -> Duration {
        let luck = -(1.0 - rng.random::<f32>()).ln();
        Duration::from_secs_f32(self.0 * (Self::CLICKS + luck * Self::search(position)))
    }
}

/// How a steady player who takes any link fares on a board.
pub(super) struct Effort {
    pub(super) win_rate: f32,
    pub(super) seconds_a_win: f32,
    /// The difficulty: it takes in the games that got stuck and were begun again.
    pub(super) seconds_until_cleared: f32,
}

impl Effort {
    /// A game of a rescue is given up once it has had as many links as its par.
    pub(super) fn on(start: &Position, par_links: Option<usize>, games: usize) -> Self {
        let (mut rng, mut wins, mut in_wins, mut in_all) = (Seed(0).rng(), 0.0, 0.0, 0.0);
        for _ in 0..games {
            let (mut position, mut seconds) = (start.clone(), 0.0);
            for _ in 0..par_links.unwrap_or(usize::MAX) {
                let Some(link) = position.links().choose(&mut rng) else { break };
                seconds += Pace::CLICKS + Pace::search(&position);
                position.remove(link, |_| {});
            }
            in_all += seconds;
            if position.is_won() {
                (wins, in_wins) = (wins + 1.0, in_wins + seconds);
            }
        }
        Self {
            win_rate: wins / games as f32,
            seconds_a_win: in_wins / wins,
            seconds_until_cleared: in_all / wins,
        }
    }
}
