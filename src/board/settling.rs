//! How gravity moves the tiles of a position.

use std::iter::successors;

use super::{
    Cell, CellChange, Gravity, Position, Size, Slide, Space,
    gaps::{Line, bit, bits},
};

/// The rows and columns that may have a tile that can slide.
#[derive(Clone, Copy, Default)]
pub(super) struct Lines {
    rows: Line,
    columns: Line,
}

impl Lines {
    pub(super) fn all(size: Size) -> Self {
        Self { rows: bit(size.rows() + 1) - 2, columns: bit(size.columns() + 1) - 2 }
    }

    pub(super) fn add(&mut self, cell: Cell) {
        self.rows |= bit(cell.row());
        self.columns |= bit(cell.column());
    }
}

impl Position {
    /// Lets every tile slide as far as it can. All other lines must be settled already.
    pub(super) fn settle(&mut self, mut lines: Lines, mut report: impl FnMut(CellChange)) {
        let ([on_rows, on_columns], size) = (self.gravity().passes(), self.grid.size());
        loop {
            for row in bits(lines.rows).filter(|_| on_rows != Gravity::Off) {
                let cells = (1..=size.columns()).map(|column| Cell::new(row, column));
                self.settle_line(on_rows, cells, &mut lines, &mut report);
            }
            lines.rows = 0;
            for column in bits(lines.columns).filter(|_| on_columns != Gravity::Off) {
                let cells = (1..=size.rows()).map(|row| Cell::new(row, column));
                self.settle_line(on_columns, cells, &mut lines, &mut report);
            }
            lines.columns = 0;
            if lines.rows == 0 {
                return;
            }
        }
    }

    fn settle_line(
        &mut self,
        gravity: Gravity,
        cells: impl Iterator<Item = Cell>,
        disturbed: &mut Lines,
        report: &mut impl FnMut(CellChange),
    ) {
        let size = self.grid.size();
        for floor in cells.filter(|&cell| gravity.destination(cell, size).is_none()) {
            let mut landing = None;
            for cell in successors(Some(floor), |&cell| gravity.source(cell, size)) {
                match (self.grid.get(cell), landing) {
                    (Space::Empty, _) => landing = landing.or(Some(cell)),
                    (Space::Stone, _) => landing = None,
                    (Space::Tile(_), None) => {}
                    (Space::Tile(_), Some(to)) => {
                        self.slide(Slide { from: cell, to }, disturbed, report);
                        landing = gravity.source(to, size);
                    }
                }
            }
        }
    }

    pub(super) fn slide(
        &mut self,
        slide: Slide,
        disturbed: &mut Lines,
        report: &mut impl FnMut(CellChange),
    ) {
        self.grid.swap(slide.from, slide.to);
        disturbed.add(slide.from);
        disturbed.add(slide.to);
        report(CellChange::Slid(slide));
    }

    /// Whether no tile rests on this cell.
    pub(crate) fn is_on_top(&self, cell: Cell) -> bool {
        self.gravity()
            .source(cell, self.grid.size())
            .is_none_or(|above| self.grid.get(above).kind().is_none())
    }

    /// Returns each run of tiles that rest on each other, from the bottom up.
    pub(crate) fn piles(&self) -> impl Iterator<Item = impl Iterator<Item = Cell>> {
        let (gravity, size) = (self.gravity(), self.grid.size());
        let is_tile = |cell: Cell| self.grid.get(cell).kind().is_some();
        let is_bottom = move |&cell: &Cell| {
            is_tile(cell) && !gravity.destination(cell, size).is_some_and(is_tile)
        };
        size.cells().filter(is_bottom).map(|bottom| self.pile_from(bottom))
    }

    /// Returns `cell`, if it holds a tile, and the cells of all the tiles that rest on it.
    pub(crate) fn pile_from(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let lane = successors(Some(cell), |&cell| self.gravity().source(cell, self.grid.size()));
        lane.take_while(|&cell| self.grid.get(cell).kind().is_some())
    }

    /// Whether a tile that is put on this cell stays there.
    pub(crate) fn can_land_on(&self, cell: Cell) -> bool {
        let below = self.gravity().passes().map(|pass| pass.destination(cell, self.grid.size()));
        self.grid.get(cell) == Space::Empty
            && below.into_iter().flatten().all(|below| self.grid.get(below) != Space::Empty)
    }
}
