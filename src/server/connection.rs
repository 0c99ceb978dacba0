//! A player's WebSocket, which passes requests to their room and the room's messages back.

use std::{net::IpAddr, pin::pin, sync::Arc, time::Duration};

use axum::extract::ws::{Message as Frame, Utf8Bytes, WebSocket};
use futures_util::SinkExt;
use governor::{DefaultDirectRateLimiter, RateLimiter};
use tokio::time::{Instant, interval_at, sleep, timeout};
use tokio_tungstenite::tungstenite;

use super::{Limits, Shared, database::RemotePlayer, rooms::RoomChannel};
use crate::protocol::{Message, Numbered, Problem, Reason, Request, RoomCode};

const PING_INTERVAL: Duration = Duration::from_secs(15);
/// A client that answers none of three pings in a row has lost its connection.
const SILENCE_TIMEOUT: Duration = PING_INTERVAL.saturating_mul(4);
/// The content of a ping that asks whether the client still waits for its answer.
const ROLL_CALL: &[u8] = b"roll call";

struct Connection {
    socket: WebSocket,
    player: RemotePlayer,
    address: IpAddr,
    shared: Arc<Shared>,
    channel: Option<RoomChannel>,
    rate: DefaultDirectRateLimiter,
    last_message: Instant,
    /// A request for a seat that a newer connection holds, until the roll call is answered.
    deferred: Option<Numbered<Request>>,
}

/// Why a connection ends. `None` sends no reason: the client is gone or has already been told.
struct CloseReason(Option<Reason>);

impl From<Reason> for CloseReason {
    fn from(reason: Reason) -> Self {
        Self(Some(reason))
    }
}

pub(super) async fn serve(
    socket: WebSocket,
    player: RemotePlayer,
    address: IpAddr,
    shared: Arc<Shared>,
) {
    let (rate, last_message) = (RateLimiter::direct(Limits::MESSAGES_PER_SOCKET), Instant::now());
    let (channel, deferred) = (None, None);
    let mut connection =
        Connection { socket, player, address, shared, channel, rate, last_message, deferred };
    let Err(CloseReason(reason)) = connection.run().await;
    tracing::debug!(player = %connection.player.id, ?reason, "connection closed");
    if let Some(channel) = connection.channel.take() {
        channel.disconnect().await;
    }
    if let Some(reason) = reason {
        _ = connection.send(Message::Closed(reason.into()).into()).await;
    }
    _ = timeout(Duration::from_secs(1), connection.socket.close()).await;
    // Closing on unread input would reset the connection, and the reason could be lost.
    if matches!(reason, Some(Reason::TooLarge | Reason::TooMany)) {
        sleep(Duration::from_millis(500)).await;
    }
}

impl Connection {
    async fn run(&mut self) -> Result<std::convert::Infallible, CloseReason> {
        let mut pings = interval_at(Instant::now() + PING_INTERVAL, PING_INTERVAL);
        let mut last_received = Instant::now();
        let (removal, stop) = (self.shared.removal_of(self.player.id), self.shared.stop.clone());
        // These wait across the turns of the loop, since making them anew would take locks.
        let (mut removed, mut stopped) = (pin!(removal.cancelled()), pin!(stop.cancelled()));
        let mut idle = pin!(sleep(self.shared.limits.idle_timeout()));
        loop {
            let is_in_room = self.channel.is_some();
            let from_room = async { Some(self.channel.as_mut()?.receive_text().await) };
            tokio::select! {
                biased;
                Some(text) = from_room => self.send_text(text.ok_or(CloseReason(None))?).await?,
                // A room sends `Stopping` to its players itself, once its result is stored.
                () = &mut stopped, if !is_in_room => return Err(Reason::Stopping.into()),
                () = &mut idle => match self.last_message + self.shared.limits.idle_timeout() {
                    due if due <= Instant::now() => return Err(Reason::Idle.into()),
                    due => idle.as_mut().reset(due),
                },
                () = &mut removed => {
                    _ = self.handle_request(Request::Leave.into()).await;
                    return Err(Reason::BadSecret.into());
                }
                _ = pings.tick() => {
                    if last_received.elapsed() >= SILENCE_TIMEOUT {
                        return Err(CloseReason(None));
                    }
                    self.send_frame(Frame::Ping(Default::default())).await?;
                }
                frame = self.socket.recv() => {
                    last_received = Instant::now();
                    self.handle_frame(frame.ok_or(CloseReason(None))?.map_err(close_reason_of)?).await?;
                }
            }
        }
    }

