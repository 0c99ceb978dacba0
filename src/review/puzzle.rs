//! Positions of the player's own games, to be played again.

use super::{Pointed, Remark, Review, StepIndex, Timeline};
use crate::{
    board::Position,
    deal::Deal,
    modes::{Goal, Mode, Run, Saved},
    round::Round,
    solver::Budget,
};

#[derive(Clone, Debug)]
pub(crate) struct Puzzle {
    pub(crate) run: Run,
    /// Free practice has none.
    pub(crate) answer: Vec<Pointed>,
}

impl Puzzle {
    const MOST: usize = 10;

    /// Returns the losing links and the stalls of these games, in their order.
    pub(crate) fn all_of(games: &[Saved], budget: &mut Budget) -> Vec<Self> {
        let mut puzzles: Vec<Self> = Vec::new();
        let games = games.iter().filter_map(|saved| Run::resumed(saved).ok());
        for game in games.filter(|game| game.rules().duel().is_none()) {
            let (review, timeline) = (Review::of(&game, &[], budget), Timeline::of(&game));
            for finding in review.findings() {
                let position = timeline.run_at(finding.step).round().position().clone();
                if puzzles.iter().all(|earlier| *earlier.run.round().start() != position) {
                    puzzles.extend(review.puzzle(finding.step, position));
                }
            }
            if puzzles.len() >= Self::MOST {
                break;
            }
        }
        puzzles.truncate(Self::MOST);
        puzzles
    }
}

impl Review {
    /// Only a losing link and a stall make one. The position must be that of the step.
    pub(crate) fn puzzle(&self, step: StepIndex, position: Position) -> Option<Puzzle> {
        let finding = self.finding_at(step)?;
        let goal = match finding.remark {
            Remark::LosingLink(_) => Goal::StayClearable,
            Remark::Stall { .. } => Goal::FindALink,
            Remark::Weakness(_) | Remark::OnlySafe { .. } => return None,
        };
        Some(Puzzle { answer: finding.answer(&position), run: self.practice(step, position, goal) })
    }

    /// The position must be that of the step, and have tiles.
    pub(crate) fn play_on(&self, step: StepIndex, position: Position) -> Puzzle {
        Puzzle { run: self.practice(step, position, Goal::Clear), answer: Vec::new() }
    }

    fn practice(&self, step: StepIndex, position: Position, goal: Goal) -> Run {
        let links = position.grid().tiles().count() / 2;
        let round = match &self.orders[step.0] {
            Some(order) => {
                Round::dealt(Deal::proved(position, order[order.len() - links..].to_vec()))
            }
            None => Round::new(position),
        };
        Run::new(Mode::Practice(goal), round)
    }
}
