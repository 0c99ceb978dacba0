//! Makes a race's automatic moves: the bots' moves and the landing of attacks.
//!
//! The driver is given the time, and is not stored. Its moves go on the tape like any other.

use std::{collections::BTreeMap, time::Duration};

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::{Bot, Racer};
use crate::{
    board::Link,
    deal::Seed,
    modes::{Run, Timed, tape::whole_millis},
    round::{Attack, Item, Move, Played, Round, SeatId},
};

pub(crate) struct Driver {
    rng: ChaCha8Rng,
    plans: BTreeMap<SeatId, Plan>,
    /// The race clock's reading when the driver took over.
    since: Duration,
}

/// The link that a bot will make next, or none on a stuck board.
#[derive(Clone, Copy)]
struct Plan {
    /// [`Round::changes`] of the bot's board when the plan was made.
    changes: usize,
    link: Option<(Duration, Link)>,
}

#[derive(Clone, Copy)]
enum Due {
    Land(Attack),
    Use(Item),
    Link(Link),
}

impl Driver {
    /// How long a bot takes to use an item that it has won, or to react to a warning.
    pub(super) const REACTION: Duration = Duration::from_millis(700);

    pub(crate) fn new(seed: Seed, since: Duration) -> Self {
        Self { rng: seed.rng(), plans: BTreeMap::new(), since }
    }

    /// Returns a seed for a bot's shuffle.
    pub(crate) fn next_seed(&mut self) -> Seed {
        Seed(self.rng.random())
    }

    /// Returns when [`Driver::step`] next has a move to make.
    pub(crate) fn due(&mut self, run: &Run) -> Option<Duration> {
        self.next(run).map(|(time, ..)| time)
    }

    /// Makes the earliest move that is due by `until`, stamped with the time when it was due.
    pub(crate) fn step(&mut self, run: &mut Run, until: Duration) -> Option<Played> {
        let (time, seat, step) = self.next(run).filter(|&(time, ..)| time <= until)?;
        let (racer, round) = (run.rules().racer(seat), run.round_of(seat));
        let planned = self.plans.get_mut(&seat).and_then(|plan| plan.link.as_mut());
        let made = match step {
            Due::Land(attack) => {
                // Fog doubles the remaining search time.
                if let (Attack::Fog, Some((due, _))) = (attack, planned)
                    && time >= racer.shielded_until
                {
                    *due += due.saturating_sub(time).min(Racer::FOG);
                }
                let max = racer.pairs_added_by(attack, time);
                Move::Hit(attack, round.pairs_to_add(max, &mut self.rng))
            }
            Due::Link(link) => Move::Link(link),
            Due::Use(Item::Attack(attack)) => Move::Attack(attack),
            Due::Use(Item::Shield) => Move::Shield,
            Due::Use(Item::Bomb) => Move::Bomb(round.pair_to_bomb(round.tiles().iter().next())?),
            Due::Use(Item::Hint | Item::Shuffle) => {
                let (due, _) = planned?;
                *due = (time + racer.bot?.clicking_time()).min(*due);
                Move::Hint
            }
        };
        run.apply(Timed(time, made.by(seat)))
    }

    fn next(&mut self, run: &Run) -> Option<(Duration, SeatId, Due)> {
        if run.is_over() {
            return None;
        }
        let mut steps = Vec::new();
        for seat in run.rules().boards() {
            let racer = run.rules().racer(seat);
            let landing = racer.incoming.front();
            steps.extend(landing.map(|next| (next.lands_at, seat, Due::Land(next.attack))));
            let Some(bot) = racer.bot else { continue };
            let link = self.plan(seat, bot, racer, run.round_of(seat));
            if let Some((due, link)) = link {
                steps.push((due.max(racer.frozen_until), seat, Due::Link(link)));
            }
            let usable =
                |&item| Some((when_to_use(item, racer, link.is_some())?, seat, Due::Use(item)));
            steps.extend(racer.items.iter().filter_map(usable));
        }
        let (time, seat, step) = steps.into_iter().min_by_key(|&(time, ..)| time)?;
        Some((whole_millis(time).max(self.since).max(run.time_of_last_move()), seat, step))
    }

    /// Returns the bot's next link and when it is due. Any change to its tiles restarts the search.
    fn plan(
        &mut self,
        seat: SeatId,
        bot: Bot,
        racer: &Racer,
        round: &Round,
    ) -> Option<(Duration, Link)> {
        if let Some(plan) = self.plans.get(&seat).filter(|plan| plan.changes == round.changes()) {
            return plan.link;
        }
        let start = racer.changed_at.max(racer.frozen_until);
        let link = bot.find(round.position(), &mut self.rng).map(|find| {
            let in_fog = racer.fogged_until.saturating_sub(start).min(find.duration);
            (start + find.duration + in_fog, find.link)
        });
        self.plans.insert(seat, Plan { changes: round.changes(), link });
        link
    }
}

/// A bot saves a shield for an attack and a shuffle for a dead end, and uses the rest at once.
fn when_to_use(item: Item, racer: &Racer, has_a_link: bool) -> Option<Duration> {
    let soon = racer.scored_at + Driver::REACTION;
    match item {
        Item::Shuffle => None,
        Item::Hint => has_a_link.then_some(soon),
        Item::Bomb => Some(soon.max(racer.frozen_until)),
        Item::Attack(_) => Some(soon),
        Item::Shield => {
            let next =
                racer.incoming.front().filter(|next| next.lands_at >= racer.shielded_until)?;
            Some(next.lands_at - Racer::WARNING + Driver::REACTION)
        }
    }
}
