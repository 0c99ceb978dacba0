//! Who is in a room, and how its members hear of that.

use std::time::Duration;

use tokio::time::Instant;

use super::{
    Room, RoomKind,
    member::{Line, RoomMember},
};
use crate::{
    language::Language,
    modes::{Bot, Name},
    protocol::{GRACE, ListTitle, Lobby, Message, Reason, USUAL_SEATS},
    server::{database::RemotePlayer, rooms::Outbox},
};

/// A large room hears of its changes this often at most.
const LOBBY_PAUSE: Duration = Duration::from_millis(400);

impl Room {
    pub(super) fn admit(&mut self, player: RemotePlayer, outbox: Outbox) -> Result<(), Reason> {
        if self.kind.races().is_ok_and(|races| !player.edition.can_play(&races.setup)) {
            return Err(Reason::OldClient);
        }
        let known = self.members.iter().position(|member| member.player.id == player.id);
        match known {
            Some(index) => self.take_back(index, player, outbox)?,
            None => self.add(player, outbox)?,
        }
        let index = known.unwrap_or(self.members.len() - 1);
        self.note_lobby();
        self.send_lobby_to(index);
        self.send_pictures(index);
        if known.is_some() || self.is_playing() {
            self.send_game(index);
        }
        self.send_report(index);
        Ok(())
    }

    fn add(&mut self, player: RemotePlayer, outbox: Outbox) -> Result<(), Reason> {
        let races = self.kind.races().map_err(|_| Reason::NoSuchRoom)?;
        if races.removed.contains(&player.id) {
            return Err(Reason::Removed);
        }
        if races.is_locked {
            return Err(Reason::RoomLocked);
        }
        self.free_a_seat()?;
        let name = player.name.clone();
        self.members.push(RoomMember::new(&self.registration, player, outbox, GRACE));
        self.rename(self.members.len() - 1, &name);
        Ok(())
    }

    /// The member keeps the name that the room knows them by. An older connection cannot replace a
    /// newer one, since its client may have given it up while the request was on its way.
    fn take_back(
        &mut self,
        index: usize,
        player: RemotePlayer,
        outbox: Outbox,
    ) -> Result<(), Reason> {
        let member = &mut self.members[index];
        if !member.is_away() && player.proved_alive < member.player.proved_alive {
            return Err(Reason::Replaced);
        }
        member.send(Message::Closed(Reason::Replaced.into()));
        if player.handle != member.player.handle {
            member.registration = self.registration.register_seat(&player);
        }
        member.player = RemotePlayer { name: member.player.name.clone(), ..player };
        (member.line, member.selected) = (Line::Connected(outbox), None);
        Ok(())
    }

    pub(super) fn seated_count(&self) -> usize {
        self.members.iter().filter(|member| !member.is_presenting).count()
    }

    /// A person takes the seat of a bot, or else of someone who has long been away and is not racing.
    pub(super) fn free_a_seat(&mut self) -> Result<(), Reason> {
        let (seated, is_playing) = (self.seated_count(), self.is_playing());
        let setup = &mut self.kind.races()?.setup;
        if seated + setup.bots.len() < setup.seats || setup.bots.pop_last().is_some() {
            return Ok(());
        }
        let is_spare = |member: &RoomMember| {
            member.is_long_away() && !member.is_presenting && !(is_playing && member.seat.is_some())
        };
        let spare = self.members.iter().position(is_spare).ok_or(Reason::RoomFull)?;
        self.release(spare);
        Ok(())
    }

    /// A room ends with a host who presents, or a pupil would take the class over.
    pub(super) fn release(&mut self, index: usize) {
        if self.members.remove(index).is_presenting {
            for mut member in self.members.drain(..) {
                member.send(Message::Closed(Reason::HostLeft.into()));
            }
        }
    }

    pub(super) fn drop_the_absent(&mut self) {
        let is_absent =
            |member: &RoomMember| member.away_until().is_some_and(|it| it <= Instant::now());
        while let Some(index) = self.members.iter().position(is_absent) {
            self.release(index);
        }
    }

    pub(super) fn rename(&mut self, index: usize, wanted: &Name) {
        let others = self.members.iter().enumerate().filter(|&(other, _)| other != index);
        let bots = Bot::ALL.into_iter().filter(
            |bot| matches!(&self.kind, RoomKind::Races(races) if races.setup.bots.contains(bot)),
        );
        let bots = bots.flat_map(|bot| Language::ALL.map(|it| it.say(&bot.name()).into()));
        let taken = Vec::from_iter(others.map(|(_, other)| other.player.name.clone()).chain(bots));
        self.members[index].player.name = wanted.apart_from(&taken);
    }

    pub(super) fn set_ready(&mut self, index: usize, is_ready: bool) -> Result<(), Reason> {
        self.kind.races()?;
        self.members[index].is_ready = is_ready && !self.members[index].is_presenting;
        self.note_lobby();
        // The member's own press shows at once, also in a large room.
        if self.members[index].lacks_the_lobby && self.members.len() > USUAL_SEATS {
            self.send_lobby_to(index);
        }
        Ok(())
    }

    /// Finds out whether the lobby has changed.
    pub(super) fn note_lobby(&mut self) {
        let RoomKind::Races(races) = &self.kind else { return };
        let words = races.words.as_ref().map(|words| &words.set);
        let lobby = Lobby {
            room: self.registration.code,
            members: self.members.iter().map(RoomMember::to_protocol).collect(),
            you: 0,
            setup: races.setup.clone(),
            is_racing: self.is_playing(),
            is_locked: races.is_locked,
            is_presented: self.members.first().is_some_and(|host| host.is_presenting),
            list: words.map(|set| ListTitle { name: set.name.clone(), pairs: set.rows().len() }),
        };
        if self.last_lobby.as_ref() != Some(&lobby) {
            self.last_lobby = Some(lobby);
            self.members.iter_mut().for_each(|member| member.lacks_the_lobby = true);
            self.lobby_news.note_news();
            if self.is_playing() {
                self.standings_news.note_news();
            }
        }
    }

    /// The host never waits for a change.
    pub(super) fn send_lobby(&mut self) {
        let is_small = self.members.len() <= USUAL_SEATS;
        let is_due = self.lobby_news.take(if is_small { Duration::ZERO } else { LOBBY_PAUSE });
        for index in 0..if is_due || is_small { self.members.len() } else { 1 } {
            if self.members[index].lacks_the_lobby {
                self.send_lobby_to(index);
            }
        }
    }

    fn send_lobby_to(&mut self, you: usize) {
        if let Some(lobby) = &self.last_lobby {
            self.members[you].lacks_the_lobby = false;
            self.members[you].send(Message::Room(Lobby { you, ..lobby.clone() }.into()));
        }
    }
}
