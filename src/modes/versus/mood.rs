//! How a bot takes the race.

use crate::{
    modes::{Pairs, Run},
    round::SeatId,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Mood {
    Leading,
    Attacking,
    Won,
    Lost,
}

impl Mood {
    /// A lead counts from this many pairs, so that a bot does not boast at every other link.
    const CLEAR_LEAD: usize = 2;

    /// Returns `None` for a bot with nothing to say, and for a person.
    pub(crate) fn of(run: &Run, seat: SeatId) -> Option<Self> {
        let rules = run.rules();
        rules.racer(seat).bot?;
        if let Some(winner) = rules.winner() {
            return Some(if winner == seat { Self::Won } else { Self::Lost });
        }
        let is_attacked = |target| rules.racer(target).incoming.iter().any(|it| it.from == seat);
        if rules.boards().any(is_attacked) {
            return Some(Self::Attacking);
        }
        let (its, own) = (rules.placing(seat)?, rules.placing(SeatId::FIRST)?);
        let (Pairs::Left(left), Pairs::Left(own_left)) = (its.pairs, own.pairs) else {
            return None;
        };
        (its.place == 0 && left + Self::CLEAR_LEAD <= own_left).then_some(Self::Leading)
    }
}
