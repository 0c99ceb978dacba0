//! Version 1 of the code: a board and its rules, with as few bits for a cell as its kinds need.
//!
//! Within a later version, sliding and marks may follow the cells.

use serde::{Deserialize, Serialize};

use super::CodeError;
use crate::board::{Gravity, Grid, Kind, Mark, Position, Rule, Size, Space, Variant};

pub(super) const VERSION: u8 = 1;
/// Stands in for the number of turns when there is no limit.
const ANY_TURNS: u8 = 15;

/// Postcard writes this, so the order of its fields is the format.
#[derive(Default, PartialEq, Serialize, Deserialize)]
struct Twists {
    /// Only the lowest bit is known, and stands for sliding.
    flags: u8,
    /// Each mark's index comes after the number of cells since the last marked one.
    marks: Vec<(u16, u8)>,
}

/// Returns how many bytes the content has that begins with these.
pub(super) fn length([first, rows, columns]: [u8; 3]) -> usize {
    const HEAD: usize = 4;
    HEAD + [first & 15, rows, columns].map(usize::from).iter().product::<usize>().div_ceil(8)
}

pub(super) fn pack(position: &Position) -> Vec<u8> {
    pack_grid(position.grid(), position.variant())
}

pub(super) fn pack_grid(grid: &Grid, Variant { rule, gravity, has_sliding }: Variant) -> Vec<u8> {
    let size = grid.size();
    let number = |cell| match grid.get(cell) {
        Space::Empty => 0,
        Space::Stone => 1,
        Space::Tile(kind) => kind.number() + 1,
    };
    let width = size.cells().map(number).max().unwrap_or(0).max(1).ilog2() as u8 + 1;
    let bits: Vec<u8> = (size.cells().map(number))
        .flat_map(|number| (0..width).rev().map(move |bit| (number >> bit & 1) as u8))
        .collect();
    let rules = rule.max_turns().unwrap_or(ANY_TURNS) << 4 | gravity as u8;
    let mut bytes = vec![VERSION << 4 | width, size.rows(), size.columns(), rules];
    bytes.extend(
        bits.chunks(8)
            .map(|bits| (0..8).fold(0, |byte, at| byte << 1 | bits.get(at).unwrap_or(&0))),
    );
    let mut next = 0;
    let marks = grid.marked().map(|(cell, mark)| {
        let index = size.index_of(cell);
        ((index - std::mem::replace(&mut next, index + 1)) as u16, mark.index() as u8)
    });
    let twists = Twists { flags: has_sliding.into(), marks: marks.collect() };
    if twists != Twists::default() {
        bytes.extend(postcard::to_allocvec(&twists).expect("Postcard can write numbers"));
    }
    bytes
}

pub(super) fn unpack(content: &[u8]) -> Result<Position, CodeError> {
    unpack_grid(content).map(|(grid, variant)| Position::of(grid, variant))
}

/// The check sum holds by now, so a rule, a gravity or a mark that is not known is a newer one.
pub(super) fn unpack_grid(content: &[u8]) -> Result<(Grid, Variant), CodeError> {
    use CodeError::{Damaged, Newer};
    let (mut grid, rest) = unpack_cells(content).ok_or(Damaged)?;
    let twists = if rest.is_empty() { Ok(Twists::default()) } else { postcard::from_bytes(rest) };
    let (Twists { flags, marks }, rules) = (twists.or(Err(Damaged))?, content[3]);
    let mut cells = grid.size().cells();
    for (gap, mark) in marks {
        let cell = cells.nth(gap.into()).filter(|&cell| grid.get(cell).kind().is_some());
        grid.set_mark(cell.ok_or(Damaged)?, Some(*Mark::ALL.get(usize::from(mark)).ok_or(Newer)?));
    }
    let rule = if rules >> 4 == ANY_TURNS { Some(Rule::FREE) } else { Rule::turns(rules >> 4) };
    match (rule, Gravity::ALL.get(usize::from(rules & 15)), flags) {
        (Some(rule), Some(&gravity), 0 | 1) => {
            Ok((grid, Variant { rule, gravity, has_sliding: flags == 1 }))
        }
        _ => Err(Newer),
    }
}

/// Returns the grid, and the bytes after it.
fn unpack_cells(content: &[u8]) -> Option<(Grid, &[u8])> {
    let (&[first, rows, columns, _], rest) = content.split_first_chunk()?;
    let (width, size) = (usize::from(first & 15), Size::new(rows.into(), columns.into()).ok()?);
    let (cells, rest) = rest.split_at_checked((size.area() * width).div_ceil(8))?;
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
    Some((grid, rest))
}
