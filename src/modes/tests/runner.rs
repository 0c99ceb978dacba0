//! Simulated players of Rush. Their habits are assumptions, and were not fitted to people.

use rand::seq::IndexedRandom;

use super::{player::Pace, *};
use crate::round::{Boss, Charm, Choice};

#[derive(Clone, Copy)]
pub(super) struct Runner {
    pub(super) pace: Pace,
    /// How many open links the player compares. With 1 they take any link.
    pub(super) links_weighed: usize,
    pub(super) goes_endless: bool,
}

/// What a second is worth to the player, in links that earn no more than usual.
const LINKS_PER_SECOND: f32 = 2.0;

impl Runner {
    pub(super) const STEADY: Self =
        Self { pace: Pace::STEADY, links_weighed: 6, goes_endless: false };
    /// Comparing links makes a search this much longer.
    const WEIGHING: f32 = 1.15;
    /// With less on the bar the player takes any link, and with less than `PANIC` a hint.
    const HURRY: Duration = Duration::from_secs(10);
    const PANIC: Duration = Duration::from_secs(3);

    pub(super) fn play(self, mut run: Run, seed: u64) -> Run {
        let (mut now, mut rng) = (Moment::ZERO, Seed(seed).rng());
        while run.ending().is_none() {
            if let Some(offer) = run.rules().offer() {
                let choice = self.choose(&run, &offer, seed);
                run.play(Move::Choose(choice), now).unwrap();
            } else {
                self.link(&mut run, &mut now, &mut rng);
            }
            meet_need(&mut run, now, rng.random());
        }
        run
    }

    fn link(self, run: &mut Run, now: &mut Moment, rng: &mut impl Rng) {
        let left = run.runs_out_in(*now).unwrap_or(Duration::MAX);
        let weighs =
            self.links_weighed > 1 && left > Self::HURRY && !run.rules().hand().held().is_empty();
        let search = self.pace.time_to_link(run.round().position(), rng);
        let search = if weighs { search.mul_f32(Self::WEIGHING) } else { search };
        let patience = left.saturating_sub(Self::PANIC);
        let mut count = if weighs { self.links_weighed } else { 1 };
        if search > patience.saturating_add(Self::PANIC / 2) && run.allows(Allowance::Hint) {
            *now += patience;
            ask(run, HelpRequest::Hint, *now);
            *now += Duration::from_secs_f32(self.pace.0 * Pace::CLICKS);
            count = 1;
        } else {
            *now += search;
        }
        let rules = run.rules();
        let boss = rules.stage().unwrap().terms.boss;
        let worth = |facts| worth(&mut rules.hand().clone(), facts, boss);
        if let Some((best, _)) = best_link(run.round().position(), count, worth, rng) {
            link(run, best, *now);
        }
    }

    /// The choices follow from the seed alone, so two players with one seed choose alike.
    fn choose(self, run: &Run, offer: &Offer, seed: u64) -> Choice {
        let (hand, mut rng) = (run.rules().hand(), Seed(seed ^ (run.stage() as u64) << 32).rng());
        let with = |token, without: Option<Charm>| {
            let mut hand = hand.clone();
            without.into_iter().for_each(|charm| hand.discard(charm));
            hand.add(token);
            hand
        };
        let trial = |hand| try_out(hand, run.round().start(), Self::STEADY.links_weighed, seed);
        let worth = |choice: Choice| match (choice, offer.question) {
            (Choice::Take(token), _) => trial(with(token, None)),
            (Choice::Discard(old), Question::Discard(token)) => trial(with(token, Some(old))),
            _ => trial(hand.clone()),
        };
        match offer.question {
            Question::GoOn if self.goes_endless => Choice::GoOn,
            Question::GoOn => Choice::Finish,
            Question::Way => *offer.choices.choose(&mut rng).unwrap(),
            Question::Charm | Question::Discard(_) => {
                let choices = [Choice::Pass].into_iter().chain(offer.choices.iter().copied());
                let valued = choices.map(|choice| (choice, worth(choice)));
                valued.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0
            }
        }
    }
}

/// Returns the link's points and its seconds, at a middling combo.
fn worth(hand: &mut Hand, link: LinkFacts, boss: Option<Boss>) -> (f32, f32) {
    let earned = hand.count(link, 2, boss);
    let (points, seconds) = (earned.points as f32, earned.time.as_secs_f32());
    // A combo that waits is about one step higher for each of those seconds.
    (points * (1.0 + earned.wait.as_secs_f32() / 2.0), seconds)
}

fn value((points, seconds): (f32, f32)) -> f32 {
    points * (1.0 + LINKS_PER_SECOND * seconds)
}

fn best_link(
    position: &Position,
    count: usize,
    worth: impl Fn(LinkFacts) -> (f32, f32),
    rng: &mut impl Rng,
) -> Option<(Link, LinkFacts)> {
    let (grid, mut seen) = (position.grid(), position.links().sample(rng, count));
    rand::seq::SliceRandom::shuffle(&mut seen[..], rng);
    let valued = seen.into_iter().map(|link| {
        let kind = grid.get(link[0]).kind().unwrap();
        let twins_left = grid.tiles().filter(|&(_, its)| its == kind).count() - 2;
        let facts = LinkFacts::new(&position.route(link).unwrap(), kind, grid.size(), twins_left);
        ((link, facts), value(worth(facts)))
    });
    valued.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(best, _)| best)
}

/// Plays a board with a hand. Returns what a link is worth on average.
pub(super) fn try_out(mut hand: Hand, start: &Position, count: usize, seed: u64) -> f32 {
    let (mut position, mut rng) = (start.clone(), Seed(seed).rng());
    let (mut links, mut points, mut seconds) = (0.0, 0.0, 0.0);
    hand.begin_stage();
    loop {
        let weigh = |facts| worth(&mut hand.clone(), facts, None);
        let Some((link, facts)) = best_link(&position, count, weigh, &mut rng) else { break };
        let earned = worth(&mut hand, facts, None);
        (links, points, seconds) = (links + 1.0, points + earned.0, seconds + earned.1);
        position.remove(link, |_| {});
    }
    value((points / links, seconds / links))
}
