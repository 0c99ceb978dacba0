//! One player's place at a game: the cursor, the selection, and the help that is shown to them.
//!
//! A seat turns picks and requests into moves. It changes the game only through [`Run::play`].

mod help;
mod lesson;
#[cfg(test)]
mod tests;

pub(crate) use help::{Advice, DeadEnd, HelpRequest, Light, Marked};
pub(crate) use lesson::{Lesson, Topic};

use crate::{
    board::{Cell, Size, Way},
    modes::{Moment, Run},
    round::{Act, Attack, Attempt, Item, Move, Pick, Played, Round, SeatId, Tile, TileId},
};
use help::Help;

/// The result of a pick or a request.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Selected,
    Deselected,
    /// Two equal tiles do not link. The second is now selected, unless they are words.
    Blocked(Attempt),
    /// A word has been given the wrong partner, and neither is selected.
    Mistaken([Tile; 2]),
    /// The tile cannot be picked yet, and the tiles that it waits for are lit.
    Held(Tile),
    Played(Played),
    /// Advice, with the move that it took: a new hint and a rewind are moves too.
    Advised(Advice, Option<Played>),
}

impl Event {
    /// Returns the move that went on the tape, if one did.
    pub(crate) fn played(&self) -> Option<&Played> {
        match self {
            Self::Played(played) | Self::Advised(_, Some(played)) => Some(played),
            _ => None,
        }
    }

    pub(crate) fn attempt(&self) -> Option<&Attempt> {
        match self {
            Self::Blocked(attempt) | Self::Played(Played { act: Act::Linked(attempt), .. }) => {
                Some(attempt)
            }
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Seat {
    id: SeatId,
    /// The keyboard's or the gamepad's place on the board.
    pub(crate) cursor: Cell,
    selected: Option<TileId>,
    help: Help,
}

impl Default for Seat {
    fn default() -> Self {
        Self { id: SeatId::FIRST, cursor: Cell::new(1, 1), selected: None, help: Help::default() }
    }
}

impl Seat {
    /// Returns the seat of a duel's second player, whose cursor starts in the far corner.
    pub(crate) fn second(size: Size) -> Self {
        let cursor = Cell::new(size.rows(), size.columns());
        Self { id: SeatId::SECOND, cursor, ..Self::default() }
    }

    pub(crate) fn id(&self) -> SeatId {
        self.id
    }

    /// Players who take turns share one cursor, and no selection.
    pub(crate) fn hand_to(&mut self, id: SeatId) {
        (self.id, self.selected) = (id, None);
    }

    pub(crate) fn selected(&self) -> Option<TileId> {
        self.selected
    }

    /// Moves the cursor one cell, stopping at the edge.
    pub(crate) fn move_cursor(&mut self, way: Way, size: Size) {
        self.cursor =
            self.cursor.step(way).filter(|&next| size.contains(next)).unwrap_or(self.cursor);
    }

    /// Does nothing if the tile is gone, the game has ended, or the player may not pick now.
    pub(crate) fn pick(&mut self, run: &mut Run, tile: TileId, now: Moment) -> Option<Event> {
        run.expire(now);
        let second = run.round().tiles().get(tile).filter(|_| run.ending().is_none())?;
        if !run.rules().may_pick(self.id, run.time(now)) {
            return None;
        }
        run.start_clock(now);
        self.help.notice_pick(second);
        let (round, is_words) = (run.round(), run.mode().words().is_some());
        let first = self.selected.and_then(|id| round.tiles().get(id));
        let pick = round.judge_pick(first, second, is_words, |pair| self.in_order(round, pair));
        self.selected = pick.selection(first, second, is_words).map(|tile| tile.id);
        if let Some(answers) = run.own_answers() {
            answers.note_pick(&pick);
        }
        match pick {
            Pick::Held => {
                self.help.light_awaited(run.round().tiles(), second);
                Some(Event::Held(second))
            }
            Pick::Selected => Some(Event::Selected),
            Pick::Deselected => Some(Event::Deselected),
            Pick::Mistaken(tiles) => Some(Event::Mistaken(tiles)),
            Pick::Tried(attempt) if attempt.result.is_err() => Some(Event::Blocked(attempt)),
            Pick::Tried(attempt) => {
                self.play(run, Move::Link(Tile::cells(attempt.tiles)).by(self.id), now)
            }
        }
    }

    /// Picks two tiles, whatever was selected.
    pub(crate) fn pick_both(
        &mut self,
        run: &mut Run,
        tiles: [TileId; 2],
        now: Moment,
    ) -> Option<Event> {
        self.selected = None;
        match self.pick(run, tiles[0], now)? {
            Event::Selected => self.pick(run, tiles[1], now),
            refusal => Some(refusal),
        }
    }

    /// Returns two picks as they are tried. A hinted push is made its own way round, since only
    /// that is proved.
    pub(crate) fn in_order(&self, round: &Round, [first, second]: [Tile; 2]) -> [Tile; 2] {
        let is_reversed = self.marked().is_some_and(|marked| {
            marked.light == Light::Safe
                && marked.tiles == [second.id, first.id]
                && !round
                    .position()
                    .is_same_link([first.cell, second.cell], [second.cell, first.cell])
        });
        if is_reversed { [second, first] } else { [first, second] }
    }

    /// Ignores hints and shuffles, which are requested as in any other game.
    pub(crate) fn use_item(&mut self, run: &mut Run, item: Item, now: Moment) -> Option<Event> {
        let selected = self.selected.and_then(|id| run.round().tiles().get(id));
        let made = match item {
            Item::Hint | Item::Shuffle => return None,
            Item::Bomb => Move::Bomb(run.round().pair_to_bomb(selected)?),
            Item::Shield => Move::Shield,
            Item::Attack(attack) => Move::Attack(attack),
        };
        self.play(run, made, now)
    }

    pub(crate) fn play(&mut self, run: &mut Run, made: Move, now: Moment) -> Option<Event> {
        let played = run.play(made, now)?;
        Some(self.follow(run, played))
    }

    pub(crate) fn pause(&mut self, run: &mut Run, now: Moment) {
        run.pause(now);
        self.clear(run);
    }

    /// Updates the seat after a move on its board, whoever made it.
    pub(crate) fn follow(&mut self, run: &Run, played: Played) -> Event {
        match played.act {
            Act::NextStage => *self = Self::default(),
            Act::Hit(Attack::Freeze) => self.clear(run),
            _ if played.change.is_some() => self.clear(run),
            _ => {}
        }
        Event::Played(played)
    }

    /// Drops the selection and all help, which applied to the previous position.
    fn clear(&mut self, run: &Run) {
        self.selected = None;
        self.help.notice_change(run.round().standing());
    }
}
