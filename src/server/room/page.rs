//! Plays for a guest on the web page, who sends taps and is told what to draw.

use super::{Room, RoomKind};
use crate::{
    language::{Phrase, say},
    modes::{Online, Run},
    protocol::Reason,
    round::{Act, Attack, Item, Move, Pick, Played, SeatId, Tile, TileId},
    server::{
        drawing::{Frame, PageMessage, Painter},
        edition::Edition,
        room::member::RoomMember,
    },
};

impl Room {
    /// Returns the link that the tap makes. Any other result is drawn at once.
    pub(super) fn pick(
        &mut self,
        index: usize,
        seat: SeatId,
        tile: TileId,
    ) -> Result<Option<Move>, Reason> {
        let game = self.game.as_ref().filter(|game| game.is_running()).ok_or(Reason::NotNow)?;
        let (member, run) = (&mut self.members[index], game.run());
        let (painter, round, is_words) =
            (Painter { run, seat }, run.round_of(seat), run.mode().words().is_some());
        let Some(second) =
            round.tiles().get(tile).filter(|_| run.rules().may_pick(seat, game.time()))
        else {
            member.draw(painter, Frame::default(), None);
            return Ok(None);
        };
        let first = member.selected.and_then(|id| round.tiles().get(id));
        let pick = round.judge_pick(first, second, is_words, |pair| pair);
        member.selected = pick.selection(first, second, is_words).map(|tile| tile.id);
        if let (RoomKind::Races(races), true) = (&mut self.kind, is_words) {
            races.answers.entry(seat).or_default().note_pick(&pick);
        }
        let (frame, note) = match &pick {
            // The page shows a first tap by itself, and an answer would double the messages.
            Pick::Selected if first.is_none() => return Ok(None),
            Pick::Selected | Pick::Deselected => (Frame::default(), None),
            Pick::Held => (painter.held(second), Some(second.why_held(round.position()))),
            Pick::Mistaken(tiles) => (Painter::refused(tiles), Some(say!("not-that-one"))),
            Pick::Tried(attempt) => match &attempt.result {
                Ok(_) => return Ok(Some(Move::Link(Tile::cells(attempt.tiles)))),
                Err(why) => {
                    let has_sliding = round.position().variant().has_sliding;
                    (painter.blocked(attempt), Some(why.phrase(has_sliding, is_words)))
                }
            },
        };
        member.draw(painter, frame, note);
        Ok(None)
    }

    /// Gives a page the pictures of the room's words.
    pub(super) fn send_pictures(&mut self, index: usize) {
        if let Ok(races) = self.kind.races()
            && let (Some(words), Edition::Page(_)) =
                (&races.words, self.members[index].player.edition)
        {
            self.members[index].send_text(words.pictures.clone());
        }
    }
}

impl RoomMember {
    /// Returns the move for an item. A shuffle is none, since it has to be searched for.
    pub(super) fn move_for(&self, item: Item, run: &Run, seat: SeatId) -> Option<Move> {
        let round = run.round_of(seat);
        Some(match item {
            Item::Hint => Move::Hint,
            Item::Shuffle => return None,
            Item::Bomb => {
                Move::Bomb(round.pair_to_bomb(self.selected.and_then(|id| round.tiles().get(id)))?)
            }
            Item::Shield => Move::Shield,
            Item::Attack(attack) => Move::Attack(attack),
        })
    }

    /// Draws a move on the member's own board, or the warning of an attack on it.
    pub(super) fn draw_move(&mut self, painter: Painter, played: &Played) {
        if played.board == painter.seat {
            if played.change.is_some() || played.act == Act::Hit(Attack::Freeze) {
                self.selected = None;
            }
            self.draw(painter, painter.frame(played), painter.note(played));
        } else if matches!(played.act, Act::Attacked(_, target) if target == painter.seat) {
            self.draw(painter, Frame::default(), None);
        }
    }

    fn draw(&mut self, painter: Painter, frame: Frame, note: Option<Phrase>) {
        let Edition::Page(language) = self.player.edition else { return };
        let state = painter.state(self.answered, self.selected, language);
        let note = note.map(|note| language.say(&note));
        self.send_text(PageMessage::Drawn { frame, note, state }.to_text());
    }
}

/// Returns what a guest is told as the game begins.
pub(super) fn introduction(online: &Online, run: &Run) -> Phrase {
    let position = run.round().start();
    let goal = match online {
        Online::Ranked(table) => return table.about(),
        Online::Race(field) if field.words.is_some() => say!("words-start"),
        Online::Race(field) if field.has_items => say!("start-with-items"),
        Online::Race(_) => say!("start-race"),
    };
    let turns =
        position.rule().max_turns().map(|turns| say!("web-turns", count = usize::from(turns)));
    let marks = position.grid().marks().families().iter().map(|it| Phrase::of_family("about", it));
    let sliding = position.variant().has_sliding.then(|| say!("about-sliding"));
    Phrase::sentences([goal].into_iter().chain(turns).chain(marks).chain(sliding))
}
