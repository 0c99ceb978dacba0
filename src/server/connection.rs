//! One player's WebSocket. It passes requests to their room, and the room's messages back.

use std::{net::IpAddr, sync::Arc, time::Duration};

use axum::extract::ws::{Message as Frame, WebSocket};
use futures_util::SinkExt;
use governor::{DefaultDirectRateLimiter, RateLimiter};
use tokio::time::{Instant, interval_at, sleep, sleep_until, timeout};
use tokio_tungstenite::tungstenite;
use tokio_util::task::AbortOnDropHandle;

use super::{Limits, Shared, database::Player, rooms::Visit};
use crate::protocol::{Message, Numbered, PlayerId, Problem, Reason, Request, RoomCode};

/// A client that answers none of three pings in a row has lost its connection.
const PING_EVERY: Duration = Duration::from_secs(15);
const SILENCE: Duration = PING_EVERY.saturating_mul(4);

struct Connection {
    socket: WebSocket,
    player: Player,
    address: IpAddr,
    shared: Arc<Shared>,
    visit: Option<Visit>,
    rate: DefaultDirectRateLimiter,
    last_message: Instant,
}

/// Why a connection ends. Without a reason there is nobody left to tell, or they have been told.
struct End(Option<Reason>);

impl From<Reason> for End {
    fn from(reason: Reason) -> Self {
        Self(Some(reason))
    }
}

pub(super) async fn serve(socket: WebSocket, player: Player, address: IpAddr, shared: Arc<Shared>) {
    let (rate, last_message) = (RateLimiter::direct(Limits::MESSAGES), Instant::now());
    let mut connection =
        Connection { socket, player, address, shared, visit: None, rate, last_message };
    let Err(End(reason)) = connection.run().await;
    tracing::debug!(player = %connection.player.id, ?reason, "connection closed");
    if let Some(visit) = connection.visit.take() {
        visit.lose().await;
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
    async fn run(&mut self) -> Result<std::convert::Infallible, End> {
        let mut pings = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
        let mut last_heard = Instant::now();
        let mut removed =
            AbortOnDropHandle::new(tokio::spawn(removal(self.shared.clone(), self.player.id)));
        loop {
            let is_in_a_room = self.visit.is_some();
            let from_the_room = async { Some(self.visit.as_mut()?.next().await) };
            tokio::select! {
                biased;
                Some(text) = from_the_room => self.send_frame(Frame::Text(text.ok_or(End(None))?)).await?,
                // A room first finishes what it is storing, and then tells its players itself.
                () = self.shared.stop.cancelled(), if !is_in_a_room => return Err(Reason::Stopping.into()),
                () = sleep_until(self.last_message + self.shared.limits.idle()) => return Err(Reason::Idle.into()),
                _ = &mut removed => {
                    _ = self.obey(Request::Leave.into()).await;
                    return Err(Reason::BadSecret.into());
                }
                _ = pings.tick() => {
                    (last_heard.elapsed() < SILENCE).then_some(()).ok_or(End(None))?;
                    self.send_frame(Frame::Ping(Default::default())).await?;
                }
                frame = self.socket.recv() => {
                    last_heard = Instant::now();
                    self.take(frame.ok_or(End(None))?.map_err(end_of)?).await?;
                }
            }
        }
    }

    async fn take(&mut self, frame: Frame) -> Result<(), End> {
        self.rate.check().map_err(|_| Reason::TooMany)?;
        let bytes = match frame {
            Frame::Text(_) | Frame::Binary(_) => frame.into_data(),
            Frame::Ping(_) | Frame::Pong(_) => return Ok(()),
            Frame::Close(_) => return Err(End(None)),
        };
        self.last_message = Instant::now();
        let (id, result) = match serde_json::from_slice::<Numbered<Request>>(&bytes) {
            Ok(request) => (request.id, self.obey(request).await),
            Err(error) => (None, Err(Reason::Unreadable.because(error))),
        };
        let Err(problem) = result else { return Ok(()) };
        self.send(Numbered { content: Message::Refused(problem), id }).await
    }

    /// A player stays where they are unless they get into the other room.
    async fn obey(&mut self, request: Numbered<Request>) -> Result<(), Problem> {
        let Self { shared, player, address, .. } = self;
        let next = match request.content {
            Request::Ranked { table } => Some(shared.open_ranked(table, player, *address).await?),
            Request::Open { setup } => {
                shared.allow_a_game(player, *address).await?;
                Some(shared.open_race(*setup, player, *address).await?)
            }
            Request::Join { room } => Some(join(shared, room, player, *address).await?),
            Request::Leave => None,
            _ => return Ok(self.visit.as_ref().ok_or(Reason::NotNow)?.ask(request).await?),
        };
        if let Some(last) = std::mem::replace(&mut self.visit, next) {
            _ = last.ask(Request::Leave.into()).await;
        }
        Ok(())
    }

    async fn send(&mut self, message: Numbered<Message>) -> Result<(), End> {
        self.send_frame(Frame::text(message.to_json())).await
    }

    async fn send_frame(&mut self, frame: Frame) -> Result<(), End> {
        if matches!(frame, Frame::Text(_)) {
            self.last_message = Instant::now();
        }
        timeout(Limits::PATIENCE, self.socket.send(frame))
            .await
            .ok()
            .and_then(Result::ok)
            .ok_or(End(None))
    }
}

/// Coming back to one's seat counts against no limit, and needs no database.
async fn join(
    shared: &Shared,
    room: RoomCode,
    player: &Player,
    address: IpAddr,
) -> Result<Visit, Problem> {
    if shared.rooms.seats_of(player.handle).contains(&room) {
        return Ok(shared.rooms.join(room, player).await?);
    }
    shared.allow_a_guess(address)?;
    shared.allow_a_game(player, address).await?;
    let visit = shared.rooms.join(room, player).await;
    if matches!(visit, Err(Reason::NoSuchRoom)) {
        shared.count_a_wrong_guess(address);
    }
    Ok(visit?)
}

/// Ends when the operator has removed the player. A task of its own asks the database, so that no
/// move waits for that.
async fn removal(shared: Arc<Shared>, player: PlayerId) {
    sleep(PING_EVERY).await;
    while shared.database.has_player(player).await.unwrap_or(true) {
        sleep(PING_EVERY).await;
    }
}

fn end_of(error: axum::Error) -> End {
    End(match error.into_inner().downcast_ref() {
        Some(tungstenite::Error::Capacity(_)) => Some(Reason::TooLarge),
        Some(tungstenite::Error::Utf8(_)) => Some(Reason::Unreadable),
        _ => None,
    })
}
