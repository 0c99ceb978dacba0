//! Whether a draft can be cleared, and how hard it is.

use super::{Draft, Tiling};
use crate::{
    board::Kind,
    deal::{Deal, Seed, careless_wins},
    solver::{Budget, Stop, Verdict, solve},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Appraisal {
    NoTiles,
    /// The number of tiles, which is odd.
    Odd(usize),
    Unpaired(Kind),
    Dead,
    /// The solver has not decided it, or the dealer has found no deal.
    Unknown,
    /// The deal's order is a shortest one.
    Rescue(Box<Deal>),
    /// The deal is the draft itself if its pictures are placed by hand.
    Clearable {
        deal: Box<Deal>,
        wins: usize,
        games: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub(crate) enum Hardness {
    Easy,
    Normal,
    Hard,
}

impl Hardness {
    /// Rates a board by how many games a player wins by taking any open link.
    pub(crate) fn of(wins: usize, games: usize) -> Self {
        match 100 * wins / games.max(1) {
            75.. => Self::Easy,
            20.. => Self::Normal,
            _ => Self::Hard,
        }
    }
}

impl Appraisal {
    /// A shape is judged by this many deals, and each of them by this many games.
    const DEALS: u64 = 5;
    const GAMES: usize = 8;

    /// Once it is stopped it ends soon, with a result that is of no use.
    pub(crate) fn of(draft: &Draft, stop: &Stop) -> Self {
        let (position, tiles) = (draft.position(), draft.grid.tiles().count());
        let deals = match (draft.tiling, draft.dealer(), position.unpaired_kind()) {
            _ if tiles == 0 => return Self::NoTiles,
            (Tiling::Dealt, None, _) => return Self::Odd(tiles),
            (Tiling::ByHand, _, Some(kind)) => return Self::Unpaired(kind),
            (_, Some(dealer), _) => Vec::from_iter(
                (0..Self::DEALS).map_while(|seed| dealer.deal_until(Seed(seed), stop).ok()),
            ),
            _ => match solve(&position, &mut Budget::default().until(stop)) {
                Verdict::Clearable(order) if position.is_rescue() => {
                    return Self::Rescue(Deal::proved(position, order).into());
                }
                Verdict::Clearable(order) => vec![Deal::proved(position, order)],
                Verdict::Dead => return Self::Dead,
                Verdict::Unknown => return Self::Unknown,
            },
        };
        let Some(first) = deals.first() else { return Self::Unknown };
        let positions =
            deals.iter().map(Deal::position).cycle().take(Self::DEALS as usize * Self::GAMES);
        let (wins, games) = careless_wins(positions, Seed(0), &mut Budget::default().until(stop));
        Self::Clearable { deal: first.clone().into(), wins, games }
    }

    pub(crate) fn deal(&self) -> Option<&Deal> {
        if let Self::Clearable { deal, .. } | Self::Rescue(deal) = self { Some(deal) } else { None }
    }
}
