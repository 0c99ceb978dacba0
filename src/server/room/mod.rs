//! A room is one task that owns its players and its game. A ranked game is a room with one seat.

mod hosting;
mod lobby;
mod member;
mod page;
mod play;
mod race;
mod throttle;

use std::{
    collections::{BTreeMap, HashSet},
    pin::pin,
    sync::Arc,
};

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
    words::RoomWords,
};
use crate::{
    deal::Deal,
    modes::{Answers, Bot, Online, Shuffle, Table},
    protocol::{
        AccountId, DAILY_GRACE, GRACE, Lobby, Message, Numbered, Problem, Reason, Request,
        RoomSetup,
    },
    records::Report,
    round::SeatId,
};
use member::RoomMember;
use throttle::Throttle;

pub(super) struct Room {
    registration: RoomRegistration,
    kind: RoomKind,
    /// The first member is the host.
    members: Vec<RoomMember>,
    /// The current or last game. A finished game is kept for a player who reconnects late.
    game: Option<ServerGame>,
    games_begun: u32,
    /// The end-of-game message, sent again on reconnection.
    ending: Option<Message>,
    /// The task that stores a ranked game's result and returns the end-of-game message.
    storing: Option<JoinHandle<Message>>,
    /// The lobby as it stood after the last change, so that only changes are sent.
    last_lobby: Option<Lobby>,
    lobby_news: Throttle,
    standings_news: Throttle,
}

enum RoomKind {
    /// A ranked game. For a Daily, the room holds the player's try until the game is over.
    Ranked(Table, AccountId, Option<DailyTry>),
    Races(Box<Races>),
}

/// What a room for races keeps from one race to the next.
struct Races {
    setup: RoomSetup,
    words: Option<RoomWords>,
    is_locked: bool,
    /// The host has asked for the race to begin.
    is_starting: bool,
    removed: HashSet<AccountId>,
    bot_wins: BTreeMap<Bot, usize>,
    /// Each racer's answers in the current or last race on words.
    answers: BTreeMap<SeatId, Answers>,
    /// The last report, with the player whom it is for.
    report: Option<(AccountId, Report)>,
    /// Makes the rooms of one address deal one at a time.
    deal_semaphore: Arc<Semaphore>,
}

impl RoomKind {
    fn races(&mut self) -> Result<&mut Races, Reason> {
        if let Self::Races(races) = self { Ok(races) } else { Err(Reason::NotNow) }
    }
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
        let (words, is_locked, is_starting, removed, bot_wins, answers, report) =
            Default::default();
        let races = Races {
            setup,
            words,
            is_locked,
            is_starting,
            removed,
            bot_wins,
            answers,
            report,
            deal_semaphore,
        };
        Self::new(registration, RoomKind::Races(races.into()), host)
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
        room.begin(Online::Ranked(table), deal, &[0]);
        room
    }

    fn new(registration: RoomRegistration, kind: RoomKind, first: RoomMember) -> Self {
        Self {
            registration,
            kind,
            members: vec![first],
            game: None,
            games_begun: 0,
            ending: None,
            storing: None,
            last_lobby: None,
            lobby_news: Throttle::default(),
            standings_news: Throttle::default(),
        }
    }

    pub(super) async fn run(mut self) {
        let stop = self.registration.shared.stop.clone();
        // This waits across the turns of the loop, since all rooms would take its lock at every move.
        let mut stopped = pin!(stop.cancelled());
        self.note_lobby();
        while !self.members.is_empty() {
            self.send_lobby();
            self.send_standings();
            let due = self.due();
            let shuffled = async { self.game.as_mut()?.next_shuffled().await };
            let wake = tokio::select! {
                biased;
                () = &mut stopped => break,
                Some(ending) = wait_for_store(&mut self.storing) => Wake::Stored(ending),
                Some(shuffled) = shuffled => Wake::Shuffled(Box::new(shuffled)),
                Some(command) = self.registration.commands.recv() => Wake::Command(command),
                () = sleep_until(due.unwrap_or_else(Instant::now)), if due.is_some() => Wake::Due,
            };
            // Play the moves that were already due before handling what woke the room.
            self.catch_up();
            let was_playing = self.is_playing();
            let is_a_move = matches!(&wake, Wake::Command(RoomCommand::Request(_, it)) if is_a_move(&it.content));
            match wake {
                Wake::Command(command) => self.handle_command(command),
                Wake::Shuffled(shuffled) => self.finish_shuffle(*shuffled),
                Wake::Stored(ending) => self.end(ending),
                Wake::Due => {}
            }
            self.drop_the_absent();
            self.end_if_nobody_races();
            self.race_if_due().await;
            // Most wakes are moves, which leave the lobby as it is.
            if !is_a_move || !was_playing || !self.is_playing() {
                self.note_lobby();
            }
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
        self.members
            .iter()
            .filter_map(RoomMember::away_until)
            .chain(game)
            .chain(self.lobby_news.due())
            .chain(self.standings_news.due())
            .min()
    }

    fn handle_command(&mut self, command: RoomCommand) {
        let member_index =
            |channel| self.members.iter().position(|member| member.uses_channel(channel));
        match command {
            RoomCommand::Join(player, outbox, reply) => _ = reply.send(self.admit(player, outbox)),
            RoomCommand::Words(words, reply) => _ = reply.send(self.set_words(*words)),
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

    fn handle_request(&mut self, index: usize, request: Numbered<Request>) -> Result<(), Problem> {
        match request.content {
            ref content if is_a_move(content) => return self.make_move(index, request),
            Request::Leave => self.release(index),
            Request::Rename(naming) => self.rename(index, &naming.checked()?),
            Request::Ready { ready } => self.set_ready(index, ready)?,
            _ if index > 0 => return Err(Reason::NotHost.into()),
            Request::Choose { setup } => self.choose(*setup)?,
            Request::Start => self.start()?,
            Request::End => self.call_off()?,
            Request::Lock { locked } => self.kind.races()?.is_locked = locked,
            Request::Present { presenting } => self.present(presenting)?,
            Request::Remove { member, name } => self.remove(member, name)?,
            _ => return Err(Reason::NotNow.into()),
        }
        Ok(())
    }
}

fn is_a_move(request: &Request) -> bool {
    use Request::{Mistake, Pick, Shuffle, Use};
    request.player_move().is_some()
        || matches!(request, Shuffle { .. } | Mistake { .. } | Pick { .. } | Use { .. })
}

/// Waits for the storing task and returns its end-of-game message, or `None` if there is no task.
async fn wait_for_store(storing: &mut Option<JoinHandle<Message>>) -> Option<Message> {
    let ending = storing.as_mut()?.await;
    *storing = None;
    Some(ending.unwrap_or_else(|_| Message::Closed(Reason::Database.into())))
}
