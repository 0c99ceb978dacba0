//! A room's race: who starts, how it stands, when it ends, and its report.

use std::{collections::BTreeMap, time::Duration};

use axum::extract::ws::Utf8Bytes;
use jiff::Timestamp;

use super::{Room, RoomKind};
use crate::{
    board::Kind,
    modes::{Answers, Entrant, Millis, Online, Placing, RaceField, Run},
    protocol::{
        Message, Numbered, Place, Presence, RaceStart, Reason, ReplayId, Standings, USUAL_SEATS,
        is_large,
    },
    records::{Report, ReportId, ReportLine},
    round::SeatId,
    server::{edition::Edition, game},
};

/// The standings go out at most once in this time for each racer, so once a second for 40.
const PAUSE_PER_RACER: Duration = Duration::from_millis(25);

impl Room {
    /// Returns the indices of the members who would race now, or `None` if they are too few.
    pub(super) fn starters(&self) -> Option<Vec<usize>> {
        let RoomKind::Races(races) = &self.kind else { return None };
        let mut ready =
            Vec::from_iter((0..self.members.len()).filter(|&it| self.members[it].is_ready));
        if ready.len() + races.setup.bots.len() > USUAL_SEATS {
            ready.retain(|&index| self.members[index].player.edition != Edition::FirstGame);
        }
        (!ready.is_empty() && ready.len() + races.setup.bots.len() >= 2).then_some(ready)
    }

    pub(super) async fn race_if_due(&mut self) {
        let is_asked = self.kind.races().is_ok_and(|races| std::mem::take(&mut races.is_starting));
        let all_are_ready =
            || self.members.iter().all(|member| member.is_ready && !member.is_away());
        if self.is_playing() || !is_asked && !all_are_ready() {
            return;
        }
        let (Some(starters), Ok(races)) = (self.starters(), self.kind.races()) else { return };
        let people = starters.iter().map(|&index| &self.members[index]).map(|member| Entrant {
            name: member.player.name.clone(),
            bot: None,
            wins: member.wins,
        });
        let bots = races.setup.bots.iter().map(|&bot| Entrant {
            name: format!("{bot:?}").into(),
            bot: Some(bot),
            wins: races.bot_wins.get(&bot).copied().unwrap_or(0),
        });
        let words = races.words.as_ref().map(|words| words.set.clone());
        let for_words = words.as_ref().map(|words| words.dealer_for_phones(races.setup.variant));
        // An attack would add tiles, and each word must have one partner.
        let has_items = races.setup.has_items && words.is_none();
        let field = RaceField {
            entrants: people.chain(bots).collect(),
            own: SeatId::FIRST,
            has_items,
            words,
        };
        let turn = races.deal_semaphore.acquire().await;
        let deal = match for_words.or_else(|| races.setup.dealer().ok()) {
            Some(dealer) => game::deal(dealer).await,
            None => None,
        };
        drop(turn);
        races.answers.clear();
        for (index, member) in self.members.iter_mut().enumerate() {
            let is_left_out = std::mem::take(&mut member.is_ready) && !starters.contains(&index);
            let refusal = deal
                .is_none()
                .then_some(Reason::NoDeal)
                .or(is_left_out.then_some(Reason::OldClient));
            refusal.into_iter().for_each(|reason| member.send(Message::Refused(reason.into())));
        }
        if let Some(deal) = deal {
            self.begin(Online::Race(field), deal, &starters);
        }
    }

    /// Bots do not race on alone.
    pub(super) fn end_if_nobody_races(&mut self) {
        let (Some(game), RoomKind::Races(_)) = (&self.game, &self.kind) else { return };
        let mut seats = self.members.iter().filter_map(|member| member.seat);
        if self.is_playing() && seats.all(|seat| game.run().round_of(seat).is_won()) {
            self.end_race();
        }
    }

