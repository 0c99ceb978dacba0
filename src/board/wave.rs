//! The breadth-first search under `Free`, which takes a step from a whole row of cells at once.
//!
//! With no limit on turns the first arrival at a cell is always the one that counts, so the wave
//! only numbers the steps. The turns are settled on the walk back.

use num_traits::PrimInt;

use super::{Cell, Grid, gaps::Gaps};

/// A wave spreading from one tile. It spreads only as far as it is asked to, and can go on later.
///
/// The smaller its layers, the fewer instructions a step takes.
pub(super) struct Wave<Row, const HEIGHT: usize> {
    gaps: Layer<Row, HEIGHT>,
    /// For each step number, the cells that have it.
    fronts: Vec<Layer<Row, HEIGHT>>,
}

/// A bit for each cell, ring included. Row 0 is at index 1, so every row lies between two others.
type Layer<Row, const HEIGHT: usize> = [Row; HEIGHT];

/// A straight stretch of the walk back.
#[derive(Clone, Copy)]
struct Ray {
    from: Cell,
    /// The step number of `from`.
    steps: u16,
    /// An index into [`WAYS`].
    way: u8,
    /// The ray that this one turns off.
    parent: u16,
}

/// Up, down, left and right, as steps in row and column.
const WAYS: [(i8, i8); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

impl<Row: PrimInt, const HEIGHT: usize> Wave<Row, HEIGHT> {
    pub(super) fn fits(grid: &Grid) -> bool {
        grid.gaps().rows.len() + 2 <= HEIGHT && grid.gaps().columns.len() <= 8 * size_of::<Row>()
    }

    pub(super) fn from(grid: &Grid, start: Cell) -> Self {
        let Gaps { rows, columns } = grid.gaps();
        let (mut gaps, mut first) = ([Row::zero(); HEIGHT], [Row::zero(); HEIGHT]);
        gaps[1..]
            .iter_mut()
            .zip(rows)
            .for_each(|(narrow, wide)| *narrow = Row::from(*wide).unwrap_or_else(Row::zero));
        first[usize::from(start.row()) + 1] = Row::one() << start.column().into();
        let mut fronts = Vec::with_capacity(rows.len() + columns.len());
        fronts.push(first);
        Self { gaps, fronts }
    }

    /// The two tiles and the corners of the best path between them, from the start.
    pub(super) fn points_to(&mut self, target: Cell) -> Option<Vec<Cell>> {
        let mut steps = 1;
        while self.ways_down(target, steps) == 0 {
            if usize::from(steps) == self.fronts.len() {
                self.spread_one_step()?;
            }
            steps += 1;
        }
        self.walk_back(target, steps)
    }

    pub(super) fn cells_by_step(&self) -> Vec<Vec<Cell>> {
        let cells_of = |front: &Layer<Row, HEIGHT>| {
            super::gaps::cells(front[1..].iter().map(|line| line.to_u128().unwrap_or(0))).collect()
        };
        self.fronts.iter().map(cells_of).collect()
    }

    /// `None` if no cell is left to reach.
    fn spread_one_step(&mut self) -> Option<()> {
        // A neighbour's number is one more or one less, so only one old front can be met again.
        let (behind, last) =
            (&self.fronts[self.fronts.len().saturating_sub(2)], self.fronts.last()?);
        let (mut front, mut reached) = ([Row::zero(); HEIGHT], Row::zero());
        for row in 1..HEIGHT - 1 {
            let around = last[row - 1] | last[row] << 1 | last[row] >> 1 | last[row + 1];
            front[row] = around & self.gaps[row] & !behind[row];
            reached = reached | front[row];
        }
        (reached != Row::zero()).then(|| self.fronts.push(front))
    }

    /// A bit for each of the [`WAYS`] in which the next cell has the number below `steps`.
    #[inline(always)]
    fn ways_down(&self, cell: Cell, steps: u16) -> u8 {
        let rows = &self.fronts[usize::from(steps) - 1][cell.row().into()..][..3];
        let has = |row: Row| u8::from(row >> cell.column().into() & Row::one() == Row::one());
        has(rows[0]) | has(rows[2]) << 1 | has(rows[1] << 1) << 2 | has(rows[1] >> 1) << 3
    }

    /// Follows falling numbers in straight lines: all that need no turn, then one turn, and so on.
    fn walk_back(&self, target: Cell, steps: u16) -> Option<Vec<Cell>> {
        let mut rays = Vec::with_capacity(64);
        let mut turned_at = [Row::zero(); HEIGHT];
        let branch = |rays: &mut Vec<Ray>, ray: Ray, mut ways: u8| {
            while ways != 0 {
                rays.push(Ray { way: ways.trailing_zeros() as u8, ..ray });
                ways &= ways - 1;
            }
        };
        let first = Ray { from: target, steps, way: 0, parent: 0 };
        branch(&mut rays, first, self.ways_down(target, steps));
        for parent in 0.. {
            let mut ray = Ray { parent, ..*rays.get(usize::from(parent))? };
            let ((down, right), along) = (WAYS[usize::from(ray.way)], 1 << ray.way);
            loop {
                let (row, column) = (ray.from.row(), ray.from.column());
                ray.from =
                    Cell::new(row.wrapping_add_signed(down), column.wrapping_add_signed(right));
                ray.steps -= 1;
                if ray.steps == 0 {
                    let back =
                        |ray: &Ray| (ray.from != target).then(|| rays[usize::from(ray.parent)]);
                    let mut points = Vec::with_capacity(16);
                    points.extend(std::iter::successors(Some(ray), back).map(|ray| ray.from));
                    return Some(points);
                }
                let ways = self.ways_down(ray.from, ray.steps);
                let (turned, here) = (
                    &mut turned_at[usize::from(ray.from.row())],
                    Row::one() << ray.from.column().into(),
                );
                if *turned & here == Row::zero() {
                    *turned = *turned | here;
                    branch(&mut rays, ray, ways & !along);
                }
                if ways & along == 0 {
                    break;
                }
            }
        }
        None
    }
}
