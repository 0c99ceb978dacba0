//! The game's end of a room or a ranked game.

use std::collections::VecDeque;

use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender};

use crate::{
    client::{ClientError, VisitEvent},
    modes::Table,
    protocol::{
        Finish, Lobby, Message, Numbered, Prediction, Problem, Reason, Request, RoomCode, Stake,
    },
};

/// Dropping it closes the connection, and the server then keeps the seat for a while.
pub(crate) struct Visit {
    requests: UnboundedSender<Numbered<Request>>,
    pub(super) news: UnboundedReceiver<News>,
    pub(super) is_let_in: bool,
    pub(super) is_interrupted: bool,
    pub(super) is_daily: bool,
    /// The room in which the player has a seat to come back to.
    pub(super) room: Option<RoomCode>,
    /// A ranked game has none.
    pub(crate) lobby: Option<Lobby>,
    pub(crate) finish: Option<Finish>,
    /// These are about the board, and wait for the step in which it may change.
    pub(crate) about_the_board: VecDeque<Numbered<Message>>,
    /// It belongs to the last board that has come.
    pub(crate) prediction: Option<Prediction>,
    /// The game has ended, as far as the player can see.
    pub(crate) seems_decided: bool,
}

pub(super) enum News {
    Event(VisitEvent),
    Failed(ClientError),
}

impl Visit {
    pub(super) fn new(
        requests: UnboundedSender<Numbered<Request>>,
        news: UnboundedReceiver<News>,
        is_daily: bool,
    ) -> Self {
        Self {
            requests,
            news,
            is_let_in: false,
            is_interrupted: false,
            is_daily,
            room: None,
            lobby: None,
            finish: None,
            about_the_board: VecDeque::new(),
            prediction: None,
            seems_decided: false,
        }
    }

    pub(crate) fn send(&self, request: impl Into<Numbered<Request>>) {
        // If the task has ended, its last news says why.
        _ = self.requests.send(request.into());
    }

    /// A Daily whose board has not come yet is kept for the next time that it is asked for.
    pub(super) fn give_up_the_seat(&self) {
        if self.is_let_in || !self.is_daily {
            self.send(Request::Leave);
        }
    }

    /// Tells whether the server has said all that there is to say about the end of the game.
    pub(crate) fn has_result(&self) -> bool {
        let is_decided = self.prediction.as_ref().is_some_and(Prediction::is_decided);
        is_decided && (self.lobby.is_some() || self.finish.is_some())
    }

    pub(super) fn is_waiting(&self) -> bool {
        !self.is_let_in || self.seems_decided && !self.has_result()
    }

    /// Returns a refusal that the player is to hear of. That of a move shows on the board.
    pub(super) fn take(&mut self, event: VisitEvent) -> Option<Problem> {
        self.is_interrupted = event == VisitEvent::Interrupted;
        let VisitEvent::Message(message) = event else { return None };
        self.is_let_in = true;
        match &message.content {
            Message::Room(lobby) => self.room = Some(lobby.room),
            Message::Board(snapshot) => {
                self.room = Some(snapshot.room);
                self.is_daily = matches!(snapshot.stake, Stake::Ranked { table: Table::Daily(_) });
            }
            Message::Finished(_) => self.room = None,
            _ => {}
        }
        match message.content {
            Message::Room(lobby) => self.lobby = Some(*lobby),
            Message::Finished(finish) => self.finish = Some(finish),
            Message::Refused(problem) if message.id.is_none() => {
                return (problem.code != Reason::Illegal).then_some(problem);
            }
            Message::Board(_) | Message::Moved(_) | Message::Refused(_) => {
                self.about_the_board.push_back(message)
            }
            Message::Ended { .. } | Message::Closed(_) | Message::Unknown => {}
        }
        None
    }
}