    pub(super) fn end_race(&mut self) {
        let (Some(game), Ok(races)) = (&mut self.game, self.kind.races()) else { return };
        game.call_off();
        let (run, rules) = (game.run(), game.run().rules());
        let winner = rules.winner();
        if let Some(member) =
            self.members.iter_mut().find(|it| winner.is_some() && it.seat == winner)
        {
            member.wins += 1;
        } else if let Some(bot) = winner.and_then(|seat| rules.racer(seat).bot) {
            *races.bot_wins.entry(bot).or_default() += 1;
        }
        let sender = races.words.as_ref().map(|words| words.sender);
        races.report = sender.zip(report_of(run, &races.answers));
        let leader = winner.unwrap_or_else(|| rules.standings()[0].seat);
        self.standings_news = Default::default();
        self.standings_news.note_news();
        self.send_standings();
        self.end(Message::Ended { winner: leader });
        (0..self.members.len()).for_each(|index| self.send_report(index));
    }

    pub(super) fn send_report(&mut self, index: usize) {
        if let Ok(races) = self.kind.races()
            && let Some((owner, report)) = &races.report
            && *owner == self.members[index].player.id
        {
            self.members[index].send(Message::Report(report.clone().into()));
        }
    }

    /// Tells a member who races, and how they stand.
    pub(super) fn send_race(&mut self, index: usize) {
        let Some((game, standings)) = self.game.as_ref().zip(self.standings()) else { return };
        let (member, run) = (&mut self.members[index], game.run());
        if let Some(field) = run
            .mode()
            .field()
            .filter(|_| member.player.edition.gets_standings(is_large(game.run())))
        {
            let pairs = run.round().start().grid().tiles().count() / 2;
            let (game, racers) = (self.games_begun, field.entrants.clone());
            member.send(Message::Race(RaceStart { game, racers, seat: member.seat, pairs }));
            member.send(Message::Standings(standings));
        }
    }

    pub(super) fn send_standings(&mut self) {
        let Some(game) = &self.game else { return };
        if !self.standings_news.take(PAUSE_PER_RACER * game.run().rules().boards().count() as u32) {
            return;
        }
        let Some(standings) = self.standings() else { return };
        let text = Utf8Bytes::from(Numbered::from(Message::Standings(standings)).to_json());
        for member in &mut self.members {
            if member.player.edition.gets_standings(is_large(game.run())) {
                member.send_text(text.clone());
            }
        }
    }

    /// Returns `None` for a ranked game.
    fn standings(&self) -> Option<Standings> {
        let rules = Some(self.game.as_ref()?.run().rules()).filter(|it| it.has_rival_boards())?;
        let place = |Placing { seat, place, .. }| {
            let racer = rules.racer(seat);
            let presence = match self.members.iter().find(|member| member.seat == Some(seat)) {
                None if racer.bot.is_none() => Presence::Gone,
                Some(member) if member.is_away() => Presence::Away,
                _ => Presence::Here,
            };
            let time = racer.finished_at().map(Millis);
            Place { seat, place: place + 1, pairs_left: racer.pairs_left, time, presence }
        };
        Some(Standings {
            places: rules.standings().into_iter().map(place).collect(),
            is_over: rules.is_over(),
        })
    }
}

/// Returns `None` unless the race was on words, and someone has answered.
fn report_of(run: &Run, answers: &BTreeMap<SeatId, Answers>) -> Option<Report> {
    let (field, words) = run.mode().field().zip(run.mode().words())?;
    let last_kind = Kind::new(words.rows().len() as u16)?;
    let line = |Placing { seat, .. }| {
        let racer = Some(run.rules().racer(seat)).filter(|racer| racer.bot.is_none())?;
        let misses = |kind| answers.get(&seat).and_then(|it| it.0.get(&kind)).copied().unwrap_or(0);
        Some(ReportLine {
            name: field.entrant(seat).name.clone(),
            pairs_left: racer.pairs_left,
            time: racer.finished_at().map(Millis),
            misses: last_kind.and_below().map(misses).collect(),
        })
    };
    let racers = Vec::from_iter(run.rules().standings().into_iter().filter_map(line));
    let has_answered = |it: &ReportLine| {
        it.pairs_left < words.rows().len() || it.misses.iter().any(|&count| count > 0)
    };
    let id = ReportId(ReplayId::at(Timestamp::now()).0);
    racers.iter().any(has_answered).then(|| Report {
        id,
        list: words.list,
        rows: words.rows().to_vec(),
        racers,
    })
}
