//! One game in progress: its start board, the board now, the selection and the clock.

mod clock;
#[cfg(test)]
mod tests;
mod tiles;

pub(crate) use clock::{Clock, Moment};
pub(crate) use tiles::{Tile, TileId, Tiles};

use crate::{
    board::{Grid, Position, Refusal, Route, Rule},
    deal::Deal,
};

/// What came of picking a tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Pick {
    Selected,
    Deselected,
    Linked {
        route: Route,
        tiles: [Tile; 2],
    },
    /// Two equal tiles do not link. The second is now the selected one.
    Refused {
        why: Refusal,
        tiles: [Tile; 2],
    },
}

#[derive(Clone, Debug)]
pub(crate) struct Round {
    start: Position,
    /// The start with its clearing order. A puzzle file need not have one.
    dealt: Option<Deal>,
    /// The last shuffle with its clearing order.
    shuffled: Option<Deal>,
    position: Position,
    tiles: Tiles,
    selected: Option<TileId>,
    open_links: usize,
    shuffles: usize,
    clock: Clock,
    has_begun: bool,
}

impl Round {
    pub(crate) fn new(start: Position) -> Self {
        Self {
            tiles: Tiles::on(start.grid()),
            open_links: start.grid().count_links(start.rule()),
            position: start.clone(),
            start,
            dealt: None,
            shuffled: None,
            selected: None,
            shuffles: 0,
            clock: Clock::default(),
            has_begun: false,
        }
    }

    pub(crate) fn dealt(deal: Deal) -> Self {
        let round = Self::new(deal.position().clone());
        Self { dealt: Some(deal), ..round }
    }

    pub(crate) fn restart(&mut self) {
        *self = Self { dealt: self.dealt.take(), ..Self::new(self.start.clone()) };
    }

    /// With a tile that has gone, nothing happens.
    pub(crate) fn pick(&mut self, tile: TileId, now: Moment) -> Option<Pick> {
        let second = self.tiles.get(tile)?;
        self.has_begun = true;
        self.clock.run(now);
        let Some(first) = self.selected.replace(second.id).and_then(|id| self.tiles.get(id)) else {
            return Some(Pick::Selected);
        };
        if first == second {
            self.deselect();
            return Some(Pick::Deselected);
        }
        let tiles = [first, second];
        Some(match self.grid().route(first.cell, second.cell, self.rule()) {
            Ok(route) => {
                self.remove(tiles, now);
                Pick::Linked { route, tiles }
            }
            Err(Refusal::NoPair) => Pick::Selected,
            Err(why) => Pick::Refused { why, tiles },
        })
    }

    fn remove(&mut self, pair: [Tile; 2], now: Moment) {
        pair.into_iter().for_each(|tile| self.tiles.remove(tile));
        self.position.remove(pair.map(|tile| tile.cell), |slide| self.tiles.follow_slide(slide));
        self.after_change();
        if self.is_won() {
            self.clock.stop(now);
        }
    }

    /// Goes on from a shuffle of the present position.
    pub(crate) fn take_shuffle(&mut self, shuffled: Deal) {
        self.position = shuffled.position().clone();
        self.tiles.follow_shuffle(self.position.grid());
        self.shuffled = Some(shuffled);
        self.shuffles += 1;
        self.after_change();
    }

    fn after_change(&mut self) {
        self.deselect();
        self.open_links = self.grid().count_links(self.rule());
    }

    pub(crate) fn deselect(&mut self) {
        self.selected = None;
    }

    pub(crate) fn pause(&mut self, now: Moment) {
        self.deselect();
        self.clock.stop(now);
    }

    pub(crate) fn resume(&mut self, now: Moment) {
        if self.has_begun && !self.is_won() {
            self.clock.run(now);
        }
    }

    pub(crate) fn start(&self) -> &Grid {
        self.start.grid()
    }

    pub(crate) fn grid(&self) -> &Grid {
        self.position.grid()
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    /// The last position that is known to be clearable, with the links that clear it.
    pub(crate) fn latest_deal(&self) -> Option<&Deal> {
        self.shuffled.as_ref().or(self.dealt.as_ref())
    }

    pub(crate) fn rule(&self) -> Rule {
        self.position.rule()
    }

    pub(crate) fn tiles(&self) -> &Tiles {
        &self.tiles
    }

    pub(crate) fn tiles_left(&self) -> usize {
        self.tiles.iter().len()
    }

    pub(crate) fn selected(&self) -> Option<TileId> {
        self.selected
    }

    pub(crate) fn open_links(&self) -> usize {
        self.open_links
    }

    pub(crate) fn shuffles(&self) -> usize {
        self.shuffles
    }

    pub(crate) fn clock(&self) -> &Clock {
        &self.clock
    }

    pub(crate) fn is_won(&self) -> bool {
        self.tiles_left() == 0
    }

    pub(crate) fn is_stuck(&self) -> bool {
        self.open_links == 0 && !self.is_won()
    }
}
