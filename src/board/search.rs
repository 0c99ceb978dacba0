//! The breadth-first search under a limit on turns, and the walk back along its step numbers.
//!
//! A cell reached first is not always reached best: a later arrival with fewer turns may be the
//! only one that can go on within the rule. So a cell is marked once for each axis, and again
//! whenever it is reached along that axis with fewer turns than before.

use super::{Cell, Grid, TurnRecord, cell::Axis, grid::Slot, space::Packed};

/// One way of reaching a cell.
#[derive(Clone, Copy)]
struct Mark {
    slot: Slot,
    axis: Axis,
    steps: u16,
    turns: u8,
    /// The mark that this one bettered: same cell and axis, fewer steps, more turns.
    earlier: Option<MarkId>,
}

impl Mark {
    fn turns_after_step(&self, axis: Axis) -> u8 {
        self.turns + u8::from(self.axis != axis)
    }
}

type MarkId = u32;

/// A wave spreading from one tile. It spreads only as far as it is asked to, and can go on later.
pub(super) struct Search<'a> {
    grid: &'a Grid,
    max_turns: u8,
    start: Slot,
    /// In the order of their step numbers, which makes this the queue as well.
    marks: Vec<Mark>,
    /// How many marks the wave has left behind.
    spread: usize,
    /// The newest mark of each slot, by axis.
    newest: Vec<[Option<MarkId>; 2]>,
}

impl<'a> Search<'a> {
    pub(super) fn from(grid: &'a Grid, start: Cell, max_turns: u8) -> Self {
        let mut search = Self {
            grid,
            max_turns,
            start: grid.slot(start),
            marks: Vec::new(),
            spread: 0,
            newest: vec![[None; 2]; grid.spaces().len()],
        };
        // The first step is no turn, whichever way it goes.
        for axis in Axis::BOTH {
            search.arrive(search.start, axis, 0, 0);
        }
        search
    }

    /// Every cell of the best path to the target, from the target back to the start.
    pub(super) fn path_back_from(&mut self, target: Cell) -> Option<Vec<Cell>> {
        let target = self.grid.slot(target);
        while self.marks_on(target).next().is_none() && self.spread < self.marks.len() {
            self.spread_one_step();
        }
        let best = self.marks_on(target).min_by_key(|mark| (mark.steps, mark.turns))?;
        let walk = std::iter::successors(Some(best), |mark| self.mark_before(mark));
        Some(walk.map(|mark| self.grid.cell(mark.slot)).collect())
    }

    pub(super) fn cells_by_step(&self) -> Vec<Vec<Cell>> {
        let mut fronts =
            vec![Vec::new(); self.marks.last().map_or(0, |mark| mark.steps + 1).into()];
        let mut is_numbered = vec![false; self.newest.len()];
        for mark in self.marks.iter().filter(|mark| self.is_on_the_way(mark.slot)) {
            if !std::mem::replace(&mut is_numbered[mark.slot], true) {
                fronts[usize::from(mark.steps)].push(self.grid.cell(mark.slot));
            }
        }
        fronts
    }

    pub(super) fn turn_record(&self, target: Cell) -> TurnRecord {
        let (mut record, mut fewest) = (TurnRecord::default(), vec![u8::MAX; self.newest.len()]);
        let target = self.grid.slot(target);
        for (index, mark) in
            self.marks.iter().enumerate().filter(|(_, mark)| self.is_on_the_way(mark.slot))
        {
            let (step, cell) = (usize::from(mark.steps), self.grid.cell(mark.slot));
            if mark.turns < fewest[mark.slot] {
                fewest[mark.slot] = mark.turns;
                record.spent.push((step, cell, mark.turns));
            }
            // A free neighbour that has no mark, though the wave has spread from here, was one turn
            // too far.
            for (next, _) in self.grid.steps_from(mark.slot) {
                let is_free = next == target || self.is_on_the_way(next);
                if index < self.spread && is_free && self.marks_on(next).next().is_none() {
                    record.stops.push((step, [cell, self.grid.cell(next)]));
                }
            }
        }
        record
    }

    fn is_on_the_way(&self, slot: Slot) -> bool {
        slot == self.start || self.grid.spaces()[slot] == Packed::EMPTY
    }

    fn spread_one_step(&mut self) {
        let front = self.spread..self.marks.len();
        self.spread = front.end;
        for index in front {
            let mark = self.marks[index];
            // Tiles are marked, as they may be targets, but the wave stops there.
            if mark.steps == 0 || self.grid.spaces()[mark.slot] == Packed::EMPTY {
                for (slot, axis) in self.grid.steps_from(mark.slot) {
                    self.arrive(slot, axis, mark.steps + 1, mark.turns_after_step(axis));
                }
            }
        }
    }

    fn arrive(&mut self, slot: Slot, axis: Axis, steps: u16, turns: u8) {
        if turns > self.max_turns || self.grid.spaces()[slot] == Packed::STONE {
            return;
        }
        let newest = &mut self.newest[slot][axis as usize];
        match newest.map(|id| &mut self.marks[id as usize]) {
            Some(mark) if mark.turns <= turns => {}
            Some(mark) if mark.steps == steps => mark.turns = turns,
            _ => {
                let earlier = newest.replace(self.marks.len() as MarkId);
                self.marks.push(Mark { slot, axis, steps, turns, earlier });
            }
        }
    }

    fn marks_on(&self, slot: Slot) -> impl Iterator<Item = &Mark> {
        let mark = |id: Option<MarkId>| id.map(|id| &self.marks[id as usize]);
        self.newest[slot]
            .into_iter()
            .flat_map(move |id| std::iter::successors(mark(id), move |m| mark(m.earlier)))
    }

    /// A neighbour's mark with the next lower step number and the turns to match.
    fn mark_before(&self, mark: &Mark) -> Option<&Mark> {
        let stride = self.grid.stride(mark.axis);
        [mark.slot - stride, mark.slot + stride]
            .into_iter()
            .filter(|&slot| self.is_on_the_way(slot))
            .flat_map(|slot| self.marks_on(slot))
            .find(|before| {
                before.steps + 1 == mark.steps && before.turns_after_step(mark.axis) == mark.turns
            })
    }
}
