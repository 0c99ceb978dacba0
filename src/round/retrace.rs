//! Making the moves of a stored game again. Each is checked by the rules.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Clock, Event, Round, history::Next};
use crate::board::{Grid, Link, Position, Space, written};

/// Whatever changes the tiles or counts as help.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Move {
    Link(#[serde(with = "written::link")] Link),
    /// A link that "show me" made.
    Shown(#[serde(with = "written::link")] Link),
    Hint,
    /// This many moves were taken back at once.
    Undo(usize),
    Redo,
    /// The grid itself, as a seed would mean another one to a later dealer.
    Shuffle(#[serde(with = "written::grid")] Box<Grid>),
    /// The next board of a game that has several. The mode says what its rules are.
    Stage(#[serde(with = "written::grid")] Box<Grid>),
}

impl Round {
    /// `None` if the rules forbid it. [`Round::catch_up`] must follow the last of a series.
    pub(crate) fn retrace(&mut self, made: &Move) -> Option<()> {
        match made {
            _ if self.is_won() => return None,
            Move::Link([from, to]) | Move::Shown([from, to]) => {
                self.grid().route(*from, *to, self.rule()).ok()?;
                self.history.link([self.tiles().on(*from)?, self.tiles().on(*to)?]);
                self.helps.shown += usize::from(matches!(made, Move::Shown(_)));
                self.has_begun = true;
            }
            Move::Hint => self.helps.hints += 1,
            Move::Undo(moves) => {
                (0..*moves).try_for_each(|_| self.can_undo().then(|| self.history.undo()))?;
                self.helps.undos += 1;
            }
            Move::Redo => self.can_redo().then(|| self.history.redo())?,
            Move::Shuffle(grid) => {
                let shuffled = self.position().with_grid(Grid::clone(grid));
                has_the_same_pieces(self.position(), &shuffled).then_some(())?;
                self.history.shuffle(shuffled, None);
                self.helps.shuffles += 1;
            }
            Move::Stage(_) => return None,
        }
        Some(())
    }

    /// Brings all that follows from the tiles up to date, and stops the clock at this time.
    pub(crate) fn catch_up(&mut self, time: Duration) {
        self.has_begun |= time > self.clock.elapsed(Duration::ZERO);
        self.clock = Clock::stopped_at(time);
        self.after_change();
    }

    /// What a move would look like if it were made now.
    pub(crate) fn event_of(&self, next: &Move) -> Option<Event> {
        let tiles = match next {
            Move::Link([from, to]) | Move::Shown([from, to]) => {
                [self.tiles().on(*from)?, self.tiles().on(*to)?]
            }
            Move::Redo => match self.history.next_move()? {
                Next::Link(tiles) => tiles,
                Next::Shuffle => return Some(Event::Shuffled),
            },
            Move::Shuffle(_) => return Some(Event::Shuffled),
            Move::Undo(_) => {
                let mut after = self.clone();
                after.retrace(next)?;
                return Some(Event::Undone { tiles: after.tiles_left() - self.tiles_left() });
            }
            Move::Hint | Move::Stage(_) => return None,
        };
        self.attempt(tiles).map(Event::Tried)
    }

    /// Takes what [`Round::known_order`] gave. It is not used unless it clears the board.
    pub(crate) fn recall_order(&mut self, order: &[Link]) {
        if self.history.take_order(order) {
            self.after_change();
        }
    }
}

fn has_the_same_pieces(before: &Position, after: &Position) -> bool {
    let pieces = |position: &Position| {
        let grid = position.grid();
        let stones = grid.size().cells().filter(|&cell| grid.get(cell) == Space::Stone);
        let mut kinds: Vec<_> = grid.tiles().map(|(_, kind)| kind).collect();
        kinds.sort_unstable();
        (grid.size(), stones.collect::<Vec<_>>(), kinds)
    };
    pieces(before) == pieces(after)
}
