//! A room is one task that owns its players and its game. A ranked game is a room with one seat.

mod member;
mod play;

use std::{collections::BTreeMap, sync::Arc};

use tokio::{
    sync::Semaphore,
    time::{Instant, sleep_until},
};

use super::{
    database::Player,
    game::Game,
    rooms::{Order, Outbox, Registration},
};
use crate::{
    deal::Deal,
    modes::{Bot, Online, Table},
    protocol::{self, Lobby, Message, Numbered, Problem, Reason, Request, Setup},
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
    /// The members have been told this much about the room.
    told: Option<(Vec<protocol::Member>, Setup, bool)>,
}

enum Purpose {
    Ranked(Table),
    /// It holds the turn to deal, which the rooms of one address share.
    Races(Setup, Arc<Semaphore>),
}

impl Room {
    pub(super) fn for_races(
        registration: Registration,
        setup: Setup,
        turn: Arc<Semaphore>,
        host: Player,
        outbox: Outbox,
    ) -> Self {
        Self::new(registration, Purpose::Races(setup, turn), Member::new(host, outbox))
    }

    pub(super) fn for_ranked(
        registration: Registration,
        table: Table,
        deal: Deal,
        player: Player,
        outbox: Outbox,
    ) -> Self {
        let mut room = Self::new(registration, Purpose::Ranked(table), Member::new(player, outbox));
        room.begin(Online::Ranked(table), deal);
        room
    }

    fn new(registration: Registration, purpose: Purpose, first: Member) -> Self {
        let (bot_wins, game, games_begun, ending, told) = Default::default();
        Self {
            registration,
            purpose,
            members: vec![first],
            bot_wins,
            game,
            games_begun,
            ending,
            told,
        }
    }

    pub(super) async fn run(mut self) {
        let stop = self.registration.shared.stop.clone();
        while !self.members.is_empty() {
            self.tell_changes();
            let due = self.due();
            let order = tokio::select! {
                biased;
                () = stop.cancelled() => break,
                order = self.registration.orders.recv() => order,
                () = sleep_until(due.unwrap_or_else(Instant::now)), if due.is_some() => None,
            };
            // What was due before the order came goes first.
            self.catch_up().await;
            if let Some(order) = order {
                self.obey(order).await;
            }
            self.members
                .retain(|member| member.away_until().is_none_or(|until| Instant::now() < until));
            self.call_off_a_deserted_game();
            self.race_if_all_are_ready().await;
        }
        self.members
            .iter_mut()
            .for_each(|member| member.tell(Message::Closed(Reason::Stopping.into())));
    }

    fn due(&mut self) -> Option<Instant> {
        let game = self.game.as_mut().and_then(Game::due);
        self.members.iter().filter_map(Member::away_until).chain(game).min()
    }

    async fn obey(&mut self, order: Order) {
        let member_on = |visit| self.members.iter().position(|member| member.is_on(visit));
        match order {
            Order::Join(player, outbox, answer) => _ = answer.send(self.admit(player, outbox)),
            Order::Lose(visit) if let Some(index) = member_on(visit) => {
                self.members[index].lose_connection()
            }
            Order::Ask(visit, request) if let Some(index) = member_on(visit) => {
                let id = request.id;
                if let Err(problem) = self.grant(index, request).await {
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
            self.members.push(Member::new(player, outbox));
            return Ok(());
        };
        let member = &mut self.members[index];
        member.tell(Message::Closed(Reason::Replaced.into()));
        (member.player, member.presence, self.told) = (player, Presence::Here(outbox), None);
        self.tell_changes();
        self.tell_game(index);
        Ok(())
    }

    async fn grant(&mut self, index: usize, request: Numbered<Request>) -> Result<(), Problem> {
        let is_playing = self.is_playing();
        match (&request.content, &mut self.purpose) {
            (Request::Leave, _) => _ = self.members.remove(index),
            (Request::Rename(naming), _) => self.members[index].player.name = naming.checked()?,
            (Request::Choose { .. } | Request::Ready { .. }, Purpose::Ranked(_)) => {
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
            _ => self.make_move(index, request).await?,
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
