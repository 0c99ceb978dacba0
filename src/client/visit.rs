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

use super::{Client, ClientError, MAX_RESPONSE_BYTES, TIMEOUT, error_of};
use crate::protocol::{
    EDITION, GRACE, Message, Numbered, Problem, Reason, Request, RequestId, RoomCode, RoomQuery,
    Secret,
};

type Socket = WebSocketStream<Upgraded>;

const PING_INTERVAL: Duration = Duration::from_secs(3);
const RETRY_INTERVAL: Duration = Duration::from_millis(500);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum VisitEvent {
    Message(Numbered<Message>),
    /// The connection is lost and the client is reconnecting. The next message means that it is back.
    Interrupted,
}

struct VisitState<OnEvent> {
    requests: UnboundedReceiver<Numbered<Request>>,
    on_event: OnEvent,
    /// `None` until the server has let the player in.
    room: Option<RoomCode>,
    /// Requests to send again after reconnecting. The server skips those that it has already handled.
    unanswered: VecDeque<Numbered<Request>>,
    /// When the connection was lost. Cleared by the first message after reconnecting.
    lost_at: Option<Instant>,
}

/// Why one connection has ended.
enum SocketEnd {
    Left,
    Broken(ClientError),
    Fatal(ClientError),
}

impl Client {
    /// Sends `join_request`, then passes messages both ways until the sender of `requests` is dropped.
    /// Dropping the sender does not give up the player's seat.
    pub(crate) async fn visit(
        &self,
        secret: &Secret,
        mut join_request: Request,
        requests: UnboundedReceiver<Numbered<Request>>,
        on_event: impl Fn(VisitEvent),
    ) -> Result<(), ClientError> {
        let mut visit = VisitState {
            requests,
            on_event,
            room: None,
            unanswered: VecDeque::new(),
            lost_at: None,
        };
        loop {
            let end = match self.open_socket(secret, &join_request).await {
                Ok(_) if visit.requests.is_closed() => SocketEnd::Left,
                Ok(mut socket) => visit.run_socket(&mut socket, join_request).await,
                Err(error @ ClientError::Refused(Problem { code: Reason::BadSecret, .. })) => {
                    SocketEnd::Fatal(error)
                }
                Err(error) => SocketEnd::Broken(error),
            };
            let room = match (end, visit.room) {
                (SocketEnd::Left, _) => return Ok(()),
                (SocketEnd::Fatal(error), _) | (SocketEnd::Broken(error), None) => {
                    return Err(error);
                }
                (SocketEnd::Broken(_), Some(room)) => room,
            };
            if visit.lost_at.is_none() {
                (visit.on_event)(VisitEvent::Interrupted);
            }
            if visit.lost_at.get_or_insert_with(Instant::now).elapsed() > GRACE
                || visit.requests.is_closed()
            {
                return Err(ClientError::Lost);
            }
            join_request = Request::Join { room };
            sleep(RETRY_INTERVAL).await;
        }
    }

    /// The handshake uses the HTTP client, which has the certificates and can read an error response.
    async fn open_socket(&self, secret: &Secret, first: &Request) -> Result<Socket, ClientError> {
        let room =
            if let &Request::Join { room } = first { Some(RoomQuery { room }) } else { None };
        let request = (self.signed(Method::GET, "api/v1/play", Some(secret)).await?)
            .query(&[("edition", EDITION)])
            .query(&room)
            .header(header::CONNECTION, "upgrade")
            .header(header::UPGRADE, "websocket")
            .header(header::SEC_WEBSOCKET_VERSION, "13")
            .header(header::SEC_WEBSOCKET_KEY, generate_key());
        let response = request.send().await?;
        if response.status() != StatusCode::SWITCHING_PROTOCOLS {
            return Err(error_of(response).await);
        }
        let limits = WebSocketConfig::default()
            .max_message_size(Some(MAX_RESPONSE_BYTES))
            .max_frame_size(Some(MAX_RESPONSE_BYTES));
        Ok(WebSocketStream::from_raw_socket(response.upgrade().await?, Role::Client, Some(limits))
            .await)
    }
}

async fn send(socket: &mut Socket, frame: Frame) -> Result<(), SocketEnd> {
    match timeout(TIMEOUT, socket.send(frame)).await {
        Ok(Ok(())) => Ok(()),
        _ => Err(SocketEnd::Broken(ClientError::Lost)),
    }
}

impl<OnEvent: Fn(VisitEvent)> VisitState<OnEvent> {
    async fn run_socket(&mut self, socket: &mut Socket, join_request: Request) -> SocketEnd {
        let Err(end) = self.exchange(socket, join_request).await;
        if !matches!(end, SocketEnd::Broken(_)) {
            _ = send(socket, Frame::Close(None)).await;
        }
        end
    }

    async fn exchange(
        &mut self,
        socket: &mut Socket,
        join_request: Request,
    ) -> Result<std::convert::Infallible, SocketEnd> {
        for request in [&join_request.into()].into_iter().chain(&self.unanswered) {
            send(socket, Frame::text(request.to_json())).await?;
        }
        let (opened, mut last_received) = (Instant::now(), Instant::now());
        let mut pings = interval_at(opened + PING_INTERVAL, PING_INTERVAL);
        loop {
            tokio::select! {
                frame = socket.next() => {
                    last_received = Instant::now();
                    if let Frame::Text(text) = frame.and_then(Result::ok).ok_or(SocketEnd::Broken(ClientError::Lost))? {
                        self.handle_message(serde_json::from_str(&text).map_err(|_| SocketEnd::Fatal(ClientError::Disagreement))?)?;
                    }
                }
                request = self.requests.recv() => {
                    let request = request.ok_or(SocketEnd::Left)?;
                    let text = request.to_json();
                    if request.id.is_some() {
                        self.unanswered.push_back(request);
                    }
                    send(socket, Frame::text(text)).await?;
                }
                _ = pings.tick() => {
                    let waiting_since = if self.is_joining() { opened } else { last_received };
                    if waiting_since.elapsed() >= TIMEOUT {
                        return Err(SocketEnd::Broken(ClientError::Slow));
                    }
                    send(socket, Frame::Ping(Default::default())).await?;
                }
            }
        }
    }

    fn is_joining(&self) -> bool {
        self.room.is_none() || self.lost_at.is_some()
    }

    fn handle_message(&mut self, message: Numbered<Message>) -> Result<(), SocketEnd> {
        let mut answered = message.id;
        match &message.content {
            Message::Unknown => return Ok(()),
            Message::Refused(Problem { code: Reason::NoSuchRoom, .. })
                if self.lost_at.is_some() =>
            {
                return Err(SocketEnd::Fatal(ClientError::Lost));
            }
            Message::Refused(problem) if self.is_joining() => {
                return Err(SocketEnd::Fatal(ClientError::Refused(problem.clone())));
            }
            Message::Closed(problem) => {
                return Err(SocketEnd::Fatal(ClientError::Refused(problem.clone())));
            }
            Message::Room(lobby) => self.room = Some(lobby.room),
            Message::Board(snapshot) => {
                (self.room, answered) = (Some(snapshot.room), Some(snapshot.answered))
            }
            _ => {}
        }
        self.unanswered.retain(|request| request.id > answered.or(Some(RequestId::default())));
        self.lost_at = None;
        (self.on_event)(VisitEvent::Message(message));
        Ok(())
    }
}
