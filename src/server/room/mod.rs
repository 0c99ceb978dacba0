//! A room is one task that owns its players and its game. A ranked game is a room with one seat.

mod member;
mod play;

use std::{collections::BTreeMap, sync::Arc};

use tokio::{
    sync::Semaphore,
    task::JoinHandle,
    time::{Instant, sleep_until},
};

use super::{
    database::RemotePlayer,
    game::ServerGame,
    ranked::DailyTry,
    rooms::{Outbox, RoomCommand, RoomRegistration},
};
use crate::{
    deal::Deal,
    modes::{Bot, Online, Shuffle, Table},
    protocol::{
        AccountId, DAILY_GRACE, GRACE, Lobby, Message, Numbered, Problem, Reason, Request,
        RoomSetup,
    },
};
use member::{Presence, RoomMember};

pub(super) struct Room {
    registration: RoomRegistration,
    kind: RoomKind,
    /// The first member is the host.
    members: Vec<RoomMember>,
    bot_wins: BTreeMap<Bot, usize>,
    /// The current or last game. A finished game is kept for a player who reconnects late.
    game: Option<ServerGame>,
    games_begun: u32,
    /// The end-of-game message, sent again on reconnection.
    ending: Option<Message>,
    /// The task that stores a ranked game's result and returns the end-of-game message.
    storing: Option<JoinHandle<Message>>,
    /// The lobby as it was last sent to the host, so that only changes are sent.
    last_lobby: Option<Lobby>,
}

enum RoomKind {
    /// A ranked game. For a Daily, the room holds the player's try until the game is over.
    Ranked(Table, AccountId, Option<DailyTry>),
    /// A room for races. The semaphore makes the rooms of one address deal one at a time.
    Races(RoomSetup, Arc<Semaphore>),
}

/// What has woken a room.
enum Wake {
    Command(RoomCommand),
    Shuffled(Box<Shuffle>),
    Stored(Message),
    Due,
}

impl Room {
    pub(super) fn for_races(
        registration: RoomRegistration,
        setup: RoomSetup,
        deal_semaphore: Arc<Semaphore>,
        host: RemotePlayer,
        outbox: Outbox,
    ) -> Self {
        let host = RoomMember::new(&registration, host, outbox, GRACE);
        Self::new(registration, RoomKind::Races(setup, deal_semaphore), host)
    }

    pub(super) fn for_ranked(
        registration: RoomRegistration,
        table: Table,
        daily_try: Option<DailyTry>,
        deal: Deal,
        player: RemotePlayer,
        outbox: Outbox,
    ) -> Self {
        let grace = if daily_try.is_some() { DAILY_GRACE } else { GRACE };
        let (id, member) = (player.id, RoomMember::new(&registration, player, outbox, grace));
        let mut room = Self::new(registration, RoomKind::Ranked(table, id, daily_try), member);
        room.begin(Online::Ranked(table), deal);
        room
    }

    fn new(registration: RoomRegistration, kind: RoomKind, first: RoomMember) -> Self {
        Self {
            registration,
            kind,
            members: vec![first],
            bot_wins: BTreeMap::new(),
            game: None,
            games_begun: 0,
            ending: None,
            storing: None,
            last_lobby: None,
        }
    }

    pub(super) async fn run(mut self) {
        let stop = self.registration.shared.stop.clone();
        while !self.members.is_empty() {
            self.send_lobby_if_changed();
            let due = self.due();
            let shuffled = async { self.game.as_mut()?.next_shuffled().await };
            let wake = tokio::select! {
                biased;
                () = stop.cancelled() => break,
                Some(ending) = wait_for_store(&mut self.storing) => Wake::Stored(ending),
                Some(shuffled) = shuffled => Wake::Shuffled(Box::new(shuffled)),
                Some(command) = self.registration.commands.recv() => Wake::Command(command),
                () = sleep_until(due.unwrap_or_else(Instant::now)), if due.is_some() => Wake::Due,
            };
            // Play the moves that were already due before handling what woke the room.
            self.catch_up();
            match wake {
                Wake::Command(command) => self.handle_command(command),
                Wake::Shuffled(shuffled) => self.finish_shuffle(*shuffled),
                Wake::Stored(ending) => self.end(ending),
                Wake::Due => {}
            }
            self.members
                .retain(|member| member.away_until().is_none_or(|until| Instant::now() < until));
            self.drop_deserted_game();
            self.race_if_all_are_ready().await;
        }
        self.close().await;
    }

