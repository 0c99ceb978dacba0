//! The feats, and all else that a player keeps for good once it is earned.

use std::{collections::BTreeSet, time::Duration};

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Category, Progress, Setup};
use crate::{
    deal::Difficulty,
    modes::{Bot, Family, Hand, Run, Score, Stage, Stars, Timed},
    round::{Charm, Choice, Move, Terms},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Honour {
    Feat(Feat),
    /// The player has taken this charm in some run.
    Charm(Charm),
}

/// The catalogues say what each feat asks for.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::Display,
    VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Feat {
    Swift,
    Lightning,
    Giant,
    Unshaken,
    Tangle,
    Weathervane,
    Pilgrim,
    Stargazer,
    Week,
    Month,
    Earlybird,
    Slayer,
    Crowd,
    Survivor,
    Endless,
    Daredevil,
    Chorus,
    Jackpot,
    Collector,
    Student,
}

impl Feat {
    /// Whether the player's records show the feat, which holds for games from before the feats too.
    pub(crate) fn is_shown_by(self, progress: &Progress) -> bool {
        let won = || progress.summaries.iter().filter(|summary| summary.won > 0);
        let has_cleared = |holds: fn(Setup, Difficulty, Duration) -> bool| {
            won().any(|summary| match (&summary.category, summary.best) {
                (&Category::Relaxed(setup, difficulty), Some(Score::Time(time))) => {
                    let is_large = setup.shape.is_none() && setup.size.area() >= 96;
                    let per_pair = time / (setup.size.area() as u32 / 2).max(1);
                    // With fewer pictures nearly any two tiles link.
                    let is_varied = setup.kinds.number() >= 20;
                    summary.is_best_clean
                        && is_large
                        && is_varied
                        && holds(setup, difficulty, per_pair)
                }
                _ => false,
            })
        };
        let races_won = || progress.races.iter().filter(|race| race.is_won && race.tiles >= 48);
        match self {
            Self::Swift => has_cleared(|_, _, per_pair| per_pair < Duration::from_secs(2)),
            Self::Lightning => has_cleared(|_, _, per_pair| per_pair < Duration::from_millis(1200)),
            Self::Giant => has_cleared(|setup, _, _| setup.size.area() >= 400),
            Self::Unshaken => has_cleared(|setup, difficulty, _| {
                let has_a_limit = setup.variant.rule.max_turns().is_some_and(|turns| turns <= 2);
                difficulty == Difficulty::Hard && has_a_limit
            }),
            Self::Tangle => has_cleared(|setup, _, _| setup.marks.iter().count() >= 3),
            Self::Weathervane => {
                let gravities = won().filter_map(|summary| match summary.category {
                    Category::Relaxed(setup, _) => Some(setup.variant.gravity as u8),
                    _ => None,
                });
                BTreeSet::from_iter(gravities).len() >= 8
            }
            Self::Pilgrim => {
                progress.summaries.iter().filter(|level| level.stars > Stars::Zero).count() >= 50
            }
            Self::Stargazer => progress.star_count() >= 200,
            Self::Week => progress.days.longest_streak() >= 7,
            Self::Month => progress.days.longest_streak() >= 30,
            Self::Earlybird => progress
                .day_times
                .iter()
                .any(|(&day, &time)| Bot::best_beaten(day, time) >= Some(Bot::Stripes)),
            Self::Slayer => races_won().any(|race| race.rivals.bots().contains(&Bot::Jade)),
            Self::Crowd => {
                races_won().any(|race| Bot::ALL.iter().all(|bot| race.rivals.bots().contains(bot)))
            }
            Self::Survivor => progress.wins_in(Family::Rush) > 0,
            Self::Collector => Charm::VARIANTS.iter().all(|&charm| progress.has_found(charm)),
            Self::Student => progress.puzzles_solved >= 25,
            Self::Endless | Self::Daredevil | Self::Chorus | Self::Jackpot => false,
        }
    }

    /// Returns the feats that only the moves of a run of Rush show.
    pub(super) fn all_in(run: &Run) -> Vec<Self> {
        let Some(tally) = run.rules().tally() else { return Vec::new() };
        let harder = run.tape().moves.iter().filter_map(|Timed(_, made)| match made {
            Move::Choose(Choice::Enter(Terms { twist, .. })) => Some(twist.is_some()),
            _ => None,
        });
        let dared = harder.take_while(|&is_harder| is_harder).count();
        let feats = [
            (Self::Endless, run.stages_cleared() >= 12),
            (Self::Daredevil, run.is_won() && dared >= Stage::TO_WIN - 1),
            (Self::Chorus, tally.most_charms == Hand::SIZE),
            (Self::Jackpot, tally.best_link >= 100_000),
        ];
        feats.into_iter().filter_map(|(feat, is_earned)| is_earned.then_some(feat)).collect()
    }
}
