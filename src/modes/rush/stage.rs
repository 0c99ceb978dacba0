//! Rush's stages: the board of each, and how quickly its bar drains.

use std::time::Duration;

use crate::{
    board::{Cell, Gravity, Grid, Kind, MarkFamily, Position, Rule, Size, Space, Variant},
    deal::{Dealer, Shape},
    modes::{Opening, tape::whole_millis},
    round::{Boss, StageTwist, Terms},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stage {
    /// Counts from 0.
    pub(crate) index: usize,
    pub(crate) terms: Terms,
}

impl Stage {
    /// A run is won once this many stages are cleared.
    pub(crate) const TO_WIN: usize = 9;
    /// Even an endless run stops after this many, long after any person's bar has run out.
    pub(super) const MAX_COUNT: usize = 99;
    /// The last of every so many stages has a boss.
    pub(crate) const PER_BOSS: usize = 3;

    const BOARDS: [(Size, Gravity); Self::TO_WIN] = [
        (Size::of::<6, 8>(), Gravity::Off),
        (Size::of::<6, 8>(), Gravity::Down),
        (Size::of::<6, 10>(), Gravity::Up),
        (Size::of::<6, 10>(), Gravity::Left),
        (Size::of::<6, 12>(), Gravity::Right),
        (Size::of::<6, 12>(), Gravity::SplitLeftRight),
        (Size::of::<6, 12>(), Gravity::MeetLeftRight),
        (Size::of::<7, 12>(), Gravity::SplitUpDown),
        (Size::of::<7, 12>(), Gravity::MeetUpDown),
    ];

    pub(crate) fn plain(index: usize) -> Self {
        Self { index, terms: Terms::default() }
    }

    pub(crate) fn variant(self) -> Variant {
        let (_, gravity) = Self::BOARDS[self.index % Self::TO_WIN];
        match self.terms.twist {
            Some(StageTwist::Whirl) => Variant::classic(Gravity::Outward),
            Some(StageTwist::OneTurn) => Variant::new(Rule::ONE_TURN, gravity),
            _ => Variant::classic(gravity),
        }
    }

    /// Returns the board with a tile wherever one is dealt. A shape has stones in its corners and
    /// across its middle.
    fn blank(self) -> Grid {
        let (size, _) = Self::BOARDS[self.index.min(Self::TO_WIN - 1)];
        let mut grid = Grid::filled(size, Space::Tile(Kind::FIRST));
        let is_stone = |cell: &Cell| {
            let row = cell.row().min(size.rows() + 1 - cell.row());
            let column = cell.column().min(size.columns() + 1 - cell.column());
            row + column <= 3 || row >= 3 && column == size.columns() / 2
        };
        if self.terms.twist == Some(StageTwist::Shape) {
            size.cells().filter(is_stone).for_each(|cell| grid.set(cell, Space::Stone));
        }
        grid
    }

    pub(crate) fn dealer(self) -> Dealer {
        let marks = [
            (self.terms.twist == Some(StageTwist::Ice)).then_some(MarkFamily::Ice),
            (self.terms.twist == Some(StageTwist::Locks)).then_some(MarkFamily::Locks),
            (self.terms.boss == Some(Boss::Owl)).then_some(MarkFamily::Hidden),
        ];
        let shape = Shape::of(&self.blank()).expect("a stage is the same on its left and right");
        Dealer::of(shape, self.variant()).with_marks(marks.into_iter().flatten().collect())
    }

    /// Returns `None` unless the grid can be this stage's start.
    pub(in crate::modes) fn opening(self, grid: &Grid) -> Option<Opening> {
        let dealer = self.dealer();
        let has_its_marks = grid
            .marks()
            .present()
            .iter()
            .all(|mark| mark.family().is_some_and(|family| dealer.marks.has(family)));
        if !has_its_marks || Shape::of(grid).ok()? != dealer.shape {
            return None;
        }
        Opening::new(Position::of(grid.clone(), dealer.variant)).ok()
    }

    pub(super) fn full_bar(self) -> Duration {
        let seconds = 60 - 2 * self.index.min(Self::TO_WIN - 1) as u64;
        self.hurried(Duration::from_secs(seconds)).max(Duration::from_secs(1))
    }

    /// Returns what a link adds to the bar, with what its charms give.
    pub(super) fn refill(self, from_charms: Duration) -> Duration {
        let millis = 3000 - 50 * self.index.min(Self::TO_WIN - 1) as u64;
        self.hurried(Duration::from_millis(millis) + from_charms)
    }

    /// Each endless stage has a tenth less of every time than the one before.
    fn hurried(self, time: Duration) -> Duration {
        (Self::TO_WIN..=self.index).fold(time, |time, _| whole_millis(time * 9 / 10))
    }
}