    /// A Daily try is spent if its player has gone, and given back if the server is stopping.
    async fn close(mut self) {
        if self.members.is_empty() {
            if let RoomKind::Ranked(_, _, Some(daily_try)) = self.kind {
                drop(self.registration);
                daily_try.spend().await;
            }
            return;
        }
        if let Some(finished @ Message::Finished(_)) = wait_for_store(&mut self.storing).await {
            self.end(finished);
        }
        for member in &mut self.members {
            member.send(Message::Closed(Reason::Stopping.into()));
        }
    }

    fn due(&mut self) -> Option<Instant> {
        let game = self.game.as_mut().and_then(ServerGame::due);
        self.members.iter().filter_map(RoomMember::away_until).chain(game).min()
    }

    fn handle_command(&mut self, command: RoomCommand) {
        let member_index =
            |channel| self.members.iter().position(|member| member.uses_channel(channel));
        match command {
            RoomCommand::Join(player, outbox, reply) => _ = reply.send(self.admit(player, outbox)),
            RoomCommand::Disconnect(channel) if let Some(index) = member_index(channel) => {
                self.members[index].disconnect()
            }
            RoomCommand::Request(channel, request) if let Some(index) = member_index(channel) => {
                let id = request.id;
                if let Err(problem) = self.handle_request(index, request) {
                    self.members[index].send(Numbered { content: Message::Refused(problem), id });
                }
            }
            // The command is from a connection that has since been replaced or dropped.
            RoomCommand::Disconnect(_) | RoomCommand::Request(..) => {}
        }
    }

    fn admit(&mut self, player: RemotePlayer, outbox: Outbox) -> Result<(), Reason> {
        if matches!(&self.kind, RoomKind::Races(setup, _) if player.edition < setup.edition()) {
            return Err(Reason::OldClient);
        }
        let Some(index) = self.members.iter().position(|member| member.player.id == player.id)
        else {
            let RoomKind::Races(setup, _) = &self.kind else { return Err(Reason::NoSuchRoom) };
            setup.check(self.members.len() + 1)?;
            self.members.push(RoomMember::new(&self.registration, player, outbox, GRACE));
            return Ok(());
        };
        let member = &mut self.members[index];
        member.send(Message::Closed(Reason::Replaced.into()));
        if player.handle != member.player.handle {
            member.registration = self.registration.register_seat(&player);
        }
        (member.player, member.presence, self.last_lobby) =
            (player, Presence::Connected(outbox), None);
        self.send_lobby_if_changed();
        self.send_game(index);
        Ok(())
    }

    fn handle_request(&mut self, index: usize, request: Numbered<Request>) -> Result<(), Problem> {
        let is_playing = self.is_playing();
        match (&request.content, &mut self.kind) {
            (Request::Leave, _) => _ = self.members.remove(index),
            (Request::Rename(naming), _) => self.members[index].player.name = naming.checked()?,
            (Request::Choose { .. } | Request::Ready { .. }, RoomKind::Ranked(..)) => {
                return Err(Reason::NotNow.into());
            }
            (Request::Ready { ready }, _) => self.members[index].is_ready = *ready,
            (Request::Choose { .. }, _) if index > 0 => return Err(Reason::NotHost.into()),
            (Request::Choose { .. }, _) if is_playing => return Err(Reason::NotNow.into()),
            (Request::Choose { setup }, RoomKind::Races(chosen, _)) => {
                setup.check(self.members.len())?;
                if self.members.iter().any(|member| member.player.edition < setup.edition()) {
                    // The host's game already shows the choice, and must hear what stands.
                    self.last_lobby = None;
                    return Err(Reason::OldMember.into());
                }
                // Nobody should end up in a race that they have not agreed to.
                for member in &mut self.members {
                    member.is_ready = false;
                }
                chosen.clone_from(setup);
            }
            _ => self.make_move(index, request)?,
        }
        Ok(())
    }

    fn send_lobby_if_changed(&mut self) {
        let RoomKind::Races(setup, _) = &self.kind else { return };
        let members = Vec::from_iter(self.members.iter().map(RoomMember::to_protocol));
        let (room, is_racing) = (self.registration.code, self.is_playing());
        let lobby = Lobby { room, members, you: 0, setup: setup.clone(), is_racing };
        if self.last_lobby.as_ref() == Some(&lobby) {
            return;
        }
        for (you, member) in self.members.iter_mut().enumerate() {
            member.send(Message::Room(Lobby { you, ..lobby.clone() }.into()));
        }
        self.last_lobby = Some(lobby);
    }
}

/// Waits for the storing task and returns its end-of-game message, or `None` if there is no task.
async fn wait_for_store(storing: &mut Option<JoinHandle<Message>>) -> Option<Message> {
    let ending = storing.as_mut()?.await;
    *storing = None;
    Some(ending.unwrap_or_else(|_| Message::Closed(Reason::Database.into())))
}
