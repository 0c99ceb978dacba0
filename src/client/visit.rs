//! A stay in a room or a ranked game, over as many connections as that takes.

use std::{collections::VecDeque, time::Duration};

use futures_util::{SinkExt, StreamExt};
use reqwest::{Method, StatusCode, Upgraded, header};
use tokio::{
    sync::mpsc::UnboundedReceiver,
    time::{Instant, interval_at, sleep, timeout},
};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{
        Message as Frame,
        handshake::client::generate_key,
        protocol::{Role, WebSocketConfig},
    },
};

use super::{Client, Fault, MOST_BYTES, PATIENCE, refusal};
use crate::protocol::{
    GRACE, Message, Numbered, Problem, Reason, Request, RequestId, RoomCode, Secret,
};

type Socket = WebSocketStream<Upgraded>;

const PING_EVERY: Duration = Duration::from_secs(3);
const RETRY_EVERY: Duration = Duration::from_millis(500);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Message(Numbered<Message>),
    /// The connection is lost, and is being made again. The next message says that it is back.
    Interrupted,
}

struct Visit<Tell> {
    requests: UnboundedReceiver<Numbered<Request>>,
    tell: Tell,
    /// It is known once the server has let the player in.
    room: Option<RoomCode>,
    /// These are sent again on a new connection. The server skips those that it has had.
    unanswered: VecDeque<Numbered<Request>>,
    /// Nothing has been heard since the connection was lost at this moment.
    lost_at: Option<Instant>,
}

/// Why one connection has ended.
enum End {
    Left,
    Broken(Fault),
    Final(Fault),
}

impl Client {
    /// Asks to be let in, and passes messages both ways until the sender of `requests` is dropped.
    /// That alone gives up no seat.
    pub(crate) async fn visit(
        &self,
        secret: &Secret,
        mut knock: Request,
        requests: UnboundedReceiver<Numbered<Request>>,
        tell: impl Fn(Event),
    ) -> Result<(), Fault> {
        let mut visit =
            Visit { requests, tell, room: None, unanswered: VecDeque::new(), lost_at: None };
        loop {
            let end = match self.open_socket(secret).await {
                Ok(_) if visit.requests.is_closed() => End::Left,
                Ok(mut socket) => visit.talk(&mut socket, knock).await,
                Err(fault @ Fault::Refused(Problem { code: Reason::BadSecret, .. })) => {
                    End::Final(fault)
                }
                Err(fault) => End::Broken(fault),
            };
            let room = match (end, visit.room) {
                (End::Left, _) => return Ok(()),
                (End::Final(fault), _) | (End::Broken(fault), None) => return Err(fault),
                (End::Broken(_), Some(room)) => room,
            };
            if visit.lost_at.is_none() {
                (visit.tell)(Event::Interrupted);
            }
            if visit.lost_at.get_or_insert_with(Instant::now).elapsed() > GRACE
                || visit.requests.is_closed()
            {
                return Err(Fault::Lost);
            }
            knock = Request::Join { room };
            sleep(RETRY_EVERY).await;
        }
    }

    /// The handshake goes through the HTTP client, which has the certificates and reads a refusal.
    async fn open_socket(&self, secret: &Secret) -> Result<Socket, Fault> {
        let request = (self.signed(Method::GET, "api/v1/play", Some(secret)).await?)
            .header(header::CONNECTION, "upgrade")
            .header(header::UPGRADE, "websocket")
            .header(header::SEC_WEBSOCKET_VERSION, "13")
            .header(header::SEC_WEBSOCKET_KEY, generate_key());
        let response = request.send().await?;
        if response.status() != StatusCode::SWITCHING_PROTOCOLS {
            return Err(refusal(response).await);
        }
        let limits = WebSocketConfig::default()
            .max_message_size(Some(MOST_BYTES))
            .max_frame_size(Some(MOST_BYTES));
        Ok(WebSocketStream::from_raw_socket(response.upgrade().await?, Role::Client, Some(limits))
            .await)
    }
}

async fn send(socket: &mut Socket, frame: Frame) -> Result<(), End> {
    timeout(PATIENCE, socket.send(frame))
        .await
        .ok()
        .and_then(Result::ok)
        .ok_or(End::Broken(Fault::Lost))
}

impl<Tell: Fn(Event)> Visit<Tell> {
    async fn talk(&mut self, socket: &mut Socket, knock: Request) -> End {
        let Err(end) = self.exchange(socket, knock).await;
        if !matches!(end, End::Broken(_)) {
            _ = send(socket, Frame::Close(None)).await;
        }
        end
    }

    async fn exchange(
        &mut self,
        socket: &mut Socket,
        knock: Request,
    ) -> Result<std::convert::Infallible, End> {
        for request in [&knock.into()].into_iter().chain(&self.unanswered) {
            send(socket, Frame::text(request.to_json())).await?;
        }
        let (opened, mut last_heard) = (Instant::now(), Instant::now());
        let mut pings = interval_at(opened + PING_EVERY, PING_EVERY);
        loop {
            tokio::select! {
                frame = socket.next() => {
                    last_heard = Instant::now();
                    if let Frame::Text(text) = frame.and_then(Result::ok).ok_or(End::Broken(Fault::Lost))? {
                        self.take(serde_json::from_str(&text).map_err(|_| End::Final(Fault::Disagreement))?)?;
                    }
                }
                request = self.requests.recv() => {
                    let request = request.ok_or(End::Left)?;
                    let text = request.to_json();
                    self.unanswered.extend(request.id.map(|_| request));
                    send(socket, Frame::text(text)).await?;
                }
                _ = pings.tick() => {
                    let waiting_since = if self.is_knocking() { opened } else { last_heard };
                    (waiting_since.elapsed() < PATIENCE).then_some(()).ok_or(End::Broken(Fault::Slow))?;
                    send(socket, Frame::Ping(Default::default())).await?;
                }
            }
        }
    }

    fn is_knocking(&self) -> bool {
        self.room.is_none() || self.lost_at.is_some()
    }

    fn take(&mut self, message: Numbered<Message>) -> Result<(), End> {
        let mut answered = message.id;
        match &message.content {
            Message::Unknown => return Ok(()),
            Message::Refused(Problem { code: Reason::NoSuchRoom, .. })
                if self.lost_at.is_some() =>
            {
                return Err(End::Final(Fault::Lost));
            }
            Message::Refused(problem) if self.is_knocking() => {
                return Err(End::Final(Fault::Refused(problem.clone())));
            }
            Message::Closed(problem) => return Err(End::Final(Fault::Refused(problem.clone()))),
            Message::Room(lobby) => self.room = Some(lobby.room),
            Message::Board(snapshot) => {
                (self.room, answered) = (Some(snapshot.room), Some(snapshot.answered))
            }
            _ => {}
        }
        self.unanswered.retain(|request| request.id > answered.or(Some(RequestId::default())));
        self.lost_at = None;
        (self.tell)(Event::Message(message));
        Ok(())
    }
}
