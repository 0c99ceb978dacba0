//! KMahjongg's `.layout` files, of which the bottom layer becomes a shape.
//!
//! There a tile covers two by two characters, and `1` is its top left one. A tile that stands half
//! a cell off the grid moves up or to the left.

use super::ParseError;
use crate::{
    board::{Cell, Grid, Kind, Size, Space},
    language::say,
};

const SIGNATURE: &str = "kmahjongg-layout-v1.";
/// Version 1.0 does not give its height.
const USUAL_HEIGHT: usize = 16;

pub(crate) fn parse(bytes: &[u8]) -> Result<Grid, ParseError> {
    let text = encoding_rs::UTF_8.decode(bytes).0;
    let error = |line, column, cause| ParseError { line, column, cause };
    let mut lines = (1..)
        .zip(text.lines().map(str::trim))
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
        .peekable();
    if lines.next().is_none_or(|(_, first)| !first.starts_with(SIGNATURE)) {
        return Err(error(1, 1, say!("layout-signature")));
    }
    let mut height = USUAL_HEIGHT;
    while let Some((number, line)) = lines.next_if(|(_, line)| line.starts_with(['w', 'h', 'd'])) {
        let figure = line[1..].parse().map_err(|_| error(number, 2, say!("layout-number")))?;
        height = if line.starts_with('h') { figure } else { height };
    }
    let mut corners = Vec::new();
    for (row, (number, line)) in lines.take(height).enumerate() {
        for (column, symbol) in line.chars().enumerate() {
            match symbol {
                '1' if row.max(column) >= 2 * Size::MAX_SIDE => {
                    let cause = say!("layout-too-large", most = Size::MAX_SIDE);
                    return Err(error(number, column + 1, cause));
                }
                '1' => corners.push([row, column]),
                '.' | '2'..='4' => {}
                _ => return Err(error(number, column + 1, say!("layout-symbol"))),
            }
        }
    }
    let [top, left] =
        [0, 1].map(|axis| corners.iter().map(|corner| corner[axis]).min().unwrap_or(0));
    let cells =
        corners.iter().map(|[row, column]| [row - top, column - left].map(|half| half / 2 + 1));
    let [rows, columns] =
        [0, 1].map(|axis| cells.clone().map(|cell| cell[axis]).max().unwrap_or(0));
    let size = Size::new(rows, columns).map_err(|_| error(1, 1, say!("layout-empty")))?;
    let mut grid = Grid::filled(size, Space::Empty);
    cells.for_each(|[row, column]| {
        grid.set(Cell::new(row as u8, column as u8), Space::Tile(Kind::FIRST))
    });
    Ok(grid)
}
