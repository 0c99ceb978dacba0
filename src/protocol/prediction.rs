//! A player's moves show at once, and the server has the last word.
//!
//! The game that the player sees is the server's, with their unanswered moves played on top. The
//! server will try those same moves in the same order, so the two rarely come apart.

use std::{collections::VecDeque, time::Duration};

use super::{Moved, Numbered, Request, RequestId, RoomCode, Snapshot};
use crate::{
    modes::{Moment, Run, Timed},
    round::Played,
};

pub(crate) struct Prediction {
    game: (RoomCode, u32),
    confirmed: Run,
    unanswered: VecDeque<(RequestId, Timed)>,
    last_id: RequestId,
    /// So many moves of the player's game need not be sent.
    known: usize,
}

/// The server has sent a game that these rules do not allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Disagreement;

impl Prediction {
    /// Returns it with the game for the player to play.
    pub(crate) fn begin(snapshot: Snapshot, now: Moment) -> Result<(Self, Run), Disagreement> {
        let Snapshot { recording, room, game, clock, answered, contest } = snapshot;
        let tape = recording.into_tape(contest.into_mode()?);
        let mut confirmed = Run::at_end_of(&tape).map_err(|_| Disagreement)?;
        let millis = |count: i32| Duration::from_millis(count.max(0).unsigned_abs().into());
        confirmed.set_clock(millis(clock).max(tape.time), now + millis(clock.saturating_neg()));
        let (unanswered, known, shown) = (VecDeque::new(), tape.moves.len(), confirmed.clone());
        Ok((Self { game: (room, game), confirmed, unanswered, last_id: answered, known }, shown))
    }

    pub(crate) fn is_of(&self, snapshot: &Snapshot) -> bool {
        self.game == (snapshot.room, snapshot.game)
    }

    /// Tells whether the server has said how the game ends.
    pub(crate) fn is_decided(&self) -> bool {
        self.confirmed.is_decided()
    }

    /// Returns the requests for the moves that the player has made since the last call.
    pub(crate) fn take_requests(&mut self, shown: &Run) -> Vec<Numbered<Request>> {
        let moves = &shown.tape().moves;
        let new = &moves[std::mem::replace(&mut self.known, moves.len())..];
        let number = |timed: &Timed| {
            let content = Request::for_move(&timed.1)?;
            self.last_id = self.last_id.next();
            self.unanswered.push_back((self.last_id, timed.clone()));
            Some(Numbered { content, id: Some(self.last_id) })
        };
        new.iter().filter_map(number).collect()
    }

    /// Takes in the game as it stands after a lost connection.
    pub(crate) fn resume(&mut self, snapshot: Snapshot, now: Moment) -> Result<(), Disagreement> {
        self.forget(snapshot.answered);
        self.confirmed = Self::begin(snapshot, now)?.1;
        Ok(())
    }

    pub(crate) fn confirm(&mut self, moved: Moved, now: Moment) -> Result<Played, Disagreement> {
        // The clock here started later than the server's, by the time that a message takes.
        if moved.time > self.confirmed.time(now) {
            self.confirmed.set_clock(moved.time, now);
        }
        self.confirmed.apply(moved.timed(self.confirmed.mode())).ok_or(Disagreement)
    }

    /// Forgets the requests up to this one, which the server has accepted or refused.
    pub(crate) fn forget(&mut self, answered: RequestId) {
        self.unanswered.retain(|(id, _)| *id > answered);
    }

    /// Brings the player's game up to date. Its new moves must have been taken first.
    pub(crate) fn update(&mut self, shown: &mut Run) {
        let mut run = self.confirmed.clone();
        for (_, Timed(time, made)) in &self.unanswered {
            run.apply(Timed(run.time_of_last_move().max(*time), made.clone()));
        }
        run.learn_from(shown);
        self.known = run.tape().moves.len();
        *shown = run;
    }
}
