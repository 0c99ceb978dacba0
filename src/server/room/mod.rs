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
    database::Player,
    game::{Game, Shuffled},
    ranked::Try,
    rooms::{Order, Outbox, Registration},
};
use crate::{
    deal::Deal,
    modes::{Bot, Online, Table},
    protocol::{
        self, DAILY_GRACE, GRACE, Lobby, Message, Numbered, PlayerId, Problem, Reason, Request,
        Setup,
    },
};
use member::{Member, Presence};

pub(super) struct Room {
    registration: Registration,
    purpose: Purpose,
    /// The first is the host.
    members: Vec<Member>,
    bot_wins: BTreeMap<Bot, usize>,
    /// It stays after its end, for a player who comes back late.
    game: Option<Game>,
    games_begun: u32,
    /// This has told the players how the game has ended.
    ending: Option<Message>,
    /// The task that stores a ranked game's result, and gives its ending.
    storing: Option<JoinHandle<Message>>,
    /// The members have been told this much about the room.
    told: Option<(Vec<protocol::Member>, Setup, bool)>,
}

enum Purpose {
    /// A Daily has the player's try here, until its game is over.
    Ranked(Table, PlayerId, Option<Try>),
    /// It holds the turn to deal, which the rooms of one address share.
    Races(Setup, Arc<Semaphore>),
}

/// What has woken a room.
enum Wake {
    Order(Order),
    Shuffled(Shuffled),
    Stored(Message),
    Due,
}

impl Room {
    pub(super) fn for_races(
        registration: Registration,
        setup: Setup,
        turn: Arc<Semaphore>,
        host: Player,
        outbox: Outbox,
    ) -> Self {
        let host = Member::new(&registration, host, outbox, GRACE);
        Self::new(registration, Purpose::Races(setup, turn), host)
    }

    pub(super) fn for_ranked(
        registration: Registration,
        table: Table,
        held: Option<Try>,
        deal: Deal,
        player: Player,
        outbox: Outbox,
    ) -> Self {
        let grace = if held.is_some() { DAILY_GRACE } else { GRACE };
        let (id, member) = (player.id, Member::new(&registration, player, outbox, grace));
        let mut room = Self::new(registration, Purpose::Ranked(table, id, held), member);
        room.begin(Online::Ranked(table), deal);
        room
    }

    fn new(registration: Registration, purpose: Purpose, first: Member) -> Self {
        let (bot_wins, game, games_begun, ending, storing, told) = Default::default();
        Self {
            registration,
            purpose,
            members: vec![first],
            bot_wins,
            game,
            games_begun,
            ending,
            storing,
            told,
        }
    }

    pub(super) async fn run(mut self) {
        let stop = self.registration.shared.stop.clone();
        while !self.members.is_empty() {
            self.tell_changes();
            let due = self.due();
            let shuffled = async { self.game.as_mut()?.next_shuffled().await };
            let wake = tokio::select! {
                biased;
                () = stop.cancelled() => break,
                Some(ending) = stored(&mut self.storing) => Wake::Stored(ending),
                Some(shuffled) = shuffled => Wake::Shuffled(shuffled),
                Some(order) = self.registration.orders.recv() => Wake::Order(order),
                () = sleep_until(due.unwrap_or_else(Instant::now)), if due.is_some() => Wake::Due,
            };
            // What was due before the room was woken goes first.
            self.catch_up();
            match wake {
                Wake::Order(order) => self.obey(order),
                Wake::Shuffled(shuffled) => self.finish_shuffle(shuffled),
                Wake::Stored(ending) => self.end(ending),
                Wake::Due => {}
            }
            self.members
                .retain(|member| member.away_until().is_none_or(|until| Instant::now() < until));
            self.call_off_a_deserted_game();
            self.race_if_all_are_ready().await;
        }
        self.close().await;
    }

    /// A Daily try is spent if its player has gone, and given back if the server is stopping.
    async fn close(mut self) {
        if self.members.is_empty() {
            if let Purpose::Ranked(_, _, Some(held)) = self.purpose {
                drop(self.registration);
                held.spend().await;
            }
            return;
        }
        if let Some(finished @ Message::Finished(_)) = stored(&mut self.storing).await {
            self.end(finished);
        }
        for member in &mut self.members {
            member.tell(Message::Closed(Reason::Stopping.into()));
        }
    }

