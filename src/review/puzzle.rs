//! Positions of the player's own games, to be played again.

use super::{Pointed, Remark, Review, StepIndex, Timeline};
use crate::{
    deal::Deal,
    modes::{Goal, Mode, Opening, Run},
    records::{GameId, PuzzleId, PuzzleResult, PuzzleSources},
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
    /// `None` for a puzzle that is begun from a review.
    #[cfg_attr(not(feature = "game"), expect(dead_code, reason = "only the game stores a try"))]
    pub(crate) game: Option<GameId>,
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

    pub(crate) fn id(&self) -> PuzzleId {
        PuzzleId::of(self.run.round().start())
    }

    /// Returns puzzles from the losing links and the stalls of the games: first those that were
    /// missed, and then those that have not been tried.
    pub(crate) fn all_of(sources: &PuzzleSources, budget: &mut Budget) -> Vec<Self> {
        let result_of = |puzzle: &Self| sources.results.get(&puzzle.id()).copied();
        let missed = sources.results.values().filter(|&&it| it == PuzzleResult::Missed).count();
        let mut puzzles: Vec<Self> = Vec::new();
        let games = sources.games.iter();
        let games = games.filter_map(|(id, saved)| Some((*id, Run::resumed(saved).ok()?)));
        for (id, game) in games.filter(|(_, game)| game.rules().sharing().is_none()) {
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
                    let puzzle = review.puzzle(finding.step, &then);
                    let puzzle = puzzle.filter(|it| result_of(it) != Some(PuzzleResult::Solved));
                    puzzles.extend(puzzle.map(|puzzle| Self { game: Some(id), ..puzzle }));
                }
            }
            let brought_back = puzzles.iter().filter_map(result_of).count();
            if puzzles.len() >= Self::MAX_COUNT && brought_back >= missed.min(Self::MAX_COUNT) {
                break;
            }
        }
        puzzles.sort_by_key(|puzzle| result_of(puzzle).is_none());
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
            game: None,
        })
    }

    /// Returns free practice from `step`. `from` must be at that step, with tiles left.
    pub(crate) fn play_on(&self, step: StepIndex, from: &Run) -> Exercise {
        let run = self.practice(step, from, Goal::Clear);
        Exercise { run, answer: Vec::new(), source: from.helped_deal(), game: None }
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
