//! A board that the player draws, with its tools and its undo.

mod appraisal;
mod draft;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, VecDeque};

use crate::{
    board::{Cell, Grid, Kind, Mark, MarkNumber, Size, Space},
    modes::Name,
};
pub(crate) use appraisal::{Appraisal, Hardness};
pub(crate) use draft::{Draft, DraftId, Tiling};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub(crate) enum Brush {
    Tile,
    Hole,
    Stone,
    /// Puts this mark on the tiles that are there, or takes theirs off.
    Mark(Option<Mark>),
}

impl Brush {
    pub(crate) const OF_CELLS: [Self; 3] = [Self::Tile, Self::Hole, Self::Stone];
}

/// Which other cells are painted along with one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
pub(crate) enum Symmetry {
    #[default]
    Off,
    LeftRight,
    UpDown,
    Both,
}

impl Symmetry {
    fn cells(self, cell: Cell, size: Size) -> [Cell; 4] {
        let row = if matches!(self, Self::UpDown | Self::Both) {
            size.rows() + 1 - cell.row()
        } else {
            cell.row()
        };
        let column = if matches!(self, Self::LeftRight | Self::Both) {
            size.columns() + 1 - cell.column()
        } else {
            cell.column()
        };
        [cell, Cell::new(row, cell.column()), Cell::new(cell.row(), column), Cell::new(row, column)]
    }
}

pub(crate) struct Editor {
    draft: Draft,
    id: DraftId,
    /// The latest comes last, in both.
    done: VecDeque<(DraftId, Draft)>,
    undone: Vec<(DraftId, Draft)>,
    /// The name of each draft that has been open. An undo changes no name.
    names: BTreeMap<DraftId, Name>,
    /// The stroke that is being made was last on this cell, and has changed something if it is true.
    stroke: Option<(Cell, bool)>,
    pub(crate) brush: Brush,
    /// The brush for tiles paints this kind where the pictures are placed by hand.
    pub(crate) picture: Kind,
    /// The palette's key, lock and step have this number.
    pub(crate) mark_number: MarkNumber,
    pub(crate) symmetry: Symmetry,
    pub(crate) cursor: Cell,
}

impl Editor {
    const MAX_UNDOS: usize = 200;

    pub(crate) fn new(draft: Draft) -> Self {
        let (done, undone, stroke) = Default::default();
        let (brush, picture, symmetry) = (Brush::Hole, Kind::FIRST, Symmetry::Off);
        let (id, cursor) = (DraftId::FIRST, Cell::new(1, 1));
        let names = [(id, draft.name.clone())].into();
        Self {
            draft,
            id,
            done,
            undone,
            names,
            stroke,
            brush,
            picture,
            mark_number: 1,
            symmetry,
            cursor,
        }
    }

    pub(crate) fn draft(&self) -> &Draft {
        &self.draft
    }

    pub(crate) fn id(&self) -> DraftId {
        self.id
    }

    /// Puts another draft in place of this one, as a step that can be undone.
    pub(crate) fn open(&mut self, draft: Draft) -> DraftId {
        let id = self.names.keys().next_back().map_or(DraftId::FIRST, |last| last.next());
        self.names.insert(id, draft.name.clone());
        self.step_to(id, draft);
        id
    }

    fn step_to(&mut self, id: DraftId, draft: Draft) {
        self.done.push_back((self.id, self.draft.clone()));
        self.done.drain(..self.done.len().saturating_sub(Self::MAX_UNDOS));
        self.undone.clear();
        self.show((id, draft));
    }

    /// Makes any change as one step that can be undone.
    pub(crate) fn change(&mut self, edit: impl FnOnce(&mut Draft)) {
        let mut changed = self.draft.clone();
        edit(&mut changed);
        self.stroke = None;
        if changed != self.draft {
            self.step_to(self.id, changed);
        }
    }

    /// Typing a name is no step of its own.
    pub(crate) fn rename(&mut self, id: DraftId, name: Name) {
        self.names.insert(id, name);
        self.draft.name = self.names[&self.id].clone();
    }

    /// A brush with a numbered mark takes the new number.
    pub(crate) fn step_mark_number(&mut self, by: i8) {
        self.mark_number = self.mark_number.saturating_add_signed(by).clamp(1, Mark::LAST_STEP);
        if let Brush::Mark(Some(old)) = self.brush {
            let mut marks = Mark::each_with(self.mark_number).into_iter();
            self.brush = Brush::Mark(marks.find(|new| new.name() == old.name()));
        }
    }

    /// Begins a stroke, all of which is undone at once.
    pub(crate) fn paint(&mut self, cell: Cell) {
        self.stroke = Some((cell, false));
        self.drag_to(cell);
    }

    /// Paints every cell on the way too, since a quick pointer skips some.
    pub(crate) fn drag_to(&mut self, to: Cell) {
        // An undo may have gone back to a shape, whose tiles can have no marks.
        if matches!(self.brush, Brush::Mark(Some(_))) && self.draft.tiling == Tiling::Dealt {
            self.change(|draft| draft.set_tiling(Tiling::ByHand));
        }
        let Some((from, has_changed)) = self.stroke else { return self.paint(to) };
        let is_dealt = self.draft.tiling == Tiling::Dealt;
        let paint = |grid: &mut Grid, cell| match self.brush {
            Brush::Tile if is_dealt => grid.set(cell, Space::Tile(Kind::FIRST)),
            Brush::Tile => grid.set(cell, Space::Tile(self.picture)),
            Brush::Hole => grid.set(cell, Space::Empty),
            Brush::Stone => grid.set(cell, Space::Stone),
            Brush::Mark(mark) => grid.set_mark(cell, mark),
        };
        let mut grid = self.draft.grid.clone();
        let steps = from.row().abs_diff(to.row()).max(from.column().abs_diff(to.column()));
        for step in 0..=steps {
            let along = |from: u8, to: u8| {
                let (from, to) = (f32::from(from), f32::from(to));
                (from + (to - from) * f32::from(step) / f32::from(steps.max(1))).round() as u8
            };
            let cell = Cell::new(along(from.row(), to.row()), along(from.column(), to.column()));
            for cell in self.symmetry.cells(cell, grid.size()) {
                paint(&mut grid, cell);
            }
        }
        let changes = grid != self.draft.grid;
        if has_changed {
            self.draft.grid = grid;
        } else {
            self.change(|draft| draft.grid = grid);
        }
        (self.cursor, self.stroke) = (to, Some((to, has_changed || changes)));
    }

    /// Ends the stroke, as when the pointer leaves the board.
    pub(crate) fn lift(&mut self) {
        self.stroke = None;
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(crate) fn undo(&mut self) {
        if let Some(before) = self.done.pop_back() {
            self.undone.push((self.id, self.draft.clone()));
            self.show(before);
        }
    }

    pub(crate) fn redo(&mut self) {
        if let Some(after) = self.undone.pop() {
            self.done.push_back((self.id, self.draft.clone()));
            self.show(after);
        }
    }

    fn show(&mut self, (id, draft): (DraftId, Draft)) {
        let size = draft.grid.size();
        self.cursor =
            Cell::new(self.cursor.row().min(size.rows()), self.cursor.column().min(size.columns()));
        self.draft = Draft { name: self.names[&id].clone(), ..draft };
        (self.id, self.stroke) = (id, None);
    }
}
