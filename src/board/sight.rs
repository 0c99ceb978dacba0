//! Whether a path leads from one cell to another: the quick test that searches are made of.
//!
//! A path with two turns leaves both cells along parallel lines and crosses between them, which a
//! few masks decide. Only a rule that allows more needs a flood of the board.

use std::cell::OnceCell;

use super::{
    Cell, Grid, Rule,
    gaps::{Gaps, Line, bit, cells},
};

/// Where the paths from one cell lead.
pub(crate) struct Sight<'a> {
    gaps: &'a Gaps,
    rule: Rule,
    from: Outlook,
    flood: OnceCell<Flood>,
}

impl Grid {
    /// What stands on the cell itself, or on one that is looked for, makes no difference.
    pub(super) fn sight(&self, from: Cell, rule: Rule) -> Sight<'_> {
        let gaps = self.gaps();
        Sight { gaps, rule, from: Outlook::of(from, gaps), flood: OnceCell::new() }
    }
}

impl Sight<'_> {
    pub(crate) fn reaches(&self, to: Cell) -> bool {
        let (to, turns) = (Outlook::of(to, self.gaps), self.rule.max_turns().unwrap_or(u8::MAX));
        self.from.meets(&to, turns, self.gaps)
            || turns > 2
                && !self.from.is_walled_in()
                && !to.is_walled_in()
                && self.flood().ends[usize::from(to.cell.row())] & bit(to.cell.column()) != 0
    }

    /// The other cells that a path can end on and not cross, in reading order.
    pub(crate) fn obstacles(&self) -> impl Iterator<Item = Cell> {
        let rows = self.flood().ends.iter().zip(&self.gaps.rows);
        let (last_row, last_column) = (self.gaps.rows.len() - 1, self.gaps.columns.len() - 1);
        let inside = bit(last_column as u8) - 1;
        cells(rows.take(last_row).map(move |(ends, gaps)| ends & !gaps & inside))
            .filter(|&cell| cell != self.from.cell)
    }

    /// The empty cells that a path reaches, in reading order.
    pub(super) fn gaps(&self) -> impl Iterator<Item = Cell> {
        cells(self.flood().ends.iter().zip(&self.gaps.rows).map(|(ends, gaps)| ends & gaps))
    }

    /// How many rows have been flooded so far, which is what a budget pays for.
    pub(crate) fn rows_flooded(&self) -> usize {
        self.flood.get().map_or(0, |flood| flood.passes * self.gaps.rows.len())
    }

    fn flood(&self) -> &Flood {
        self.flood.get_or_init(|| Flood::from(self.from.cell, self.rule, &self.gaps.rows))
    }
}

/// The empty cells of a line that lie on both sides of one cell, and that cell.
#[derive(Clone, Copy)]
struct Run {
    own: u8,
    first: u8,
    last: u8,
}

impl Run {
    fn around(own: u8, line: Line) -> Self {
        let (up, down) = (u32::from(own), own + 1);
        // The searches spend much of their time here, and nearly every line fits in one register.
        let (before, after) = match u64::try_from(line) {
            Ok(line) => ((line << (u64::BITS - up)).leading_ones(), (line >> down).trailing_ones()),
            Err(_) => ((line << (Line::BITS - up)).leading_ones(), (line >> down).trailing_ones()),
        };
        Self { own, first: own - before as u8, last: own + after as u8 }
    }
}

/// How far a path gets from a cell without a turn.
struct Outlook {
    cell: Cell,
    rows: Run,
    columns: Run,
}

impl Outlook {
    #[inline(always)]
    fn of(cell: Cell, gaps: &Gaps) -> Self {
        Self {
            cell,
            rows: Run::around(cell.row(), gaps.columns[usize::from(cell.column())]),
            columns: Run::around(cell.column(), gaps.rows[usize::from(cell.row())]),
        }
    }

    fn is_walled_in(&self) -> bool {
        self.rows.first == self.rows.last && self.columns.first == self.columns.last
    }

    /// Whether a path with at most two turns, and at most `turns`, joins the two.
    fn meets(&self, other: &Self, turns: u8, gaps: &Gaps) -> bool {
        let bridged = |[a, b]: [Run; 2], [from, to]: [u8; 2], lines: &[Line]| {
            (a.first.max(b.first)..a.last.min(b.last) + 1).any(|line| {
                let between = (bit(from.max(to)) - 1) & !(bit(from.min(to) + 1) - 1);
                lines[usize::from(line)] & between == between
                    && u8::from(line != a.own) + u8::from(line != b.own) <= turns
            })
        };
        let (a, b) = (self.cell, other.cell);
        bridged([self.rows, other.rows], [a.column(), b.column()], &gaps.rows)
            || bridged([self.columns, other.columns], [a.row(), b.row()], &gaps.columns)
    }
}

/// All the cells that a path can end on, found one segment further in each pass.
struct Flood {
    ends: Vec<Line>,
    passes: usize,
}

impl Flood {
    fn from(start: Cell, rule: Rule, gaps: &[Line]) -> Self {
        let mut flood = Self { ends: vec![0; gaps.len()], passes: 0 };
        let (mut corners, mut crossed) = (flood.ends.clone(), flood.ends.clone());
        corners[usize::from(start.row())] = bit(start.column());
        let most_passes = rule.max_turns().map_or(usize::MAX, |turns| usize::from(turns) + 1);
        while flood.passes < most_passes && corners.iter().any(|&row| row != 0) {
            flood.passes += 1;
            let mut falling = 0;
            for ((ends, &corners), &gaps) in flood.ends.iter_mut().zip(&corners).zip(gaps) {
                *ends |= falling | along_row(corners, gaps);
                falling = falling & gaps | corners;
            }
            let mut rising = 0;
            for row in (0..gaps.len()).rev() {
                flood.ends[row] |= rising;
                rising = rising & gaps[row] | corners[row];
                corners[row] = flood.ends[row] & gaps[row] & !crossed[row];
                crossed[row] |= corners[row];
            }
        }
        flood
    }
}

/// The cells of a row that are reached from these, as far as the first obstacle on each side.
fn along_row(from: Line, gaps: Line) -> Line {
    if from == 0 {
        return 0;
    }
    // A carry runs through the gaps to the right. To the left the reach doubles in each round.
    let rightwards = ((gaps | from) + from) ^ (gaps | from);
    let (mut leftwards, mut passable) = (from, gaps);
    for distance in [1, 2, 4, 8, 16, 32, 64] {
        leftwards |= passable & leftwards >> distance;
        passable &= passable >> distance;
    }
    rightwards | leftwards >> 1
}
