//! What only a room's host may do.

use super::Room;
use crate::{
    modes::Name,
    protocol::{Message, Reason, RoomSetup},
    server::{edition::Edition, words::RoomWords},
};

impl Room {
    fn check_between_races(&self) -> Result<(), Reason> {
        if self.is_playing() { Err(Reason::NotNow) } else { Ok(()) }
    }

    pub(super) fn choose(&mut self, setup: RoomSetup) -> Result<(), Reason> {
        let checked = match self.kind.races()?.words {
            None if setup.has_words => Err(Reason::BadList),
            _ => self.adopt(setup),
        };
        // The host's game already shows the choice, and must hear what stands.
        self.members[0].lacks_the_lobby |= checked == Err(Reason::OldMember);
        checked
    }

    fn adopt(&mut self, setup: RoomSetup) -> Result<(), Reason> {
        self.check_between_races()?;
        setup.check(self.seated_count())?;
        if !self.members.iter().all(|member| member.player.edition.can_play(&setup)) {
            return Err(Reason::OldMember);
        }
        // Nobody should end up in a race that they have not agreed to.
        self.members.iter_mut().for_each(|member| member.is_ready = false);
        let races = self.kind.races()?;
        races.words.take_if(|_| !setup.has_words);
        races.setup = setup;
        Ok(())
    }

    pub(super) fn set_words(&mut self, words: RoomWords) -> Result<(), Reason> {
        if self.members[0].player.id != words.sender {
            return Err(Reason::NotHost);
        }
        let setup = RoomSetup { has_words: true, ..self.kind.races()?.setup.clone() };
        self.adopt(setup)?;
        self.kind.races()?.words = Some(words);
        (0..self.members.len()).for_each(|index| self.send_pictures(index));
        Ok(())
    }

    pub(super) fn start(&mut self) -> Result<(), Reason> {
        self.check_between_races()?;
        self.kind.races()?;
        self.starters().ok_or(Reason::TooFew)?;
        self.kind.races()?.is_starting = true;
        Ok(())
    }

    pub(super) fn call_off(&mut self) -> Result<(), Reason> {
        self.kind.races()?;
        if !self.is_playing() {
            return Err(Reason::NotNow);
        }
        // The first game knows no end but a cleared board, and would wait on its board for ever.
        self.members.retain_mut(|member| {
            let is_stranded = member.player.edition == Edition::FirstGame && member.seat.is_some();
            if is_stranded {
                member.send(Message::Closed(Reason::RaceEnded.into()));
            }
            !is_stranded
        });
        self.end_race();
        Ok(())
    }

    pub(super) fn present(&mut self, is_presenting: bool) -> Result<(), Reason> {
        self.check_between_races()?;
        self.kind.races()?;
        if self.members[0].is_presenting && !is_presenting {
            self.free_a_seat()?;
        }
        (self.members[0].is_presenting, self.members[0].is_ready) = (is_presenting, false);
        Ok(())
    }

    pub(super) fn remove(&mut self, index: usize, name: Option<Name>) -> Result<(), Reason> {
        let races = self.kind.races()?;
        let member = self.members.get_mut(index).filter(|_| index > 0);
        let member = member.filter(|it| name.is_none_or(|name| name == it.player.name));
        let member = member.ok_or(Reason::NotNow)?;
        member.send(Message::Closed(Reason::Removed.into()));
        races.removed.insert(member.player.id);
        self.release(index);
        Ok(())
    }
}
