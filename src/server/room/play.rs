//! A room's game, from its deal to its result.

use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;

use super::{Room, RoomKind};
use crate::{
    deal::Deal,
    modes::{Bot, Entrant, Online, RaceField, Shuffle},
    protocol::{
        Finish, Message, Moved, Numbered, Problem, Reason, Recording, Request, RequestId, Snapshot,
        Stake,
    },
    round::SeatId,
    server::{
        Shared,
        database::NewResult,
        game::{self, ServerGame, ShuffleCause},
        ranked::DailyTry,
    },
};

impl Room {
    pub(super) fn is_playing(&self) -> bool {
        self.game.is_some() && self.ending.is_none()
    }

    pub(super) async fn race_if_all_are_ready(&mut self) {
        let RoomKind::Races(setup, turn) = &self.kind else { return };
        let all_are_ready =
            self.members.iter().all(|member| member.is_ready && member.away_until().is_none());
        let has_rivals = !self.members.is_empty() && self.members.len() + setup.bots.len() >= 2;
        if !all_are_ready || !has_rivals || self.is_playing() {
            return;
        }
        let people = self.members.iter().map(|member| Entrant {
            name: member.player.name.clone(),
            bot: None,
            wins: member.wins,
        });
        let bots = setup.bots.iter().map(|&bot| Entrant {
            name: format!("{bot:?}").into(),
            bot: Some(bot),
            wins: self.bot_wins.get(&bot).copied().unwrap_or(0),
        });
        let field = RaceField {
            entrants: people.chain(bots).collect(),
            own: SeatId::FIRST,
            has_items: setup.has_items,
        };
        let turn = turn.acquire().await;
        let deal = match setup.dealer() {
            Ok(dealer) => game::deal(dealer).await,
            Err(_) => None,
        };
        drop(turn);
        self.members.iter_mut().for_each(|member| member.is_ready = false);
        match deal {
            Some(deal) => self.begin(Online::Race(field), deal),
            None => {
                self.last_lobby = None;
                self.members
                    .iter_mut()
                    .for_each(|member| member.send(Message::Refused(Reason::NoDeal.into())))
            }
        }
    }

    pub(super) fn begin(&mut self, online: Online, deal: Deal) {
        (self.game, self.ending) = (Some(ServerGame::begin(online, deal)), None);
        self.games_begun += 1;
        for (index, seat) in SeatId::all(self.members.len()).enumerate() {
            let member = &mut self.members[index];
            (member.seat, member.answered) = (Some(seat), RequestId::default());
            self.send_game(index);
        }
    }

    /// Sends the whole game so far to a member who has a seat.
    pub(super) fn send_game(&mut self, index: usize) {
        let member = &mut self.members[index];
        let (Some(game), Some(seat)) = (&self.game, member.seat) else { return };
        let snapshot = Snapshot {
            recording: Recording::of(game.run().tape()),
            room: self.registration.code,
            game: self.games_begun,
            clock: game.clock_millis(),
            answered: member.answered,
            stake: Stake::of(&game.online, seat),
        };
        member.send(Message::Board(snapshot.into()));
        if let Some(ending) = &self.ending {
            member.send(ending.clone());
        }
    }

    /// Drops a game that all its people have left, so that bots do not race on alone.
    pub(super) fn drop_deserted_game(&mut self) {
        self.game.take_if(|_| self.members.iter().all(|member| member.seat.is_none()));
    }

    pub(super) fn catch_up(&mut self) {
        while let Some(moved) = self.game.as_mut().and_then(ServerGame::step) {
            self.announce(moved, None);
        }
    }

