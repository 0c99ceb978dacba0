//! The game's end of a room or a ranked game.

use std::collections::VecDeque;

use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender};

use crate::{
    client::{ClientError, VisitEvent},
    modes::{ListId, Name, Table},
    protocol::{
        Finish, Lobby, Message, Numbered, Prediction, Problem, RaceStart, Reason, Request,
        RoomCode, Stake, Standings,
    },
    records::Report,
};

/// Dropping a visit closes the connection, and the server then keeps the seat for a while.
pub(crate) struct Visit {
    requests: UnboundedSender<Numbered<Request>>,
    pub(super) news: UnboundedReceiver<News>,
    pub(super) is_let_in: bool,
    pub(super) is_interrupted: bool,
    pub(super) is_daily: bool,
    /// The room in which the player has a seat to come back to.
    pub(super) room: Option<RoomCode>,
    /// `None` in a ranked game.
    pub(crate) lobby: Option<Lobby>,
    /// The room's current or last race.
    pub(crate) race: Option<RaceStart>,
    pub(crate) standings: Standings,
    /// A class report that has not been stored yet.
    pub(super) new_report: Option<Report>,
    /// The list of the last race's class report.
    pub(crate) reported: Option<ListId>,
    /// Yields the answer to the words that are being sent.
    pub(super) upload: Option<UnboundedReceiver<Result<(), ClientError>>>,
    /// The name that the player has asked for. The room may have added a number to it.
    pub(crate) asked_name: Option<Name>,
    pub(crate) finish: Option<Finish>,
    /// Messages about the board, queued for the step in which the board may change.
    pub(crate) about_the_board: VecDeque<Numbered<Message>>,
    /// The prediction for the last board received.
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
            race: None,
            standings: Standings::default(),
            new_report: None,
            reported: None,
            upload: None,
            asked_name: None,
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

    /// Keeps the seat of a Daily whose board has not arrived yet, for the next request for it.
    pub(super) fn give_up_the_seat(&self) {
        if self.is_let_in || !self.is_daily {
            self.send(Request::Leave);
        }
    }

    /// Whether the server has sent everything about the end of the game.
    pub(crate) fn has_result(&self) -> bool {
        let is_decided = self.prediction.as_ref().is_some_and(Prediction::is_decided);
        is_decided && (self.lobby.is_some() || self.finish.is_some())
    }

    pub(super) fn is_waiting(&self) -> bool {
        !self.is_let_in || self.upload.is_some() || self.seems_decided && !self.has_result()
    }

    /// Returns any refusal to show to the player. A refused move shows on the board instead.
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
            Message::Race(race) => {
                (self.race, self.standings, self.reported) =
                    (Some(race), Standings::default(), None)
            }
            Message::Standings(standings) => self.standings = standings,
            Message::Report(report) => {
                (self.reported, self.new_report) = (Some(report.list), Some(*report))
            }
            Message::Finished(finish) => self.finish = Some(finish),
            Message::Refused(problem) if message.id.is_none() => {
                return (problem.code != Reason::Illegal).then_some(problem);
            }
            Message::Board(_) | Message::Moved(_) | Message::Refused(_) | Message::Ended { .. } => {
                self.about_the_board.push_back(message)
            }
            Message::Pong | Message::Closed(_) | Message::Unknown => {}
        }
        None
    }
}
