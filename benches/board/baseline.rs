//! The textbook method: one breadth-first search for each pair of equal tiles, on fresh grids.
//!
//! It is given every ordinary advantage: flat arrays, a wall in place of bounds tests, tiles
//! grouped by kind, and a stop at the target. Under `Free` it does not look for the fewest turns.

use std::collections::VecDeque;

use lianliankan::board::{Cell, Grid, Kind, Link, Rule, Space};

pub struct Textbook {
    width: usize,
    /// With the ring, and a wall around that.
    spaces: Vec<Space>,
}

impl Textbook {
    pub fn of(grid: &Grid) -> Self {
        let (rows, columns) = (grid.size().rows(), grid.size().columns());
        let width = usize::from(columns) + 4;
        let mut board = Self { width, spaces: vec![Space::Stone; width * (usize::from(rows) + 4)] };
        for row in 0..rows + 2 {
            for cell in (0..columns + 2).map(|column| Cell::new(row, column)) {
                let index = board.index(cell);
                board.spaces[index] = grid.get(cell);
            }
        }
        board
    }

    /// The ends and corners of a shortest path under `Free`.
    pub fn route(&self, [from, to]: Link) -> Option<Vec<Cell>> {
        let (from, to) = (self.index(from), self.index(to));
        let (visited, steps) = self.search_freely(from, to)?;
        let (mut points, mut here, mut heading) = (Vec::new(), to, None);
        while here != from {
            let falls =
                |&(_, next): &(usize, usize)| visited[next] && steps[next] + 1 == steps[here];
            let (way, next) = self.around(here).into_iter().enumerate().find(falls)?;
            if heading.replace(way) != Some(way) {
                points.push(self.cell(here));
            }
            here = next;
        }
        points.push(self.cell(from));
        points.reverse();
        Some(points)
    }

    pub fn links(&self, rule: Rule) -> Vec<Link> {
        let mut tiles: Vec<(Kind, usize)> = self
            .spaces
            .iter()
            .zip(0..)
            .filter_map(|(space, at)| Some((space.kind()?, at)))
            .collect();
        tiles.sort_unstable();
        let mut links = Vec::new();
        for twins in tiles.chunk_by(|a, b| a.0 == b.0) {
            for (index, &(_, from)) in twins.iter().enumerate() {
                for &(_, to) in &twins[index + 1..] {
                    let is_link = match rule.max_turns() {
                        None => self.search_freely(from, to).is_some(),
                        Some(limit) => self.search_within(from, to, limit.into()).is_some(),
                    };
                    links.extend(is_link.then(|| [self.cell(from), self.cell(to)]));
                }
            }
        }
        links
    }

    fn search_freely(&self, from: usize, to: usize) -> Option<(Vec<bool>, Vec<u16>)> {
        let (mut visited, mut steps) = (vec![false; self.spaces.len()], vec![0; self.spaces.len()]);
        let mut queue = VecDeque::from([from]);
        visited[from] = true;
        while let Some(here) = queue.pop_front() {
            for next in self.around(here) {
                if !visited[next] && (next == to || self.spaces[next] == Space::Empty) {
                    (visited[next], steps[next]) = (true, steps[here] + 1);
                    if next == to {
                        return Some((visited, steps));
                    }
                    queue.push_back(next);
                }
            }
        }
        None
    }

    /// The length of the shortest path, by a search over cell, direction and turns.
    fn search_within(&self, from: usize, to: usize, limit: usize) -> Option<u16> {
        let state = |cell: usize, way: usize, turns: usize| (cell * 4 + way) * (limit + 1) + turns;
        let states = state(self.spaces.len(), 0, 0);
        let (mut visited, mut steps) = (vec![false; states], vec![0; states]);
        let mut queue = VecDeque::from([(from, None, 0)]);
        while let Some((here, heading, turns)) = queue.pop_front() {
            let so_far = heading.map_or(0, |heading| steps[state(here, heading, turns)]);
            for (way, next) in self.around(here).into_iter().enumerate() {
                let turns = turns + usize::from(heading.is_some_and(|heading| heading != way));
                if turns > limit {
                    continue;
                }
                if next == to {
                    return Some(so_far + 1);
                }
                let state = state(next, way, turns);
                if self.spaces[next] == Space::Empty && !visited[state] {
                    (visited[state], steps[state]) = (true, so_far + 1);
                    queue.push_back((next, Some(way), turns));
                }
            }
        }
        None
    }

    fn around(&self, index: usize) -> [usize; 4] {
        [index - self.width, index + self.width, index - 1, index + 1]
    }

    fn index(&self, cell: Cell) -> usize {
        (usize::from(cell.row()) + 1) * self.width + usize::from(cell.column()) + 1
    }

    fn cell(&self, index: usize) -> Cell {
        Cell::new((index / self.width - 1) as u8, (index % self.width - 1) as u8)
    }
}