    pub(super) fn finish_shuffle(&mut self, shuffled: Shuffle) {
        let asker = self.members.iter().position(|member| member.seat == Some(shuffled.seat));
        match (self.game.as_mut().and_then(|game| game.finish_shuffle(shuffled)), asker) {
            (Some((ShuffleCause::Item(id), moved)), Some(index)) => {
                let content = moved.clone().map_or_else(Message::Refused, Message::Moved);
                self.members[index].send(Numbered { content, id });
                if let Ok(moved) = moved {
                    self.announce(moved, asker);
                }
            }
            (Some((_, Ok(moved))), _) => self.announce(moved, None),
            _ => {}
        }
    }

    pub(super) fn make_move(
        &mut self,
        index: usize,
        request: Numbered<Request>,
    ) -> Result<(), Problem> {
        let member = &mut self.members[index];
        let (Some(game), Some(seat)) = (&mut self.game, member.seat) else {
            return Err(Reason::NotNow.into());
        };
        match request.id {
            // A client that reconnects resends its unanswered requests.
            Some(id) if id <= member.answered => return Ok(()),
            Some(id) => member.answered = id,
            None => {}
        }
        if let Request::Shuffle { seen } = request.content {
            return Ok(game.use_shuffle(seat, seen, request.id)?);
        }
        let moved = game.play(seat, request.content.player_move().ok_or(Reason::NotNow)?)?;
        if request.id.is_some() {
            member.send(Numbered { content: Message::Moved(moved.clone()), id: request.id });
        }
        self.announce(moved, Some(index));
        Ok(())
    }

    /// Sends a move to every racer except `asker`, and ends the game if the move decides it.
    fn announce(&mut self, moved: Moved, asker: Option<usize>) {
        let winner = moved.seat;
        self.send_to_racers(Message::Moved(moved), asker);
        let Some(run) = self.game.as_ref().map(ServerGame::run).filter(|run| run.is_decided())
        else {
            return;
        };
        match &mut self.kind {
            // The task outlives the room, so the result is stored even if the player goes.
            RoomKind::Ranked(table, player, held) => {
                let (shared, recording) = (&self.registration.shared, Recording::of(run.tape()));
                let result = NewResult::new(*table, *player, run.time_of_last_move(), recording);
                let ranking = rank(shared.clone(), result, run.round().pairs_taken(), held.take());
                self.storing = Some(shared.tasks.spawn(ranking));
            }
            RoomKind::Races(..) => {
                let bot = run.rules().racer(winner).bot;
                self.count_win(winner, bot);
                self.end(Message::Ended { winner });
            }
        }
    }

    pub(super) fn end(&mut self, ending: Message) {
        self.send_to_racers(ending.clone(), None);
        self.ending = Some(ending);
    }

    fn send_to_racers(&mut self, message: Message, skip: Option<usize>) {
        let text = Utf8Bytes::from(Numbered::from(message).to_json());
        for (index, member) in self.members.iter_mut().enumerate() {
            if member.seat.is_some() && Some(index) != skip {
                member.send_text(text.clone());
            }
        }
    }

    fn count_win(&mut self, seat: SeatId, bot: Option<Bot>) {
        if let Some(member) = self.members.iter_mut().find(|member| member.seat == Some(seat)) {
            member.wins += 1;
        } else if let Some(bot) = bot {
            *self.bot_wins.entry(bot).or_default() += 1;
        }
    }
}

/// Returns the message that ends a ranked game, after spending a Daily's try.
async fn rank(
    shared: Arc<Shared>,
    result: NewResult,
    pairs: usize,
    held: Option<DailyTry>,
) -> Message {
    let NewResult { id, table, player, time, .. } = result;
    if time < shared.limits.min_ranked_time(pairs) {
        tracing::info!(%player, %table, ?time, "too quick to rank");
        if let Some(held) = held {
            held.spend().await;
        }
        return Message::Finished(Finish { time, rank: None, replay: None, best: None });
    }
    match shared.store(result).await {
        Ok(best) => Message::Finished(Finish {
            time,
            rank: Some(best.rank),
            replay: Some(id),
            best: Some(best),
        }),
        Err(reason) => Message::Closed(reason.into()),
    }
}
