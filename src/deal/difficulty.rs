//! Easy and hard deals, chosen by how a careless player fares on them.

use std::{cmp::Ordering, str::FromStr};

use rand::Rng;

use super::{Deal, arrange, careless};
use crate::{
    board::{Expected, MarkCounts, Position, Rule, one_of},
    solver::{Budget, Spent, Stop},
};

/// Which clearable deals the dealer picks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display)]
#[non_exhaustive]
pub enum Difficulty {
    /// The easiest of several candidates.
    Easy,
    /// Any clearable deal.
    #[default]
    Normal,
    /// The hardest of several candidates.
    Hard,
}

const MAX_CANDIDATES: usize = 64;
const MAX_GAMES: usize = 32;

/// Greater is easier. Wins decide, and open links break ties.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Ease {
    wins: usize,
    open_links: usize,
}

impl Difficulty {
    /// Every difficulty, the easiest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Normal, Self::Hard];

    /// Picks a clearable arrangement of the position's tiles at this difficulty.
    pub(super) fn choose(
        self,
        position: &Position,
        marks: &MarkCounts,
        rng: &mut impl Rng,
        stop: &Stop,
    ) -> Option<Deal> {
        let tiles = position.grid().tiles().count();
        let budget = |nodes| Budget::nodes(nodes).until(stop);
        let first =
            arrange::arrange(position, marks, rng, &mut budget(arrange::node_budget(tiles)))?;
        if self == Self::Normal {
            return Some(first);
        }
        // A long game averages out its own luck, so a large board needs fewer games.
        let games = (MAX_GAMES * 160 / tiles.max(1)).clamp(1, MAX_GAMES);
        let mut budget = budget(700_000 + 300 * tiles as u64);
        let Ok(ease) = measure(&first, games, rng, &mut budget) else { return Some(first) };
        let wanted = if self == Self::Easy { Ordering::Greater } else { Ordering::Less };
        let mut best = (first, ease);
        for _ in 1..MAX_CANDIDATES {
            let Some(deal) = arrange::arrange(position, marks, rng, &mut budget) else { break };
            let Ok(ease) = measure(&deal, games, rng, &mut budget) else { break };
            if ease.cmp(&best.1) == wanted {
                best = (deal, ease);
            }
        }
        Some(best.0)
    }
}

fn measure(
    deal: &Deal,
    games: usize,
    rng: &mut impl Rng,
    budget: &mut Budget,
) -> Result<Ease, Spent> {
    // Careless play nearly always wins under `Free` if no tile is held, and a rare loss says little.
    let counts_wins =
        deal.position().rule() != Rule::FREE || deal.position().grid().marks().hold_any();
    (0..games).try_fold(Ease::default(), |sum, _| {
        let game = careless::play(deal.position(), rng, budget)?;
        Ok(Ease {
            wins: sum.wins + usize::from(game.is_won && counts_wins),
            open_links: sum.open_links + game.open_links,
        })
    })
}

/// Ignores letter case.
impl FromStr for Difficulty {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        one_of(Self::ALL, text).ok_or(Expected("expected-difficulty"))
    }
}
