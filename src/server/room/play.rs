//! A room's game, from its deal to its result.

use std::{cell::LazyCell, sync::Arc};

use axum::extract::ws::Utf8Bytes;

use super::{Room, RoomKind, page::introduction};
use crate::{
    deal::Deal,
    modes::{Online, Shuffle},
    protocol::{
        Finish, Message, Numbered, Problem, Reason, Recording, Request, RequestId, Snapshot, Stake,
        is_large,
    },
    round::{Item, Pick, SeatId, Tile, TileId},
    server::{
        Shared,
        database::NewResult,
        drawing::{PageMessage, Painter},
        edition::Edition,
        game::{Made, ServerGame, ShuffleCause},
        ranked::DailyTry,
    },
};

impl Room {
    pub(super) fn is_playing(&self) -> bool {
        self.game.is_some() && self.ending.is_none()
    }

    /// `starters` has the indices of the members who play, in the order of their seats.
    pub(super) fn begin(&mut self, online: Online, deal: Deal, starters: &[usize]) {
        (self.game, self.ending) = (Some(ServerGame::begin(online, deal)), None);
        self.games_begun += 1;
        for member in &mut self.members {
            (member.seat, member.answered, member.selected) = Default::default();
        }
        for (&index, seat) in starters.iter().zip(SeatId::all(starters.len())) {
            self.members[index].seat = Some(seat);
        }
        (0..self.members.len()).for_each(|index| self.send_game(index));
    }

    /// Sends the whole game so far. A member without a seat gets only the standings.
    pub(super) fn send_game(&mut self, index: usize) {
        self.send_race(index);
        let member = &mut self.members[index];
        let (Some(game), Some(seat)) = (&self.game, member.seat) else { return };
        let (room, clock, run) = (self.registration.code, game.clock_millis(), game.run());
        if let Edition::Page(language) = member.player.edition {
            let (painter, about) =
                (Painter { run, seat }, language.say(&introduction(&game.online, run)));
            let (board, state) = (painter.board(), painter.state(member.answered, None, language));
            member.send_text(PageMessage::View { room, clock, about, board, state }.to_text());
        } else {
            let snapshot = Snapshot {
                recording: Recording::of(run.tape()),
                room,
                game: self.games_begun,
                clock,
                answered: member.answered,
                stake: Stake::of(&game.online, seat),
            };
            member.send(Message::Board(snapshot.into()));
        }
        if let Some(ending) = &self.ending {
            member.send(ending.clone());
        }
    }

    pub(super) fn catch_up(&mut self) {
        while let Some(made) = self.game.as_mut().and_then(ServerGame::step) {
            self.announce(made, Answer::AsToAll);
        }
    }

    pub(super) fn finish_shuffle(&mut self, shuffled: Shuffle) {
        let asker = self.members.iter().position(|member| member.seat == Some(shuffled.seat));
        match (self.game.as_mut().and_then(|game| game.finish_shuffle(shuffled)), asker) {
            (Some((ShuffleCause::Item(Some(id)), Ok(made))), _) => {
                self.announce(made, Answer::Numbered(id))
            }
            (Some((_, Ok(made))), _) => self.announce(made, Answer::AsToAll),
            (Some((ShuffleCause::Item(id), Err(problem))), Some(index)) => {
                self.members[index].send(Numbered { content: Message::Refused(problem), id })
            }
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
        let made = match request.content {
            Request::Shuffle { seen } => return Ok(game.use_shuffle(seat, seen, request.id)?),
            Request::Use { item: Item::Shuffle } => {
                return Ok(game.use_shuffle(seat, None, request.id)?);
            }
            Request::Use { item } => member.move_for(item, game.run(), seat),
            Request::Mistake { tiles } => return Ok(self.note_mistake(seat, tiles)?),
            Request::Pick { tile } => match self.pick(index, seat, tile)? {
                None => return Ok(()),
                link => link,
            },
            other => other.player_move(),
        };
        let (game, made) = self.game.as_mut().zip(made).ok_or(Reason::NotNow)?;
        let made = game.play(seat, made)?;
        self.announce(made, request.id.map_or(Answer::None, Answer::Numbered));
        Ok(())
    }

    fn note_mistake(&mut self, seat: SeatId, tiles: [TileId; 2]) -> Result<(), Reason> {
        let run = self.game.as_ref().filter(|game| game.is_running()).ok_or(Reason::Illegal)?.run();
        let [first, second] =
            tiles.map(|id| run.round_of(seat).tiles().get(id).ok_or(Reason::Illegal));
        let tiles = [first?, second?];
        if run.mode().words().is_none() || !Tile::is_a_mistake(tiles) {
            return Err(Reason::Illegal);
        }
        self.kind.races()?.answers.entry(seat).or_default().note_pick(&Pick::Mistaken(tiles));
        Ok(())
    }

    /// Tells each racer of a move as their client needs it, and ends the game if the move does.
    fn announce(&mut self, Made { moved, played }: Made, answer: Answer) {
        let Some(game) = &self.game else { return };
        let (run, is_large, mover) = (game.run(), is_large(game.run()), moved.seat);
        let message =
            |id| Utf8Bytes::from(Numbered { content: Message::Moved(moved.clone()), id }.to_json());
        let to_all = LazyCell::new(|| message(None));
        for member in &mut self.members {
            let Some(seat) = member.seat else { continue };
            match (member.player.edition, answer) {
                (Edition::Page(_), _) => member.draw_move(Painter { run, seat }, &played),
                (_, Answer::Numbered(id)) if seat == mover => member.send_text(message(Some(id))),
                (_, Answer::None) if seat == mover => {}
                (edition, _) if seat == mover || edition.gets_rivals_moves(is_large) => {
                    member.send_text(to_all.clone())
                }
                _ => {}
            }
        }
        self.standings_news.note_news();
        match &mut self.kind {
            _ if !run.is_over() => {}
            // The task outlives the room, so the result is stored even if the player goes.
            RoomKind::Ranked(table, player, held) => {
                let (shared, recording) = (&self.registration.shared, Recording::of(run.tape()));
                let result = NewResult::new(*table, *player, run.time_of_last_move(), recording);
                let ranking = rank(shared.clone(), result, run.round().pairs_taken(), held.take());
                self.storing = Some(shared.tasks.spawn(ranking));
            }
            RoomKind::Races(_) => self.end_race(),
        }
    }

    pub(super) fn end(&mut self, ending: Message) {
        for member in self.members.iter_mut().filter(|member| member.seat.is_some()) {
            member.send(ending.clone());
        }
        self.ending = Some(ending);
    }
}

/// How the one on whose board a move is made hears of it.
#[derive(Clone, Copy)]
enum Answer {
    AsToAll,
    Numbered(RequestId),
    /// The mover has sent the move without an id.
    None,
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
