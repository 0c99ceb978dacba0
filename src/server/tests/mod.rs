//! Rooms with no sockets, on a clock that the test moves. `tests/server` runs the real executable.

mod guests;
mod hosting;
mod races;
mod rooms;
mod shuffles;

use std::{
    net::{IpAddr, Ipv4Addr},
    sync::Arc,
    time::Duration,
};

use tempfile::TempDir;
use tokio::time::timeout;

use super::{
    DatabaseUrl, Limits, ServerOptions, Shared, database::RemotePlayer, edition::Edition,
    rooms::RoomChannel,
};
use crate::{
    board::{Gravity, Rule, Size},
    deal::{Dealer, Shape},
    modes::Bot,
    protocol::{
        AccountId, Handle, Lobby, Message, Numbered, Reason, Request, RoomCode, RoomSetup,
        Snapshot, USUAL_SEATS,
    },
};

const LOCALHOST: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);

const READY: Request = Request::Ready { ready: true };
const SECOND: Duration = Duration::from_secs(1);

async fn server() -> (Arc<Shared>, TempDir) {
    let folder = TempDir::new().unwrap();
    let database = DatabaseUrl::Sqlite(folder.path().join("tables"));
    let options =
        ServerOptions { database, spool: None, key: None, letter: None, limits: Limits::default() };
    let shared = Shared::open(&options).await.unwrap();
    tokio::time::pause();
    (shared, folder)
}

fn player(number: i64) -> RemotePlayer {
    RemotePlayer {
        id: AccountId(number),
        name: number.to_string().into(),
        handle: Handle(number.to_be_bytes()),
        edition: Edition::Full,
        proved_alive: tokio::time::Instant::now(),
    }
}

fn setup(gravity: Gravity, bots: &[Bot]) -> RoomSetup {
    let dealer = Dealer::new(Shape::rectangle(Size::of::<8, 12>()).unwrap(), Rule::CLASSIC);
    RoomSetup {
        seats: USUAL_SEATS,
        ..RoomSetup::new(&dealer.with_gravity(gravity), true, bots.iter().copied().collect())
    }
}

impl RoomChannel {
    async fn request(&self, request: Request) {
        self.send(request.into()).await.unwrap();
    }

    async fn receive(&mut self) -> Option<Numbered<Message>> {
        Some(serde_json::from_str(&self.receive_text().await?).unwrap())
    }

    /// Returns all the messages that the room has sent since the last read.
    async fn drain(&mut self) -> Vec<Message> {
        let mut messages = Vec::new();
        while let Ok(Some(message)) = timeout(Duration::from_millis(1), self.receive()).await {
            messages.push(message.content);
        }
        messages
    }

    async fn lobby(&mut self) -> Lobby {
        let lobby = |message| if let Message::Room(lobby) = message { Some(*lobby) } else { None };
        self.drain().await.into_iter().rev().find_map(lobby).expect("the room has changed")
    }
}

fn names(lobby: &Lobby) -> String {
    lobby.members.iter().map(|member| member.name.to_string()).collect()
}

async fn refusal(channel: &mut RoomChannel, request: Request) -> Reason {
    channel.drain().await;
    channel.request(request).await;
    let [Message::Refused(problem)] = &channel.drain().await[..] else {
        panic!("it is not refused")
    };
    problem.code
}

async fn board(channel: &mut RoomChannel) -> Option<Snapshot> {
    let board =
        |message| if let Message::Board(snapshot) = message { Some(*snapshot) } else { None };
    channel.drain().await.into_iter().find_map(board)
}

/// Opens a room with a host and so many more members of this edition, and returns their channels.
async fn room_of(
    server: &Arc<Shared>,
    setup: RoomSetup,
    others: i64,
    edition: Edition,
) -> (RoomCode, Vec<RoomChannel>) {
    let mut channels = vec![server.open_race(setup, &player(0), LOCALHOST).await.unwrap()];
    let code = channels[0].lobby().await.room;
    for number in 1..=others {
        channels.push(
            server.rooms.join(code, &RemotePlayer { edition, ..player(number) }).await.unwrap(),
        );
    }
    (code, channels)
}
