//! Converts a game to its stored form, and loads one by replaying it through the rules.

use std::time::Duration;

use jiff::civil::{Date, DateTime};

use super::{
    Ending, Ghost, InvalidTape, Mode, Moment, Opening, Past, Run, Saved, Stage, Tape, Timed,
    ToBeat, Versus,
};
use crate::round::{Move, Round};

impl Run {
    pub(crate) fn at_start_of(tape: &Tape) -> Self {
        Self::new(tape.mode.clone(), Round::new(tape.start.0.clone()))
    }

    /// Applies all the tape's moves, and leaves the clock stopped.
    pub(crate) fn at_end_of(tape: &Tape) -> Result<Self, InvalidTape> {
        let mut run = Self::at_start_of(tape);
        run.check_stages([&tape.start])?;
        for number in 1..=tape.moves.len() {
            run.advance(tape).ok_or(InvalidTape::Move(number))?;
        }
        let last_move = run.time_of_last_move();
        let latest = match run.rules().time_limit() {
            _ if run.is_decided() => last_move,
            Some(limit) => limit.runs_out_at,
            None => Duration::MAX,
        };
        if !(last_move..=latest).contains(&tape.time) {
            return Err(InvalidTape::Clock);
        }
        run.stop_at(tape.time);
        Ok(run)
    }

    pub(crate) fn resumed(saved: &Saved) -> Result<Self, InvalidTape> {
        let mut run = Self::at_end_of(&saved.tape)?.with_order(saved.order.clone());
        let later_stages = saved.to_beat.iter().flat_map(|record| &record.stages);
        run.check_stages([&saved.tape.start].into_iter().chain(later_stages))?;
        (run.to_beat, run.past) = (saved.to_beat.clone(), saved.past);
        run.answers.clone_from(&saved.answers);
        run.round.learn_if_stuck();
        Ok(run)
    }

    /// Checks that the boards fit the mode's stages, from the first on.
    fn check_stages<'a>(
        &self,
        boards: impl IntoIterator<Item = &'a Opening>,
    ) -> Result<(), InvalidTape> {
        let stages = self.rules().stage().into_iter().flat_map(|_| (0..).map(Stage::plain));
        let mut pairs = boards.into_iter().zip(stages);
        let fit = pairs.all(|(board, stage)| stage.opening(board.0.grid()).as_ref() == Some(board));
        if fit { Ok(()) } else { Err(InvalidTape::Board) }
    }

    /// Returns a new game on the boards of this finished one, with its score and its ghost to beat.
    /// A duel or a lost race gives neither.
    pub(crate) fn rematch(mut self, today: Date) -> Self {
        let grids = self.tape.moves.iter().filter_map(|Timed(_, made)| match made {
            Move::Stage(grid) => Some(grid),
            _ => None,
        });
        // A seed gives the same boards anyway, for as long as the same ways are chosen.
        let later =
            (1..Stage::TO_WIN).filter(|_| self.mode().run_seed().is_none()).map(Stage::plain);
        let stages = grids.zip(later).filter_map(|(grid, stage)| stage.opening(grid)).collect();
        let ghost = Some(Ghost { name: None, tape: self.tape_at(Moment::ZERO) }.into());
        let has_a_score = self.rules().sharing().is_none() && self.ending() != Some(Ending::Lost);
        self.to_beat =
            has_a_score.then(|| ToBeat { score: self.score(Moment::ZERO), stages, ghost });
        let mode = match self.mode().restarted(today) {
            Mode::Versus(old) => Mode::Versus(Versus { winners: Vec::new(), ..old }),
            mode => mode,
        };
        let mut run = self.restarted_as(mode);
        // The help in the record may have been another player's.
        run.past = Past { is_retry: true, was_helped: false };
        run
    }

    pub(crate) fn tape_at(&self, now: Moment) -> Tape {
        Tape { time: self.time(now), ..self.tape.clone() }
    }

    pub(crate) fn saved(&self, now: Moment, when: DateTime) -> Saved {
        let order = self.round.known_order().to_vec();
        let (to_beat, answers) = (self.to_beat.clone(), self.answers.clone());
        Saved { when, tape: self.tape_at(now), order, to_beat, past: self.past, answers }
    }
}
