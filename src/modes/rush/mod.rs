//! Rush: stages against a draining bar, with choices between them. Its whole state is derived from
//! the seed and the timed moves.
//!
//! Stored games are checked against every number in this folder, so a change to one needs a new
//! format version.

mod charms;
mod hand;
mod offer;
mod seed;
mod stage;

use std::time::Duration;

use super::{Allowance, Combo, Rules, Score, Stock, Tally, TimeLimit};
use crate::{
    board::{Kind, Route},
    deal::Seed,
    round::{Act, Attempt, Boss, Move, Played, Round},
};
pub(crate) use charms::{Gain, LinkFacts};
pub(crate) use hand::Hand;
use offer::Turn;
pub(crate) use offer::{Offer, Question};
pub(crate) use seed::RunSeed;
pub(crate) use stage::Stage;

#[derive(Clone, Debug)]
pub(crate) struct Rush {
    /// A run without a seed is offered nothing.
    seed: Option<RunSeed>,
    stage: Stage,
    turn: Turn,
    hand: Hand,
    points: u32,
    hints: usize,
    shuffles: usize,
    /// Counts the stage's shuffles, since each has its own seed.
    shuffles_made: usize,
    runs_out_at: Duration,
    combo: Option<Combo>,
    tally: Tally,
}

impl Rush {
    pub(crate) const MAX_COMBO: u32 = 8;
    /// A link within this time of the last raises the multiplier.
    const COMBO_WINDOW: Duration = Duration::from_millis(2500);
    const POINTS_PER_SECOND_LEFT: u32 = 10;

    pub(super) fn new(seed: Option<RunSeed>) -> Self {
        Self {
            seed,
            stage: Stage::default(),
            turn: Turn::Playing,
            hand: Hand::EMPTY,
            points: 0,
            hints: 3,
            shuffles: 2,
            shuffles_made: 0,
            runs_out_at: Stage::default().full_bar(),
            combo: None,
            tally: Tally::default(),
        }
    }

    fn count_link(&mut self, route: &Route, kind: Kind, round: &Round, time: Duration) {
        let twins_left = round.tiles().iter().filter(|tile| tile.kind == kind).count();
        let link = LinkFacts::new(route, kind, round.grid().size(), twins_left);
        let before = self.combo.filter(|combo| time < combo.lapses_at);
        let multiplier = before.map_or(1, |combo| (combo.multiplier + 1).min(Self::MAX_COMBO));
        let boss = self.stage.terms.boss;
        let earned = self.hand.count(link, multiplier, boss);

        let window = Self::COMBO_WINDOW / if boss == Some(Boss::Monkey) { 2 } else { 1 };
        let (points, window) = (earned.points, window + earned.wait);
        self.combo = Some(Combo { multiplier, points, lapses_at: time + window, window });
        self.points = self.points.saturating_add(points);
        self.tally.link_points = self.tally.link_points.saturating_add(points);
        self.tally.best_link = self.tally.best_link.max(points);
        self.tally.most_charms = self.tally.most_charms.max(earned.charms_acting);

        let is_halved = link.is_outside && boss == Some(Boss::Taotie);
        let refill = self.stage.refill(earned.time).as_millis() as u64 / (1 + u64::from(is_halved));
        self.runs_out_at =
            (self.runs_out_at + Duration::from_millis(refill)).min(time + self.stage.full_bar());
        if round.is_won() {
            let seconds_left = (self.runs_out_at - time).as_secs() as u32;
            self.tally.time_bonus = Self::POINTS_PER_SECOND_LEFT * seconds_left;
            self.points = self.points.saturating_add(self.tally.time_bonus);
            self.turn = self.turn_after_a_stage();
        }
    }

    fn begin(&mut self, stage: Stage, time: Duration) {
        (self.stage, self.turn, self.combo) = (stage, Turn::Playing, None);
        (self.tally.link_points, self.tally.time_bonus) = (0, 0);
        (self.hints, self.shuffles, self.shuffles_made) = (self.hints + 1, self.shuffles + 1, 0);
        self.runs_out_at = time + stage.full_bar();
        self.hand.begin_stage();
    }
}

impl Rules for Rush {
    fn apply(&mut self, round: &mut Round, made: &Move, _: Duration) -> Option<Played> {
        match *made {
            Move::Choose(choice) => {
                self.choose(choice).map(|()| Played::new(Act::Chose(choice), None))
            }
            _ => round.apply(made),
        }
    }

    fn stock(&self, allowance: Allowance) -> Stock {
        match allowance {
            Allowance::Hint => Stock::Left(self.hints),
            Allowance::Shuffle => Stock::Left(self.shuffles),
            Allowance::Study => Stock::NotOffered,
        }
    }

    fn spend(&mut self, allowance: Allowance) {
        match allowance {
            Allowance::Hint => self.hints -= 1,
            Allowance::Shuffle => self.shuffles -= 1,
            Allowance::Study => {}
        }
    }

    fn count(&mut self, played: &Played, time: Duration, round: &Round) {
        match (&played.act, self.turn) {
            (Act::Linked(Attempt { tiles, result: Ok(route), .. }), _) => {
                self.count_link(route, tiles[0].kind, round, time)
            }
            (Act::Shuffled, _) => self.shuffles_made += 1,
            (Act::NextStage, Turn::Entering(stage)) => self.begin(stage, time),
            _ => {}
        }
    }

    fn score(&self, _: Duration) -> Score {
        Score::Points(self.points)
    }

    fn combo(&self) -> Option<Combo> {
        self.combo
    }

    fn tally(&self) -> Option<Tally> {
        Some(self.tally)
    }

    fn time_limit(&self) -> Option<TimeLimit> {
        Some(TimeLimit { runs_out_at: self.runs_out_at, full: self.stage.full_bar() })
    }

    fn shuffles_when_stuck(&self) -> bool {
        true
    }

    fn shuffle_seed(&self) -> Option<Seed> {
        Some(self.seed?.of_board(self.stage.index, self.shuffles_made + 1))
    }

    fn stage(&self) -> Option<Stage> {
        Some(self.stage)
    }

    fn next_stage(&self) -> Option<Stage> {
        if let Turn::Entering(stage) = self.turn { Some(stage) } else { None }
    }

    fn boss_of(&self, stage: usize) -> Option<Boss> {
        self.seed?.boss_of(stage)
    }

    fn offer(&self) -> Option<Offer> {
        self.current_offer()
    }

    fn hand(&self) -> &Hand {
        &self.hand
    }
}
