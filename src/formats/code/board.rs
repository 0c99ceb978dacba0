//! Version 1 of the code: a board and its rules, with as few bits for a cell as its kinds need.

use crate::board::{Gravity, Grid, Kind, Position, Rule, Size, Space, Variant};

pub(super) const VERSION: u8 = 1;
/// Stands in for the number of turns when there is no limit.
const ANY_TURNS: u8 = 15;

/// Returns how many bytes the content has that begins with these.
pub(super) fn length([first, rows, columns]: [u8; 3]) -> usize {
    const HEAD: usize = 4;
    HEAD + [first & 15, rows, columns].map(usize::from).iter().product::<usize>().div_ceil(8)
}

pub(super) fn pack(position: &Position) -> Vec<u8> {
    let (grid, size) = (position.grid(), position.grid().size());
    let number = |cell| match grid.get(cell) {
        Space::Empty => 0,
        Space::Stone => 1,
        Space::Tile(kind) => kind.number() + 1,
    };
    let width = size.cells().map(number).max().unwrap_or(0).max(1).ilog2() as u8 + 1;
    let bits: Vec<u8> = (size.cells().map(number))
        .flat_map(|number| (0..width).rev().map(move |bit| (number >> bit & 1) as u8))
        .collect();
    let Variant { rule, gravity } = position.variant();
    let rules = rule.max_turns().unwrap_or(ANY_TURNS) << 4 | gravity as u8;
    let mut bytes = vec![VERSION << 4 | width, size.rows(), size.columns(), rules];
    bytes.extend(
        bits.chunks(8)
            .map(|bits| (0..8).fold(0, |byte, at| byte << 1 | bits.get(at).unwrap_or(&0))),
    );
    bytes
}

pub(super) fn unpack(content: &[u8]) -> Option<Position> {
    let (&[first, rows, columns, rules], cells) = content.split_first_chunk()?;
    let (width, size) = (usize::from(first & 15), Size::new(rows.into(), columns.into()).ok()?);
    if cells.len() != (size.area() * width).div_ceil(8) {
        return None;
    }
    let mut grid = Grid::filled(size, Space::Empty);
    for (index, cell) in size.cells().enumerate() {
        let bits = (index * width..).take(width).map(|at| cells[at / 8] >> (7 - at % 8) & 1);
        let space = match bits.fold(0, |number, bit| number << 1 | u16::from(bit)) {
            0 => Space::Empty,
            1 => Space::Stone,
            number => Space::Tile(Kind::new(number - 1)?),
        };
        grid.set(cell, space);
    }
    let rule = if rules >> 4 == ANY_TURNS { Rule::FREE } else { Rule::turns(rules >> 4)? };
    let gravity = *Gravity::ALL.get(usize::from(rules & 15))?;
    Some(Position::of(grid, Variant { rule, gravity }))
}
