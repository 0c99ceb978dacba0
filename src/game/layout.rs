//! The one mapping between cells and pixels, for drawing, picking and the log alike.

use std::{fmt, ops::RangeInclusive};

use bevy::prelude::*;

use crate::board::{Cell, Size};

/// Pixels are physical ones, from the top left. Cells are a whole number of them wide and high, so
/// that every tile is drawn exactly as it was rasterised.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(super) struct Layout {
    size: Size,
    /// The top left corner of cell 1,1.
    corner: Vec2,
    pitch: Vec2,
}

impl Layout {
    /// The ring holds only the line, so it gets this share of a cell and the tiles get the rest.
    const RING: f32 = 0.6;
    /// A cell's width over its height. It gives a little, to fill the area.
    const SHAPES: RangeInclusive<f32> = 0.84..=0.94;

    /// The largest board of this size that fits the area, ring included, in the middle of it.
    pub(super) fn fit(size: Size, area: Rect, tallest_cell: f32) -> Self {
        let cells = Vec2::new(size.columns().into(), size.rows().into());
        let room = area.size() / (cells + 2.0 * Self::RING);
        let height = room.y.min(room.x / Self::SHAPES.start()).min(tallest_cell);
        let pitch =
            Vec2::new(room.x.min(height * Self::SHAPES.end()), height).floor().max(Vec2::ONE);
        Self { size, corner: (area.center() - cells * pitch / 2.0).round(), pitch }
    }

    pub(super) fn size(&self) -> Size {
        self.size
    }

    /// The distance to the next column and the next row.
    pub(super) fn pitch(&self) -> Vec2 {
        self.pitch
    }

    /// A cell as a column and a row that can be eased between.
    pub(super) fn place(cell: Cell) -> Vec2 {
        Vec2::new(cell.column().into(), cell.row().into())
    }

    pub(super) fn centre_of_place(&self, place: Vec2) -> Vec2 {
        let last = Vec2::new(self.size.columns().into(), self.size.rows().into());
        let reach = Self::RING / 2.0;
        self.corner + (place - 0.5).clamp(Vec2::splat(-reach), last + reach) * self.pitch
    }

    pub(super) fn centre(&self, cell: Cell) -> Vec2 {
        self.centre_of_place(Self::place(cell))
    }

    /// The share of a whole cell's width and height that this one has.
    pub(super) fn share_of(&self, cell: Cell) -> Vec2 {
        let share = |at, last| if (1..=last).contains(&at) { 1.0 } else { Self::RING };
        Vec2::new(share(cell.column(), self.size.columns()), share(cell.row(), self.size.rows()))
    }

    /// Whether a tile at this place, which may be between cells, lies under a pixel.
    pub(super) fn covers(&self, place: Vec2, pixel: Vec2) -> bool {
        ((pixel - self.corner) / self.pitch - (place - 1.0)).floor() == Vec2::ZERO
    }

    /// The cell under a pixel. Cells meet edge to edge, so a click between two tiles hits one.
    pub(super) fn cell_at(&self, pixel: Vec2) -> Option<Cell> {
        let place = ((pixel - self.corner) / self.pitch).floor() + 1.0;
        // Casts saturate, and both ends of their range lie off the board.
        Some(Cell::new(place.y as u8, place.x as u8)).filter(|&cell| self.size.contains(cell))
    }
}

/// As in the log.
impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (first, pitch) = (self.centre(Cell::new(1, 1)), self.pitch);
        write!(f, "x={:.1} y={:.1} dx={:.1} dy={:.1}", first.x, first.y, pitch.x, pitch.y)
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::deal::Seed;

    #[test]
    fn the_board_fits_and_every_pixel_of_a_cell_picks_it() {
        let mut rng = Seed(1).rng();
        for _ in 0..200 {
            let size = Size::new(rng.random_range(1..=100), rng.random_range(1..=100)).unwrap();
            let area = Rect::new(
                0.0,
                42.0,
                rng.random_range(640..4000) as f32,
                rng.random_range(480..2200) as f32,
            );
            let layout = Layout::fit(size, area, 160.0);
            for ring in [Cell::new(0, 0), Cell::new(size.rows() + 1, size.columns() + 1)] {
                assert!(area.contains(layout.centre(ring)), "{size} in {area:?}");
                assert_eq!(layout.cell_at(layout.centre(ring)), None);
            }
            for cell in size.cells() {
                let first_pixel = layout.centre(cell) - layout.pitch() / 2.0;
                assert_eq!(first_pixel.fract(), Vec2::ZERO);
                let covers = |pixel| layout.covers(Layout::place(cell), pixel);
                assert!(covers(first_pixel) && covers(first_pixel + layout.pitch() - 1.0));
                assert!(
                    !covers(first_pixel - Vec2::X)
                        && !covers(first_pixel + layout.pitch() * Vec2::Y)
                );
                assert_eq!(layout.cell_at(first_pixel), Some(cell));
                assert_eq!(layout.cell_at(first_pixel + layout.pitch() - 1.0), Some(cell));
            }
        }
    }
}
