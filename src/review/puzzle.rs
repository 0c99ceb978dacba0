//! Positions of the player's own games, to be played again.

use super::{Pointed, Remark, Review, StepIndex, Timeline};
use crate::{
    deal::Deal,
    modes::{Goal, Mode, Opening, Run, Saved},
    round::Round,
    solver::Budget,
};

#[derive(Clone, Debug)]
pub(crate) struct Exercise {
    pub(crate) run: Run,
    /// Empty in free practice.
    pub(crate) answer: Vec<Pointed>,
    /// The deal that any help with this puzzle is charged to.
    pub(crate) source: Option<Opening>,
}

impl Exercise {
    const MAX_COUNT: usize = 10;

    /// Whether the solver has helped the player in this try. A puzzle that asks for safe links
    /// always helps, since it judges each link.
    pub(crate) fn has_helped(tried: &Run) -> bool {
        let is_judged =
            tried.mode().goal() == Some(Goal::StayClearable) && tried.round().pairs_taken() > 0;
        is_judged || tried.helps().any()
    }

    /// Returns puzzles from the losing links and the stalls of these games, in order.
    pub(crate) fn all_of(games: &[Saved], budget: &mut Budget) -> Vec<Self> {
        let mut puzzles: Vec<Self> = Vec::new();
        let games = games.iter().filter_map(|saved| Run::resumed(saved).ok());
        for game in games.filter(|game| game.rules().sharing().is_none()) {
            let (review, timeline) = (Review::of(&game, &[], budget), Timeline::of(&game));
            // A stall would be a free look at a board that can still be cleared without help.
            let was_lost =
                review.findings().iter().any(|it| matches!(it.remark, Remark::LosingLink(_)));
            if game.ending().is_none() && !game.helps().any() && !was_lost {
                continue;
            }
            for finding in review.findings() {
                let then = timeline.run_at(finding.step);
                let position = then.round().position();
                if puzzles.iter().all(|earlier| earlier.run.round().start() != position) {
                    puzzles.extend(review.puzzle(finding.step, &then));
                }
            }
            if puzzles.len() >= Self::MAX_COUNT {
                break;
            }
        }
        puzzles.truncate(Self::MAX_COUNT);
        puzzles
    }
}

impl Review {
    /// Returns a puzzle for a losing link or a stall. `from` must be at `step`.
    pub(crate) fn puzzle(&self, step: StepIndex, from: &Run) -> Option<Exercise> {
        let finding = self.finding_at(step)?;
        let goal = match finding.remark {
            Remark::LosingLink(_) => Goal::StayClearable,
            Remark::Stall { .. } => Goal::FindALink,
            Remark::Weakness(_) | Remark::OnlySafe { .. } => return None,
        };
        Some(Exercise {
            answer: finding.answer(from.round().position()),
            run: self.practice(step, from, goal),
            source: from.helped_deal(),
        })
    }

    /// Returns free practice from `step`. `from` must be at that step, with tiles left.
    pub(crate) fn play_on(&self, step: StepIndex, from: &Run) -> Exercise {
        let run = self.practice(step, from, Goal::Clear);
        Exercise { run, answer: Vec::new(), source: from.helped_deal() }
    }

    fn practice(&self, step: StepIndex, from: &Run, goal: Goal) -> Run {
        let mut round = Round::of(from.round().tiles().clone());
        if let Some((order, first)) = &self.orders[step.0] {
            let ending = order[*first..].to_vec();
            round.learn_order(&Deal::proved(round.position().clone(), ending));
        }
        Run::new(Mode::Practice(goal, from.mode().words().cloned()), round)
    }
}
