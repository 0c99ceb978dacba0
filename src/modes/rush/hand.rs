//! The charms that a player holds, and what they make of each link.

use std::time::Duration;

use super::charms::{Gain, LinkFacts, Situation};
use crate::round::{Boss, Charm, Token};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Hand {
    /// The oldest charm comes first.
    held: Vec<Held>,
    /// The stage's last two links, the later first.
    earlier: [Option<LinkFacts>; 2],
    links: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Held {
    pub(crate) token: Token,
    /// What the charm has added to the last link.
    pub(crate) gain: Option<Gain>,
    /// On how many links in a row the charm has acted, up to [`Charm::LONGEST_ROW`].
    pub(crate) row: u32,
}

/// What one link has earned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Earned {
    pub(crate) points: u32,
    /// What the charms add to the bar.
    pub(crate) time: Duration,
    /// What the charms add to the time until the combo lapses.
    pub(crate) wait: Duration,
    pub(crate) charms_acting: usize,
}

impl Hand {
    pub(crate) const SIZE: usize = 5;
    pub(crate) const EMPTY: Self = Self { held: Vec::new(), earlier: [None; 2], links: 0 };
    const POINTS_PER_LINK: u32 = 10;
    /// Each link of a charm's row after the first adds this much more to the bar, which pays for
    /// the time spent looking.
    const TIME_PER_ROW: Duration = Duration::from_millis(500);

    pub(crate) fn held(&self) -> &[Held] {
        &self.held
    }

    pub(super) fn has(&self, charm: Charm) -> bool {
        self.held.iter().any(|held| held.token.charm == charm)
    }

    pub(crate) fn add(&mut self, token: Token) {
        self.held.push(Held { token, gain: None, row: 0 });
    }

    pub(crate) fn discard(&mut self, charm: Charm) {
        self.held.retain(|held| held.token.charm != charm);
    }

    /// Nothing carries over from one stage's links to the next.
    pub(crate) fn begin_stage(&mut self) {
        self.held.iter_mut().for_each(|held| (held.gain, held.row) = (None, 0));
        (self.earlier, self.links) = ([None; 2], 0);
    }

    /// Whether the boss keeps the charm in this place from acting.
    pub(crate) fn is_asleep(place: usize, boss: Option<Boss>) -> bool {
        place == 0 && boss == Some(Boss::Fox)
    }

    pub(crate) fn count(&mut self, link: LinkFacts, combo: u32, boss: Option<Boss>) -> Earned {
        self.links += 1;
        let (earlier, number) = (self.earlier, self.links);
        self.earlier = [Some(link), earlier[0]];
        let is_void = match boss {
            Some(Boss::Nian) => link.turns == 0,
            Some(Boss::Snake) => earlier[0].is_some_and(|last| last.turns == link.turns),
            _ => false,
        };
        let at = Situation { link, earlier, number };
        let (mut points, mut combo, mut times) = (Self::POINTS_PER_LINK, combo, 1_u32);
        let mut earned = Earned::default();
        for (place, held) in self.held.iter_mut().enumerate() {
            let Token { charm, is_golden } = held.token;
            let acts = !is_void && !Self::is_asleep(place, boss) && charm.acts(&at);
            held.row = if acts { (held.row + 1).min(Charm::LONGEST_ROW) } else { 0 };
            held.gain = acts.then(|| charm.gift(is_golden).repeated(held.row));
            match held.gain {
                None => continue,
                Some(Gain::Points(more)) => points += more,
                Some(Gain::Combo(more)) => combo += more,
                Some(Gain::Times(factor)) => times = times.saturating_mul(factor),
                Some(Gain::Time(more)) => earned.time += more,
                Some(Gain::Wait(more)) => earned.wait += more,
            }
            earned.charms_acting += 1;
            earned.time += Self::TIME_PER_ROW * (held.row - 1);
        }
        Earned { points: if is_void { 0 } else { times.saturating_mul(points * combo) }, ..earned }
    }
}
