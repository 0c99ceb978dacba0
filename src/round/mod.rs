//! One game in progress: its moves, the selection, the clock and the help that is given.

mod clock;
mod coach;
mod history;
mod lesson;
mod proof;
mod retrace;
#[cfg(test)]
mod tests;
mod tiles;

pub(crate) use clock::{Clock, Moment};
pub(crate) use coach::{Advice, DeadEnd, Light, Marked, Wish};
pub(crate) use history::{Answer, WayBack};
pub(crate) use lesson::{Lesson, Topic};
pub(crate) use proof::Standing;
pub(crate) use retrace::Move;
pub(crate) use tiles::{Tile, TileId, Tiles};

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{
    board::{Grid, Link, Position, Route, Rule, Trace, WhyNot},
    deal::Deal,
};
use coach::Coach;
use history::History;

/// What has happened in a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Selected,
    Deselected,
    Tried(Attempt),
    Shuffled,
    /// Moves were taken back, and this many tiles with them.
    Undone {
        tiles: usize,
    },
    Advised(Advice),
}

/// Two equal tiles were put to the rule. If they link they are gone; if not, the second is selected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Attempt {
    pub(crate) tiles: [Tile; 2],
    pub(crate) result: Result<Route, WhyNot>,
    pub(crate) trace: Trace,
}

/// How often each kind of help was taken. An undo takes none of it back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Helps {
    pub(crate) hints: usize,
    /// A rewind counts as one.
    pub(crate) undos: usize,
    pub(crate) shuffles: usize,
    /// The links that "show me" made.
    pub(crate) shown: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Round {
    history: History,
    coach: Coach,
    selected: Option<TileId>,
    open_links: usize,
    helps: Helps,
    clock: Clock,
    has_begun: bool,
}

impl Round {
    /// From a position with no known clearing order.
    pub(crate) fn new(start: Position) -> Self {
        Self::at_start_of(History::new(start, None))
    }

    pub(crate) fn dealt(deal: Deal) -> Self {
        Self::at_start_of(History::new(deal.position().clone(), Some(deal.order().to_vec())))
    }

    fn at_start_of(history: History) -> Self {
        let mut round = Self {
            history,
            coach: Coach::default(),
            selected: None,
            open_links: 0,
            helps: Helps::default(),
            clock: Clock::default(),
            has_begun: false,
        };
        round.after_change();
        round
    }

    pub(crate) fn restarted(&self) -> Self {
        Self::at_start_of(self.history.restarted())
    }

    /// For a board that follows another. The clock still waits for the first pick.
    pub(crate) fn with_clock_at(self, time: Duration) -> Self {
        Self { clock: Clock::stopped_at(time), ..self }
    }

    /// With a tile that has gone, nothing happens.
    pub(crate) fn pick(&mut self, tile: TileId, now: Moment) -> Option<Event> {
        let second = self.tiles().get(tile)?;
        self.run_clock(now);
        self.coach.notice_pick(second);
        let first = self.selected.replace(second.id).and_then(|id| self.tiles().get(id));
        if first == Some(second) {
            self.selected = None;
            return Some(Event::Deselected);
        }
        Some(first.and_then(|first| self.link([first, second], now)).unwrap_or(Event::Selected))
    }

    fn attempt(&self, tiles: [Tile; 2]) -> Option<Attempt> {
        let (result, trace) = self.grid().try_link(Tile::cells(tiles), self.rule())?;
        Some(Attempt { tiles, result, trace })
    }

    /// `None` for two different pictures.
    fn link(&mut self, tiles: [Tile; 2], now: Moment) -> Option<Event> {
        let attempt = self.attempt(tiles)?;
        if attempt.result.is_ok() {
            self.history.link(tiles);
            self.after_change();
            if self.is_won() {
                self.clock.stop(now);
            }
        }
        Some(Event::Tried(attempt))
    }

    /// Goes on from a shuffle of the present position.
    pub(crate) fn take_shuffle(&mut self, shuffled: &Deal) -> Event {
        self.history.shuffle(shuffled.position().clone(), Some(shuffled.order().to_vec()));
        self.helps.shuffles += 1;
        self.after_change();
        Event::Shuffled
    }

    /// A win is final, so that it is announced once.
    pub(crate) fn can_undo(&self) -> bool {
        self.history.can_undo() && !self.is_won()
    }

    pub(crate) fn undo(&mut self) -> Option<Event> {
        self.can_undo().then(|| Event::Undone { tiles: self.take_back(1) })
    }

    /// Gives the number of tiles that came back.
    fn take_back(&mut self, moves: usize) -> usize {
        let before = self.tiles_left();
        (0..moves).for_each(|_| self.history.undo());
        self.helps.undos += 1;
        self.after_change();
        self.tiles_left() - before
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.history.next_move().is_some()
    }

    pub(crate) fn redo(&mut self) -> Option<Event> {
        let event = self.event_of(&Move::Redo)?;
        self.history.redo();
        self.after_change();
        Some(event)
    }

    fn after_change(&mut self) {
        self.selected = None;
        self.open_links = self.grid().count_links(self.rule());
        if self.is_stuck() {
            self.history.mark_dead();
        }
        self.coach.notice_change(self.standing());
    }

    fn run_clock(&mut self, now: Moment) {
        self.has_begun = true;
        self.clock.run(now);
    }

    pub(crate) fn pause(&mut self, now: Moment) {
        self.selected = None;
        self.coach.notice_change(self.standing());
        self.clock.stop(now);
    }

    pub(crate) fn resume(&mut self, now: Moment) {
        if self.has_begun && !self.is_won() {
            self.clock.run(now);
        }
    }

    pub(crate) fn start(&self) -> &Position {
        self.history.start()
    }

    pub(crate) fn grid(&self) -> &Grid {
        self.position().grid()
    }

    pub(crate) fn position(&self) -> &Position {
        self.tiles().position()
    }

    /// The links that clear [`Round::latest_deal`]; none if they are not known.
    pub(crate) fn known_order(&self) -> &[Link] {
        self.history.known_order()
    }

    /// The last shuffle or else the start, if the links that clear it are known.
    pub(crate) fn latest_deal(&self) -> Option<Deal> {
        self.history.latest_deal()
    }

    pub(crate) fn rule(&self) -> Rule {
        self.position().rule()
    }

    pub(crate) fn tiles(&self) -> &Tiles {
        self.history.now()
    }

    pub(crate) fn tiles_left(&self) -> usize {
        self.tiles().count()
    }

    pub(crate) fn selected(&self) -> Option<TileId> {
        self.selected
    }

    pub(crate) fn open_links(&self) -> usize {
        self.open_links
    }

    pub(crate) fn helps(&self) -> Helps {
        self.helps
    }

    pub(crate) fn clock(&self) -> &Clock {
        &self.clock
    }

    pub(crate) fn standing(&self) -> Standing {
        self.history.standing()
    }

    pub(crate) fn is_won(&self) -> bool {
        self.tiles_left() == 0
    }

    pub(crate) fn is_stuck(&self) -> bool {
        self.open_links == 0 && !self.is_won()
    }
}
