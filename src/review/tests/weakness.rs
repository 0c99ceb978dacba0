//! Simulated players, with a planted weakness and without.

use strum::IntoEnumIterator;

use super::*;
use crate::review::weakness::LinkTrait;

#[derive(Clone, Copy, Debug)]
enum Player {
    /// Every open link may be seen at any moment, but one of this kind only a third as readily.
    Overlooks(Option<LinkTrait>),
    /// They take any link, and need twice as long for one of this kind.
    Lingers(LinkTrait),
}

impl Player {
    fn play(self, seed: u64) -> Run {
        let (mut game, rng) = (classic(Gravity::Off, seed), &mut Seed(!seed).rng());
        loop {
            let (round, size) = (game.round(), game.round().grid().size());
            let mean = 0.3 * round.tiles_left() as f64;
            let open = Vec::from_iter(round.position().routes());
            let seen_after = open.iter().map(|route| match self {
                Self::Overlooks(Some(weak)) if weak.matches(route, size) => {
                    (search(3.0 * mean, rng), route)
                }
                _ => (search(mean, rng), route),
            });
            let Some((seconds, first)) = seen_after.min_by(|a, b| a.0.total_cmp(&b.0)) else {
                return game;
            };
            let factor = if matches!(self, Self::Lingers(weak) if weak.matches(first, size)) {
                2.0
            } else {
                1.0
            };
            make(&mut game, Move::Link(first.ends()), factor * (0.8 + seconds));
        }
    }

    /// Returns what the review of the last of these games tells, with the link that it points at.
    fn is_told(self, seeds: std::ops::Range<u64>) -> Option<(Weakness, Route)> {
        let games = Vec::from_iter(seeds.map(|seed| self.play(seed)));
        let recent = Vec::from_iter(games.iter().map(|game| game.tape_at(Moment::ZERO)));
        let review = Review::of(games.last().unwrap(), &recent, &mut Budget::default());
        review.findings().iter().find_map(|finding| match finding.remark {
            Remark::Weakness(weakness) => Some((weakness, finding.made.clone().unwrap())),
            _ => None,
        })
    }
}

#[test]
#[ignore = "slow"]
fn slow_a_player_with_a_planted_weakness_is_told_that_one_and_its_size() {
    for planted in LinkTrait::iter() {
        for (player, size) in
            [(Player::Overlooks(Some(planted)), 3.0), (Player::Lingers(planted), 2.0)]
        {
            for first in [0, 20, 40] {
                let (Weakness { of, slowness, games }, example) =
                    player.is_told(first..first + 20).expect("it is told");
                assert_eq!((of, games), (planted, 20), "{player:?}");
                assert!((slowness / size - 1.0).abs() < 0.35, "{player:?}: {slowness}");
                assert!(planted.matches(&example, Size::of::<8, 18>()));
            }
        }
    }
}

#[test]
#[ignore = "slow"]
fn slow_a_player_with_no_weakness_is_told_none() {
    for (first, count) in (0..).step_by(20).zip([3, 5, 10, 20].repeat(8)) {
        assert_eq!(Player::Overlooks(None).is_told(first..first + count), None);
    }
}

#[test]
fn two_games_are_not_enough_evidence() {
    for planted in LinkTrait::iter() {
        assert_eq!(Player::Overlooks(Some(planted)).is_told(0..2), None);
    }
}