    async fn handle_frame(&mut self, frame: Frame) -> Result<(), CloseReason> {
        self.rate.check().map_err(|_| Reason::TooMany)?;
        let bytes = match frame {
            Frame::Text(_) | Frame::Binary(_) => frame.into_data(),
            Frame::Pong(echo)
                if echo == ROLL_CALL
                    && let Some(request) = self.deferred.take() =>
            {
                self.player.proved_alive = Instant::now();
                return self.answer(request).await;
            }
            Frame::Ping(_) | Frame::Pong(_) => return Ok(()),
            Frame::Close(_) => return Err(CloseReason(None)),
        };
        match serde_json::from_slice(&bytes) {
            // Unlike any other message, a ping and its answer leave the connection idle.
            Ok(Numbered { content: Request::Ping, .. }) => {
                self.send_frame(Frame::text(Numbered::from(Message::Pong).to_json())).await
            }
            Ok(request) => self.answer(request).await,
            Err(error) => {
                self.send(Message::Refused(Reason::Unreadable.because(error)).into()).await
            }
        }
    }

    async fn answer(&mut self, request: Numbered<Request>) -> Result<(), CloseReason> {
        self.last_message = Instant::now();
        match self.handle_request(request.clone()).await {
            Ok(()) => Ok(()),
            Err(Problem { code: Reason::Replaced, .. }) => {
                self.deferred = Some(request);
                self.send_frame(Frame::Ping(ROLL_CALL.into())).await
            }
            Err(problem) => {
                self.send(Numbered { content: Message::Refused(problem), id: request.id }).await
            }
        }
    }

    /// Handles a request. A player leaves their room for another only once they are in the new one.
    async fn handle_request(&mut self, request: Numbered<Request>) -> Result<(), Problem> {
        let Self { shared, player, address, .. } = self;
        let next = match request.content {
            Request::Ranked { table } => Some(shared.open_ranked(table, player, *address).await?),
            Request::Open { setup } => {
                shared.allow_game(player, *address).await?;
                Some(shared.open_race(*setup, player, *address).await?)
            }
            Request::Join { room } => Some(join(shared, room, player, *address).await?),
            Request::Leave => None,
            _ => return Ok(self.channel.as_ref().ok_or(Reason::NotNow)?.send(request).await?),
        };
        if let Some(previous) = std::mem::replace(&mut self.channel, next) {
            _ = previous.send(Request::Leave.into()).await;
        }
        self.deferred = None;
        Ok(())
    }

    async fn send(&mut self, message: Numbered<Message>) -> Result<(), CloseReason> {
        self.send_text(message.to_json().into()).await
    }

    async fn send_text(&mut self, text: Utf8Bytes) -> Result<(), CloseReason> {
        self.last_message = Instant::now();
        self.send_frame(Frame::Text(text)).await
    }

    async fn send_frame(&mut self, frame: Frame) -> Result<(), CloseReason> {
        match timeout(Limits::TIMEOUT, self.socket.send(frame)).await {
            Ok(Ok(())) => Ok(()),
            _ => Err(CloseReason(None)),
        }
    }
}

/// Joins a room. Returning to one's own seat counts against no limit and needs no database.
async fn join(
    shared: &Shared,
    room: RoomCode,
    player: &RemotePlayer,
    address: IpAddr,
) -> Result<RoomChannel, Problem> {
    if shared.rooms.seats_of(player.handle).contains(&room) {
        return Ok(shared.rooms.join(room, player).await?);
    }
    shared.allow_guess(address)?;
    shared.allow_game(player, address).await?;
    let channel = shared.rooms.join(room, player).await;
    if matches!(channel, Err(Reason::NoSuchRoom)) {
        shared.count_wrong_guess(address);
    }
    Ok(channel?)
}

fn close_reason_of(error: axum::Error) -> CloseReason {
    CloseReason(match error.into_inner().downcast_ref() {
        Some(tungstenite::Error::Capacity(_)) => Some(Reason::TooLarge),
        Some(tungstenite::Error::Utf8(_)) => Some(Reason::Unreadable),
        _ => None,
    })
}
