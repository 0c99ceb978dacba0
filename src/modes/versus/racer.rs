//! One player in a race: their items, and what rivals have done to them.
//!
//! Stored races are checked against these numbers, so a change to one needs a new format version.

use std::{collections::VecDeque, time::Duration};

use super::Bot;
use crate::round::{Act, AddedPair, Attack, Item, Played, Round, SeatId};

/// All times are on the race's clock.
#[derive(Clone, Debug)]
pub(crate) struct Racer {
    pub(crate) bot: Option<Bot>,
    pub(crate) pairs_left: usize,
    /// Oldest first.
    pub(crate) items: Vec<Item>,
    /// In the order of landing.
    pub(crate) incoming: VecDeque<Incoming>,
    pub(crate) shielded_until: Duration,
    pub(crate) fogged_until: Duration,
    pub(crate) frozen_until: Duration,
    /// When the racer's tiles last changed.
    pub(super) changed_at: Duration,
    /// When the racer last took a pair.
    pub(super) scored_at: Duration,
    /// Breaks ties, so that every copy of an online race aims an attack at the same racer.
    pub(super) server_seat: SeatId,
}

/// An attack that has been announced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Incoming {
    pub(crate) attack: Attack,
    pub(crate) from: SeatId,
    pub(crate) lands_at: Duration,
}

impl Racer {
    pub(in crate::modes) const UNTOUCHED: Self = Self {
        bot: None,
        pairs_left: 0,
        items: Vec::new(),
        incoming: VecDeque::new(),
        shielded_until: Duration::ZERO,
        fogged_until: Duration::ZERO,
        frozen_until: Duration::ZERO,
        changed_at: Duration::ZERO,
        scored_at: Duration::ZERO,
        server_seat: SeatId::FIRST,
    };
    pub(crate) const WARNING: Duration = Duration::from_secs(2);
    pub(crate) const SHIELD: Duration = Duration::from_secs(6);
    pub(crate) const FOG: Duration = Duration::from_secs(5);
    pub(crate) const FREEZE: Duration = Duration::from_secs(3);
    pub(crate) const ADDED_PAIRS: usize = 2;
    /// The wait for a free shuffle, which is the penalty for a dead end.
    pub(crate) const STUCK_WAIT: Duration = Duration::from_secs(3);

    pub(crate) fn count(&self, item: Item) -> usize {
        self.items.iter().filter(|&&held| held == item).count()
    }

    /// Returns when the racer cleared their board, if they have.
    pub(crate) fn finished_at(&self) -> Option<Duration> {
        (self.pairs_left == 0).then_some(self.scored_at)
    }

    /// A sort key, leader first. With equal pairs left, whoever got there first leads.
    pub(super) fn progress(&self) -> (usize, Duration) {
        (self.pairs_left, self.scored_at)
    }

    /// Returns when the racer's board, if stuck, is shuffled for free.
    pub(crate) fn free_shuffle_at(&self) -> Duration {
        self.changed_at + Self::STUCK_WAIT
    }

    /// Lands the next incoming attack, provided that it is `attack` and is due.
    pub(super) fn take_hit(
        &mut self,
        round: &mut Round,
        attack: Attack,
        pairs: &[AddedPair],
        time: Duration,
    ) -> Option<Played> {
        self.incoming.front().filter(|next| next.attack == attack && next.lands_at <= time)?;
        if pairs.len() > self.pairs_added_by(attack, time) {
            return None;
        }
        let (is_blocked, mut change) = (time < self.shielded_until, None);
        match attack {
            _ if is_blocked => {}
            Attack::Mirror => change = round.mirror(),
            Attack::Fog => self.fogged_until = time + Self::FOG,
            Attack::Freeze => self.frozen_until = time + Self::FREEZE,
            Attack::Pairs if pairs.is_empty() => {}
            Attack::Pairs => change = Some(round.add(pairs)?),
        }
        self.incoming.pop_front();
        Some(Played::new(if is_blocked { Act::Blocked(attack) } else { Act::Hit(attack) }, change))
    }

    /// Returns the most pairs that the attack may add if it lands at `time`.
    pub(super) fn pairs_added_by(&self, attack: Attack, time: Duration) -> usize {
        if attack == Attack::Pairs && time >= self.shielded_until { Self::ADDED_PAIRS } else { 0 }
    }
}
