//! Client-side prediction: a player's moves show at once, but the server has the last word.
//!
//! The player sees the server's game with their unanswered moves played on top. The server will try
//! the same moves in the same order, so the two rarely diverge.

use std::{collections::VecDeque, time::Duration};

use super::{Message, Moved, Numbered, Request, RequestId, RoomCode, Snapshot};
use crate::{
    modes::{Moment, Run, Timed},
    round::{Act, Change, Played, SeatId, Tile},
};

pub(crate) struct Prediction {
    game: (RoomCode, u32),
    confirmed: Run,
    unanswered: VecDeque<(RequestId, Timed)>,
    last_id: RequestId,
    /// How many of the moves on the player's tape need no sending.
    known: usize,
}

/// The server has sent a game that these rules do not allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Disagreement;

impl Prediction {
    /// Returns the prediction, and the game for the player to play.
    pub(crate) fn begin(snapshot: Snapshot, now: Moment) -> Result<(Self, Run), Disagreement> {
        let Snapshot { recording, room, game, clock, answered, stake } = snapshot;
        let tape = recording.into_tape(stake.into_mode()?);
        let mut confirmed = Run::at_end_of(&tape).map_err(|_| Disagreement)?;
        let millis = |count: i32| Duration::from_millis(count.max(0).unsigned_abs().into());
        confirmed.set_clock(millis(clock).max(tape.time), now + millis(clock.saturating_neg()));
        let (unanswered, known, shown) = (VecDeque::new(), tape.moves.len(), confirmed.clone());
        Ok((Self { game: (room, game), confirmed, unanswered, last_id: answered, known }, shown))
    }

    pub(crate) fn is_of(&self, snapshot: &Snapshot) -> bool {
        self.game == (snapshot.room, snapshot.game)
    }

    /// Whether the server has confirmed the end of the game.
    pub(crate) fn is_decided(&self) -> bool {
        self.confirmed.is_decided()
    }

    /// Returns the requests for the moves that the player has made since the last call.
    pub(crate) fn take_requests(&mut self, shown: &Run) -> Vec<Numbered<Request>> {
        let moves = &shown.tape().moves;
        let new = &moves[std::mem::replace(&mut self.known, moves.len())..];
        let number = |timed: &Timed| {
            let content = Request::of_player_move(&timed.1)?;
            self.last_id = self.last_id.next();
            self.unanswered.push_back((self.last_id, timed.clone()));
            Some(Numbered { content, id: Some(self.last_id) })
        };
        new.iter().filter_map(number).collect()
    }

    /// Applies a server message to the player's game, and returns the changes to its boards.
    /// [`Prediction::take_requests`] must have been called first.
    pub(crate) fn receive(
        &mut self,
        Numbered { content, id }: Numbered<Message>,
        shown: &mut Run,
        now: Moment,
    ) -> Result<Vec<Played>, Disagreement> {
        let (mut answered, mut played) = (id, None);
        match content {
            // A move that answers a request has been shown already.
            Message::Moved(moved) => {
                played = Some(self.confirm(moved, now)?).filter(|_| id.is_none())
            }
            Message::Board(snapshot) => {
                answered = answered.max(Some(snapshot.answered));
                self.confirmed = Self::begin(*snapshot, now)?.1;
            }
            Message::Ended { .. } => self.confirmed.call_off(self.confirmed.time(now)),
            _ => {}
        }
        self.unanswered.retain(|&(id, _)| Some(id) > answered);
        let before = std::mem::replace(shown, self.predicted());
        shown.learn_from(&before);
        self.known = shown.tape().moves.len();
        let on_board = |board| {
            let change =
                Change::between(before.round_of(board).tiles(), shown.round_of(board).tiles());
            split_change(board, change, played.take_if(|played| played.board == board))
        };
        Ok(shown.rules().boards().flat_map(on_board).collect())
    }

    fn confirm(&mut self, moved: Moved, now: Moment) -> Result<Played, Disagreement> {
        // The local clock started later than the server's, by the latency of one message.
        if moved.time > self.confirmed.time(now) {
            self.confirmed.set_clock(moved.time, now);
        }
        self.confirmed.apply(moved.timed(self.confirmed.mode())).ok_or(Disagreement)
    }

    fn predicted(&self) -> Run {
        let mut run = self.confirmed.clone();
        for (_, Timed(time, made)) in &self.unanswered {
            run.apply(Timed(run.time_of_last_move().max(*time), made.clone()));
        }
        run
    }
}

/// Splits one board's change into a correction and then the server's move there, if any.
fn split_change(
    board: SeatId,
    mut change: Change,
    played: Option<Played>,
) -> impl Iterator<Item = Played> {
    let played = played.map(|played| {
        if played.change.is_none() {
            return played;
        }
        // Tiles that the move did not add have come back from the player's own refused links.
        let is_new = |tile: &mut Tile| played.added().iter().any(|added| added.id == tile.id);
        let returned = change.added.extract_if(.., |tile| !is_new(tile)).collect();
        let own = std::mem::replace(&mut change, Change { added: returned, ..Change::default() });
        Played { change: Some(own), ..played }
    });
    let correction =
        (!change.is_empty()).then_some(Played { board, act: Act::Corrected, change: Some(change) });
    correction.into_iter().chain(played)
}
