//! A ghost is an earlier game on the same board, replayed beside the player's own.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{InvalidTape, Mode, Moment, Name, Run, Score, Tape, Timed, ToBeat};
use crate::round::{Move, Played, SeatId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Ghost {
    /// The sender of a challenge, or `None` for the ghost of a record.
    pub(crate) name: Option<Name>,
    pub(crate) tape: Tape,
}

/// A ghost's game, replayed up to the time on the player's clock.
pub(crate) struct GhostRun {
    run: Run,
    tape: Tape,
}

impl GhostRun {
    pub(crate) fn new(Ghost { tape, .. }: &Ghost) -> Self {
        Self { run: Run::at_start_of(tape), tape: tape.clone() }
    }

    pub(crate) fn run(&self) -> &Run {
        &self.run
    }

    pub(crate) fn due(&self) -> Option<Duration> {
        // Even a move at the very start waits for the player's clock to run.
        self.run.next_on(&self.tape).map(|next| next.0.max(Duration::from_millis(1)))
    }

    /// Makes the next move if it is due by this time.
    pub(crate) fn step(&mut self, until: Duration) -> Option<Played> {
        self.due().filter(|&due| due <= until)?;
        self.run.advance(&self.tape)
    }

    /// Returns the player's lead: in points if the game scores them, otherwise in pairs.
    pub(crate) fn lead_of(&self, player: &Run) -> i64 {
        let reached = |run: &Run| match run.score(Moment::ZERO) {
            Score::Points(points) => points.into(),
            Score::Time(_) => run.round().pairs_taken() as i64,
        };
        reached(player) - reached(&self.run)
    }
}

impl Run {
    pub(crate) fn ghost(&self) -> Option<&Ghost> {
        self.to_beat.as_ref()?.ghost.as_deref()
    }

    /// Returns the player's own moves as a ghost, if they alone clear the game's single board.
    pub(crate) fn as_challenge(&self, name: Name) -> Option<Ghost> {
        let is_own = |timed: &&Timed| match timed.1.split() {
            (SeatId::FIRST, made) => {
                !matches!(made, Move::Shield | Move::Attack(_) | Move::Hit(..))
            }
            _ => false,
        };
        if self.rules().sharing().is_some() {
            return None;
        }
        let moves = self.tape.moves.iter().filter(is_own).cloned().collect();
        let mode = self.mode().words().cloned().map_or(Mode::Given, Mode::Words);
        let tape = Tape { mode, moves, ..self.tape_at(Moment::ZERO) };
        let ghost = Ghost { name: Some(name), tape };
        Self::against(ghost.clone()).is_ok().then_some(ghost)
    }

    /// Returns a new game against a challenge, whose moves must clear its board.
    pub(crate) fn against(ghost: Ghost) -> Result<Self, InvalidTape> {
        let ended = Self::at_end_of(&ghost.tape)?;
        if !ended.round.is_won() || ended.helps().shown > 0 {
            return Err(InvalidTape::Uncleared);
        }
        let (score, stages) = (ended.score(Moment::ZERO), Vec::new());
        let mut run = Self::new(ghost.tape.mode.clone(), ended.round.restarted());
        run.to_beat = Some(ToBeat { score, stages, ghost: Some(ghost.into()) });
        Ok(run)
    }
}
