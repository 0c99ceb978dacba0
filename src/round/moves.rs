//! The moves, and the one function that checks and makes them.

use serde::{Deserialize, Serialize};

use super::{Act, AddedPair, Attack, Attempt, Choice, Played, Round, Tile, history::Next};
use crate::board::{Grid, Link, Mark, Position, Push, Route, Slide, Space, Trace, written};

/// Anything that changes the tiles or counts as help. A stored game is a list of these.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Move {
    Link(#[serde(with = "written::link")] Link),
    /// A link that "show me" made.
    Shown(#[serde(with = "written::link")] Link),
    Hint,
    /// Takes back this many moves at once.
    Undo(usize),
    Redo,
    /// Stores the grid itself, since a later dealer could make another grid from the same seed.
    Shuffle(#[serde(with = "written::grid")] Box<Grid>),
    /// The next board of a game that has several. The mode supplies its rule and gravity.
    Stage(#[serde(with = "written::grid")] Box<Grid>),
    /// `Bomb`, `Shield`, `Attack` and `Hit` occur only in a race with items.
    Bomb(#[serde(with = "written::link")] Link),
    Shield,
    Attack(Attack),
    /// The oldest attack on this board lands, with the pairs that it adds.
    Hit(Attack, Vec<AddedPair>),
    /// A move by a player other than the first.
    By(SeatId, Box<Move>),
    /// Answers a question between two of Rush's stages.
    Choose(Choice),
}

/// Numbers the players of a race or a duel from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct SeatId(u8);

impl SeatId {
    /// The game's own player.
    pub(crate) const FIRST: Self = Self(0);
    pub(crate) const SECOND: Self = Self(1);

    pub(crate) fn all(count: usize) -> impl Iterator<Item = Self> + Clone {
        (0..=u8::MAX).map(Self).take(count)
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

impl Move {
    /// Returns the move as the tape records it when `seat` makes it.
    pub(crate) fn by(self, seat: SeatId) -> Self {
        if seat == SeatId::FIRST { self } else { Self::By(seat, self.into()) }
    }

    /// The inverse of [`Move::by`].
    pub(crate) fn split(&self) -> (SeatId, &Self) {
        match self {
            Self::By(seat, made) if *seat != SeatId::FIRST => (*seat, made),
            _ => (SeatId::FIRST, self),
        }
    }
}

/// How often each kind of help was used. An undo does not reduce the counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct HelpCounts {
    pub(crate) hints: usize,
    /// A rewind counts as one.
    pub(crate) undos: usize,
    pub(crate) shuffles: usize,
    /// The links that "show me" made.
    pub(crate) shown: usize,
}

impl HelpCounts {
    pub(crate) fn any(self) -> bool {
        self != Self::default()
    }
}

impl Round {
    /// Returns `None`, and changes nothing, if the rules of the board forbid the move.
    pub(crate) fn apply(&mut self, made: &Move) -> Option<Played> {
        let played = match *made {
            _ if self.is_won() => return None,
            Move::Link([from, to]) | Move::Shown([from, to]) => {
                let tiles = [self.tiles().on(from)?, self.tiles().on(to)?];
                let attempt = self.attempt(tiles).filter(|attempt| attempt.result.is_ok())?;
                self.helps.shown += usize::from(matches!(made, Move::Shown(_)));
                Played::new(Act::Linked(attempt), self.history.link(tiles))
            }
            Move::Hint => {
                self.hinted.insert(self.position_hash());
                self.helps.hints += 1;
                Played::new(Act::Hinted, None)
            }
            Move::Undo(moves) if moves > self.history.depth() => return None,
            Move::Undo(moves) => {
                self.helps.undos += 1;
                Played::new(Act::Undone, self.history.undo(moves))
            }
            Move::Redo => {
                let act = match self.history.next_move()? {
                    Next::Link(tiles) => Act::Linked(self.attempt(tiles)?),
                    Next::Shuffle => Act::Shuffled,
                };
                Played::new(act, self.history.redo())
            }
            Move::Shuffle(ref grid) => {
                let shuffled = self.position().with_grid(Grid::clone(grid));
                if !has_the_same_pieces(self.position(), &shuffled) {
                    return None;
                }
                self.helps.shuffles += 1;
                Played::new(Act::Shuffled, self.rearrange(self.tiles().shuffled_to(shuffled), None))
            }
            // Only a mode's rules can make these moves.
            Move::Stage(_)
            | Move::Choose(_)
            | Move::Bomb(_)
            | Move::Shield
            | Move::Attack(_)
            | Move::Hit(..)
            | Move::By(..) => return None,
        };
        self.open_links.take();
        Some(played)
    }

    /// Searches for a route. Returns `None` unless given two free tiles of one kind.
    pub(crate) fn attempt(&self, tiles: [Tile; 2]) -> Option<Attempt> {
        let result = self.position().try_link(Tile::cells(tiles))?;
        let slides = result.iter().filter_map(Route::push).flat_map(Push::slides);
        let moved = |Slide { from, to }| Some(Tile { cell: to, ..self.tiles().on(from)? });
        let pushed = slides.filter_map(moved).collect();
        Some(Attempt { tiles, result, pushed })
    }

    /// Searches again for the latest attempt's route, and keeps the steps. A move keeps none, since
    /// that would double the time in which a long game is loaded.
    pub(crate) fn trace(&self, attempt: &Attempt) -> Trace {
        let link = Tile::cells(attempt.tiles);
        match attempt.result {
            Ok(_) => self.history.before_last_link().position().trace(link),
            Err(_) => self.position().trace(link),
        }
    }
}

/// A shuffle may drop a mark for which it finds no place, but never one to rescue.
fn has_the_same_pieces(before: &Position, after: &Position) -> bool {
    let pieces = |position: &Position| {
        let grid = position.grid();
        let stones = grid.size().cells().filter(|&cell| grid.get(cell) == Space::Stone);
        let mut kinds: Vec<_> = grid.tiles().map(|(_, kind)| kind).collect();
        kinds.sort_unstable();
        (grid.size(), stones.collect::<Vec<_>>(), kinds)
    };
    let [old, new] = [before, after].map(|position| position.grid().marks());
    pieces(before) == pieces(after)
        && new.present().iter().all(|mark| new.of(mark) <= old.of(mark))
        && new.of(Mark::Rescue) == old.of(Mark::Rescue)
}