    fn due(&mut self) -> Option<Instant> {
        let game = self.game.as_mut().and_then(Game::due);
        self.members.iter().filter_map(Member::away_until).chain(game).min()
    }

    fn obey(&mut self, order: Order) {
        let member_on = |visit| self.members.iter().position(|member| member.is_on(visit));
        match order {
            Order::Join(player, outbox, answer) => _ = answer.send(self.admit(player, outbox)),
            Order::Lose(visit) if let Some(index) = member_on(visit) => {
                self.members[index].lose_connection()
            }
            Order::Ask(visit, request) if let Some(index) = member_on(visit) => {
                let id = request.id;
                if let Err(problem) = self.grant(index, request) {
                    self.members[index].tell(Numbered { content: Message::Refused(problem), id });
                }
            }
            // It comes from a connection that another has replaced.
            Order::Lose(_) | Order::Ask(..) => {}
        }
    }

    fn admit(&mut self, player: Player, outbox: Outbox) -> Result<(), Reason> {
        let Some(index) = self.members.iter().position(|member| member.player.id == player.id)
        else {
            let Purpose::Races(setup, _) = &self.purpose else { return Err(Reason::NoSuchRoom) };
            setup.check(self.members.len() + 1)?;
            self.members.push(Member::new(&self.registration, player, outbox, GRACE));
            return Ok(());
        };
        let member = &mut self.members[index];
        member.tell(Message::Closed(Reason::Replaced.into()));
        if player.handle != member.player.handle {
            member.registration = self.registration.seat(&player);
        }
        (member.player, member.presence, self.told) = (player, Presence::Here(outbox), None);
        self.tell_changes();
        self.tell_game(index);
        Ok(())
    }

    fn grant(&mut self, index: usize, request: Numbered<Request>) -> Result<(), Problem> {
        let is_playing = self.is_playing();
        match (&request.content, &mut self.purpose) {
            (Request::Leave, _) => _ = self.members.remove(index),
            (Request::Rename(naming), _) => self.members[index].player.name = naming.checked()?,
            (Request::Choose { .. } | Request::Ready { .. }, Purpose::Ranked(..)) => {
                return Err(Reason::NotNow.into());
            }
            (Request::Ready { ready }, _) => self.members[index].is_ready = *ready,
            (Request::Choose { .. }, _) if index > 0 => return Err(Reason::NotHost.into()),
            (Request::Choose { .. }, _) if is_playing => return Err(Reason::NotNow.into()),
            (Request::Choose { setup }, Purpose::Races(chosen, _)) => {
                setup.check(self.members.len())?;
                // Nobody is to find themselves in a race that they have not agreed to.
                self.members.iter_mut().for_each(|member| member.is_ready = false);
                chosen.clone_from(setup);
            }
            _ => self.make_move(index, request)?,
        }
        Ok(())
    }

    /// Describes the room to its members, if it has changed.
    fn tell_changes(&mut self) {
        let Purpose::Races(setup, _) = &self.purpose else { return };
        let members = Vec::from_iter(self.members.iter().map(Member::described));
        let (room, is_racing) = (self.registration.code, self.is_playing());
        if self
            .told
            .as_ref()
            .is_some_and(|told| (&told.0, &told.1, told.2) == (&members, setup, is_racing))
        {
            return;
        }
        for (you, member) in self.members.iter_mut().enumerate() {
            let lobby =
                Lobby { room, members: members.clone(), you, setup: setup.clone(), is_racing };
            member.tell(Message::Room(lobby.into()));
        }
        self.told = Some((members, setup.clone(), is_racing));
    }
}

/// Waits for the ending of a result that is being stored, if there is one.
async fn stored(storing: &mut Option<JoinHandle<Message>>) -> Option<Message> {
    let ending = storing.as_mut()?.await;
    *storing = None;
    Some(ending.unwrap_or_else(|_| Message::Closed(Reason::Database.into())))
}
